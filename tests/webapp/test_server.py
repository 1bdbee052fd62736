"""`cartes18 serve`: its key, and what it keeps from whom."""

import asyncio
import errno
import json
import os
import signal
import sys
import threading
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest

from cartes18.companion.companion import Companion
from cartes18.errors import InputError
from cartes18.storage.disk import DiskStorage
from cartes18_webapp.server.network import LOOPBACK, listen
from cartes18_webapp.server.remembered import RememberedTable
from cartes18_webapp.server.table_server import TableServer
from tests.companion.games import client_on, moves_in, play
from tests.webapp.serving import serve_command, serving, shown, tap, visit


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


def test_a_changed_key_is_dead_at_once_even_for_a_request_that_had_begun(url):
    address = urlsplit(url)
    with visit(url) as page, page.stream("GET", "events") as events:
        body = json.dumps({"revision": int(shown(page, "revision")), "line": "draw"}).encode()
        slow = HTTPConnection(address.netloc, timeout=60)
        slow.putrequest("POST", f"{address.path}enter")
        slow.putheader("Content-Length", str(len(body)))
        slow.endheaders(body[:1])
        page.get("screen")  # By now the server has begun on the other.
        renewed = urljoin(url, tap(page, "key").json()["visit"]).removesuffix("#invite")
        slow.send(body[1:])
        assert slow.getresponse().status == page.get("screen").status_code == 403
        slow.close()
        events.read()  # It ends.
    with visit(renewed) as page:
        assert shown(page, "move") == "0"


def test_a_key_that_cannot_be_changed_for_good_is_not_changed(url, monkeypatch):
    def refuse(_descriptor):
        raise OSError(errno.EROFS, "read-only")

    with visit(url) as page:
        url = urljoin(url, tap(page, "key").json()["visit"]).removesuffix("#invite")
    monkeypatch.setattr(os, "fsync", refuse)
    with visit(url) as page:
        refusal = tap(page, "key").json()["panel"]
        assert ("was not changed" in refusal, str(Path.cwd()) in refusal) == (True, False)
        assert page.get("screen").status_code == 200


@pytest.mark.parametrize(("host", "own"), [("0.0.0.0", "localhost"), ("10.0.0.7", "10.0.0.7")])
def test_the_computer_opens_its_own_page_on_localhost_if_it_listens_there(host, own):
    """The socket is on loopback whatever the server is told."""
    companion = Companion(DiskStorage())
    with listen(LOOPBACK, 0) as listener:
        table = RememberedTable(companion.storage, Path("server.json"))
        server = TableServer(companion, table, host, listener, "en")
        assert server.own_url == f"http://{own}:{listener.getsockname()[1]}/{table.key}/"


def test_windows_gets_a_loop_that_outlives_a_dropped_accept_and_jobs_do_not_need_it(monkeypatch):
    """There, the proactor loop closes the listener (cpython#93821); the other starts no process."""
    with serving() as server, monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        assert server.config.get_loop_factory() is asyncio.SelectorEventLoop
    start_process, serving_thread = asyncio.BaseEventLoop.subprocess_exec, []

    def only_off_the_servers_loop(loop, *arguments, **options):
        if threading.current_thread() in serving_thread:
            raise NotImplementedError
        return start_process(loop, *arguments, **options)

    monkeypatch.setattr(asyncio.BaseEventLoop, "subprocess_exec", only_off_the_servers_loop)
    companion = client_on().companion
    companion.subscribe(lambda: serving_thread.append(threading.current_thread()))
    with serving(companion) as server, visit(server.urls[0]) as page:
        tap(page, "enter", line="draw")
        assert "show" in page.post("print/deck?file=my.yaml", content="title: Mine").json()
