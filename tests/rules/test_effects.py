"""Couples, roles and winning, on positions worked out from the rules."""

import pytest

from tests.tables import game_at, legal, pending, play


@pytest.mark.parametrize(
    ("district", "move", "effects"),
    [
        ([], "play 9 as role", []),
        (["9 as role"], "play 2 as role", []),
        (["9 as zone"], "play 2 as zone", []),
        (["9 as role"], "play 3 as zone", ["collector in left"]),
        (["3 as zone"], "play 9 as role", ["collector in left"]),
        (["3 as zone", "8 as zone"], "play 9 as role", ["collector in left"] * 2),
        (["9 as role", "2 as role"], "play 5 as zone", ["collector in right", "conjurer in right"]),
        (["9 as role", "3 as zone"], "play 2 as role", ["conjurer in left"]),
        (["3 as zone", "5 as zone"], "play 8 as role", ["seer"]),
        (["8 as role"], "play 3 as zone", []),
        ([], "play 8 as zone", []),
    ],
)
def test_couples_of_cards_with_ends(district, move, effects):
    assert pending(play(game_at({"Ana": district}), move)) == effects


@pytest.mark.parametrize(
    ("couples", "card", "effects"),
    [
        ("forward", 5, ["collector in right", "conjurer in right"]),
        ("forward", 8, ["collector in left", "conjurer in left", "seer"]),
        ("backward", 5, ["conjurer in everyone", "conjurer in opposite"]),
        ("backward", 8, ["seer"]),
        (
            "crossed",
            5,
            [
                "collector in right",
                "conjurer in everyone",
                "conjurer in opposite",
                "conjurer in right",
            ],
        ),
    ],
)
def test_couples_of_cards_without_ends(couples, card, effects):
    assert pending(play(game_at({"Ana": [9, 2]}, couples=couples), f"play {card}")) == effects


def test_effects_stand_when_the_first_breaks_the_couple():
    game = game_at({"Ana": ["7 as role", "1 as role"]})
    play(game, "play 9 as zone", "renovator 9")
    assert legal(game) == {"collector in everyone"}


def test_a_mandatory_renovator_aims_at_you_if_it_must():
    game = play(game_at({"Ana": ["7 as role"]}), "play 9 as zone")
    assert legal(game) == {"renovator 7 in everyone", "renovator 9 in everyone"}


def test_an_optional_effect_may_be_skipped():
    game = play(game_at(effects="optional"), "play 8 as role", "skip seer")
    assert (game.state.turn, game.state.hands["Ana"]) == ("Bob", 0)


def test_a_blocked_effect_may_be_skipped_or_wait_for_the_other_to_free_it():
    game = game_at({"Ana": [7], "Bob": [16]}, couples="forward")
    play(game, "play 15")
    assert "skip snoop" in legal(game)
    play(game, "renovator 7 in opposite")
    assert legal(game) == {"snoop 7"}


def test_effects_that_cannot_be_applied_take_no_move():
    game = play(game_at({"Ana": ["3 as role"]}, players=3), "play 10 as zone")
    assert (game.state.turn, pending(game)) == ("Bob", [])


def test_the_collector_is_paid_by_each_hand_in_the_zone_yours_too():
    game = game_at({"Ana": ["1 as role"]}, hands={"Ana": 3, "Bob": 0, "Chloé": 2})
    before = game.state.pile
    play(game, "play 9 as zone", "collector")
    assert game.state.hands == {"Ana": 2, "Bob": 0, "Chloé": 1, "Dan": 0}
    assert game.state.pile == before + 2


def test_the_collector_draws_when_nobody_pays_with_a_reshuffle_if_need_be():
    game = game_at({"Ana": ["1 as role"]}, players=3, discard=[15, 16], pile=0)
    discarded = len(game.state.discard)
    play(game, "play 14 as zone")
    assert pending(game) == ["collector in distant"]
    play(game, "collector")
    assert (game.state.pile, game.state.discard) == (discarded - 1, ())


def test_the_conjurer_needs_another_hand_but_not_your_own():
    game = game_at({"Ana": ["2 as role"]}, hands={"Bob": 0})
    play(game, "play 9 as zone")
    assert legal(game) == {"conjurer Chloé in everyone", "conjurer Dan in everyone"}


@pytest.mark.parametrize("pile", [0, 1])
def test_the_seer_reshuffles_when_the_pile_runs_out(pile):
    game = game_at(pile=pile)
    drawable = pile + len(game.state.discard)
    play(game, "play 16 as role", "seer 1")
    assert (game.state.pile, game.state.discard) == (drawable - 2, (1,))


@pytest.mark.parametrize("district", [[1, 2], [17, 2], [17, 18]])
def test_three_of_a_colour_win_with_or_without_wilds(district):
    game = game_at({"Ana": [f"{card} as zone" for card in district]})
    play(game, "play 3 as zone")
    assert (game.state.winner, game.state.turn, legal(game)) == ("Ana", None, set())


def test_a_wild_does_not_join_two_colours():
    game = play(game_at({"Ana": ["17 as zone", "5 as zone"]}), "play 3 as zone")
    assert game.state.winner is None


def test_a_win_comes_before_its_effects_unless_the_house_says_after():
    district = {"Ana": ["7 as role", "8 as role"]}
    assert play(game_at(district), "play 6 as zone").state.winner == "Ana"
    game = play(game_at(district, win="after_effects"), "play 6 as zone")
    assert game.state.winner is None
    assert play(game, "renovator 8").state.turn == "Bob"
