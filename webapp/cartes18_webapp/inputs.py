"""Reading what a page sends. Whatever it could not have sent is refused in one way."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import cattrs
from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request

from cartes18 import limits
from cartes18.companion.actions import Action
from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "inputs")

Value = TypeVar("Value")

_MOST_DIGITS = 18
_json = cattrs.Converter(forbid_extra_keys=True)


class BadRequestError(InputError):
    """A request that the page could not have sent."""

    def __init__(self) -> None:
        super().__init__(say("bad-request"))


class TooLargeError(InputError):
    """A request past the limit on files."""

    def __init__(self) -> None:
        super().__init__(say("too-large", limit=limits.FILE_MEGABYTES))


@dataclass(frozen=True, kw_only=True)
class Post:
    """The body of a tap: the revision on screen, the page's id, and the button's own values.

    `action` and `fields` describe one of the companion's actions, by the name of its class.
    """

    revision: int
    page: str = ""
    line: str | None = None
    under_way: bool = False
    action: str = ""
    fields: dict[str, Any] = field(default_factory=dict)

    @classmethod
    async def read(cls, request: Request) -> "Post":
        return _parse(await read_body(request), cls)

    @property
    def chosen(self) -> Action:
        kinds = {kind.__name__: kind for kind in _kinds_of(Action)}
        try:
            return _json.structure(self.fields | {"revision": self.revision}, kinds[self.action])
        except (KeyError, cattrs.BaseValidationError):
            raise BadRequestError from None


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


def number_in(query: QueryParams, name: str, default: int = 0) -> int:
    text = query.get(name)
    if not text:
        return default
    if not (text.isascii() and text.isdigit()) or len(text) > _MOST_DIGITS:
        raise BadRequestError
    return int(text)


def one_of(query: QueryParams, name: str, choices: Sequence[Value]) -> Value:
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


def _parse(text: str | bytes, kind: type[Value]) -> Value:
    try:
        return _json.structure(json.loads(text), kind)
    except (ValueError, TypeError, AttributeError, RecursionError, cattrs.BaseValidationError):
        raise BadRequestError from None


def _kinds_of(action: type[Action]) -> Iterator[type[Action]]:
    for kind in action.__subclasses__():
        yield from (kind, *_kinds_of(kind))


@_json.register_structure_hook
def _text(value: Any, _: type[str]) -> str:
    """JSON can spell half of a surrogate pair, which no page or file could then hold."""
    return within_limit(value.encode(errors="replace").decode())
