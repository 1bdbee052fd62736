"""What all commands share: help, usage errors, and awkward surroundings."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cli.main import COMMANDS
from tests.tables import write

CARTES18 = [sys.executable, "-m", "cli"]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help_in_both_languages(cartes18, name):
    english, french = cartes18(name, "--help"), cartes18(name, "-h", "--lang", "fr")
    assert (english.status, french.status) == (0, 0)
    assert english.out.startswith(f"Usage: cartes18 {name}")
    assert french.out.startswith(f"Usage : cartes18 {name}")
    assert f"\n  {name} " in cartes18().out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("prnit", "vouliez-vous dire « print »"),
        ("cards --cpy a", "vouliez-vous dire « --copy »"),
        ("cards extra", "« extra » est de trop"),
        ("check", "il manque FILE"),
        ("check --json=1 a", "ne prend pas de valeur"),
        ("cards --copy", "suivi d’une valeur"),
        ("cards --deck absent.yaml", "absent.yaml : lecture impossible"),
        ("cards --deck .", "c’est un dossier"),
        ("cards --rule forward", "par exemple couples=forward"),
        ("cards --rule couple=forward", "vouliez-vous dire « couples »"),
        ("cards --rule win=never", "at_once ou after_effects"),
        ("cards --rule win=at_once --rule win=after-effects", "deux réglages"),
        ("simulate --games 0", "--games : « 0 » ne convient pas"),
    ],
)
def test_misuse_gets_one_message(cartes18, monkeypatch, words, message):
    monkeypatch.setenv("CARTES18_LANG", "fr")
    status, out, err = cartes18(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_lang_may_come_first_and_beats_the_environment(cartes18, monkeypatch):
    monkeypatch.setenv("CARTES18_LANG", "en")
    assert "Voleur" in cartes18("--lang", "fr", "cards").out
    assert "Voleur" in cartes18("cards", "--lang=FR").out


@pytest.mark.parametrize(("encoding", "name"), [("ascii", "Renovateur"), ("cp850", "Rénovateur")])
def test_a_terminal_that_is_not_utf8(monkeypatch, encoding, name):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    out = subprocess.check_output([*CARTES18, "cards", "--lang", "fr"]).decode(encoding)
    assert name in out
    assert "?" not in out
    record = write("players: [Chloé, 李, Bob]")
    line = json.loads(subprocess.check_output([*CARTES18, "check", "--json", record]))
    assert list(line["state"]["hands"]) == ["Chloé", "李", "Bob"]


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*CARTES18, "cards"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_behind_standard_output():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*CARTES18, "cards"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert done.stderr == "cannot go on: the disk is full. Make some room.\n"


def test_ctrl_c_stops_every_worker_without_a_traceback():
    process = subprocess.Popen(
        [*CARTES18, "simulate", "--games", "99999999", "--cores", "2", "--save", "games"],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while process.poll() is None and not Path("games/3p-seed1-0020.yaml").exists():
        time.sleep(0.05)
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate(timeout=60)[1] == "Interrupted.\n"
    assert process.returncode == 130
