"""Cutting a question into words, and giving each its meaning from data/words.yaml."""

import re
import unicodedata
from collections.abc import Container, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.referee.typos import Dictionary
from cartes18.text.language import LANGUAGES, Lang
from cartes18.text.phrases import read_own_yaml
from cartes18.text.spelling import fold

DATA_FOLDER = Path(__file__).with_name("data")

_WORD = re.compile(
    r"[A-ZÉ][^\W\d_]+(?:-[A-ZÉ][^\W\d_]+)+|[^\W\d_]+|\d+|->| [-–—] |(?<=\d)-(?=\d)|[^\w\s]|\n"
)
_MARKS = {
    **dict.fromkeys(".!;…\n|", "stop"),
    **dict.fromkeys([",", "/", "•", " - ", " – ", " — ", "-"], "comma"),
    **dict.fromkeys(["->", ">", "→"], "then"),
    **dict.fromkeys("([", "open"),
    **dict.fromkeys(")]", "close"),
    "?": "stop:asks",
    ":": "colon",
    "=": "is",
    "+": "and:plus",
    "&": "and",
    "#": "number",
}
_HYPHEN = re.compile(r"-(?![> \d])(?![A-ZÉ])|(?<!\d)-(?=\d)")
_ELISIONS = ("qu", "j", "l", "d", "m", "s", "t", "c", "n")
_FEATURES = ("colour", "role", "zone")
_NOUNS = (*_FEATURES, "dir", "place", "neighbour", "facing", "everyone", "card", "n:", "relative")
_NAMES_TOO = ("will", "may", "drew")
_LONGEST_PHRASE = 6
_SHORTEST_TYPO = 4
_NEVER_A_REAL_WORD = 9  # From this length, a word so near one of the game's is a slip for it.
_LONGEST_NUMBER = 6
_SKIPPED = "skipped"


class Token(NamedTuple):
    """A meaning, such as `colour` with the value `red`; `text` is what was typed for it."""

    tag: str
    value: Any = ""
    text: str = ""
    parts: tuple["Token", ...] = ()


def tokenise(
    question: str, deck: Deck, players: Sequence[str], real_words: Container[str]
) -> list[Token]:
    """`real_words` mean nothing to the referee, but are no typos."""
    typed = _split(question)
    return list(_Tagger(typed, deck, players, real_words).tokens())


def _split(text: str) -> list[str]:
    text = _HYPHEN.sub(" ", unicodedata.normalize("NFC", text))
    words = _WORD.findall(text)
    return [word for word in words if word in _MARKS or word[0].isalnum()]


def _key(word: str) -> str:
    return word.lower() if word.isascii() else fold(word).replace("œ", "oe")


