"""What the search has learnt from its examples: how much each feature speaks for each article."""

import json
import math
from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cartes18.referee.search.lexicon import Lexicon

DATA_FOLDER = Path(__file__).with_name("data")
INDEX_FILE = DATA_FOLDER / "index.txt"
OFF_SUBJECT = "off-subject"
WEIGHT_UNIT = 0.01


@dataclass(frozen=True)
class Index:
    """`weights` gives each feature pairs of a position in `ids` and a number of `WEIGHT_UNIT`s.

    They stay as text, such as "3 -12 17 40", because a question needs only a few of them.
    """

    fingerprint: str
    ids: Sequence[str]
    biases: Sequence[float]
    weights: Mapping[str, str]
    lexicon: Lexicon

    @classmethod
    def load(cls) -> "Index":
        header, words, terms, weights = INDEX_FILE.read_text(encoding="utf-8").split("\n\n")
        lexicon = Lexicon(words.split(), _Table(terms))
        return cls(**json.loads(header), weights=_Table(weights), lexicon=lexicon)

    def dump(self) -> str:
        header = {"fingerprint": self.fingerprint, "ids": self.ids, "biases": self.biases}
        tables = map(_Table.text_of, (self.lexicon.terms, self.weights))
        return "\n\n".join([json.dumps(header), "\n".join(self.lexicon.words), *tables]) + "\n"

    def scores(self, features: Collection[str]) -> dict[str, float]:
        """For each id, about 1 when the features surely mean it, and -1 when they surely do not."""
        totals = list(self.biases)
        scale = WEIGHT_UNIT * length_scale(features)
        for feature in sorted(features):
            numbers = list(map(int, self.weights.get(feature, "").split()))
            for position, weight in zip(numbers[::2], numbers[1::2], strict=True):
                totals[position] += weight * scale
        return dict(zip(self.ids, totals, strict=True))


def length_scale(features: Collection[str]) -> float:
    """Puts long and short questions on one scale."""
    return 1 / math.sqrt(len(features))


class _Table(Mapping[str, str]):
    """Sorted lines of `key:value`, searched where they lie: a dict would take longer to build."""

    def __init__(self, text: str) -> None:
        self._lines = text.rstrip("\n").split("\n")

    @staticmethod
    def text_of(table: Mapping[str, str]) -> str:
        return "\n".join(sorted(f"{key}:{value}" for key, value in table.items()))

    def __getitem__(self, key: str) -> str:
        line = self._lines[bisect_left(self._lines, f"{key}:", hi=len(self._lines) - 1)]
        found, _, value = line.partition(":")
        if found != key:
            raise KeyError(key)
        return value

    def __iter__(self) -> Iterator[str]:
        return (line.partition(":")[0] for line in self._lines)

    def __len__(self) -> int:
        return len(self._lines)
