"""Forgotten effects, departures, and the mends of the rule `mistakes`."""

from dataclasses import replace

import pytest

from cartes18 import Game, IllegalMoveError, InputError, Laid, Move
from cartes18.game.mistakes import done_anyway, within_limits
from cartes18.game.preview import rules_at
from cartes18.game.story import tell
from cartes18.rules.position import Position
from tests.game.timelines import english, entered, play, timeline_at
from tests.tables import NAMES, write

LEFT = {"Ana": ["8 as zone"], "Bob": ["5 as role", "1 as zone"]}
FULL = {"Ana": ["1 as role", "5 as role", "9 as role"]}


def thief_waits(districts=LEFT, **table):
    return play(timeline_at(districts, **table), "play 3 as role")


def told(game):
    return english(tell(*game.moments[-2:]))


def refusal(game, line):
    with pytest.raises(IllegalMoveError) as raised:
        play(game, line)
    assert raised.value.message("fr") != raised.value.message("en")
    return raised.value.rule


def test_forgetting_loses_the_effects_and_ends_the_turn():
    game = play(thief_waits(), "forget")
    assert (game.now.table.turn, game.now.table.pending) == (1, ())
    assert told(game) == "Ana forgot to finish the turn. Thief (Left) is lost."
    assert rules_at(game.now)[0] == "mistakes"
    assert refusal(game, "Ana: thief 5") == "turn"


def test_forgetting_needs_a_waiting_effect_of_ones_own():
    assert refusal(timeline_at(), "forget") == refusal(timeline_at(), "Dan: forget") == "mistakes"
    assert refusal(thief_waits(), "Bob: forget") == "turn"


@pytest.mark.parametrize(("line", "winner"), [("forget", 0), ("leave", None)])
def test_a_win_that_waited_for_the_effects(line, winner):
    game = thief_waits(
        {"Ana": ["17 as zone", "4 as role"], "Bob": ["5 as role"]}, win="after_effects"
    )
    assert play(game, line).now.table.winner == winner


def test_accidents_are_never_listed():
    assert {move.verb for move in thief_waits().now.legal_moves()} == {"apply"}


def test_the_district_then_the_hand_go_to_the_discard_pile():
    game = play(timeline_at(LEFT, hands={"Bob": 2}, discard=[7]), "Bob: leave 11 4")
    assert (game.now.table.discard, game.now.table.turn) == ((7, 5, 1, 11, 4), 0)
    assert told(game) == "Bob leaves the game; 5, 1, 11 and 4 go to the discard pile."
    assert play(game, "draw").now.table.player == "Chloé"


def test_leaving_in_turn_loses_the_effects():
    game = play(thief_waits(), "leave")
    assert (game.now.table.player, game.now.table.pending) == ("Bob", ())
    assert told(game).endswith("Thief (Left) is lost.")


def test_a_waiting_effect_follows_the_smaller_circle():
    game = play(thief_waits(LEFT | {"Chloé": ["2 as role"]}), "Bob: leave 4")
    assert [str(move) for move in game.now.legal_moves()] == ["thief 2 in left"]


def test_or_is_lost_with_its_last_target():
    game = play(thief_waits(), "Bob: leave 4")
    assert told(game).endswith("Thief (Left) is lost: Chloé has no card laid.")
    assert (game.now.table.player, refusal(game, "Ana: thief 5")) == ("Chloé", "no-target")


