"""A dealt game waits for each decision, refuses wrong ones, and can be stored and taken back."""

import json

import pytest

from cartes18 import Effect, IllegalMoveError, InputError, Move
from cartes18.dealt.game import DealtGame
from cartes18.dealt.stored import game_text, parse_game
from cartes18.dealt.wording import outcome, secret_prompt, secrets
from cartes18.record.writing import write_record
from tests.dealt.games import SETUPS, STANDARD, decide, english, option, prepared, random_steps


def views(game):
    return [game.view(seat) for seat in range(len(game.bots))]


def test_each_payer_is_asked_in_turn_before_the_move_is_recorded():
    game = prepared(["12z", "", "", ""], [[9], [1, 2], [3], [4, 5]])
    decide(game, "play 9 as role", "collector in neighbours")
    assert (game.seat, game.question, game.view(1).options) == (1, "pay", (1, 2))
    assert (game.view(0).options, str(game.move_under_way)) == ((), "collector in neighbours")
    assert game.decide(2) is None
    assert (game.seat, game.view(3).table.hands) == (3, [0, 2, 1, 2])
    assert game.decide(4).table.hands == [1, 1, 1, 1]
    assert (game.seat, game.question, game.view(3).hand) == (1, "move", (5,))


def test_a_swap_is_told_to_the_two_players_only():
    game = decide(prepared(["11z", "", "", ""], [[10, 1], [2], [3], [9]]), "play 10 as role")
    since = len(game.view(0).seen)
    decide(game, "conjurer Dan in right")
    assert (game.question, game.view(0).options) == ("give", (1, 9))
    assert "give back" in secret_prompt(game.view(0)).render("en")
    game.decide(1)
    assert [english(secrets(view, since)) for view in views(game)] == [
        ["You get 9 from Dan.", "Your 1 goes to Dan."],
        [],
        [],
        ["Your 9 goes to Ana.", "You get 1 from Ana."],
    ]


def test_the_seer_sees_two_cards_and_the_record_names_the_one_discarded():
    game = decide(prepared([""] * 4, [[16], [], [], []], top=(6, 15)), "play 16 as role", "seer")
    assert (game.question, sorted(game.view(0).options)) == ("discard", [6, 15])
    assert game.view(1).hand == game.view(1).options == ()
    assert str(game.decide(6).entry.move) == "seer 6"
    assert game.view(0).hand == (15,)


def test_each_end_says_what_it_would_set_off():
    game = prepared(["3r", "2z", "", ""], [[8, 4], [], [], []])
    assert english(outcome(game.view(0), move) for move in game.view(0).moves[1:5]) == [
        "Sets off Seer",
        "Sets off Thief (Left) → Bob",
        "Sets off Snoop, to no avail",
        "Sets off Thief (Distant), to no avail",
    ]


def test_effects_that_share_a_zone_name_it_once():
    game = prepared(["1r 3r", "2z", "", ""], [[8], [5], [], []])
    text = outcome(game.view(0), Move("play", 8, "zone"))
    assert text.render("fr") == "Déclenche Percepteur + Voleur (Gauche) → Bob"


@pytest.mark.parametrize(
    ("before", "wrong", "rule"),
    [
        ([], Move("play", 1, "role"), "play"),
        ([], Move("play", 16), "sides"),
        ([], Move("pass"), "pass"),
        ([], 16, "turn"),
        (["play 16 as role"], Move("apply", 6, effect=Effect("seer")), "turn"),
        (["play 16 as role", "seer"], Move("draw"), "seer"),
        (["play 16 as role", "seer"], 7, "seer"),
    ],
)
def test_a_refusal_changes_nothing(before, wrong, rule):
    game = decide(prepared([""] * 4, [[16], [1], [], []], top=(6, 15)), *before)
    stored = game_text(game)
    with pytest.raises(IllegalMoveError) as refusal:
        game.decide(wrong)
    assert (refusal.value.rule, game_text(game)) == (rule, stored)
    assert refusal.value.message("fr")


def test_an_effect_may_come_without_its_zone():
    game = decide(prepared(["3r", "2z", "", ""], [[8], [], [], []]), "play 8 as zone")
    assert (
        str(game.decide(Move("apply", 2, effect=Effect("thief"))).entry.move) == "thief 2 in left"
    )


@pytest.mark.parametrize("hands", [[[1], [1], [], []], [[99], [], [], []], [[1]]])
def test_an_impossible_table_is_refused(hands):
    with pytest.raises(InputError):
        prepared([""] * 4, hands)


@pytest.mark.parametrize("setup", SETUPS)
def test_bots_of_each_level_play_a_game_whose_record_passes_check(setup, cartes18, monkeypatch):
    monkeypatch.setattr("cartes18.dealt.bots.search.PLAY_OUTS", 10)
    game = DealtGame(setup, levels(setup), seed=5)
    while game.question and len(game.decisions) < 120:
        game.decide(game.think().result())
    write_record("game.yaml", setup, game.timeline.entries)
    status, out, _ = cartes18("check", "game.yaml", "--json")
    assert (status, json.loads(out)["state"]["winner"] is None) == (0, bool(game.question))


def levels(setup):
    return (("strong", "medium", "easy") * 2)[: len(setup.players)]


@pytest.mark.parametrize("setup", SETUPS[:4])
def test_a_game_resumes_from_any_decision(setup):
    for game in random_steps(setup, seed=2, most=40):
        if game.move_under_way or len(game.decisions) % 10 == 0:
            assert views(parse_game(game_text(game))) == views(game)


def test_playing_on_from_an_earlier_moment_leaves_the_game_alone():
    seen = [(game, views(game)) for game in random_steps(STANDARD, seed=3, most=20)]
    game, earlier = seen[0][0], seen[0][0].before(9)
    assert views(earlier) == seen[9][1]
    copied, end = earlier.copy(), views(game)
    earlier.decide(earlier.view(earlier.seat).options[-1])
    assert (views(game), views(copied)) == (end, seen[9][1])


def test_a_prepared_game_is_stored_too():
    game = prepared(["3r", "2z", "", ""], [[8], [1], [], []], discard=(5,), top=(6,))
    resumed = parse_game(game_text(decide(game, "draw")))
    assert resumed.view(0).hand == (8, 6)
    assert option(resumed, "play 1 as role") in game.view(1).options


@pytest.mark.parametrize(
    "change",
    [{"decisions": ["pass"]}, {"bots": ["x"] * 4}, {"setup": 3}, {"prepared": [1]}, {"format": ""}],
)
def test_a_damaged_game_is_refused(change):
    fields = json.loads(game_text(DealtGame(STANDARD, [None] * 4, 1)))
    for text in (json.dumps(fields | change), json.dumps(fields)[:-9], "[]", "[" * 10**5):
        with pytest.raises(InputError, match=r"my\.json.*damaged"):
            parse_game(text, "my.json")
    with pytest.raises(InputError, match="newer"):
        parse_game(json.dumps(fields | {"format": 2}))
