"""`cartes18 serve`: its key, its restarts, and what it keeps from whom."""

import re
import shutil
import signal
import sys
import threading
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import httpx
import pytest

from cartes18.companion.companion import Companion
from cartes18.errors import InputError
from cartes18.storage.disk import DiskStorage
from cartes18_webapp.server.remembered import Remembered
from tests.companion.games import QUICK_WIN, client_on, moves_in, play
from tests.tables import ROOT
from tests.webapp.serving import serve_command, serving

TABLE = ("game.yaml", "--players", "Ana,Bob,Chloé")


def visit(url):
    return httpx.Client(base_url=url, trust_env=False, timeout=120)


def shown(page, name):
    return re.search(f'data-{name}="(.*?)"', page.get("screen").text)[1]


def tap(page, path, **body):
    return page.post(path, json={"revision": int(shown(page, "revision")), **body})


@pytest.fixture
def url():
    with serving(client_on().companion) as server:
        yield server.urls[0]


def test_without_the_key_nothing_of_a_game_is_shown_or_changed(url):
    key = urlsplit(url).path
    with visit(url) as page, visit(urljoin(url, "/")) as stranger:
        body = {"revision": int(shown(page, "revision")), "line": "draw"}
        for prefix in ("", f"{key[:-2]}/", f"{key[:-1]}x/", "é/"):
            for path in ("", "screen", "events", "record", "panels/invite"):
                answer = stranger.get(prefix + path, headers={"Accept-Language": "de, fr;q=0.5"})
                assert (answer.status_code, "scannez le code" in answer.text) == (403, True)
            assert stranger.post(f"{prefix}enter", json=body).status_code == 403
        for path in ("static/%2e%2e/app.py", "static/%2e%2e/screen", "fonts/%2e%2e/cards.yaml"):
            assert stranger.get(path).status_code == 404
        assert stranger.get("static/style.css").status_code == 200
        assert stranger.get(key.rstrip("/")).headers["location"] == key
        elsewhere = {"Origin": "http://other.test"}
        assert page.post("enter", json=body, headers=elsewhere).status_code == 403
    assert moves_in() == []


def test_another_site_can_neither_read_nor_frame_the_game_and_no_cache_keeps_it(url):
    with visit(url) as page:
        for site in ("cross-site", "same-site"):  # The second is another port of this host.
            assert page.get("screen", headers={"Sec-Fetch-Site": site}).status_code == 403
        headers = page.get("screen", headers={"Sec-Fetch-Site": "same-origin"}).headers
    assert "frame-ancestors 'none'" in headers["content-security-policy"]
    assert headers["cache-control"] == "no-store"


def test_a_move_is_on_disk_before_its_event_arrives(url):
    with visit(url) as page, page.stream("GET", "events?lang=fr") as stream:
        events = (line for line in stream.iter_lines() if line.startswith("data: "))
        assert 'data-move="0"' in next(events)
        tapping = threading.Thread(target=tap, args=[page, "enter"], kwargs={"line": "draw"})
        tapping.start()
        assert "Ana pioche." in next(events)
        assert moves_in() == ["Ana: draw"]
        tapping.join()


def test_a_move_is_made_while_a_long_print_runs(url):
    deck = "cards: [{colour: red, role: thief, zone: left, count: 360}]"
    with visit(url) as page:
        order = page.post("print/deck?file=big.yaml", content=deck).json()["show"]
        printed = []
        address = order.replace("print", "print/pdf", 1)
        printing = threading.Thread(target=lambda: printed.append(page.get(address)))
        printing.start()
        moves = 0
        while printing.is_alive() and moves < 10:
            tap(page, "act", action="Undo") if moves % 2 else tap(page, "enter", line="draw")
            moves += 1
        printing.join()
    assert moves > 2  # A print that held the server up would let one or two through.
    assert printed[0].content.startswith(b"%PDF")


def test_a_restart_has_the_same_address_and_the_game_that_the_evening_had_reached():
    with serve_command(*TABLE) as (_, url), visit(url) as page:
        for line in QUICK_WIN:
            tap(page, "enter", line=line)
        tap(page, "start")
        tap(page, "enter", line="draw")
        game = shown(page, "game")
    with serve_command(*TABLE) as (_, again), visit(again) as page:
        assert (again, shown(page, "game"), shown(page, "move")) == (url, game, "1")
    with serve_command("--new-key") as (_, renewed), visit(url) as page:
        assert urlsplit(renewed).netloc == urlsplit(url).netloc
        assert page.get("screen").status_code == 403


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal to send")
def test_a_game_goes_from_the_terminal_to_the_page_and_back_but_is_never_in_both():
    terminal = client_on()
    play(terminal, "draw")
    terminal.companion.close()
    with serve_command("game.yaml") as (process, url), visit(url) as page:
        tap(page, "enter", line="play 3 as role")
        with pytest.raises(InputError):
            Companion(DiskStorage()).open(Path("game.yaml"))
        with page.stream("GET", "events"):
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0
        assert process.stdout.read() == ""
    assert client_on().view().game.table.number == 2


def test_a_port_that_was_asked_for_and_is_busy_is_an_error(cartes18, url):
    port = urlsplit(url).port
    status, out, err = cartes18("serve", "--host", "127.0.0.1", "--port", port, "--no-browser")
    assert (status, out) == (2, "")
    assert f"Port {port} is in use" in err


def test_the_first_format_of_the_servers_file_is_read_and_a_damaged_one_replaced():
    storage = DiskStorage()
    file = storage.settings_file.with_name("server.json")
    file.parent.mkdir(parents=True)
    shutil.copy(ROOT / "tests/released/format-1/server.json", file)
    found = Remembered.load(storage)
    assert (found.key, found.port) == ("an-example_of-22-signs", 1818)
    assert found.game == "/home/ana/thursday-2.yaml"
    file.write_text('{"key": "static", "port": 70000, "game": 3}')
    found = Remembered.load(storage)
    assert (len(found.key), found.port, found.game) == (22, None, "")
