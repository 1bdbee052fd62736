from collections import Counter

from benchmarks.bench_search import QUESTION_FILES
from cartes18.referee.search.index import OFF_SUBJECT, WHOLE_ARTICLE, Index, load_index
from cartes18.referee.search.lexicon import LONGEST_TERM, split
from cartes18.rulebook.book import Rulebook
from cartes18.text.phrases import read_own_yaml
from scripts.search_index import (
    EXAMPLE_FILES,
    UNSORTED,
    VOCABULARY_FILE,
    Example,
    build,
    fingerprint,
    read_examples,
)

WORDINGS = Counter(
    tuple(split(question))
    for path in EXAMPLE_FILES
    for by_ruling in read_own_yaml(path).values()
    for questions in by_ruling.values()
    for question in questions.splitlines()
)


def test_the_index_is_up_to_date():
    assert load_index().fingerprint == fingerprint(), "Run scripts/search_index.py."


def test_the_index_reads_back_as_it_was_written():
    index = load_index()
    again = Index.parse(index.dump())
    assert (again.articles, again.rulings) == (index.articles, index.rulings)
    assert (again.lexicon.words, again.lexicon.terms) == (index.lexicon.words, index.lexicon.terms)


def test_every_article_and_ruling_has_examples():
    book, examples = Rulebook(), read_examples()
    articles = Counter(example.article for example in examples)
    rulings = Counter(example.ruling for example in examples)
    assert set(articles) == {OFF_SUBJECT, *(article.id for article in book)}
    assert set(rulings) == {WHOLE_ARTICLE, UNSORTED, *(r.key for r in book.rulings.values())}
    assert min(articles.values()) >= 20
    assert min(rulings.values()) >= 8


def test_no_example_is_repeated():
    assert [words for words, count in WORDINGS.items() if count > 1] == []


def test_the_questions_that_measure_the_search_are_not_its_examples():
    questions = [case["q"] for path in QUESTION_FILES for case in read_own_yaml(path)]
    # Two writers do hit on the same few short questions, such as "who goes first".
    shared = [question for question in questions if tuple(split(question)) in WORDINGS]
    assert len(shared) < 0.03 * len(questions), shared


def test_every_term_and_family_of_the_vocabulary_can_match():
    vocabulary = read_own_yaml(VOCABULARY_FILE)
    for terms in vocabulary["concepts"].values():
        for term in terms.split(","):
            assert 1 <= len(split(term)) <= LONGEST_TERM, term
    for family, members in vocabulary["families"].items():
        assert family not in vocabulary["concepts"]
        assert set(members) <= set(vocabulary["concepts"])


def test_an_example_teaches_its_concepts_in_both_languages():
    ids = ("thief", "seer", "snoop", "deal", "pass")
    index = build(
        [
            Example("the joker", "wild", "two-wilds"),
            Example("the magician", "conjurer", "blind"),
            *(Example(f"the {id_}", id_, id_) for id_ in ids),
        ]
    )

    def best(classifier, question):
        scores = classifier.scores(index.lexicon.features(split(question)))
        return max(scores, key=scores.get)

    assert best(index.articles, "la quadricolore") == "wild"
    assert best(index.rulings, "le presti") == "blind"
