"""Correcting a mistyped word. A fuzzy-matching library would take longer to import than to use."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from string import ascii_lowercase

_LONG_WORD = 10  # From this length, two slips are forgiven.


class Dictionary:
    """Words without case or accents, the likeliest first."""

    def __init__(self, words: Iterable[str]) -> None:
        self._ranks = {word: rank for rank, word in enumerate(dict.fromkeys(words))}

    def __contains__(self, word: object) -> bool:
        return word in self._ranks

    def nearest(self, word: str) -> str | None:
        """The word that is one slip away, or two for a long one: the longest, else the first."""
        if len(word) > 2 * _LONG_WORD:
            return None
        found = self._ranks.keys() & _slips(word) or self._two_slips_away(word)
        return min(
            found, key=lambda each: (-max(len(each), len(word)), self._ranks[each]), default=None
        )

    def _two_slips_away(self, word: str) -> set[str]:
        if len(word) + 2 < _LONG_WORD:
            return set()
        letters = set(word)
        return {
            known
            for known in self._long_words[word[0]]
            if abs(len(known) - len(word)) <= 2
            and max(len(known), len(word)) >= _LONG_WORD
            and len(letters.difference(known)) <= 2
            and _within(word, known, 2)
        }

    @cached_property
    def _long_words(self) -> dict[str, list[str]]:
        by_initial = defaultdict(list)
        for word in self._ranks:
            if len(word) + 2 >= _LONG_WORD:
                by_initial[word[0]].append(word)
        return by_initial


def _slips(word: str) -> Iterator[str]:
    """The word with one letter dropped, added or changed, or two neighbours swapped."""
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for rest in (tail, tail[1:]):
            yield from [head + letter + rest for letter in ascii_lowercase]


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
