import pytest

from cartes18 import AmbiguousMoveError, UnreadableMoveError, load_deck
from cartes18.game.notation import Notation
from cartes18.rules.table import Setup
from tests.tables import game_at, play

PLAYERS = ("Chloé", "Marie in Paris", "Marie", "Marie in left", "Left", "Voleur")
notation = Notation(Setup(PLAYERS, load_deck()))


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("  DRAW ", "draw"),
        ("Pioche une carte.", "draw"),
        ("passe", "pass"),
        ("defausse le 07", "discard 7"),
        ("discard 010", "discard 10"),
        ("pose 7 en rôle", "play 7 as role"),
        ("Joue la 7 comme zone", "play 7 as zone"),
        ("plays 7 as a role", "play 7 as role"),
        ("pose 7", "play 7"),
        ("voleur 7", "thief 7"),
        ("RENOVATEUR 7 à gauche", "renovator 7 in left"),
        ("voleur le 7 dans la zone Soi et vis-à-vis", "thief 7 in opposite"),
        ("Tax Collector in Self and opposite", "collector in opposite"),
        ("percepteur tout le monde", "collector in everyone"),
        ("collector in neighbors", "collector in neighbours"),
        ("prestidigitateur chloe en éloignés", "conjurer Chloé in distant"),
        ("conjurer Marie in Paris", "conjurer Marie in Paris"),
        ("conjurer Marie in Paris in left", "conjurer Marie in Paris in left"),
        ("conjurer Left", "conjurer Left"),
        ("conjurer Voleur right", "conjurer Voleur in right"),
        ("fouineur 7", "snoop 7"),
        ("voyant", "seer"),
        ("renonce au voleur en gauche", "skip thief in left"),
        ("skip seer", "skip seer"),
    ],
)
def test_spellings(typed, move):
    assert str(notation.move(typed)) == move


def test_the_records_own_spelling_wins_over_a_name_that_looks_like_it():
    assert notation.move("conjurer Marie in left").target == "Marie"
    assert notation.move("conjurer Marie in left in left").target == "Marie in left"


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("", "write one such as"),
        ("drwa", "did you mean 'draw'"),
        ("voleurr 7", "did you mean 'voleur'"),
        ("draw 2", "'2' is not part"),
        ("play", "number of the card is missing"),
        ("play seven", "in digits"),
        ("play 19 as role", "no card 19"),
        ("play 7 as rol", "did you mean 'r.le'"),
        ("play 7 8", "not an end"),
        ("discard 7 8", "'8' is not part"),
        ("thief in left", "number of the card is missing"),
        ("thief 7 in lefft", "did you mean 'left'"),
        ("collector 7", "'7' is not part"),
        ("snoop 7 in left", "without a zone"),
        ("conjurer Chloee", "did you mean 'Chloé'"),
        ("conjurer Chloé in rihgt", "did you mean 'right'"),
        ("skip", "name the effect"),
    ],
)
def test_unreadable(typed, cure):
    with pytest.raises(UnreadableMoveError, match=cure):
        notation.move(typed)


def test_a_zone_may_be_left_out_when_the_target_tells_it():
    districts = {"Ana": ["8 as zone", "9 as zone"], "Bob": ["1 as role"], "Dan": ["2 as role"]}
    game = play(game_at(districts), "play 3 as role")
    with pytest.raises(AmbiguousMoveError) as raised:
        game.play("thief 1")
    assert raised.value.choices == ("thief 1 in left", "thief 1 in everyone")
    assert "voleur 1 en zone gauche ou voleur 1 en zone tout le monde" in raised.value.message("fr")
    assert str(game.play("thief 2")) == "thief 2 in everyone"


def test_two_identical_effects_are_not_ambiguous():
    game = play(game_at({"Ana": ["3 as zone", "8 as zone"]}), "play 9 as role")
    assert str(game.play("collector")) == "collector in left"
