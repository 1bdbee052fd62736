"""The keys of the tracker of 1.0.0: keys in, the record and the screen out."""

import json
from pathlib import Path

import pytest
import yaml

from tests.tracker.terminal import TRACK, Terminal

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
SHIFT_UP, ESC, BACKSPACE = "\x1b[1;2A", "\x1b", "\x7f"
THREE = ("--players", "Ana,Bob,Chloé")
WIN = "1z5z9z2z   6z10z3z"
TWO_THIEVES = "c8z5z" + RIGHT + "9r" + RIGHT + "1r" + "\r3r"


def track(keys, *flags, file="game.yaml"):
    """Type all the keys at once, the last of which quits. Gives what the record then holds."""
    with Terminal(*TRACK, file, *flags) as terminal:
        terminal.send(keys)
        assert terminal.finish() == 0, terminal.text
    return record(file)


def record(file):
    return yaml.safe_load(Path(file).read_text(encoding="utf-8"))


def moves(game):
    return [f"{who}: {move}" for entry in game["moves"] for who, move in entry.items()]


def test_moves_digits_the_typed_line_undo_and_redo():
    digits = f'19{BACKSPACE}0z5{ESC}"z 10d'
    keys = digits + f":pose 9 en zon\r:{UP}e\r" + "1zuuyq"
    assert moves(track(keys, *THREE)) == [
        "Ana: play 10 as zone",
        "Bob: play 3 as zone",
        "Chloé: draw",
        "Ana: discard 10",
        "Bob: play 9 as zone",
    ]


def test_effects_take_a_card_a_seat_or_only_enter():
    keys = "2r1r8r6\r9z3\r13z\rq"
    assert moves(track(keys, *THREE))[3:] == [
        "Chloé: seer 6",
        "Ana: play 9 as zone",
        "Ana: conjurer Chloé in everyone",
        "Bob: play 13 as zone",
        "Bob: collector in everyone",
    ]


def test_a_correction_then_tab_and_skip():
    game = track(TWO_THIEVES + "\ts\rq", *THREE, "--rule", "effects=optional")
    assert game["moves"][0]["position"]["districts"] == {
        "Ana": ["8 as zone", "5 as zone"],
        "Bob": ["9 as role"],
        "Chloé": ["1 as role"],
    }
    assert moves(game)[2:] == ["Ana: skip thief in right", "Ana: thief 9 in left"]


def test_the_other_keys_of_a_correction_and_cards_without_ends():
    keys = f"3p9pc5p{ESC}c{LEFT}3x9d7p{UP}{UP}{DOWN}t\rq"
    game = track(keys, *THREE, "--rule", "couples=forward")
    assert moves(game)[:2] == ["Ana: play 3", "Bob: play 9"]
    position = game["moves"][2]["position"]
    assert (position["turn"], position["discard"]) == ("Bob", [9])
    assert [str(card) for card in position["districts"]["Bob"]] == ["7"]
    assert not position["districts"].get("Ana")
    assert position["hands"] == {"Ana": 1, "Bob": 2, "Chloé": 2}


def test_the_history_changes_inserts_and_removes():
    change, insert = f"h{UP}{UP}e7z{ESC}", f"h{UP}i t{ESC}"
    assert moves(track("3r9r5z" + change + insert + "q", *THREE)) == [
        "Ana: play 7 as zone",
        "Bob: draw",
        "Chloé: play 9 as role",
        "Ana: play 5 as zone",
    ]
    drop_one, drop_all = f"h{UP}xx{ESC}", f"  h{UP}{UP}xa{ESC}"
    assert moves(track(drop_one + drop_all + "q")) == ["Ana: play 7 as zone"]


def test_the_set_up_the_memory_aid_and_the_next_game():
    names = f"Ana\rChloé\rBob{SHIFT_UP}" + DOWN * 5
    set_up = names + RIGHT + DOWN * 3 + RIGHT + "\r"
    game = track(set_up + WIN + "mn\r q")
    assert (game["players"], game["first"]) == (["Ana", "Bob", "Chloé"], "Ana")
    assert game["rules"]["effects"] == "optional"
    assert moves(record("game-2.yaml")) == ["Ana: draw"]
    (settings,) = Path("home").rglob("settings.json")
    assert json.loads(settings.read_text(encoding="utf-8"))["memory_aid"] is True


@pytest.mark.parametrize(
    ("keys", "shown"),
    [("?7z", "Allowed"), ("?hand limit", "Three cards in hand"), ("o", "saved games")],
)
def test_the_rules_and_the_saved_games_open_and_record_nothing(keys, shown):
    with Terminal(*TRACK, "game.yaml", *THREE) as terminal:
        terminal.send(keys)
        terminal.expect(shown)
        terminal.send(ESC + " q")
        assert terminal.finish() == 0
    assert moves(record("game.yaml")) == ["Ana: draw"]
