"""Files that users may have kept. Never edit the fixtures: every later version must open them."""

from pathlib import Path

import pytest

from cartes18 import Card, Effect, Game, HouseRules, Laid, State, load_deck

FIXTURES = Path(__file__).with_name("format-1")


def test_a_deck_file():
    deck = load_deck(FIXTURES / "deck.yaml")
    assert deck.code == "YHYN"
    assert deck.cards[9] == Card(10, "red", "conjurer", "distant")
    assert (deck.colours["red"].ink, deck.colours["yellow"].symbol) == ("#AA3333", "heart")
    assert deck.roles["thief"].text.fr == "Prenez une carte, sans bruit."
    assert [deck.seats("distant", players) for players in (3, 4, 6)] == [(1,), (2,), ()]


def test_a_copy_of_the_standard_deck_file():
    deck = load_deck(FIXTURES / "copied-deck.yaml")
    assert (deck.code, deck.cards) == (None, load_deck().cards)


def test_a_save():
    game = Game.load(FIXTURES / "save.yaml")
    assert game.players == ("Zoé", "No", "007", "O'Neil")
    assert game.rules == HouseRules("sides", "optional", "after_effects")
    assert game.deck == load_deck(FIXTURES / "deck.yaml")
    assert len(game.history) == 51
    assert game.state == State(
        turn="007",
        winner=None,
        districts={
            "Zoé": (Laid(card=2, side="zone"),),
            "No": (Laid(card=11, side="role"), Laid(card=9, side="role")),
            "007": (Laid(card=12, side="role"), Laid(card=8, side="role")),
            "O'Neil": (),
        },
        hands={"Zoé": 0, "No": 1, "007": 1, "O'Neil": 1},
        pile=4,
        discard=(6,),
        pending=(Effect(role="seer", zone=None),),
    )


def test_a_save_whose_names_kept_their_dashes():
    game = Game.load(Path(__file__).parent / "format-1/save-with-dashed-names.yaml")
    assert (game.players, len(game.history)) == (("- Ana", "- Bob", "- Chloé"), 5)
    assert game.history[-1][1].target == "- Chloé"


@pytest.mark.parametrize("name", ["cartes.csv", "cards.csv", "cards.tsv"])
def test_a_copy_of_the_standard_card_list(name):
    deck = load_deck(FIXTURES / "card-lists" / name)
    assert (deck.code, deck.cards) == (None, load_deck().cards)
