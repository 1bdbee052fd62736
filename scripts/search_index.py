"""Rebuilds the index of the question search: `python scripts/search_index.py`.

Each article learns to tell its own examples from all the others, as a linear support vector machine
fitted by dual coordinate descent. What comes out is a weight for each feature and article.
"""

import hashlib
import inspect
import math
import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

from cartes18.referee.search.index import (
    DATA_FOLDER,
    INDEX_FILE,
    WEIGHT_UNIT,
    Index,
    length_scale,
    pack,
)
from cartes18.referee.search.lexicon import Lexicon, split, stemmed_key
from cartes18.rulebook.book import Rulebook
from cartes18.text.language import LANGUAGES
from cartes18.text.phrases import read_own_yaml

VOCABULARY_FILE = DATA_FOLDER / "vocabulary.yaml"
EXAMPLE_FILES = sorted(DATA_FOLDER.glob("examples/*.yaml"))
FILLER = "filler"

_STRENGTHS = {"concept": 1.0, "pair": 0.75, "stem": 1.05, "sequence": 0.6, "unknown": 1.5}
_SINGLE_KINDS = ("concept", "stem", "unknown")
_REGULARISATION = 0.33
_PASSES = 6
_BIAS = 0.25  # Near the size of the other values, or the descent converges slowly.
_SMALLEST_WEIGHT = 5


class Example(NamedTuple):
    question: str
    id: str


class Vector(NamedTuple):
    columns: list[int]
    values: list[float]


def read_examples() -> list[Example]:
    """The example questions, and the title of each article that has some."""
    written = [
        Example(question, id_)
        for path in EXAMPLE_FILES
        for id_, by_language in read_own_yaml(path).items()
        for questions in by_language.values()
        for question in questions.splitlines()
    ]
    ids = {example.id for example in written}
    taught = [article for article in Rulebook() if article.id in ids]
    return written + [Example(a.title.render(lang), a.id) for a in taught for lang in LANGUAGES]


def fingerprint() -> str:
    """Changes with all that the index is made from: the data, and the code that reads it."""
    files = [VOCABULARY_FILE, Path(__file__), *map(Path, map(inspect.getfile, (Lexicon, Index)))]
    sources = [path.read_text(encoding="utf-8") for path in files]
    sources += map("\t".join, read_examples())
    return hashlib.sha256("\n".join(sources).encode()).hexdigest()


def build(examples: Sequence[Example]) -> Index:
    lexicon, familiar = _lexicons(read_own_yaml(VOCABULARY_FILE), examples)
    feature_sets = [familiar.features(split(lexicon.without_names(q))) for q, _ in examples]
    counts = Counter(feature for features in feature_sets for feature in features)
    # A pair that only one example has says nothing of other questions, and would double the index.
    features = sorted(
        feature for feature in counts if counts[feature] > 1 or _kind(feature) in _SINGLE_KINDS
    )
    columns = {feature: column for column, feature in enumerate(features)}
    scales = [
        _STRENGTHS[_kind(feature)] * _rarity(counts[feature] / len(examples))
        for feature in features
    ]
    vectors = [_vector(each, columns, scales) for each in feature_sets]
    ids = list(dict.fromkeys(example.id for example in examples))
    biases = []
    weights: dict[str, dict[int, int]] = defaultdict(dict)
    for position, id_ in enumerate(ids):
        signs = [1 if example.id == id_ else -1 for example in examples]
        *fitted, bias = _fit(vectors, signs, len(features) + 1)
        biases.append(round(bias * _BIAS, 2))
        for feature, weight, scale in zip(features, fitted, scales, strict=True):
            if abs(units := round(weight * scale / WEIGHT_UNIT)) >= _SMALLEST_WEIGHT:
                weights[feature][position] = units
    kept = sorted(weights)
    rows = [weights[feature] for feature in kept]
    articles = bytes(position for row in rows for position in row)
    packed = pack([weight for row in rows for weight in row.values()])
    return Index(fingerprint(), ids, biases, lexicon, kept, bytes(map(len, rows)), articles, packed)


def _lexicons(vocabulary: Any, examples: Sequence[Example]) -> tuple[Lexicon, Lexicon]:
    """The whole lexicon, and one without the words that only one example uses.

    Reading the examples with the second teaches how many unknown words a real question has.
    """
    terms = _terms(vocabulary)
    listed = {word for term in terms if not term.startswith("~") for word in term.split()}
    counts = Counter(word for example in examples for word in split(example.question))
    words = sorted({*listed, *counts}, key=lambda word: (word not in listed, -counts[word], word))
    familiar = [word for word in words if word in listed or counts[word] > 1]
    return Lexicon(words, terms), Lexicon(familiar, terms)


def _terms(vocabulary: Any) -> dict[str, str]:
    meanings: dict[str, list[str]] = defaultdict(list)
    for concept, terms in vocabulary["concepts"].items():
        families = [name for name, members in vocabulary["families"].items() if concept in members]
        for term in terms.split(","):
            meanings[" ".join(split(term))] += [] if concept == FILLER else [concept, *families]
    spelt = {term: " ".join(dict.fromkeys(names)).upper() for term, names in meanings.items()}
    # Of the terms with one stem, the shortest has it: "wrecked" is "wreck", not "wrecker".
    longest_first = sorted(filter(spelt.get, spelt), key=len, reverse=True)
    return spelt | {stemmed_key(term.split()): spelt[term] for term in longest_first}


def _kind(feature: str) -> str:
    for sign, kind in (("%", "unknown"), (">", "sequence"), ("+", "pair")):
        if sign in feature:
            return kind
    return "concept" if feature.isupper() else "stem"


def _rarity(share: float) -> float:
    """From 0 for a feature that all examples have, to 1 for one in about 150 or rarer."""
    return min(1, -math.log(share) / 5)


def _vector(features: set[str], columns: Mapping[str, int], scales: Sequence[float]) -> Vector:
    """With a last, constant column for the bias."""
    present = sorted(columns[feature] for feature in features if feature in columns)
    values = [scales[column] * length_scale(features) for column in present]
    return Vector([*present, len(columns)], [*values, _BIAS])


def _fit(vectors: Sequence[Vector], signs: Sequence[int], width: int) -> list[float]:
    """The weights that score examples of sign 1 above 1, and the others below -1."""
    weights = [0.0] * width
    duals = [0.0] * len(vectors)
    order = list(range(len(vectors)))
    shuffler = random.Random(0)
    for _ in range(_PASSES):
        shuffler.shuffle(order)
        for row in order:
            columns, values = vectors[row]
            margin = signs[row] * sum(map(mul, map(weights.__getitem__, columns), values))
            shortfall = 1 - margin - _REGULARISATION * duals[row]
            if shortfall <= 0 and not duals[row]:
                continue
            step = max(shortfall / (sum(map(mul, values, values)) + _REGULARISATION), -duals[row])
            duals[row] += step
            for column, value in zip(columns, values, strict=True):
                weights[column] += step * signs[row] * value
    return weights


if __name__ == "__main__":
    INDEX_FILE.write_bytes(build(read_examples()).dump())
