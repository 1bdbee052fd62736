"""Bots, hints and reviews see what any player would, can be sliced, and agree."""

from itertools import count

import pytest

from cartes18 import HouseRules, Move, load_deck
from cartes18.dealt.coach.advice import hint
from cartes18.dealt.coach.reasons import explain_plan, name_of
from cartes18.dealt.coach.review import review
from cartes18.dealt.game import DealtGame
from cartes18.dealt.simulation.experiment import Experiment
from cartes18.dealt.stored import game_text, parse_game
from cartes18.dealt.thinking import Thinking
from cartes18.dealt.wording import effect_prompt
from tests.dealt.games import SETUPS, STANDARD, decide, english, prepared, random_steps

# Bob, who plays next, has two reds.
THREAT = ["3r", "13z 14z", "", ""], [[8, 10], [15], [5], [6]]


def hint_for(view):
    return Thinking(hint(view)).result()


def review_of(game, seconds=None):
    return Thinking(review(game, 0, seconds)).result()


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
    assert next(clock) < 70


def test_a_hint_gives_its_reason_in_both_languages():
    game = prepared(*THREAT)
    first = hint_for(game.view(0))
    assert first.reason.render("fr").startswith(
        "Bob a deux rouges : posez le 8 en zone, puis prenez"
    )
    assert "Estimated" in first.estimate.render("en")
    game.decide(first.option)
    then = hint_for(game.view(0))
    assert then.reason.render("en") == f"Bob has two reds: take {then.option.card} from Bob."


def test_a_hint_for_a_secret_choice():
    game = prepared(["11z", "", "", ""], [[10, 1], [], [], [9]])
    found = hint_for(decide(game, "play 10 as role", "conjurer Dan in right").view(0))
    assert (found.option, found.reason.render("en")) == (
        1,
        "Keep your blues (9, 10 and 11): give 1.",
    )


@pytest.mark.parametrize("setup", SETUPS)
def test_any_move_can_be_explained(setup):
    for game in random_steps(setup, seed=4, most=50):
        view = game.view(game.seat)
        for move in view.moves:
            for words in (explain_plan(view, move), name_of(view, move)):
                assert "None" not in words.render("fr") + words.render("en")


def test_a_review_finds_the_blunder_and_lets_one_play_on():
    game = prepared(["13z 14z", "1z 2z", "", ""], [[15, 9], [3], [5], [6]])
    decide(game, "draw", "play 3 as zone")
    (point,) = review_of(game)
    assert (str(point.played.move), point.other.move.card, point.other.chance) == ("draw", 15, 1)
    assert english(point.sentences)[0].startswith("There was better.")
    assert game.before(point.decision).decide(point.other.move).table.winner == 0


def test_a_review_does_not_judge_by_what_came_after():
    def points(hands):
        game = decide(prepared(THREAT[0], [[8, 10], *hands]), "play 10 as role")
        return [(point.played, point.other) for point in review_of(game)]

    assert points([[15], [5], [6]]) == points([[5], [15], [17]]) != []


def test_a_review_keeps_to_its_time_and_to_three_moments(few_play_outs):
    *_, game = random_steps(SETUPS[0], seed=1, most=60)
    points = review_of(game)
    last_choice = max(
        number
        for number, (then, _) in enumerate(game.replay())
        if then.seat == 0 and len(then.view(0).moves) > 1
    )
    assert len(points) in (2, 3)
    assert [point.decision for point in review_of(game, seconds=0)] == [last_choice]
    assert all(game.before(point.decision).view(0) == point.view for point in points)


@pytest.mark.parametrize(
    ("district", "hand", "card", "reason"),
    [
        ("12z 15z 16z", [9], 15, "This wins most often in the deals that fit what you have seen"),
        ("8r", [17, 18, 13], 8, "This wins most often in the deals that fit what you have seen"),
        ("12z 15z 16z", [9, 11], 15, "Your best colour is the blues (9, 11 and 12), and card 15"),
    ],
)
def test_a_card_is_only_in_the_way_of_a_colour_that_has_more(district, hand, card, reason):
    view = prepared([district, "", "", ""], [hand, [], [], []]).view(0)
    assert explain_plan(view, Move("discard", card)).render("en").startswith(reason)


@pytest.fixture
def few_play_outs(monkeypatch):
    """A noisy search disagrees with itself all the sooner."""
    monkeypatch.setattr("cartes18.dealt.bots.search.PLAY_OUTS", 30)
    monkeypatch.setattr("cartes18.dealt.coach.analysis.DEALS", 10)


def test_the_second_step_of_a_hint_is_the_next_hint(few_play_outs):
    plans = 0
    for seed in range(10):
        game = DealtGame(STANDARD, [None] * 4, seed)
        while game.question and len(game.decisions) < 16:
            found = hint_for(game.view(game.seat))
            game.decide(found.option)
            _, has_more, promise = found.reason.render("en").partition(", then ")
            if has_more:
                plans += 1
                assert hint_for(game.view(game.seat)).reason.render("en").endswith(f": {promise}")
    assert plans > 8


@pytest.mark.parametrize("seed", range(4))
def test_a_review_never_blames_a_hint_even_after_a_restart(few_play_outs, seed):
    game, hints = DealtGame(STANDARD, [None, "medium", "medium", "medium"], seed), {}
    while game.question:
        if not game.bot:
            hints[len(game.decisions)] = hint_for(game.view(0))
        game.decide(game.think().result() if game.bot else hints[len(game.decisions)].option)
    points = review_of(parse_game(game_text(game)))
    assert points
    for point in points:
        assert point.gain >= 0
        assert point.played.chance == hints[point.decision].chance


@pytest.mark.parametrize("seed", range(4))
def test_playing_on_from_a_mistake_is_advised_as_the_review_said(few_play_outs, seed):
    *_, game = random_steps(STANDARD, seed, most=40)
    mistakes = [point for point in review_of(game) if point.gain < 0]
    assert mistakes
    for point in mistakes:
        found = hint_for(game.before(point.decision).view(0))
        assert (found.option, found.chance) == point.other
        assert found.reason.render("fr") == point.sentences[1].render("fr")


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
