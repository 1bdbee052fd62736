"""Turning a question into features: its stems, its concepts, and which of them come together."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, pairwise, product

import snowballstemmer

from cartes18.referee.typos import Dictionary
from cartes18.text.spelling import fold

LONGEST_TERM = 6
_SHORTEST_TYPO = 5
_LONGEST_NAME = 6  # A longer word with a capital is more likely a misspelt role.
_UNKNOWN_SHARES = (10, 20, 30, 45, 60)  # Per cent of a question's words.
_WORD = re.compile(r"[^\W_]+")
_CARD_NUMBER = re.compile(
    r"\b(le|la|du|mon|ma|ton|son|sa|the|my|his|her|\w+['’]s) \d+\b(?! (?:cart|card|jo|pla))", re.I
)
_NAME = re.compile(r"(?<=[\w,] )[A-ZÉ][a-zà-ÿ]+")


def split(text: str) -> list[str]:
    return _WORD.findall(fold(text).replace("œ", "oe"))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Through both stemmers, since a question's language is unknown and often mixed."""
    for language in ("english", "french"):
        word = snowballstemmer.stemmer(language).stemWord(word)
    return word


def stemmed_key(words: Sequence[str]) -> str:
    return "~" + " ".join(map(stem, words))


class Lexicon:
    """The words that the search knows.

    `words` come likeliest first. `terms` gives the concepts of a word or a phrase, separated by
    spaces, both as it is spelt and under its `stemmed_key`.
    """

    def __init__(self, words: Sequence[str], terms: Mapping[str, str]) -> None:
        self.words, self.terms = words, terms
        self._known = Dictionary(words)

    def __contains__(self, word: object) -> bool:
        return word in self._known

    def read(self, question: str) -> list[str]:
        """The words of a question, with typos corrected and a half-typed last word completed."""
        words = split(self.without_names(question))
        if words and question[-1].isalpha():
            words[-1] = self._complete(words[-1])
        corrections = {word: self._correct(word) for word in set(words)}
        return [corrections[word] for word in words]

    def without_names(self, question: str) -> str:
        """So that Manon is a player, and not a typo for "maçon"; and "le 6" is no head count."""
        question = _CARD_NUMBER.sub(r"\1 card", question)
        return _NAME.sub(lambda name: name[0] if self._is_word(name[0]) else "someone", question)

    def features(self, words: Sequence[str]) -> set[str]:
        """Each is `stem`, `CONCEPT`, `one>next`, `CONCEPT+CONCEPT` or a `%` of unknown words."""
        units = list(self._units(words))
        concepts = sorted({concept for unit in units for concept in unit if concept.isupper()})
        meant = pairwise(unit for unit in units if unit[0].isupper())
        unknown = 100 * sum(not self.knows(word) for word in words) / max(1, len(words))
        return {
            *map(stem, words),
            *concepts,
            *(f"{first[0]}>{second[0]}" for first, second in pairwise(units)),
            *(f"{a}>{b}" for first, second in meant for a, b in product(first, second)),
            *(f"{first}+{second}" for first, second in combinations(concepts, 2)),
            *(f"%{share}" for share in _UNKNOWN_SHARES if unknown >= share),
        }

    def knows(self, word: str) -> bool:
        return word in self._known or stemmed_key([word]) in self.terms

    def _is_word(self, capitalised: str) -> bool:
        word = fold(capitalised)
        return self.knows(word) or len(word) > _LONGEST_NAME

    def _units(self, words: Sequence[str]) -> Iterator[list[str]]:
        """In order, the concepts of each longest term, or the stem of a word that has none."""
        while words:
            length, concepts = self._longest_term(words[:LONGEST_TERM])
            yield concepts.split() or [stem(words[0])]
            words = words[length:]

    def _longest_term(self, words: Sequence[str]) -> tuple[int, str]:
        stems = list(map(stem, words))
        for length in range(len(words), 0, -1):
            for key in (" ".join(words[:length]), "~" + " ".join(stems[:length])):
                if key in self.terms:
                    return length, self.terms[key]
        return 1, ""

    def _complete(self, word: str) -> str:
        if word in self._known:
            return word
        return next((known for known in self.words if known.startswith(word)), word)

    def _correct(self, word: str) -> str:
        if len(word) < _SHORTEST_TYPO or self.knows(word):
            return word
        return self._known.nearest(word) or word
