"""The page that teaches the game."""

import pytest

from tests.generator.reading import Area, difference, read, write_deck

STEPS = {
    "en": ["To win", "3 to 6 players", "minutes", "Setting up", "On your turn", "That is a couple"],
    "fr": ["Pour gagner", "3 à 6 joueurs", "minutes", "mise en place", "votre tour", "un couple !"],
}
OFTEN_MISSED = {"en": "its colour counts whichever end you lay", "fr": "quel que soit le côté posé"}


def first_page(cartes18, *words):
    assert cartes18("print", "--only", 1, "--rule-sheet", *words).status == 0
    return read()[1]


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_it_teaches_in_few_large_words_from_the_goal_on(cartes18, lang, paper):
    page = first_page(cartes18, "--lang", lang, "--paper", paper)
    text = page.text
    assert all(step in text for step in STEPS[lang])
    order = [text.index(STEPS[lang][step]) for step in (0, 3, 4, 5)]
    assert order == sorted(order)
    assert OFTEN_MISSED[lang] in text
    assert "◆" not in text
    sizes = sorted(letter.size for letter in page.letters())
    assert sizes[len(sizes) // 4] >= 9.99
    assert len(text.split()) <= 420  # The two cards' own words included.


def test_the_couple_is_two_real_cards_as_they_are_laid(cartes18):
    page = first_page(cartes18)
    cartes18("print", "--layout", "single", "--bleed", 0, "--only", "13,8")
    thief, _, left, _ = (card.image(4) for card in read())
    for x, card in ((8, thief), (76, left.rotate(180))):
        assert difference(page.image(4, Area(x, 186, x + 63, 274)), card) < 5


@pytest.mark.parametrize(
    ("reading", "first"), [("forward", "a role"), ("backward", "a zone"), ("crossed", "a role")]
)
def test_it_follows_the_reading_of_couples(cartes18, reading, first):
    text = first_page(cartes18, "--rule", f"couples={reading}").text
    assert f"You lay {first}" in text
    assert "Cards have no ends" in text
    assert "No zone needed" not in text  # Such a card would act alone.
    assert text.count("Thief") == 2  # In its step, and on only one of the two cards.
    assert "whichever end" not in text
    assert ("also acts" in text) == (reading == "crossed")


@pytest.mark.parametrize("paper", ["a3", "legal", "a5", "100x150"])
def test_other_papers_teach_the_same(cartes18, paper):
    first_page(cartes18, "--paper", paper)
    text = " ".join(page.text for page in read()).partition("All the rules")[0]
    assert all(step in text for step in STEPS["en"][:5])
    assert OFTEN_MISSED["en"] in text


def test_a_deck_with_no_couple_shows_none(cartes18):
    deck = write_deck(12, role="seer")
    assert "That is a couple" not in first_page(cartes18, "--deck", deck).text
    assert cartes18("leaflet", "--deck", deck).status == 0
