"""Text that exists in both languages, and is put into one only when it is shown.

Sentences live in YAML catalogues, as `key: {en: ..., fr: ...}`. Their placeholders take values,
other `Text`s or lists of both, and these formats:

    {count:card|cards}   the word that agrees with a number, or with the length of a list
    {names}              a list joined with "and"; {names:or} with "or"; {names:,} with commas
    {name:de}            French "de Bob", "d’Ana"; likewise {name:que}
    {word:quote}         what a user typed, in quotation marks and of bounded length
    {name:lower}         in lower case
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

import yaml

from cartes18.text.language import Lang
from cartes18.text.spelling import fold, printable

_LONGEST_QUOTE = 60


class Text(ABC):
    """Anything that a player may read."""

    @abstractmethod
    def render(self, lang: Lang) -> str:
        """The text in one language."""


@dataclass(frozen=True)
class Bilingual(Text):
    """A fixed text, such as a role's name."""

    fr: str
    en: str

    def render(self, lang: Lang) -> str:
        return self.fr if lang == "fr" else self.en


@dataclass(frozen=True)
class Joined(Text):
    """Words or sentences, one after the other."""

    parts: Sequence[object]
    separator: str = " "

    def render(self, lang: Lang) -> str:
        words = (part.render(lang) if isinstance(part, Text) else str(part) for part in self.parts)
        return self.separator.join(words)


@dataclass(frozen=True)
class Phrase(Text):
    """A sentence of a catalogue, with the values for its placeholders."""

    catalogue: Path
    key: str
    values: Mapping[str, object]

    def render(self, lang: Lang) -> str:
        return fill(_sentences(self.catalogue)[self.key][lang], lang, self.values)


class Catalogue:
    """The sentences of `messages/NAME.yaml` beside a module, read on first use."""

    def __init__(self, module_file: str, name: str) -> None:
        self.path = Path(module_file).parent / "messages" / f"{name}.yaml"

    def __call__(self, key: str, /, **values: object) -> Phrase:
        return Phrase(self.path, key, values)

    def __contains__(self, key: str) -> bool:
        return key in _sentences(self.path)


def fill(template: str, lang: Lang, values: Mapping[str, object]) -> str:
    """A template of ours with its placeholders filled. The values are never interpreted."""
    if "{" not in template:
        return template
    grammar, words = _Grammar(lang), ""
    for before, name, format_spec, _ in _parsed(template):
        words += before + (grammar.format_field(values[name], format_spec or "") if name else "")
    return words


def read_own_yaml(path: Path) -> Any:
    """A data file of the product itself, with every scalar as text."""
    content = path.read_bytes()
    if content.startswith((b'{"', b'["', b"[{")):  # The site's build rewrites these files as JSON.
        return json.loads(content)
    return yaml.load(content, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


_sentences = cache(read_own_yaml)
_CONJUNCTIONS = {"": Bilingual(" et ", " and "), "or": Bilingual(" ou ", " or ")}
_QUOTES = Bilingual("« {} »", "'{}'")


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


class _Grammar:
    """Fills a sentence's fields in one language: plurals, lists and elisions."""

    def __init__(self, lang: Lang) -> None:
        self.lang = lang

    def format_field(self, value: Any, format_spec: str) -> str:
        if not format_spec and type(value) in (str, int):  # Most are.
            return str(value)
        if "|" in format_spec:
            return self._agree(value if isinstance(value, int) else len(value), format_spec)
        if format_spec in ("de", "que"):
            return _elide(format_spec, self.format_field(value, ""))
        if isinstance(value, list | tuple):
            return self._join(value, format_spec)
        if isinstance(value, Text):
            value = value.render(self.lang)
        if format_spec == "quote":
            return _QUOTES.render(self.lang).format(printable(_shorten(str(value))))
        if format_spec == "lower":
            return str(value).lower()
        if isinstance(value, str) and format_spec in (",", "or"):  # Text may stand in for a list.
            return value
        return self._localise(value, format(value, format_spec))

    def _agree(self, count: int, forms: str) -> str:
        singular, plural = forms.split("|")
        return singular if count == 1 or (count == 0 and self.lang == "fr") else plural

    def _join(self, items: Sequence[object], style: str) -> str:
        words = [self.format_field(item, "") for item in items]
        if style == "," or len(words) < 2:
            return ", ".join(words)
        return ", ".join(words[:-1]) + _CONJUNCTIONS[style].render(self.lang) + words[-1]

    def _localise(self, value: object, written: str) -> str:
        if self.lang == "fr" and isinstance(value, int | float):
            return written.replace(",", " ").replace(".", ",")
        return written


def _elide(word: str, following: str) -> str:
    before_vowel = fold(following).startswith(tuple("aeiou"))
    return f"{word[:-1]}’{following}" if before_vowel else f"{word} {following}"


def _shorten(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