class _Tagger:
    def __init__(
        self, typed: list[str], deck: Deck, players: Sequence[str], real_words: Container[str]
    ) -> None:
        self._real_words = real_words
        self._players = {" ".join(map(_key, _split(name))): name for name in players}
        self._all_keys = set(map(_key, typed))
        lang = _language(list(map(_key, typed)))
        self._phrases = _phrases(lang) | _deck_phrases(deck)
        self._words = Dictionary(" ".join([*_own_phrases(lang), *self._phrases]).split())
        self._corrections: dict[str, list[str]] = {}
        self._names = self._capitalised_names(typed)
        pairs = [(word, key) for word in typed for key in self._spellings(word)]
        self._typed = [word for word, _ in pairs]
        self._keys = [key for _, key in pairs]

    def tokens(self) -> Iterator[Token]:
        start = 0
        while start < len(self._keys):
            length, meaning = self._meaning(start)
            text = " ".join(dict.fromkeys(self._typed[start : start + length]))
            if meaning in ("name", "unknown", "word") and self._keys[start + 1 : start + 2] == [
                "s"
            ]:
                text = text[: len(self._keys[start])]
            if meaning == "name":
                key = " ".join(self._keys[start : start + length])
                yield Token("name", self._players.get(key) or text[0].upper() + text[1:], text)
            elif meaning == "unknown":  # It may turn out to be a name.
                yield Token(meaning, text[0].upper() + text[1:], text)
            elif meaning != _SKIPPED:
                for tag, _, value in (each.partition(":") for each in meaning.split()):
                    yield Token(tag, "grave" if text in ("à", "À") else value, text)
            start += length

    def _meaning(self, start: int) -> tuple[int, str]:
        """The longest phrase that starts there."""
        key, typed = self._keys[start], self._typed[start]
        if typed in _MARKS:
            return 1, _MARKS[typed]
        for length in range(min(_LONGEST_PHRASE, len(self._keys) - start), 0, -1):
            phrase = " ".join(self._keys[start : start + length])
            if self._is_name(phrase, typed):
                return length, "name"
            if phrase in self._phrases:
                return length, self._phrases[phrase]
        if key.isdecimal():
            return 1, f"n:{int(key[:_LONGEST_NUMBER])}"
        is_real = key in self._real_words or key in self._words
        return 1, "word" if is_real and not typed.istitle() else "unknown"

    def _is_name(self, phrase: str, typed: str) -> bool:
        is_listed = phrase in self._players or phrase in _first_names()
        if phrase not in self._phrases:
            return is_listed or phrase in self._names
        return typed.istitle() and (is_listed or phrase in self._names)

    def _capitalised_names(self, typed: list[str]) -> set[str]:
        """Words with a capital inside a sentence, unless they are the game's or misspell one."""
        names = set()
        for before, word, after in zip(typed, typed[1:], [*typed[2:], "."], strict=False):
            if not word.istitle() or len(word) < 2 or _MARKS.get(before, "")[:4] == "stop":
                continue
            key = _key(word)
            if key not in self._words:
                is_name = not self._is_misspelt_feature(key)
            else:  # Such as Will or Elle, in a list.
                is_alone = after in (",", ".")
                is_name = (is_alone or key in _NAMES_TOO) and not self._phrases.get(
                    key, "place"
                ).startswith(_NOUNS)
            names |= {key} if is_name else set()
        return names

    def _is_misspelt_feature(self, key: str) -> bool:
        nearest = self._words.nearest(key) if len(key) > _SHORTEST_TYPO else None
        return self._phrases.get(nearest or "", "").startswith(_NOUNS)

    def _spellings(self, word: str) -> list[str]:
        key = _key(word)
        if key not in self._corrections:
            self._corrections[key] = self._corrected(key)
        return self._corrections[key]

    def _corrected(self, key: str) -> list[str]:
        """A word as it should have been typed: "jpose" is two."""
        is_name = key in self._names or key in _first_names() or key in self._players
        if not key.isalpha() or key in self._words or is_name:
            return [key]
        is_real, stem = key in self._real_words, key.removesuffix("s")
        if (
            stem != key
            and stem not in self._words
            and (stem in self._all_keys or stem in _first_names())
        ):
            return [stem, "s"]
        for prefix in _ELISIONS:
            rest = key.removeprefix(prefix)
            may_elide = prefix == "j" or (rest.startswith(tuple("aeiouy")) and not is_real)
            if may_elide and rest in self._words and len(rest) > 1:
                return [prefix, rest]
        if len(key) < _SHORTEST_TYPO or (is_real and len(key) < _NEVER_A_REAL_WORD):
            return [key]
        nearest = self._words.nearest(key)
        # In a short word, a changed letter more often makes another word than a typo.
        is_safe = nearest and (len(key) > _SHORTEST_TYPO or set(key) <= set(nearest))
        return [nearest if nearest and is_safe else key]


def _language(keys: list[str]) -> Lang:
    return max(LANGUAGES, key=lambda lang: sum(key in _own_phrases(lang) for key in keys))


@cache
def _data() -> Any:
    return read_own_yaml(DATA_FOLDER / "words.yaml")


def _plain(text: str) -> str:
    """Like `fold`, and quick enough for our own long lists."""
    plain = unicodedata.normalize("NFKD", text.lower().replace("'", " ").replace("-", " "))
    return plain.encode("ascii", "ignore").decode()


@cache
def _first_names() -> frozenset[str]:
    return frozenset(_plain(_data()["names"]).split())


@cache
def _own_phrases(lang: Lang) -> dict[str, str]:
    phrases = {}
    for meaning, listed in _data()[lang].items():
        for pattern in _plain(listed).replace("+", _data()["endings"][lang]).split(","):
            phrases.update(dict.fromkeys(_expand(pattern.strip()), meaning))
    return phrases


@cache
def _phrases(lang: Lang) -> dict[str, str]:
    """Both languages, since people mix them; a word of both means what it does in this one."""
    (other,) = set(LANGUAGES) - {lang}
    return _own_phrases(other) | _own_phrases(lang)


def _expand(pattern: str) -> list[str]:
    """`pos(e|er)` is `pose` and `poser`."""
    head, bracket, rest = pattern.partition("(")
    if not bracket:
        return [pattern]
    choices, _, tail = rest.partition(")")
    tails = _expand(tail)
    return [head + choice + each for choice in choices.split("|") for each in tails]


def _deck_phrases(deck: Deck) -> dict[str, str]:
    """The names of the deck's own, and the standard ones that words.yaml does not list."""
    phrases: dict[str, str] = {}
    standard = load_deck()
    for feature in _FEATURES:
        for id_, spec in getattr(deck, f"{feature}s").items():
            usual = getattr(standard, f"{feature}s").get(id_)
            for lang in LANGUAGES:
                name = " ".join(map(_key, _split(spec.name.render(lang))))
                is_usual = usual and usual.name.render(lang) == spec.name.render(lang)
                if name and not (is_usual and name in _phrases(lang)):
                    endings = [e for e in ("s", "e", "es", "x") if name + e not in _phrases(lang)]
                    phrases |= {name + ending: f"{feature}:{id_}" for ending in ("", *endings)}
    return phrases
