import pytest

from cartes18 import IllegalMoveError
from tests.tables import game_at, legal, play


def playable(game):
    return {move.card for move in game.legal_moves() if move.verb == "play"}


def why_not(game, move):
    with pytest.raises(IllegalMoveError) as raised:
        game.play(move)
    assert raised.value.rule == "card-location"
    return str(raised.value)


def test_a_card_seen_going_into_a_hand_stays_there():
    game = play(game_at(discard=[7]), "play 4 as role", "snoop 7")
    assert why_not(game, "play 7 as role") == "Bob cannot hold 7: Ana took it at move 3."
    play(game, "draw", "draw", "draw")
    assert playable(game) == {7}


def test_a_position_forgets_everything():
    game = play(game_at(discard=[7]), "play 4 as role", "snoop 7")
    game.set_position(turn="Bob", hands=game.state.hands)
    assert 7 in playable(game)


def test_reshuffled_cards_reach_only_those_who_draw():
    game = play(game_at(pile=0), "draw")
    assert playable(game) == {15, 16, 17, 18}
    reason = why_not(game, "play 1 as role")
    assert "shuffled into the draw pile at move 3" in reason
    assert "in the hand of Ana or in the draw pile" in reason


def test_one_card_drawn_is_only_one_card():
    game = game_at(players=3, pile=0, hands={"Ana": 1, "Bob": 2, "Chloé": 2})
    play(game, "draw", "draw", "draw", "play 1 as zone", "play 2 as zone", "play 14 as zone")
    assert playable(game) == {15, 16, 17, 18}


def test_the_conjurer_moves_one_card_each_way():
    districts = {"Ana": ["2 as role"], "Bob": ["5 as zone"]}
    game = game_at(districts, players=3, hands={"Ana": 2, "Bob": 2, "Chloé": 0}, pile=0)
    play(game, "draw", "discard 5", "draw")
    play(game, "play 17 as zone", "conjurer Bob")
    assert 1 in playable(game)  # Ana may have drawn it, and given it.
    play(game, "play 1 as zone", "draw", "draw")
    assert playable(game) == {15, 16, 18}


def test_a_conjurer_with_an_empty_hand_changes_nothing():
    game = game_at({"Bob": ["2 as role"]}, discard=[7])
    play(game, "play 4 as role", "snoop 7", "play 5 as zone", "conjurer Ana", "draw", "draw")
    assert playable(game) == {7}


def test_a_card_paid_to_the_collector_may_be_drawn():
    game = game_at({"Bob": ["1 as role"]}, discard=[7])
    play(game, "play 4 as role", "snoop 7", "play 5 as zone", "collector")
    assert 7 not in playable(game)
    play(game, "play 8 as role")
    assert "seer 7" in legal(game)


def test_the_seer_draws_from_the_discard_pile_only_through_a_reshuffle():
    game = play(game_at(discard=[7], pile=2), "play 16 as role")
    assert why_not(game, "seer 7") == "Ana cannot have drawn 7: it is in the discard pile."
    assert "seer 7" in legal(play(game_at(discard=[7], pile=1), "play 16 as role"))
