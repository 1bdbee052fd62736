"""What all commands share: help, usage errors, and awkward surroundings."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cartes18_cli.__main__ import start
from cartes18_cli.commands import COMMANDS
from cartes18_cli.main import main
from tests.tables import card_lines, write

CARTES18 = [sys.executable, "-m", "cartes18_cli"]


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
        ("calibrate extra", "« extra » est de trop"),
        ("imprimer", "vouliez-vous dire « print »"),
        ("cards --colour", "écrivez --copy, --deck"),
        ("check", "Indiquez le fichier"),
        ("zone", "Nommez une zone"),
        ("zone left", "ajoutez --players 5"),
        ("zone left --players 7", "pas à 7. Voir"),
        ("zone left --players ABC", "Séparez les noms"),
        ("zone left --players A,B,C --seat D", "--seat : pas de joueur"),
        ("export", "mpc, gamecrafter ou tts"),
        ("export mpc", "-o cartes"),
        ("simulate --versus-rule win=never", "--versus-rule : pas de réglage"),
        ("simulate --players 3-7", "de 3 à 6"),
        ("check --json=1 a", "ne prend pas de valeur"),
        ("cards --copy", "suivi d’une valeur"),
        ("cards --deck absent.yaml", "absent.yaml : lecture impossible"),
        ("cards --deck .", "c’est un dossier"),
        ("cards --rule forward", "--rule : « forward » doit"),
        ("cards --rule forward", "par exemple couples=forward"),
        ("cards --rule couple=forward", "vouliez-vous dire « couples »"),
        ("cards --rule win=never", "immédiate ou après effets"),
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


@pytest.mark.parametrize(("encoding", "name"), [("ascii", "R?novateur"), ("cp850", "Rénovateur")])
def test_a_terminal_that_is_not_utf8(monkeypatch, encoding, name):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    out = subprocess.check_output([*CARTES18, "cards", "--lang", "fr"]).decode(encoding)
    assert name in out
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


def test_a_bug_is_logged_and_not_taken_for_an_illegal_move(monkeypatch, capsys):
    monkeypatch.setattr("cartes18_cli.reference.ask.answer", lambda *_: 1 / 0)
    assert main(["ask", "qui commence ?", "--lang", "fr"]) == 70
    [log] = Path.home().rglob("errors.log")
    assert "ZeroDivisionError" in log.read_text()
    told = capsys.readouterr().err
    assert "Le programme a eu un problème" in told
    assert str(log.relative_to(Path.home())) in told


def test_ctrl_c_while_loading_ends_quietly(monkeypatch):
    class Interrupted:
        def __getattr__(self, name):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "cartes18_cli.main", Interrupted())
        assert start() == 130


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("words", "status"), [("cards >&-", 0), ("check x 2>&-", 2), ("check x 2>/dev/full", 2)]
)
def test_the_status_outlives_a_lost_stream(words, status):
    done = subprocess.run(["sh", "-c", f'"$@" {words}', "sh", *CARTES18], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (status, b"", b"")


def test_a_message_on_a_screen_breaks_between_words(cartes18, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    line = cartes18("print", "--paper", "a6").err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    shown = cartes18("print", "--paper", "a6").err
    assert shown.split() == line.split()
    assert max(map(len, shown.splitlines())) <= 40


def test_a_long_file_name_is_never_broken(cartes18):
    name = "x" * 150 + ".yaml"
    assert name in cartes18("cards", "--copy", name).out


def test_a_deck_and_a_record_are_not_taken_for_each_other(cartes18):
    record, deck = write("joueurs: [A, B, C]\ncoups:", "a.yaml"), write(card_lines(12), "b.yaml")
    for words, cause in ((("cards", "--deck", record), "game record"), (("check", deck), "deck")):
        status, _, err = cartes18(*words)
        assert (status, err.count("\n")) == (2, 1)
        assert f"this is a {cause}" in err


def test_player_counts_may_be_a_range(cartes18):
    out = cartes18("simulate", "--players", "3-4,6", "--games", 1, "--json").out
    assert [json.loads(line)["players"] for line in out.splitlines()] == [3, 4, 6]


@pytest.mark.parametrize("word", ["help", "aide", "--help"])
def test_help_may_come_before_the_command(cartes18, word):
    assert cartes18(word, "zone") == cartes18("zone", "--help")
    assert cartes18(word) == cartes18(word, "zzzz") == cartes18()


def test_help_in_a_narrow_window_keeps_flags_and_settings_whole(cartes18, monkeypatch):
    wide = cartes18("print", "--help").out
    monkeypatch.setenv("COLUMNS", "50")
    assert cartes18("print", "--help").out.split() == wide.split()


@pytest.mark.parametrize(
    ("typed", "guessed"),
    [
        ("Ana, Bob, Chloé et Dan", True),
        ("- Ana\n- Bob\n- Chloé\n- Dan", True),
        ("Ana,Bob,Chloé,Dan,", False),
    ],
)
def test_players_are_read_as_people_list_them(cartes18, typed, guessed):
    _, out, err = cartes18("zone", "everyone", "--players", typed, "--json")
    assert json.loads(out)["players"] == ["Ana", "Bob", "Chloé", "Dan"]
    assert err.startswith("Note: ") == guessed
