"""The phrases that the referee knows, each with its meaning: data/words/ and a deck's names."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import cartes18.deck
from cartes18.deck.loading import deck_words, load_deck
from cartes18.deck.model import Deck
from cartes18.referee.typos import Dictionary, nearest_of
from cartes18.text.language import LANGUAGES, Lang
from cartes18.text.numbers import number_spellings
from cartes18.text.phrases import read_own_yaml
from cartes18.text.spelling import fold

DATA_FOLDER = Path(__file__).with_name("data")

_SMALL_NUMBERS = (0, *range(2, 21))  # "Un" and "one" are more often articles.
_ROUND_NUMBERS = (20, 30, 40, 50, 60, 70, 80, 90, 100)
_LARGE_NUMBERS = range(21, 400)
_ENDINGS = ("", "s", "e", "es", "x")


class Phrasebook:
    """For the words of one question. People mix languages, but the question's own comes first."""

    def __init__(self, keys: Collection[str], deck: Deck) -> None:
        own, other = sorted(LANGUAGES, key=lambda lang: -sum(key in _words(lang) for key in keys))
        self.lang = own
        self._own, self._other, self._own_words = _phrases(own), _phrases(other), _words(own)
        self._extra = _names(deck, self._own) | _large_numbers(keys)
        extra_words = Dictionary(" ".join(self._extra).split())
        self._dictionaries = (extra_words, self._own_words, _words(other))

    def __contains__(self, word: object) -> bool:
        return any(word in words for words in self._dictionaries)

    def meaning(self, phrase: str) -> str:
        """Tags such as "i have" or "colour:red"; empty for an unknown phrase."""
        if meaning := self._extra.get(phrase) or self._own.get(phrase):
            return meaning
        # "A table of six" is not the French "à table".
        is_own = " " in phrase and all(word in self._own_words for word in phrase.split())
        return "" if is_own else self._other.get(phrase, "")

    def nearest(self, word: str) -> str | None:
        """Not among the other language's words, where "short" would become "sort"."""
        return nearest_of(word, self._dictionaries[:-1])


def key_of(word: str) -> str:
    return word.lower() if word.isascii() else fold(word).replace("œ", "oe")


def keys_of(name: str) -> str:
    return " ".join(map(key_of, re.findall(r"[^\W\d_]+|\d+", name)))


@cache
def first_names() -> frozenset[str]:
    return frozenset(_plain((DATA_FOLDER / "first_names.txt").read_text("utf-8")).split())


def _plain(text: str) -> str:
    """Like `fold`, and quick enough for our own long lists."""
    plain = unicodedata.normalize("NFKD", text.lower().replace("'", " ").replace("-", " "))
    return plain.encode("ascii", "ignore").decode()


@cache
def _phrases(lang: Lang) -> dict[str, str]:
    phrases = dict(_numbers(_SMALL_NUMBERS, lang))
    data = read_own_yaml(DATA_FOLDER / "words" / f"{lang}.yaml")
    meanings = data["meanings"]
    lists = _plain(";".join(meanings.values())).replace("+", data["endings"]).split(";")
    for meaning, listed in zip(meanings, lists, strict=True):
        for pattern in listed.strip().split(", "):
            if "(" in pattern:
                for phrase in _expand(pattern):
                    phrases[phrase] = meaning
            else:
                phrases[pattern] = meaning
    return phrases


@cache
def _words(lang: Lang) -> Dictionary:
    return Dictionary(" ".join(_phrases(lang)).split())


def _expand(pattern: str) -> list[str]:
    """`pos(e|er)` is `pose` and `poser`."""
    head, _, rest = pattern.partition("(")
    choices, _, tail = rest.partition(")")
    if "(" not in tail:
        return f"{head}{choices.replace('|', f'{tail}|{head}')}{tail}".split("|")
    return [head + choice + each for each in _expand(tail) for choice in choices.split("|")]


def _numbers(numbers: Collection[int], lang: Lang) -> Iterator[tuple[str, str]]:
    for number in numbers:
        for spelling in number_spellings(number, lang):
            yield " ".join(_plain(spelling).split()), f"n:{number}"


def _large_numbers(keys: Collection[str]) -> dict[str, str]:
    """Spelt out only for a question that may hold one."""
    numbers: dict[str, str] = {}
    for lang in LANGUAGES:
        if any(spelling in keys for spelling, _ in _numbers(_ROUND_NUMBERS, lang)):
            numbers.update(_numbers(_LARGE_NUMBERS, lang))
    return numbers


def _names(deck: Deck, common: Collection[str]) -> dict[str, str]:
    """What colours and roles are called, and a theme's zones. The standard zones are ordinary
    words too, such as "left", and so are in data/words/."""
    usual, standard, words = _usual_names(), load_deck(), deck_words(deck)
    names: dict[str, tuple[str, str | None]] = {}
    for field, vocabulary in (("colour", words.colours), ("role", words.roles)):
        for id_, spellings in usual[field].items():
            names |= dict.fromkeys(map(keys_of, spellings), (field, id_))
        names |= {keys_of(name): (field, vocabulary.find(name)) for name in vocabulary.spellings}
    for id_, spec in deck.zones.items():
        for lang in LANGUAGES:
            if spec.name.render(lang) != standard.zones[id_].name.render(lang):
                names[keys_of(spec.name.render(lang))] = ("zone", id_)
    for name, trait in list(names.items()):  # "Le Pirate" is also "un pirate".
        article, _, noun = name.partition(" ")
        names |= {noun: trait} if article in ("le", "la", "l", "the") else {}
    return {
        name + ending: f"{field}:{id_}"
        for ending in reversed(_ENDINGS)
        for name, (field, id_) in names.items()
        if name and not (ending and name + ending in common)
    }


@cache
def _usual_names() -> Any:
    return read_own_yaml(Path(cartes18.deck.__file__).with_name("descriptions.yaml"))
