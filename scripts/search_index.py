"""Rebuilds the index of the question search: `python scripts/search_index.py`.

Two linear support vector machines learn from the example questions: one tells the articles apart,
and one the rulings. Only their weights are stored, so that asking needs no scikit-learn.
"""

import hashlib
import inspect
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.svm import LinearSVC

from cartes18.referee.search.index import (
    DATA_FOLDER,
    INDEX_FILE,
    OFF_SUBJECT,
    WEIGHT_UNIT,
    WHOLE_ARTICLE,
    Classifier,
    Index,
    length_scale,
)
from cartes18.referee.search.lexicon import Lexicon, split, stemmed_key
from cartes18.referee.typos import Dictionary
from cartes18.rulebook.book import Rulebook
from cartes18.text.language import LANGUAGES
from cartes18.text.phrases import read_own_yaml

VOCABULARY_FILE = DATA_FOLDER / "vocabulary.yaml"
EXAMPLE_FILES = sorted(DATA_FOLDER.glob("examples/*.yaml"))
FILLER = "filler"
UNSORTED = "unsorted"  # Its article is known, and no more.

_STRENGTHS = {"concept": 1.7, "pair": 1.0, "stem": 1.05, "sequence": 0.6, "unknown": 1.5}
_SINGLE_KINDS = ("concept", "stem", "unknown")
_FIT = 3  # LinearSVC's C: how closely the weights follow the examples.
_SMALLEST_WEIGHT = 12
_SHORTEST_MISSPELT = 8  # A shorter word that is one slip from a term is more likely another word.


class Example(NamedTuple):
    """A question, the id of its article, and the key of its ruling."""

    question: str
    article: str
    ruling: str = UNSORTED


def read_examples() -> list[Example]:
    """The example questions, the titles of the articles, and the rulings' own words."""
    examples = [
        Example(question, article, ruling)
        for path in EXAMPLE_FILES
        for article, by_ruling in read_own_yaml(path).items()
        for ruling, questions in by_ruling.items()
        for question in questions.splitlines()
    ]
    book = Rulebook()
    for lang in LANGUAGES:
        examples += [Example(each.title.render(lang), each.id, WHOLE_ARTICLE) for each in book]
        examples += [
            Example(text.render(lang), each.rule, each.key)
            for each in book.rulings.values()
            for text in (each.question, each.text)
        ]
    return examples


def fingerprint() -> str:
    """Changes with all that the index is made from: the data, and the code that reads it."""
    files = [VOCABULARY_FILE, Path(__file__), *map(Path, map(inspect.getfile, (Lexicon, Index)))]
    sources = [path.read_text(encoding="utf-8") for path in files]
    sources += map("\t".join, read_examples())
    return hashlib.sha256("\n".join(sources).encode()).hexdigest()


def build(examples: Sequence[Example]) -> Index:
    lexicon, familiar = _lexicons(read_own_yaml(VOCABULARY_FILE), examples)
    features = {each: familiar.features(lexicon.read(each.question)) for each in examples}
    sorted_out = [e for e in examples if e.ruling != UNSORTED and e.article != OFF_SUBJECT]
    articles = _train([features[each] for each in examples], [each.article for each in examples])
    rulings = _train([features[each] for each in sorted_out], [each.ruling for each in sorted_out])
    return Index(fingerprint(), lexicon, articles, rulings)


def _train(feature_sets: Sequence[set[str]], labels: Sequence[str]) -> Classifier:
    counts = Counter(feature for features in feature_sets for feature in features)
    # A pair that only one example has says nothing of other questions, and would double the index.
    scales = {
        feature: _STRENGTHS[_kind(feature)] * _rarity(count / len(labels))
        for feature, count in counts.items()
        if count > 1 or _kind(feature) in _SINGLE_KINDS
    }
    names = sorted(scales)
    present = CountVectorizer(analyzer=list, vocabulary=names).transform(feature_sets)
    vectors = present.multiply([scales[name] for name in names])
    vectors = vectors.multiply([[length_scale(each)] for each in feature_sets])
    model = LinearSVC(C=_FIT, random_state=0).fit(vectors, labels)
    weights = []
    for feature, column in zip(names, model.coef_.T, strict=True):
        units = enumerate(round(weight * scales[feature] / WEIGHT_UNIT) for weight in column)
        if pairs := [f"{at}:{unit}" for at, unit in units if abs(unit) >= _SMALLEST_WEIGHT]:
            weights.append(" ".join([feature, *pairs]))
    return Classifier(model.classes_.tolist(), model.intercept_.round(2).tolist(), sorted(weights))


def _lexicons(vocabulary: Any, examples: Sequence[Example]) -> tuple[Lexicon, Lexicon]:
    """The whole lexicon, and one without the words that only one example uses.

    Reading the examples with the second teaches how many unknown words a real question has.
    """
    terms = _terms(vocabulary)
    listed = {word for term in terms if not term.startswith("~") for word in term.split()}
    counts = Counter(word for example in examples for word in split(example.question))
    # The examples have typos on purpose. Those must be corrected, not learnt as words.
    terms_words = Dictionary(sorted(listed))
    for word, count in list(counts.items()):
        is_rare = (
            count == 1 and len(word) >= _SHORTEST_MISSPELT and stemmed_key([word]) not in terms
        )
        if is_rare and terms_words.nearest(word):
            del counts[word]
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


if __name__ == "__main__":
    INDEX_FILE.write_bytes(build(read_examples()).dump())
