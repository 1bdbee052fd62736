"""`Game.advise` rates every move from the record and one hand."""

from random import Random

import pytest

from cartes18 import Advice, Game, InputError
from tests.tables import NAMES, SAMPLE_GAMES, game_at, play


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr("cartes18.dealt.bots.search.PLAY_OUTS", 0)
    monkeypatch.setattr("cartes18.dealt.coach.analysis.DEALS", 2)


def test_each_move_once_best_first_and_one_answer_for_a_seed():
    game = Game(NAMES[:4])
    advice = game.advise([3, 12], seed=5)
    plays = [f"play {card} as {side}" for card in (12, 3) for side in ("role", "zone")]
    assert sorted(str(each.move) for each in advice) == ["draw", *plays]
    chances = [each.chance for each in advice]
    assert chances == sorted(chances, reverse=True)
    assert 0 < chances[-1] < chances[0] < 1
    assert game.advise("12, the yellow thief", seed=5) == advice != game.advise([3, 12], seed=6)
    assert game.history == []


def test_a_win_is_certain_and_comes_first():
    game = game_at({"Ana": ["13 as zone", "14 as zone"]}, hands={"Ana": 2})
    first, second, third, *_ = game.advise([3, 17])
    assert isinstance(first, Advice)
    assert (first.move.card, first.chance, second.chance) == (17, 1, 1)
    assert third.chance < 1


def test_a_card_seen_going_into_a_hand_counts():
    """Bob has two reds and took a third, so anything but stopping him loses."""
    game = Game(NAMES[:4])
    districts = {"Ana": ["3 as role"], "Bob": ["13 as zone"]}
    game.set_position(
        turn="Bob", hands=dict.fromkeys(NAMES[:4], 1), districts=districts, discard=16
    )
    play(game, "play 15 as role", "snoop 16", "draw", "draw")
    best, *others = game.advise([8])
    assert (str(best.move), best.chance > 0.2) == ("play 8 as zone", True)
    assert max(each.chance for each in others) < 0.1


def test_the_seers_move_comes_without_its_card(hurried):
    game = play(Game(NAMES[:3]), "play 8 as role")
    assert [str(each.move) for each in game.advise([1])] == ["seer"]


def test_after_a_departure_zones_follow_the_smaller_circle():
    game = game_at(
        {"Ana": ["3 as role"], "Chloé": ["13 as zone", "17 as zone"]}, hands={"Chloé": 3}
    )
    play(game, "Bob: leave 5")
    assert str(game.advise([8])[0].move) == "play 8 as zone"


@pytest.mark.parametrize("hand", [[1], [1, 2, 4], [1, 1], [1, 99], [1, 3], [1, 2], None, [True, 9]])
def test_a_hand_that_cannot_be_is_refused(hand, hurried):
    game = game_at({"Ana": ["3 as role"], "Bob": ["9 as role"]}, players=3, hands={"Ana": 2})
    play(game, "play 8 as zone", "thief 9", "draw", "draw")
    with pytest.raises(InputError):
        game.advise(hand)
    assert game.advise([9, 1])


@pytest.mark.parametrize("path", sorted(SAMPLE_GAMES.glob("game-*.yaml")), ids=lambda p: p.stem)
def test_sample_games(path, hurried):
    game = Game.load(path)
    if game.state.winner:
        assert game.advise([]) == []
    cards, rng, advised = [card.number for card in game.deck.cards], Random(1), 0
    for _ in range(min(3, len(game.history))):
        game.undo()
        for _ in range(2000):
            try:
                advice = game.advise(rng.sample(cards, game.state.hands[game.state.turn]))
            except InputError:
                continue
            legal = game.legal_moves()
            assert all(move in legal or str(move) == "seer" for move, _ in advice)
            advised += 1
            break
    assert advised
