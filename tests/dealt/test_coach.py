"""Bots, hints and reviews see what any player would, and can be sliced and hurried."""

from itertools import count

import pytest

from cartes18 import HouseRules, Move, load_deck
from cartes18.dealt.coach.advice import hint
from cartes18.dealt.coach.reasons import explain_move, name_of
from cartes18.dealt.coach.review import review
from cartes18.dealt.simulation.experiment import Experiment
from cartes18.dealt.wording import effect_prompt
from tests.dealt.games import SETUPS, decide, english, prepared, random_steps

# Bob, who plays next, has two reds.
THREAT = ["3r", "13z 14z", "", ""], [[8, 10], [15], [5], [6]]


@pytest.mark.parametrize(
    ("bots", "low", "high"),
    [
        (("easy", "medium"), 0, 0.15),
        (("easy", "random"), 0.5, 1),
        (("medium", "sensible"), 0.28, 1),
    ],
)
def test_the_levels_are_in_order(bots, low, high):
    tally = Experiment(load_deck(), HouseRules(), bots + bots[1:] * 2, seed=8).play(range(200))
    assert low < tally.wins_by_bot[bots[0]] / 200 < high


@pytest.mark.parametrize("bot", ["sensible", "medium", "strong"])
def test_a_bot_stops_whoever_is_about_to_win(bot):
    game = prepared(["7r", "10z 11z", "", ""], [[13, 4], [1, 2, 9], [], []], [bot] * 4)
    assert str(game.decide(game.think().result()).entry.move) == "play 13 as zone"
    assert game.think().result().card in (10, 11)


@pytest.mark.parametrize("bot", ["easy", "sensible", "medium", "strong"])
def test_a_bot_wins_when_it_can(bot):
    game = prepared(["13z 14z", "", "", ""], [[3, 17, 5], [], [], []], [bot] * 4)
    assert game.decide(game.think().result()).table.winner == 0


@pytest.fixture
def clock(monkeypatch):
    """Each look at the time finds it a millisecond later."""
    ticks = count()
    monkeypatch.setattr("cartes18.dealt.thinking.monotonic", lambda: next(ticks) / 1000)
    return ticks


def test_thinking_in_slices_gives_the_same_move(clock):
    game = prepared(["3r", "", "", ""], [[8, 1], [2], [5], [6]], ["strong"] * 4)
    thinking, slices = game.think(), 1
    while not thinking.step(0.005):
        slices += 1
    assert slices > 5
    assert thinking.result() == game.think().result()


@pytest.mark.parametrize("seconds", [0, 0.02])
def test_a_slow_device_thinks_less(clock, seconds):
    game = prepared(*THREAT, ["strong"] * 4)
    assert str(game.think(seconds).result()) == "play 8 as zone"
    assert str(hint(game.view(0), seconds).result().option) == "play 8 as zone"
    assert next(clock) < 70


def test_a_hint_gives_its_reason_in_both_languages():
    game = prepared(*THREAT)
    first = hint(game.view(0)).result()
    assert first.reason.render("fr").startswith(
        "Bob a deux rouges : posez le 8 en zone, puis prenez"
    )
    assert "Estimated" in first.estimate.render("en")
    game.decide(first.option)
    then = hint(game.view(0)).result()
    assert then.reason.render("en") == f"Bob has two reds: take {then.option.card} from Bob."


def test_a_hint_for_a_secret_choice():
    game = prepared(["11z", "", "", ""], [[10, 1], [], [], [9]])
    found = hint(decide(game, "play 10 as role", "conjurer Dan in right").view(0)).result()
    assert (found.option, found.reason.render("en")) == (1, "You are collecting blues: give 1.")


@pytest.mark.parametrize("setup", SETUPS)
def test_any_move_can_be_explained(setup):
    for game in random_steps(setup, seed=4, most=50):
        view = game.view(game.seat)
        for move in view.moves:
            for words in (explain_move(view, move), name_of(view, move)):
                assert "None" not in words.render("fr") + words.render("en")


def test_a_review_finds_the_blunder_and_lets_one_play_on():
    game = prepared(["13z 14z", "1z 2z", "", ""], [[15, 9], [3], [5], [6]])
    decide(game, "draw", "play 3 as zone")
    (point,) = review(game, 0).result()
    assert (str(point.played.move), point.other.move.card, point.other.chance) == ("draw", 15, 1)
    assert english(point.sentences)[0].startswith("There was better.")
    assert game.before(point.decision).decide(point.other.move).table.winner == 0


def test_a_review_does_not_judge_by_what_came_after():
    def points(hands):
        game = decide(prepared(THREAT[0], [[8, 10], *hands]), "play 10 as role")
        return [(point.played, point.other) for point in review(game, 0).result()]

    assert points([[15], [5], [6]]) == points([[5], [15], [17]]) != []


def test_a_review_keeps_to_its_time_and_to_three_moments(clock):
    *_, game = random_steps(SETUPS[0], seed=1, most=60)
    points = review(game, 0, seconds=0.8).result()
    assert next(clock) < 1000
    assert len(points) in (2, 3)
    assert all(game.before(point.decision).view(0) == point.view for point in points)


def test_a_review_owns_up_to_a_poor_hint():
    game = prepared(["13z 14z", "1z 2z", "", ""], [[15, 9], [3], [5], [6]])
    (point,) = review(decide(game, "draw", "play 3 as zone"), 0, advised={0}).result()
    assert (
        point.sentences[0].render("fr").startswith("Le coach se ravise. Son conseil, « piocher »")
    )


def test_a_card_is_discarded_to_make_room_for_another_colour():
    view = prepared(["8r", "", "", ""], [[17, 18, 13], [], [], []]).view(0)
    reason = explain_move(view, Move("discard", 8)).render("en")
    assert reason == "Card 8 is in the way of your reds: discard 8."


@pytest.mark.parametrize("setup", SETUPS)
def test_no_prompt_asks_a_player_to_shuffle(setup):
    views = (game.view(game.seat) for game in random_steps(setup, seed=4, most=80))
    prompts = [
        effect_prompt(view, move.effect).render("en")
        for view in views
        for move in view.moves
        if move.verb == "apply"
    ]
    assert prompts
    assert all(each.count(".") >= 2 and "huffle" not in each for each in prompts)
