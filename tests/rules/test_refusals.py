import pytest

from cartes18 import IllegalMoveError
from tests.tables import game_at, play


def refusal(game, move, player=None):
    before = game.state, game.history, game.legal_moves()
    with pytest.raises(IllegalMoveError) as raised:
        game.play(move, player=player)
    assert (game.state, game.history, game.legal_moves()) == before
    return raised.value


def test_a_refusal_is_about_this_very_table():
    game = game_at({"Ana": ["3 as role"], "Bob": ["1 as role"], "Dan": ["5 as role"]}, players=5)
    error = refusal(play(game, "play 8 as zone"), "thief 5")
    assert error.rule == "target"
    assert str(error) == "Dan is not in Ana's Left zone: with 5 players that is Bob and Chloé."
    assert error.message("fr") == (
        "Dan n’est pas dans la zone Gauche d’Ana (à 5 joueurs : Bob et Chloé)."
    )


@pytest.mark.parametrize(
    ("moves", "move", "rule", "reason"),
    [
        ([], "discard 9", "discard", "not in Ana's district"),
        ([], "seer 4", "couple", "not just laid"),
        (["play 9 as zone"], "conjurer Ana", "conjurer", "another player's hand"),
        (["play 9 as zone"], "conjurer Bob in left", "couple", "Conjurer (Everyone) waiting"),
        (["play 9 as zone"], "draw", "effects-mandatory", "must now apply"),
        (["play 8 as role"], "seer", "seer", "must discard one"),
    ],
)
def test_refusal(moves, move, rule, reason):
    error = refusal(play(game_at({"Ana": ["2 as role"]}), *moves), move)
    assert error.rule == rule
    assert reason in str(error)


def test_an_effect_claimed_as_the_turn_ends_is_judged_as_an_effect():
    game = play(game_at({"Ana": ["3 as role"]}), "play 8 as zone")
    lost = refusal(game, "thief 9 in left", "Ana")
    assert (lost.rule, str(lost)) == ("no-target", "Thief (Left) was lost: Bob has no card laid.")
    assert refusal(game, "renovator 9", "Ana").rule == "couple"
    assert refusal(game, "draw", "Ana").rule == "turn"


def test_the_wrong_form_of_play_breaks_sides():
    assert refusal(game_at(), "play 7").rule == "sides"
    assert refusal(game_at(couples="forward"), "play 7 as role").rule == "sides"


@pytest.mark.parametrize(
    ("position", "rule"),
    [
        ({"districts": {"Ana": [1, 2, 3], "Bob": [5, 6, 17]}}, "win"),
        ({"hands": {"Bob": 4}}, "hand-limit"),
        ({"districts": {"Ana": [1, 5, 9, 13]}}, "district-limit"),
        ({"districts": {"Ana": [1]}, "discard": [1]}, "card-location"),
        ({"discard": range(1, 16)}, "deck"),
        ({"districts": {"Ana": ["1 as role"]}}, "sides"),
    ],
)
def test_impossible_position(position, rule):
    with pytest.raises(IllegalMoveError) as raised:
        game_at(couples="crossed", **position)
    assert raised.value.rule == rule


def test_a_position_can_end_a_game_and_another_reopen_it():
    game = game_at({"Bob": [1, 2, 3]}, couples="crossed")
    assert (game.state.winner, game.state.turn) == ("Bob", None)
    game.set_position(turn="Dan", hands=game.state.hands)
    assert (game.state.winner, game.state.turn, game.state.pile) == (None, "Dan", 14)
