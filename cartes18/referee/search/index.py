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
_TEXT_COLUMNS = 6


class Index(NamedTuple):
    """`features` is sorted. Each bears on as many articles as `counts` has at its place: their
    positions in `ids` follow one another in `articles`, and their `WEIGHT_UNIT`s in `weights`.

    The numbers stay packed, because a question needs only a few of them.
    """

    fingerprint: str
    ids: Sequence[str]
    biases: Sequence[float]
    lexicon: Lexicon
    features: Sequence[str]
    counts: bytes
    articles: bytes
    weights: str

    @classmethod
    def parse(cls, data: bytes) -> "Index":
        *texts, numbers = zlib.decompress(data).split(b"\0", _TEXT_COLUMNS)
        header, weights, *columns = map(bytes.decode, texts)
        words, terms, concepts, features = (column.split("\n") for column in columns)
        lexicon = Lexicon(words, dict(zip(terms, concepts, strict=True)))
        fingerprint, ids, biases = json.loads(header)
        counts, articles = numbers[: len(features)], numbers[len(features) :]
        return cls(fingerprint, ids, biases, lexicon, features, counts, articles, weights)

    def dump(self) -> bytes:
        """Column by column, which compresses best."""
        header = json.dumps([self.fingerprint, self.ids, self.biases])
        terms = dict(sorted(self.lexicon.terms.items()))
        columns = map("\n".join, (self.lexicon.words, terms, terms.values(), self.features))
        texts = map(str.encode, (header, self.weights, *columns))
        return zlib.compress(b"\0".join([*texts, self.counts + self.articles]), 9)

    def scores(self, features: Collection[str]) -> dict[str, float]:
        """For each id, about 1 when the features surely mean it, and -1 when they surely do not."""
        totals = list(self.biases)
        scale = WEIGHT_UNIT * length_scale(features)
        row = start = 0
        for feature in sorted(features):
            last_row, row = row, bisect_left(self.features, feature, hi=len(self.features) - 1)
            start += sum(self.counts[last_row:row])
            if self.features[row] == feature:
                span = slice(start, start + self.counts[row])
                for at, weight in zip(self.articles[span], unpack(self.weights[span]), strict=True):
                    totals[at] += weight * scale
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
