"""Correcting a mistyped word. A fuzzy-matching library would take longer to import than to use."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from string import ascii_lowercase

_LONG_WORD = 10  # From this length, two slips are forgiven.


class Dictionary:
    """Words without case or accents, the likeliest first."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words, self._known = words, frozenset(words)

    def __contains__(self, word: object) -> bool:
        return word in self._known

    def nearest(self, word: str) -> str | None:
        """The word that is one slip away, or two for a long one."""
        return nearest_of(word, [self])

    def best(self, word: str, candidates: Iterable[str]) -> str | None:
        """The longest, since a letter is more often dropped than added; else the likeliest."""
        found = self._known.intersection(candidates)
        if len(found) < 2:
            return next(iter(found), None)
        return min(found, key=lambda each: (-max(len(each), len(word)), self._words.index(each)))

    def two_slips_from(self, word: str) -> list[str]:
        letters, lengths = set(word), range(len(word) - 2, len(word) + 3)
        start = bisect_left(self._long_words, word[0])
        return [
            known
            for known in self._long_words[start : bisect_left(self._long_words, word[0] + "~")]
            if len(known) in lengths
            and len(letters.difference(known)) <= 2
            and max(len(known), len(word)) >= _LONG_WORD
            and _within(word, known, 2)
        ]

    @cached_property
    def _long_words(self) -> list[str]:
        return sorted([word for word in self._words if len(word) >= _LONG_WORD - 2])


def nearest_of(word: str, dictionaries: Sequence[Dictionary]) -> str | None:
    """The nearest word of the first dictionary that has one."""
    if len(word) > 2 * _LONG_WORD:
        return None
    found = (words.best(word, _slips(word)) for words in dictionaries)
    if (nearest := next(filter(None, found), None)) or len(word) + 2 < _LONG_WORD:
        return nearest
    found = (words.best(word, words.two_slips_from(word)) for words in dictionaries)
    return next(filter(None, found), None)


@lru_cache(maxsize=256)
def _slips(word: str) -> frozenset[str]:
    """The word with one letter dropped, added or changed, or two neighbours swapped."""
    slips = []
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        slips += [head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]]
        for rest in (tail, tail[1:]):  # Joining and splitting is quicker than a loop of letters.
            slips += (head + f"{rest} {head}".join(ascii_lowercase) + rest).split(" ")
    return frozenset(slips)


def _within(first: str, second: str, slips: int) -> bool:
    while first and first[:1] == second[:1]:
        first, second = first[1:], second[1:]
    if not first or not second:
        return len(first + second) <= slips
    if not slips:
        return False
    rests = [(first[1:], second), (first, second[1:]), (first[1:], second[1:])]
    if first[:2] == second[1::-1]:
        rests.append((first[2:], second[2:]))
    return any(_within(*pair, slips - 1) for pair in rests)
