"""Reading what a page sends. Whatever it could not have sent is refused in one way."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request

from cartes18 import limits
from cartes18.companion import actions
from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "inputs")

Choice = TypeVar("Choice")

_MOST_DIGITS = 18
_TABLE_ACTIONS = [
    kind for kind in actions.Action.__subclasses__() if kind.__module__ == actions.__name__
]


class BadRequestError(InputError):
    def __init__(self) -> None:
        super().__init__(say("bad-request"))


class TooLargeError(InputError):
    def __init__(self) -> None:
        super().__init__(say("too-large", limit=limits.FILE_MEGABYTES))


@dataclass(frozen=True)
class Post:
    """The body of a tap: the revision on screen, the page's id, and the button's own values."""

    revision: int
    page: str
    values: dict[str, Any]

    @classmethod
    async def read(cls, request: Request) -> "Post":
        values = read_object(await read_body(request))
        return cls(_typed(values.get("revision"), int), _typed(values.get("page", ""), str), values)

    def text(self, name: str) -> str:
        text: str = _typed(self.values.get(name), str)
        return text

    def action(self) -> actions.Action:
        return read_action(self.values, self.revision)


async def read_body(request: Request) -> bytes:
    """Starlette's own limit would refuse without naming it."""
    declared, body = request.headers.get("content-length", ""), bytearray()
    if declared.isdecimal() and int(declared) > limits.FILE_BYTES:
        raise TooLargeError
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.FILE_BYTES:
                raise TooLargeError
    except ClientDisconnect:
        raise BadRequestError from None
    return bytes(body)


def read_action(
    values: dict[str, Any], revision: int, kinds: Sequence[type[actions.Action]] = _TABLE_ACTIONS
) -> actions.Action:
    """Any of the companion's actions, from what `controls.describe` made of it."""
    try:
        kind = {each.__name__: each for each in kinds}[values["action"]]
        given = values.get("fields", {})
        hints = get_type_hints(kind)
        fields = {name: _typed(value, hints[name]) for name, value in given.items()}
        return kind(revision=revision, **fields)
    except (KeyError, TypeError, AttributeError):
        raise BadRequestError from None


def read_object(text: str | bytes) -> dict[str, Any]:
    try:
        values = json.loads(text)
    except (ValueError, RecursionError):
        raise BadRequestError from None
    if not isinstance(values, dict):
        raise BadRequestError
    return values


def number_in(query: QueryParams, name: str, default: int = 0) -> int:
    text = query.get(name)
    if not text:
        return default
    if not (text.isascii() and text.isdigit()) or len(text) > _MOST_DIGITS:
        raise BadRequestError
    return int(text)


def one_of(query: QueryParams, name: str, choices: Sequence[Choice]) -> Choice:
    """The first is the default."""
    text = query.get(name)
    for choice in choices:
        if not text or text == choice:
            return choice
    raise BadRequestError


def within_limit(words: str) -> str:
    if len(words) > limits.QUESTION_LENGTH:
        raise InputError(say("too-long", limit=limits.QUESTION_LENGTH))
    return words


def _typed(value: Any, hint: Any) -> Any:
    """A JSON value as the type that an action's field has."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return None if value is None and NoneType in parts else _typed(value, parts[0])
    if origin is Literal and value in parts:
        return value
    if origin is tuple and isinstance(value, list):
        return tuple(_typed(item, parts[0]) for item in value)
    if origin is dict and isinstance(value, dict):
        return {key: _typed(item, parts[1]) for key, item in value.items()}
    if type(value) is not hint:
        raise BadRequestError
    # JSON can spell half of a surrogate pair, which no page or file could then hold.
    return within_limit(value.encode(errors="replace").decode()) if hint is str else value
