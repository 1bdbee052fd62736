"""What the search has learnt from its examples, as `scripts/search_index.py` stores it."""

import gzip
import json
import math
from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from cartes18.referee.search.lexicon import Lexicon

DATA_FOLDER = Path(__file__).with_name("data")
INDEX_FILE = DATA_FOLDER / "index.json.gz"
WEIGHT_UNIT = 0.01

# Labels that are no article and no ruling.
OFF_SUBJECT = "off-subject"
WHOLE_ARTICLE = "whole-article"


@dataclass(frozen=True)
class Classifier:
    """A linear model: how much each feature of a question speaks for each label.

    `weights` are sorted lines such as "steal 3:40 17:-12": a feature, then pairs of a label's
    position and so many `WEIGHT_UNIT`s. Parsing them all would take `ask` past its budget.
    """

    labels: Sequence[str]
    biases: Sequence[float]
    weights: Sequence[str]

    def scores(self, features: Collection[str]) -> dict[str, float]:
        """For each label, about 1 when the features surely mean it, and -1 when surely not."""
        totals = list(self.biases)
        scale = WEIGHT_UNIT * length_scale(features)
        for feature in sorted(features):
            for pair in self._pairs(feature):
                position, weight = map(int, pair.split(":"))
                totals[position] += weight * scale
        return dict(zip(self.labels, totals, strict=True))

    def _pairs(self, feature: str) -> list[str]:
        at = bisect_left(self.weights, f"{feature} ", hi=len(self.weights) - 1)
        found, *pairs = self.weights[at].split()
        return pairs if found == feature else []


@dataclass(frozen=True)
class Index:
    """The known words, and two classifiers: of articles by id, and of rulings by key."""

    fingerprint: str
    lexicon: Lexicon
    articles: Classifier
    rulings: Classifier

    @classmethod
    def parse(cls, data: bytes) -> "Index":
        stored = json.loads(gzip.decompress(data))
        return cls(
            stored["fingerprint"],
            Lexicon(stored["words"], stored["terms"]),
            Classifier(**stored["articles"]),
            Classifier(**stored["rulings"]),
        )

    def dump(self) -> bytes:
        stored = {
            "fingerprint": self.fingerprint,
            "words": self.lexicon.words,
            "terms": self.lexicon.terms,
            "articles": asdict(self.articles),
            "rulings": asdict(self.rulings),
        }
        return gzip.compress(json.dumps(stored, sort_keys=True).encode(), mtime=0)


@cache
def load_index() -> Index:
    return Index.parse(INDEX_FILE.read_bytes())


def length_scale(features: Collection[str]) -> float:
    """Puts long and short questions on one scale."""
    return 1 / math.sqrt(len(features) or 1)
