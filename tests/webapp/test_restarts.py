"""The tables of a club: each has its own key and address, and any of them can be restarted."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest

from cartes18.storage.disk import DiskStorage
from cartes18_webapp.server.network import LOOPBACK, listen
from cartes18_webapp.server.remembered import ServeCommand, own_table
from tests.companion.games import QUICK_WIN, moves_in
from tests.tables import ROOT
from tests.webapp.serving import OWN_PORT, serve_command, shown, tap, visit

PLAYERS = ("--players", "Ana,Bob,Chloé")
TABLE = ("game.yaml", *PLAYERS)

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It sends signals, and sets limits")


def stop(process, number=signal.SIGINT):
    process.send_signal(number)
    return process.wait(60)


def test_a_restart_has_the_same_address_and_the_game_that_the_evening_had_reached():
    with serve_command(*TABLE) as (_, url), visit(url) as page:
        tap(page, "enter", line="Bob: win")
        tap(page, "start")
        tap(page, "enter", line="draw")
        game = shown(page, "game")
    with serve_command(*TABLE) as (_, again), visit(again) as page:
        assert (again, shown(page, "game"), shown(page, "move")) == (url, game, "1")
    with serve_command("--new-key") as (_, renewed), visit(url) as page:
        assert urlsplit(renewed).netloc == urlsplit(url).netloc
        assert page.get("screen").status_code == 403


def test_a_new_key_for_another_command_ends_that_of_the_stopped_table():
    with serve_command(*TABLE) as (_, url):
        pass
    with serve_command("--players", "Dan,Eve,Fay", "--new-key"):
        pass
    with serve_command(*TABLE) as (_, again):
        assert urlsplit(again).path != urlsplit(url).path


def test_two_tables_under_one_home_keep_their_own_addresses_and_a_revoked_key_stays_dead():
    commands = [("one.yaml", *PLAYERS), ("two.yaml", *PLAYERS)]
    with ExitStack() as running:
        one, two = (running.enter_context(serve_command(*words))[1] for words in commands)
        assert urlsplit(one).path != urlsplit(two).path
        with visit(one) as page:
            renewed = urljoin(one, tap(page, "key").json()["visit"]).removesuffix("#invite")
        with visit(two) as page:
            tap(page, "enter", line="Bob: win")
            tap(page, "start")
    with ExitStack() as running:
        again = [running.enter_context(serve_command(*words))[1] for words in reversed(commands)]
        assert again == [two, renewed]
        with visit(one) as page:
            assert page.get("screen").status_code == 403


def table_for(running, file=None, players=None, port=None):
    command = ServeCommand(file and Path(file).absolute(), players)
    table = running.enter_context(own_table(DiskStorage(), command, port))
    table.command, table.port = str(command), port or table.port
    assert table.save()
    return table


def test_tables_with_the_same_command_are_told_apart_by_which_one_is_stopped():
    with ExitStack() as running:
        first = table_for(running)
        with ExitStack() as crashing:
            second, third = table_for(crashing), table_for(running)
        assert len({first.key, second.key, third.key}) == 3
        assert table_for(running).key == second.key


def test_a_stopped_table_waits_for_its_own_command_until_its_evening_is_over():
    with ExitStack() as running:
        first, second = table_for(running, "one.yaml", ("A",)), table_for(running, port=2002)
    with ExitStack() as running:
        assert table_for(running, "other.yaml").key not in (first.key, second.key)
        assert table_for(running, port=2002).key == second.key
        assert table_for(running, "one.yaml").key == first.key
    os.utime(first.file, (0, 0))
    with ExitStack() as running:
        assert table_for(running, "next-week.yaml").file == first.file


def test_the_first_format_brings_its_phones_back_and_a_damaged_file_is_replaced():
    file = DiskStorage().settings_file.with_name("server.json")
    file.parent.mkdir(parents=True)
    stored = json.loads((ROOT / "tests/released/format-1/server.json").read_bytes())
    shutil.copytree(
        ROOT / "tests/released/format-1/evening", ".", copy_function=shutil.copy, dirs_exist_ok=True
    )
    port = OWN_PORT + 5
    command = stored["command"].replace(
        '"/home/ana/thursday.yaml"', json.dumps(str(Path("jeudi.yaml").absolute()))
    )
    game = str(Path("jeudi-3.yaml").absolute())
    file.write_text(json.dumps(stored | {"port": port, "command": command, "game": game}))
    with serve_command("jeudi.yaml") as (_, url), visit(url) as page:
        assert url == f"http://{LOOPBACK}:{port}/an-example_of-22-signs/"
        assert "jeudi-3.yaml" in page.get("record").headers["content-disposition"]
    file.write_text('{"key": "static", "port": 70000, "game": 3}')
    with own_table(DiskStorage(), ServeCommand(None, ("A",)), None) as found:
        assert (found.file, len(found.key), found.port, found.game) == (file, 22, None, "")


@pytest.mark.parametrize("damage", ["  - Ana: draw\n", "\0" * 9, None])
def test_a_restart_reports_a_damaged_record_and_starts_no_game_in_its_place(damage):
    with serve_command(*PLAYERS) as (_, url), visit(url) as page:
        tap(page, "enter", line="draw")
    (record,) = DiskStorage().games_folder.glob("*.yaml")
    record.write_text(record.read_text("utf-8") + damage if damage else "", "utf-8")
    with serve_command(*PLAYERS, stderr=subprocess.PIPE) as (process, url), visit(url) as page:
        screen = page.get("screen?lang=en").text
        assert ("cannot be resumed" in screen, record.name in screen) == (True, True)
        assert str(record.parent) not in screen
        assert "cannot be resumed" in process.stderr.readline()
    assert list(DiskStorage().games_folder.glob("*.yaml")) == [record]


def test_a_table_whose_port_was_taken_says_so():
    with serve_command(*TABLE) as (_, url):
        port = urlsplit(url).port
    with listen(LOOPBACK, port), serve_command(*TABLE, stderr=subprocess.PIPE) as (process, _):
        assert f"port, {port}, is in use" in process.stderr.readline()


@on_linux
def test_an_empty_game_leaves_no_file_but_a_restart_brings_it_back():
    with serve_command(*PLAYERS) as (process, url), visit(url) as page:
        tap(page, "enter", line="Bob: win")
        tap(page, "start?player=Ana&player=Bob&player=Dan&first=1&keep-score=on")
        assert stop(process) == 0
    assert len(list(DiskStorage().games_folder.iterdir())) == 1
    with serve_command(*PLAYERS) as (_, url), visit(url) as page:
        assert "players: [Ana, Bob, Dan]\nfirst: Bob" in page.get("record").text
        assert "-2.yaml" in page.get("record").headers["content-disposition"]


@on_linux
@pytest.mark.parametrize("has_room_again", [True, False])
def test_a_closed_window_saves_or_prints_every_unsaved_game(has_room_again):
    import resource

    def limit_files(size):
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with serve_command(*TABLE, stderr=subprocess.PIPE) as (process, url), visit(url) as page:
        limit_files(0)
        for line in QUICK_WIN:
            tap(page, "enter", line=line)
        tap(page, "start")
        tap(page, "enter", line="draw")
        assert moves_in() == []
        if has_room_again:
            limit_files(resource.RLIM_INFINITY)
        assert stop(process, signal.SIGHUP) == 0
        said = process.stderr.read()
    if has_room_again:
        assert (len(moves_in()), len(moves_in("game-2.yaml"))) == (len(QUICK_WIN), 1)
    else:
        assert (said.count("could not be saved"), "Ana: play 3 as zone" in said) == (2, True)