def test_zones_are_those_of_fewer_players():
    table = play(timeline_at(players=6), "Bob: leave 1", "Eve: leave 2").now.table
    assert [table.names(table.reach(zone)) for zone in ("left", "opposite", "right")] == [
        ["Chloé"],
        ["Ana", "Dan"],
        ["Farid"],
    ]


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (["Bob: leave"], "leaving"),
        (["Bob: leave 4 6 7"], "leaving"),
        (["Dan: leave 2", "Bob: leave 4 6"], "leaving"),
        (["Dan: leave 2", "Dan: draw"], "leaving"),
        (["Bob: leave 4 8"], "card-location"),
        (["Bob: leave 4 4"], "card-location"),
        (["play 3 as role", "thief 5", "Dan: leave 5"], "card-location"),
        (["play 3 as role", "thief 5", *["draw"] * 4, "Ana: leave 4 6"], "card-location"),
    ],
)
def test_refused_departures(lines, rule):
    game = play(timeline_at(LEFT, hands={"Bob": 2}), *lines[:-1])
    assert refusal(game, lines[-1]) == rule


def test_the_api_and_later_positions_no_longer_have_the_player():
    game = Game(NAMES[:4])
    assert game.play("leave 4 11", player="Bob") == Move("leave", cards=(4, 11))
    game.set_position(turn="Dan", hands={"Ana": 1, "Chloé": 0, "Dan": 3})
    game.save("game.yaml")
    loaded = Game.load("game.yaml")
    assert (loaded.players, loaded.history) == (NAMES[:4], game.history)
    assert list(loaded.state.hands) == list(loaded.state.districts) == ["Ana", "Chloé", "Dan"]
    with pytest.raises(InputError, match="Bob has left"):
        game.set_position(turn="Bob", hands=game.state.hands)


@pytest.mark.parametrize("header", ["", "format: 1\n", "format: 2\n"])
def test_a_record_of_any_format_may_hold_them(header):
    text = (
        f"{header}players: [A, B, C, D]\nmoves:\n- B: leave 1 2\n- A: play 8 as role\n- A: forget\n"
    )
    assert Game.load(write(text)).state.turn == "C"
    with pytest.raises(InputError, match="B left the game"):
        Game.load(write(text + "- position: {turn: A, hands: {A: 1, B: 1, C: 1, D: 1}}"))


def prescribed(game, line):
    entry = entered(game, line)
    with pytest.raises(IllegalMoveError) as refused:
        game.now.after(entry)
    return done_anyway(game.now, entry, refused.value.rule)


def mended(game, line):
    mend = prescribed(game, line)
    return game.push(mend.position).table, english([mend.explanation])


@pytest.mark.parametrize(("pile", "left"), [(5, (5, 7)), (0, (12, 0))])
def test_a_fourth_card_drawn_goes_back_into_the_pile(pile, left):
    table, words = mended(timeline_at(hands={"Ana": 3}, pile=pile), "draw")
    assert (table.turn, table.hands[0], (table.pile, len(table.discard))) == (1, 3, left)
    assert words.startswith("Take 1 card at random from Ana's hand")


def test_a_card_stolen_into_a_full_hand_stays_stolen():
    districts = LEFT | {"Ana": ["8 as zone", "17 as zone"]}
    game = play(thief_waits(districts, hands={"Ana": 3}), "thief 5")
    pile = game.now.table.pile
    table, _ = mended(game, "Ana: thief 1")
    assert (table.turn, table.hands[0], table.districts[1], table.pile) == (1, 3, (), pile + 1)


def test_a_fourth_card_laid_goes_back_to_the_hand():
    table, words = mended(timeline_at(FULL), "play 2 as role")
    assert (table.turn, table.hands[0], len(table.districts[0])) == (1, 1, 3)
    assert words == "Ana takes 2, laid last, back into their hand."


def test_an_overfull_position_is_brought_within_both_limits():
    now = timeline_at(FULL, hands={"Ana": 3}).now
    right = Position.of(now.table)
    wrong = replace(right, districts=((*right.districts[0], Laid(2, "zone")), (), (), ()))
    assert within_limits(now.table.setup, wrong).position == right
    assert within_limits(now.table.setup, right) is None


@pytest.mark.parametrize("line", ["Bob: draw", "discard 7", "thief 1"])
def test_no_other_move_gets_a_mend(line):
    game = timeline_at(FULL, hands={"Bob": 3})
    assert prescribed(game, line) is None
