"""The real command, in a real pseudo-terminal."""

import os
import random
import signal
import time
from pathlib import Path

import pytest

from tests.companion.games import client_on, moves_in, random_game, saved
from tests.tables import NAMES
from tests.tracker.keys import keys_of
from tests.tracker.terminal import TRACK, Terminal

THREE = ("game.yaml", "--players", "Ana,Bob,Chloé")


def test_keys_typed_before_the_first_screen_are_all_played(cartes18):
    with Terminal(*TRACK, *THREE) as terminal:
        terminal.send(
            '"r:play 9 as role\r èzu:draw\r?voleur\x1b5\x1b6z:Chl\x1b\x1b[200~1r\n\x1b[201~\rq'
        )
        assert terminal.finish() == 0
        assert f"saved in {Path('game.yaml').resolve()}" in terminal.text
    assert [move.partition(": ")[2] for move in moves_in()] == [
        "play 3 as role",
        "play 9 as role",
        "draw",
        "draw",
        "play 6 as zone",
    ]
    assert cartes18("check", "game.yaml").status == 0


def test_names_with_accents_are_typed_without_the_kitty_protocol():
    with Terminal(*TRACK, "game.yaml", "--lang", "fr") as terminal:
        terminal.expect("Commencer la partie")
        terminal.send("Benoît\rZoé\rMaëlle\r\r\r")
        terminal.expect("de jouer")
        terminal.send("\x03")
        assert terminal.finish() == 0
        assert b"\x1b[>" not in terminal.output
    assert saved().setup.players == ("Benoît", "Zoé", "Maëlle")


def test_a_tracker_killed_at_any_moment_resumes_at_the_last_move_shown(cartes18):
    game, chance = random_game(3, len(NAMES), 400), random.Random(0)
    keys, done, in_effect = keys_of(game), 0, 0
    for round_ in range(12):
        with Terminal(*TRACK, "game.yaml", "--players", ",".join(NAMES)) as terminal:
            terminal.expect(f"· move {done} " if done else "Ana's turn")
            shown = next(m.number for m in game.moments[done + 1 :] if m.table.pending)
            terminal.send(key for move in keys[done:shown] for key in move)
            terminal.expect(f"· move {shown} ")
            if round_ % 3:  # Killed among the saves of a burst of moves.
                terminal.send(key for move in keys[shown : shown + 15] for key in move)
                time.sleep(chance.uniform(0, 0.03))
        now = saved()
        done, in_effect = now.now.number, in_effect + bool(now.now.table.pending)
        assert done >= shown
        assert now.entries == game.entries[:done]
        assert cartes18("check", "game.yaml").status == 0
    assert in_effect >= 4


def test_a_second_tracker_is_refused():
    client = client_on()
    with Terminal(*TRACK, "game.yaml") as terminal:
        assert terminal.finish() == 2
        assert " ".join(terminal.text.split()) == (
            f"{Path('game.yaml').resolve()}: another tracker has this game open, or another of its "
            "evening. Go back to its window, or quit it first."
        )
    client.companion.close()


def test_it_needs_a_terminal_and_leaves_nothing_behind(cartes18):
    status, out, err = cartes18("track", *THREE)
    assert (status, out) == (2, "")
    assert "needs a terminal" in err
    assert not list(Path().glob("*game*"))


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("notes.txt", "players"),
        ("newer.yaml", "format"),
        (".", "a folder"),
        ("pipe", "a device"),
        ("nowhere/game.yaml", "no such file or folder"),
        ("x" * 300, "too long"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_used_is_refused_and_left_alone(cartes18, file, cause):
    Path("notes.txt").write_text("Buy bread")
    Path("newer.yaml").write_text("format: 99\n")
    os.mkfifo("pipe")
    status, _, err = cartes18("track", file)
    assert status == 2
    assert cause in err
    assert Path("notes.txt").read_text() == "Buy bread"


@pytest.mark.parametrize(("encoding", "name"), [("latin-1", "Zoé"), ("utf-8", "Zo\ufffd")])
def test_a_terminal_that_is_not_utf_8_types_accents_or_at_least_does_not_crash(encoding, name):
    with Terminal(*TRACK, "game.yaml", PYTHONIOENCODING=encoding) as terminal:
        terminal.send("Zoé\rBob\rDan\r\r\r", "latin-1")
        terminal.expect("to play")
        terminal.send("q")
        assert terminal.finish() == 0
    assert saved().setup.players[0] == name


def test_the_table_is_drawn_with_the_characters_that_the_terminal_has():
    with Terminal(*TRACK, *THREE, PYTHONIOENCODING="ascii") as terminal:
        terminal.expect("q quit")
        terminal.expect("? 1 Ana ????")
        terminal.expect("????? draw pile 12")


def test_red_stays_red_among_256_colours():
    with Terminal(*TRACK, *THREE, COLORTERM="", TERM="xterm-256color") as terminal:
        terminal.expect("q quit")
        assert b"48;5;124" in terminal.output  # Pure red, where Rich would give the brown 130.
        assert b"48;5;130" not in terminal.output


def test_kill_gives_the_terminal_back():
    with Terminal(*TRACK, *THREE) as terminal:
        terminal.expect("Ana's turn")
        terminal.process.terminate()
        assert terminal.finish() == 143
        assert b"\x1b[?1049l" in terminal.output
        assert f"saved in {Path('game.yaml').resolve()}" in terminal.text


def test_the_escape_key_of_the_kitty_protocol_undoes_nothing():
    with Terminal(*TRACK, *THREE) as terminal:
        terminal.send("3r7\x1b[27u9z\x1b[?1uq")
        assert terminal.finish() == 0
    assert moves_in() == ["Ana: play 3 as role", "Bob: play 9 as zone"]


def test_closing_its_window_leaves_no_lock_file():
    with Terminal(*TRACK, *THREE) as terminal:
        terminal.send("3r")
        terminal.expect("Bob's turn")
        terminal.process.send_signal(signal.SIGHUP)
        assert terminal.hang_up() == 129
    assert [path.name for path in Path().glob("*game*")] == ["game.yaml"]


def test_it_ends_and_frees_its_file_when_the_terminal_goes_away_without_a_signal():
    with Terminal(*TRACK, *THREE) as terminal:
        terminal.send("3r")
        terminal.expect("Bob's turn")
        assert terminal.hang_up() == 129
    assert [path.name for path in Path().glob("*game*")] == ["game.yaml"]
    assert moves_in() == ["Ana: play 3 as role"]
