from collections import Counter

from snowballstemmer.english_stemmer import EnglishStemmer
from snowballstemmer.french_stemmer import FrenchStemmer

from cartes18.deck.loading import load_deck
from cartes18.referee.search.index import OFF_SUBJECT, Index, pack, unpack
from cartes18.referee.search.lexicon import LONGEST_TERM, split, stem
from cartes18.referee.search.ranking import load_index, rank
from cartes18.rulebook.book import Rulebook
from cartes18.text.language import LANGUAGES
from cartes18.text.phrases import read_own_yaml
from scripts.search_index import EXAMPLE_FILES, VOCABULARY_FILE, Example, build, fingerprint
from tests.referee.search.accuracy import QUESTION_FILES

EXAMPLES = {id_: each for path in EXAMPLE_FILES for id_, each in read_own_yaml(path).items()}
WORDINGS = Counter(
    tuple(split(question))
    for by_language in EXAMPLES.values()
    for questions in by_language.values()
    for question in questions.splitlines()
)


def test_the_index_is_up_to_date():
    assert load_index().fingerprint == fingerprint(), "Run scripts/search_index.py."


def test_the_index_reads_back_as_it_was_written():
    index = load_index()
    again = Index.parse(index.dump())
    assert again._replace(lexicon=None) == index._replace(lexicon=None)
    assert (again.lexicon.words, again.lexicon.terms) == (index.lexicon.words, index.lexicon.terms)
    assert index.scores(["", "\U0010ffff"]) == dict(zip(index.ids, index.biases, strict=True))
    assert list(unpack(pack(range(-500, 500)))) == list(range(-500, 500))


def test_the_stemmers_in_pure_python_give_the_same_stems():
    english, french = EnglishStemmer(), FrenchStemmer()
    words = load_index().lexicon.words
    assert [word for word in words if french.stemWord(english.stemWord(word)) != stem(word)] == []


def test_every_entry_has_many_examples_in_each_language():
    # A new role needs none: it is found by its name.
    ids = {OFF_SUBJECT, *(article.id for article in Rulebook())}
    assert ids - set(load_deck().roles) <= set(EXAMPLES) <= ids
    for id_, by_language in EXAMPLES.items():
        assert all(len(by_language[lang].splitlines()) >= 10 for lang in LANGUAGES), id_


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
    index = build(
        [
            Example("the joker", "wild"),
            Example("the magician", "conjurer"),
            Example("the weather", OFF_SUBJECT),
            *(Example(f"the {id_}", id_) for id_ in ("thief", "seer", "snoop", "deal", "pass")),
        ]
    )
    assert rank(index, "la quadricolore")[0] == "wild"
    assert rank(index, "le presti")[0] == "conjurer"
    assert rank(index, "la météo") == []
