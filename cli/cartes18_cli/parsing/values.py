"""Kinds of option values. Click's own kinds complain in English only, so commands use these."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from cartes18.errors import InputError, Problem
from cartes18.files.typed.names import read_names
from cartes18.rules.players import check_players
from cartes18.text.language import LANGUAGES, language_of
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import whole_number
from cartes18.text.vocabulary import Vocabulary, suggest

say = Catalogue(__file__, "values")

NOTES = "cartes18.notes"  # Under this key of Click's `meta`: what was guessed in reading a value.


class BadValue(click.BadParameter):
    """A usage error that can be told in either language."""

    def __init__(self, cause: Text, ctx: click.Context | None = None) -> None:
        super().__init__(cause.render("en"), ctx)
        self.cause = cause


@contextmanager
def blaming(option: str) -> Iterator[None]:
    """Names the option in the errors of a value that can only be read after parsing."""
    try:
        yield
    except InputError as error:
        raise InputError(*(Problem(cause, option) for cause in error.problems)) from error


class Parsed(click.ParamType[Any]):
    """A value read by `parse`, which raises `InputError` when it cannot. Help shows `name`."""

    name = "value"

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return self.name

    def parse(self, text: str) -> Any:
        raise NotImplementedError

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self.parse(value) if isinstance(value, str) else value
        except InputError as error:
            raise BadValue(error.problems[0], ctx) from error


class OneOf(Parsed):
    """One word of a list."""

    def __init__(self, choices: Iterable[str]) -> None:
        self._choices = Vocabulary(dict.fromkeys(choices, ()))
        self.name = "|".join(self._choices.ids)

    def parse(self, text: str) -> str:
        if (choice := self._choices.find(text)) is None:
            raise InputError(say("not-a-choice", word=text, hint=self._choices.hint(text)))
        return choice


class Language(Parsed):
    """A language, by its code or its locale."""

    name = "|".join(LANGUAGES)

    def parse(self, text: str) -> str:
        if (lang := language_of(text)) is None:
            raise InputError(say("not-a-choice", word=text, hint=suggest(text, LANGUAGES)))
        return lang


class Whole(Parsed):
    """A whole number between two bounds."""

    name = "N"

    def __init__(self, low: int, high: int) -> None:
        self._low, self._high = low, high

    def parse(self, text: str) -> int:
        number = whole_number(text)
        if number is None or not self._low <= number <= self._high:
            raise InputError(say("not-whole", word=text, low=self._low, high=self._high))
        return number

    def parse_range(self, text: str) -> range:
        """One number, or two with a hyphen, in either order."""
        ends = sorted(map(self.parse, re.split(r"\b-\b", text)))
        return range(ends[0], ends[-1] + 1)


class Several(Parsed):
    """Values of one kind, separated by commas."""

    def __init__(self, kind: Parsed) -> None:
        self._kind = kind

    def parse(self, text: str) -> tuple[Any, ...]:
        return tuple(self._kind.parse(item) for item in text.split(","))


class Names(Parsed):
    """Players in order of play, as people list them. If bots may join them, the caller checks."""

    name = "Ana,Bob,…"

    def __init__(self, are_all: bool = True) -> None:
        self._are_all = are_all

    def parse(self, text: str) -> Any:
        names, notes = read_names(text)
        click.get_current_context().meta[NOTES] = notes
        return check_players(names) if self._are_all else tuple(names)
