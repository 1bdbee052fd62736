"""What programs may rely on. Names and arguments can be added here, never changed or removed."""

import inspect
from operator import attrgetter

import pytest

import cartes18
from cartes18 import Game, InputError
from tests.tables import NAMES, play

ARGUMENTS = {
    "Advice": "move chance",
    "Card": "number colour role zone",
    "Deck.seats": "self zone players",
    "Effect": "role zone",
    "Game": "players first rules deck",
    "Game.advise": "self hand seed",
    "Game.legal_moves": "self",
    "Game.load": "path rules deck",
    "Game.play": "self move player",
    "Game.save": "self path",
    "Game.set_position": "self turn hands districts discard",
    "Game.undo": "self",
    "HouseRules": "couples effects win hand deal",
    "Laid": "card side",
    "Move": "verb card side effect target cards",
    "State": "turn winner districts hands pile discard pending",
    "load_deck": "path",
}
ERRORS = "AmbiguousMoveError Cartes18Error IllegalMoveError InputError UnreadableMoveError"


def test_exported_names():
    assert set(cartes18.__all__) == {name.split(".")[0] for name in [*ARGUMENTS, *ERRORS.split()]}


@pytest.mark.parametrize(("name", "arguments"), ARGUMENTS.items())
def test_arguments(name, arguments):
    assert list(inspect.signature(attrgetter(name)(cartes18)).parameters) == arguments.split()


def test_undo_restores_all_even_across_a_reshuffle():
    game = play(Game(NAMES), "play 8 as role", "seer 1", *["draw"] * 4)
    before = game.state, game.legal_moves()
    game.play("draw")
    assert game.state.discard == ()
    game.undo()
    assert (game.state, game.legal_moves()) == before


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: Game(NAMES[:2]),
        lambda: Game("Bobi"),
        lambda: Game(NAMES, first="Zoé"),
        lambda: Game(NAMES).undo(),
        lambda: Game(NAMES).play("draw", player="Zoé"),
        lambda: Game(NAMES).set_position(turn="Ana", hands={"Ana": 1}),
        lambda: Game(NAMES).set_position(turn="Ana", hands=dict.fromkeys(NAMES, -1)),
        lambda: cartes18.HouseRules(couples="sideways"),
    ],
)
def test_misuse_is_an_input_error(misuse):
    with pytest.raises(InputError):
        misuse()


def test_every_exported_name_is_there_and_no_other():
    assert [getattr(cartes18, name).__name__ for name in cartes18.__all__] == cartes18.__all__
    assert set(cartes18.__all__) <= set(dir(cartes18))
    assert not hasattr(cartes18, "Timeline")
