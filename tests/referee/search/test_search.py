from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cartes18 import limits
from cartes18.deck.loading import load_deck
from cartes18.errors import InputError
from cartes18.referee.search.ranking import search
from cartes18.rulebook.book import Rulebook
from cartes18.text.language import LANGUAGES
from cartes18.text.phrases import Bilingual
from tests.referee.search.accuracy import QUESTION_FILES, TARGETS, outcomes, per_cent

BOOK = Rulebook()


@pytest.mark.parametrize("path", QUESTION_FILES, ids=lambda path: path.stem)
def test_accuracy_meets_its_targets(path):
    figures = {name: per_cent(successes) for name, successes in outcomes(path).items()}
    assert all(figures[name] >= target for name, target in TARGETS.items()), figures


@pytest.mark.parametrize("entry", list(BOOK), ids=lambda entry: entry.id)
def test_an_entry_is_found_by_its_id_and_its_titles(entry):
    assert search(entry.id) == search(f" {entry.id.upper()} ") == [entry.id]
    for lang in LANGUAGES:
        assert entry.id in search(entry.title.render(lang))


@pytest.mark.parametrize(
    ("question", "id_"),
    [
        ("Prestidigitatuer ?", "conjurer"),
        ("what does the rennovator do?", "renovator"),
        ("ELOIGNES", "zone-distant"),
        ("re\u0301novateur", "renovator"),
        ("ki commence", "first-player"),
        ("le talon est vide", "reshuffle"),
        ("perc", "collector"),
        ("que fait le fouin", "snoop"),
        ("can I ste", "thief"),
    ],
)
def test_spelling_and_half_typed_words_do_not_matter(question, id_):
    assert search(question)[0] == id_


def test_a_name_is_not_taken_for_a_typo():
    # One letter from "maçon", a word for the Renovator.
    assert search("que fait Manon maintenant ?") == search("que fait Yasmin maintenant ?")


@pytest.mark.parametrize("question", ["", "   ", "?!", "🎲", "xqzzkw", "off-subject", "\udcff"])
def test_nonsense_finds_nothing(question):
    assert search(question) == []


@given(st.text(max_size=60) | st.lists(st.sampled_from([e.id for e in BOOK])).map(" ".join))
def test_any_text_gives_at_most_three_distinct_entries(question):
    found = search(question)
    assert len(set(found)) == len(found) <= 3
    assert all(id_ in BOOK for id_ in found)


def test_a_long_question_is_refused_with_the_limit():
    longest = "joker".ljust(limits.QUESTION_LENGTH)
    assert search(longest)[0] == "wild"
    with pytest.raises(InputError, match="1,000 characters"):
        search(longest + "?")


def test_a_theme_s_names_find_their_articles():
    Path("my.yaml").write_text(
        "roles: {thief: {name: Corsaire}, seer: {name: Vigie du grand mât}}\n"
        "zones: {distant: {name: Large}}\ncolours: {wild: {name: Perroquet}}",
        encoding="utf-8",
    )
    deck = load_deck("my.yaml")
    assert search("que font les corsaires ?", deck)[0] == "thief"
    assert search("what does the Vigie du grand mat do", deck)[0] == "seer"
    assert search("c'est qui la zone Large", deck)[0] == "zone-distant"
    assert search("un perroquet vaut quelle couleur", deck)[0] == "wild"


def test_a_role_without_examples_is_found_by_its_name():
    standard = load_deck()
    spec = replace(standard.roles["seer"], name=Bilingual("Facteur", "Postman"))
    deck = replace(standard, roles={**standard.roles, "postman": spec})
    assert search("que font les facteurs ?", deck)[0] == "postman"
    assert "postman" not in search("que fait le voleur ?", deck)
