"""Cutting a question into words, correcting them, and giving each its meaning."""

import re
import unicodedata
from collections.abc import Container, Iterator, Sequence
from typing import Any, NamedTuple

from cartes18.deck.model import Deck
from cartes18.referee.reading.phrasebook import Phrasebook, first_names, key_of, keys_of

_CAPITALISED = r"[A-ZÉ][^\W\d_A-Z]+"
_WORD = re.compile(
    rf"{_CAPITALISED}(?:-{_CAPITALISED})+|[^\W\d_]+|\d+|->| - | – | — |(?<=\d)-(?=\d)|[^\w\s-]|\n"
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
_ELISIONS = ("qu", "j", "l", "d", "m", "s", "t", "c", "n")
# The meanings of words that people write with a capital, and that are no names for all that.
_NOUNS = ("colour", "role", "zone", "dir", "place", "neighbour", "facing", "everyone", "card")
_BETWEEN_NAMES = (",", "then", "puis", "and", "et")
_LONGEST_PHRASE = 6
_LONGEST_NUMBER = 6
_SHORTEST_TYPO = 4
_LONGEST_NAME = 5  # A longer word with a capital may as well be a typo.
_NEVER_A_REAL_WORD = 9  # From this length, a word so near one of the game's is a slip for it.


class Token(NamedTuple):
    """A meaning, such as `colour` with the value `red`. `text` is what was typed for it, and
    `parts` are the tokens that the grammar joined to make it."""

    tag: str
    value: Any = ""
    text: str = ""
    parts: tuple["Token", ...] = ()

    @property
    def is_word(self) -> bool:
        """Whether it means nothing to the referee."""
        return self.tag in ("word", "unknown")

    @property
    def is_unread(self) -> bool:
        """A word that is not known to be harmless either."""
        return self.is_word and self.value not in ("harmless", "rule")

    def as_name(self) -> "Token":
        return Token("name", self.text[:1].upper() + self.text[1:], self.text)


def tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


def tokenise(
    question: str, deck: Deck, players: Sequence[str], real_words: Container[str]
) -> list[Token]:
    """`real_words` mean nothing to the referee, but are no typos."""
    text = question.lower() if question.isupper() else question  # Then capitals mark no names.
    words = _WORD.findall(unicodedata.normalize("NFC", text))
    typed = [word for word in words if word in _MARKS or word[0].isalnum()]
    return list(_Tagger(typed, deck, players, real_words).tokens())


class _Tagger:
    def __init__(
        self, typed: list[str], deck: Deck, players: Sequence[str], real_words: Container[str]
    ) -> None:
        self._real_words = real_words
        self._typed_keys = [key_of(word) for word in typed]
        self._book = Phrasebook(self._typed_keys, deck)
        self._players = {keys_of(name).replace(" ", "-"): name for name in players}
        self._players |= {keys_of(name): name for name in players}
        self._names = {*self._players, *first_names(), *self._capitalised_names(typed)}
        titled = {key_of(word) for word in typed if word.istitle() and len(word) <= _LONGEST_NAME}
        corrections = {key: self._corrected(key, key in titled) for key in set(self._typed_keys)}
        pairs = [(word, key) for word in typed for key in corrections[key_of(word)]]
        self._typed = [word for word, _ in pairs]
        self._keys = [key for _, key in pairs]

    def tokens(self) -> Iterator[Token]:
        start = 0
        while start < len(self._keys):
            end, meaning = self._meaning(start)
            text = " ".join(dict.fromkeys(self._typed[start:end]))
            if meaning in ("name", "relative", "unknown"):  # All may turn out to be names.
                phrase = " ".join(self._keys[start:end])
                is_split = self._typed[end : end + 1] == [text] and self._keys[end] == "s"
                token = Token(meaning, text=text[:-1] if is_split else text).as_name()
                yield Token(meaning, self._players.get(phrase, token.value), token.text)
            elif meaning != "skipped":
                for tag, _, value in (each.partition(":") for each in meaning.split()):
                    yield Token(tag, "grave" if text in ("à", "À") else value, text)
            start = end

    def _meaning(self, start: int) -> tuple[int, str]:
        """The end and the meaning of the longest phrase that starts there."""
        key, typed = self._keys[start], self._typed[start]
        if typed in _MARKS:
            return start + 1, _MARKS[typed]
        for end in range(min(start + _LONGEST_PHRASE, len(self._keys)), start, -1):
            phrase = " ".join(self._keys[start:end])
            meaning = self._book.meaning(phrase)
            if phrase in self._names and (
                typed.istitle() or not meaning or self._is_listed(start, meaning)
            ):
                return end, "name"
            if meaning:
                return end, meaning
        if key.isdecimal():
            return start + 1, f"n:{int(key[:_LONGEST_NUMBER])}"
        is_real = key in self._real_words or key in self._book
        return start + 1, "word" if is_real and not typed.istitle() else "unknown"

    def _is_listed(self, at: int, meaning: str) -> bool:
        """Whether "ben" or "max" stands among names, and so is one."""
        before, after = (
            [key for key in keys if key not in _BETWEEN_NAMES][:1]
            for keys in (self._keys[max(0, at - 3) : at][::-1], self._keys[at + 1 : at + 4])
        )
        return meaning == "skipped" and not self._names.isdisjoint(before + after)

    def _capitalised_names(self, typed: list[str]) -> Iterator[str]:
        """Words with a capital inside a sentence, unless they are the game's or misspell one."""
        for before, word, after in zip(typed, typed[1:], [*typed[2:], "."], strict=False):
            if not word.istitle() or len(word) < 2 or _MARKS.get(before, "").startswith("stop"):
                continue
            key = key_of(word)
            if key in self._book:  # Such as Will or Elle, in a list.
                meaning = self._book.meaning(key) or "card"
                is_listed = after in (",", ".") or (
                    before == "," and (after in _BETWEEN_NAMES or meaning in ("skipped", "can"))
                )
            else:
                nearest = self._book.nearest(key) if len(key) > _SHORTEST_TYPO else None
                meaning, is_listed = self._book.meaning(nearest or ""), True
            if is_listed and not meaning.startswith((*_NOUNS, "n:", "relative")):
                yield key

    def _corrected(self, key: str, may_be_a_name: bool) -> list[str]:
        """A word as it should have been typed: "jpose" and "bobs" are two."""
        if not key.isalpha() or key in self._book or key in self._players:
            return [key]
        stem = key.removesuffix("s")
        is_possessive = stem != key and stem not in self._book and key not in first_names()
        if (
            is_possessive
            and self._book.lang == "en"
            and (stem in self._names or stem in self._typed_keys)
        ):
            return [stem, "s"]
        if key in self._names:
            return [key]
        is_real = key in self._real_words
        for prefix in _ELISIONS:
            rest = key.removeprefix(prefix)
            may_elide = prefix == "j" or (rest.startswith(tuple("aeiouy")) and not is_real)
            if may_elide and len(rest) > 1 and rest in self._book:
                return [prefix, rest]
        if (
            may_be_a_name
            or len(key) < _SHORTEST_TYPO
            or (is_real and len(key) < _NEVER_A_REAL_WORD)
        ):
            return [key]
        nearest = self._book.nearest(key) or key
        # In a short word, or at the start, a changed letter more often makes another word.
        is_a_slip = len(key) > _SHORTEST_TYPO and key[0] == nearest[0]
        return [nearest if is_a_slip or set(key) <= set(nearest) else key]
