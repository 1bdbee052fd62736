"""`play` and `learn` themselves, in a real pseudo-terminal where they need one."""

import sys

import pytest

from cartes18.storage.disk import DiskStorage
from tests.companion.solo.test_games import seed_where
from tests.tracker.terminal import Terminal

COMMAND = (sys.executable, "-m", "cartes18_cli")


def test_a_killed_game_goes_on_and_other_flags_do_not_replace_it(cartes18):
    play = (*COMMAND, "play", "--players", 3, "--seed", seed_where(person_starts=True))
    record = DiskStorage().solo_folder / "me.yaml"
    with Terminal(*play) as terminal:
        terminal.expect("Your turn")
        terminal.send(" ")
        terminal.expect("You draw")
    with Terminal(*play) as terminal:
        terminal.send("h")
        terminal.expect("Ana draws. You draw")
        terminal.send("\x03")
        assert terminal.finish() == 0
        assert str(record) in terminal.text
    assert cartes18("check", record).status == 0
    moves = record.read_text(encoding="utf-8")
    with Terminal(*play, "--bots", "strong") as terminal:
        terminal.expect("Start the game that you asked for")
    assert record.read_text(encoding="utf-8") == moves


def test_a_lesson_is_remembered():
    with Terminal(*COMMAND, "learn") as terminal:
        terminal.send("\r14zq")
        assert terminal.finish() == 0
    with Terminal(*COMMAND, "learn", "--lang", "fr") as terminal:
        terminal.expect("1 leçon réussie")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("learn", "needs a terminal"),
        ("play", "needs a terminal"),
        ("play --players 2", "from 3 to 6"),
        ("play --bots strog", "strong"),
        ("play --players 5 --bots easy,strong", "Give one level, or 4."),
        ("play --bots " + ",".join(["easy"] * 6), "5 bots at most"),
    ],
)
def test_what_cannot_be_used_is_refused(cartes18, words, cause):
    status, _, message = cartes18(*words.split())
    assert status == 2
    assert cause in " ".join(message.split())
