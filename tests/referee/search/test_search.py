from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cartes18 import limits
from cartes18.deck.loading import load_deck, parse_deck
from cartes18.errors import InputError
from cartes18.referee.search.ranking import find_rulings, search
from cartes18.rulebook.book import Rulebook
from cartes18.text.language import LANGUAGES
from tests.rulebook.decks import WHOLE_GAME

BOOK = Rulebook()


def first_ruling(question, book=BOOK):
    return find_rulings(question, book)[0].ruling.id


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_ruling_is_found_by_its_own_question(lang):
    found = {id_: first_ruling(each.question.render(lang)) for id_, each in BOOK.rulings.items()}
    assert {id_: other for id_, other in found.items() if other != id_} == {}


@pytest.mark.parametrize(
    ("question", "id_"),
    [
        ("le renovatteur peut prendre dans la main ?", "renovator-from-hand"),
        ("le cambrioleur peut prendre dans la main ?", "thief-from-hand"),
        ("can the burglar take from my hand", "thief-from-hand"),
        ("la voyante marche sans zone ?", "seer-at-once"),
        ("a 6 la zone droite vise qui", "right-reach"),
    ],
)
def test_the_copy_shown_is_that_of_the_role_or_zone_named(question, id_):
    assert first_ruling(question) == id_


@pytest.mark.parametrize("question", ["que fait le voleur ?", "how do you play"])
def test_no_ruling_is_close_to_a_question_about_a_whole_article(question):
    assert not any(match.is_close for match in find_rulings(question, BOOK))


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
    assert search(question) == find_rulings(question, BOOK) == []


@given(st.text(max_size=60) | st.lists(st.sampled_from([e.id for e in BOOK])).map(" ".join))
def test_any_text_gives_at_most_three_distinct_entries(question):
    found = search(question)
    assert len(set(found)) == len(found) <= 3
    assert all(id_ in BOOK for id_ in found)
    assert len(find_rulings(question, BOOK)) <= 3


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
    assert first_ruling("le corsaire prend dans la main ?", Rulebook(deck)) == "thief-from-hand"


def test_a_deck_s_own_roles_and_zones_are_found_by_name_and_by_effect():
    deck = parse_deck(WHOLE_GAME)
    book = Rulebook(deck)
    assert search("que font les gardiens ?", deck)[0] == "guard"
    assert search("que fait l'huissier ?", deck)[0] == "bailiff"
    assert search("qui est dans la zone Miroir", deck)[0] == "zone-self"
    assert "guard" not in search("que fait le voyant ?", deck)
    assert first_ruling("l'huissier garde la carte qu'il prend ?", book) == "bailiff-destination"
    assert first_ruling("la zone miroir vise qui à cinq", book) == "self-reach"
    # This deck's Thief does what the Snoop does.
    assert first_ruling("le voleur prend seulement la carte du dessus ?", book) == "thief-any-card"
