"""The page that teaches the game."""

from pathlib import Path

import pytest

from cartes18 import Game, HouseRules, load_deck
from cartes18_generator.cards.style import Style
from cartes18_generator.teaching.examples import EXAMPLE_PLAYERS, choose_couple
from tests.generator.reading import Area, difference, read, write_deck

STEPS = {
    "en": ["To win", "Setting up", "On your turn", "that is a couple", "Three easy mistakes"],
    "fr": ["Pour gagner", "Pour commencer", "À votre tour", "ça fait un couple", "Trois pièges"],
}
PLACES = {
    "en": ["draw pile discard pile", "your district", "your hand"],
    "fr": ["la pioche la défausse", "votre quartier", "votre main"],
}
OFTEN_MISSED = {
    "en": ["even against yourself", "Two couples at once", "3 cards in hand", "either way up"],
    "fr": ["même contre vous", "Deux couples d’un coup", "3 cartes en main", "les deux sens"],
}
WORDS_OF_THE_RELEASED_PAGE = {"en": 404, "fr": 384}


def first_page(cartes18, *words):
    assert cartes18("print", "--only", 1, "--rule-sheet", *words).status == 0
    return read()[1]


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_it_teaches_in_few_large_words_from_the_goal_on(cartes18, lang, paper):
    page = first_page(cartes18, "--lang", lang, "--paper", paper)
    text = page.text
    order = [text.index(step) for step in STEPS[lang]]
    assert order == sorted(order)
    assert [words for words in PLACES[lang] + OFTEN_MISSED[lang] if words not in text] == []
    assert text.count("◆") == 1  # The two ends are our reading.
    sizes = sorted(letter.size for letter in page.letters())
    assert sizes[len(sizes) // 4] >= 9
    assert len(text.split()) <= WORDS_OF_THE_RELEASED_PAGE[lang]


def test_the_winning_cards_have_their_caption(cartes18):
    assert "Rouge Rouge Quadricolore = Gagné" in first_page(cartes18, "--lang", "fr").text


def test_the_couple_is_two_real_cards_as_they_are_laid(cartes18):
    page = first_page(cartes18)
    y = next(c.area.top for c in page.letters() if c.character == "6" and c.size < 8)
    strip = Area(0, y - 8, page.width, y + 46)
    found = page.find(load_deck().colours["green"].ink, 4, strip._replace(right=45))
    cartes18("print", "--layout", "single", "--bleed", 0, "--only", "6,7")
    thief, _, other, _ = (card.image(2).resize((31, 44)) for card in read())
    shown = page.image(4, Area(*found[:2], found.left + 31.5, found.top + 44)).resize((31, 44))
    assert difference(shown, thief) < 16 < difference(shown, other)


@pytest.mark.parametrize("reading", ["sides", "forward", "backward", "crossed"])
def test_the_example_can_be_played_and_its_couple_brings_the_winning_card(reading):
    rules = HouseRules(reading)
    couple = choose_couple(Style(load_deck(), rules=rules))
    names = ["Ana", "Bob", "Chloé", "Dan"][:EXAMPLE_PLAYERS]
    first, second, third = (
        f"{card.number} as {side}" if rules.cards_have_ends else str(card.number)
        for card, side in [*couple.in_order, (couple.third, "role")]
    )
    game, hands = Game(names, rules=rules), dict.fromkeys(names, 2)
    game.set_position(turn="Ana", hands=hands, districts={names[couple.victim]: [third]})
    game.play(f"play {first}")
    assert game.state.turn == "Bob"
    for move in ("draw", "draw", "draw", f"play {second}"):
        game.play(move)
    game.play(f"{couple.role.role} {couple.third.number} in {couple.zone.zone}")
    if couple.echo:
        game.play(game.legal_moves()[0])
    ours = [str(laid) for laid in game.state.districts["Ana"]]
    assert (game.state.turn, ours) == ("Bob", [first, second])
    game.set_position(turn="Ana", hands=hands, districts={"Ana": ours})
    game.play(f"play {third}")
    assert game.state.winner == "Ana"


@pytest.mark.parametrize(
    ("reading", "how"),
    [
        ("forward", "its zone makes a couple with the first card’s role"),
        ("backward", "its role makes a couple with the first card’s zone"),
        ("crossed", "each card’s role makes a couple with the other’s zone"),
    ],
)
def test_it_follows_the_reading_of_couples(cartes18, reading, how):
    text = first_page(cartes18, "--rule", f"couples={reading}").text
    assert how in text
    assert f"{reading} couples" in text
    assert "only one reading" in text
    assert "either way up" not in text


def test_it_follows_the_rules_of_the_deck_file_and_does_not_call_them_ours(cartes18):
    rules = "{couples: sides, hand: 5, deal: 1, effects: optional, win: after_effects}"
    Path("my.yaml").write_text(f"rules: {rules}")
    text = first_page(cartes18, "--deck", "my.yaml").text
    for words in ("everyone 1 card,", "5 cards in hand", "may always skip", "after its effects"):
        assert words in text
    assert "◆" not in text
    assert "must do" not in text


@pytest.mark.parametrize("paper", ["a3", "legal", "a5", "100x150"])
def test_other_papers_teach_the_same(cartes18, paper):
    first_page(cartes18, "--paper", paper)
    text = " ".join(page.text for page in read()).partition("When in doubt")[0]
    assert all(words in text for words in STEPS["en"][:3] + OFTEN_MISSED["en"])


def test_without_a_thief_the_example_shows_another_role(cartes18):
    text = first_page(cartes18, "--deck", write_deck(12, role="conjurer")).text
    assert load_deck().roles["conjurer"].text.en in text
    assert "Later, you lay a third card" in text


def test_a_deck_with_no_couple_shows_none(cartes18):
    deck = write_deck(12, role="seer")
    assert "that is a couple" not in first_page(cartes18, "--deck", deck).text
    assert cartes18("leaflet", "--deck", deck).status == 0
