"""What the search has learnt from its examples: how much each feature speaks for each article."""

import json
import math
import zlib
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cartes18.referee.search.lexicon import Lexicon

DATA_FOLDER = Path(__file__).with_name("data")
INDEX_FILE = DATA_FOLDER / "index.zlib"
OFF_SUBJECT = "off-subject"
WEIGHT_UNIT = 0.01

_FIRST_CHARACTER = ord(" ")


class Index(NamedTuple):
    """`features` is sorted. At the same place, `articles` has the positions in `ids` that a
    feature bears on, and `weights` its number of `WEIGHT_UNIT`s for each.

    The numbers stay packed, one to a character, because a question needs only a few of them.
    """

    fingerprint: str
    ids: Sequence[str]
    biases: Sequence[float]
    lexicon: Lexicon
    features: Sequence[str]
    articles: Sequence[str]
    weights: Sequence[str]

    @classmethod
    def parse(cls, data: bytes) -> "Index":
        header, *columns = (part.decode() for part in zlib.decompress(data).split(b"\n\n"))
        words, terms, concepts, *rows = (column.split("\n") for column in columns)
        meanings = (each.strip() for each in concepts)
        lexicon = Lexicon(words, dict(zip(terms, meanings, strict=True)))
        fingerprint, ids, biases = json.loads(header)
        return cls(fingerprint, ids, biases, lexicon, *rows)

    def dump(self) -> bytes:
        """Column by column, which compresses best."""
        header = json.dumps([self.fingerprint, self.ids, self.biases])
        terms = sorted(self.lexicon.terms)
        # An empty line would end the column.
        concepts = [self.lexicon.terms[term] or " " for term in terms]
        columns = (self.lexicon.words, terms, concepts, self.features, self.articles, self.weights)
        return zlib.compress("\n\n".join([header, *map("\n".join, columns)]).encode(), 9)

    def scores(self, features: Collection[str]) -> dict[str, float]:
        """For each id, about 1 when the features surely mean it, and -1 when they surely do not."""
        totals = list(self.biases)
        scale = WEIGHT_UNIT * length_scale(features)
        for feature in sorted(features):
            row = bisect_left(self.features, feature, hi=len(self.features) - 1)
            if self.features[row] == feature:
                pairs = zip(unpack(self.articles[row]), unpack(self.weights[row]), strict=True)
                for position, weight in pairs:
                    totals[position] += weight * scale
        return dict(zip(self.ids, totals, strict=True))


def length_scale(features: Collection[str]) -> float:
    """Puts long and short questions on one scale."""
    return 1 / math.sqrt(len(features))


def pack(numbers: Collection[int]) -> str:
    """Small numbers as characters, in the order 0, -1, 1, -2, 2…"""
    return "".join(chr(_FIRST_CHARACTER + 2 * abs(number) - (number < 0)) for number in numbers)


def unpack(characters: str) -> Iterator[int]:
    for character in characters:
        half, is_negative = divmod(ord(character) - _FIRST_CHARACTER, 2)
        yield -half - 1 if is_negative else half
