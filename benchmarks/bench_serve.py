"""The page for phones: from a tap to the other phones, the first visit, and the server's memory.

A tap is timed in Chromium, from its click event until another page's document has changed. Real
phones each have a processor, so it is timed twice: with two pages drawn and ten that only receive
their events, then with all twelve drawn on this machine.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.measure import Figure
from cartes18.record.writing import write_record
from tests.companion.games import random_game
from tests.webapp.phones import PHONE, launch
from tests.webapp.serving import serve_command

PAGES = 12
TAPS = 40
ACTIONS = 10_000
RECONNECTIONS = 1_000

_PAUSE_SECONDS = 0.35  # Longer than a double tap.
# They are saved and drawn like any move, and keep the game at one length.
_UNDO_AND_REDO = ("[data-key=undo]", "[data-key=redo]")
_STOPWATCH = """() => {
  const now = () => performance.timeOrigin + performance.now();
  Object.assign(window, { taps: [], changes: [] });
  addEventListener("click", () => taps.push(now()), { capture: true });
  new MutationObserver(() => changes.push(now()))
    .observe(document.getElementById("screen"), { attributeFilter: ["data-revision"] });
}"""


def figures(folder: Path) -> Iterator[Figure]:
    os.environ.update(XDG_DATA_HOME=str(folder), XDG_CONFIG_HOME=str(folder))
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        files = {moves: folder / f"{moves}.yaml" for moves in (20, 500)}
        for moves, file in files.items():
            game = random_game(1, players=6, length=moves)
            write_record(file, game.setup, game.entries)
        with serve_command(files[20]) as (_, url):
            yield Figure("first visit", _first_visit(browser, url) / 1000, "KB", 400)
        for drawn in (2, PAGES):
            with _bare_server() as url:
                floor = _tap_delay(browser, url, drawn, ("button", "button"))
            for moves, file in files.items():
                with serve_command(file) as (_, url):
                    delay = _tap_delay(browser, url, drawn, _UNDO_AND_REDO)
                name = f"tap to another page at move {moves}, {drawn} of {PAGES} drawn here, p95"
                yield Figure(name, delay / floor, "×", 3, f"{delay:.1f} ms against {floor:.1f} ms")
    yield _memory(files[20])


@contextmanager
def _bare_server() -> Iterator[str]:
    command = [sys.executable, "-m", "benchmarks.bare_page"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def _new_phone(browser: Browser, stack: ExitStack, lang: str) -> Page:
    width, height = PHONE
    context = browser.new_context(
        viewport={"width": width, "height": height}, has_touch=True, is_mobile=True, locale=lang
    )
    return stack.enter_context(closing(context)).new_page()


def _new_stream(url: str, stack: ExitStack, lang: str) -> HTTPResponse:
    address = urlsplit(url)
    connection = stack.enter_context(closing(HTTPConnection(address.netloc)))
    connection.request("GET", f"{address.path}events?lang={lang}")
    return stack.enter_context(connection.getresponse())


def _tap_delay(browser: Browser, url: str, drawn: int, buttons: tuple[str, str]) -> float:
    """In milliseconds, over every tap and every other page. Half of the pages are in French."""
    with ExitStack() as stack:
        pages = [_new_phone(browser, stack, ("en", "fr")[index % 2]) for index in range(drawn)]
        for page in pages:
            page.goto(url)
            page.wait_for_selector("#screen[data-revision]", state="attached")
            page.evaluate(_STOPWATCH)
        streams = [_new_stream(url, stack, ("en", "fr")[i % 2]) for i in range(drawn, PAGES)]
        time.sleep(3)
        for tap in range(TAPS):
            pages[0].tap(buttons[tap % 2])
            time.sleep(_PAUSE_SECONDS)
            for page in pages:
                page.wait_for_function("(tap) => changes.length > tap", arg=tap)
            for stream in streams:
                stream.read1(1 << 20)
        taps = pages[0].evaluate("taps")
        delays = [
            change - tap
            for page in pages[1:]
            for tap, change in zip(taps, page.evaluate("changes"), strict=True)
        ]
    return float(statistics.quantiles(delays, n=20)[-1])


def _first_visit(browser: Browser, url: str) -> int:
    """The bytes received, headers included, until the table shows its cards in its fonts."""
    with ExitStack() as stack:
        page, sizes = _new_phone(browser, stack, "fr"), []
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        page.goto(url)
        page.wait_for_selector("#card-back", state="attached")
        page.wait_for_timeout(2000)
        first_event = page.evaluate("document.getElementById('screen').outerHTML.length")
    return int(sum(sizes) + first_event)


def _memory(file: Path) -> Figure:
    """After a tenth of the work, which fills the caches, and after as much again as was asked."""
    with serve_command(file) as (process, url):
        sizes = []
        for share in (10, 1):
            _work(url, ACTIONS // share, RECONNECTIONS // share)
            sizes.append(int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])))
    name = f"memory after {ACTIONS} actions and {RECONNECTIONS} reconnections"
    detail = f"{sizes[1] / 1024:.1f} MB against {sizes[0] / 1024:.1f} MB"
    return Figure(name, sizes[1] / sizes[0], "×", 1.05, detail)


def _work(url: str, actions: int, reconnections: int) -> None:
    address = urlsplit(url)
    with closing(HTTPConnection(address.netloc)) as phone:
        phone.request("GET", f"{address.path}screen")
        screen = phone.getresponse().read().decode()
        for _ in range(reconnections):
            with ExitStack() as stack:
                _new_stream(url, stack, "en").readline()
                for action in ("Undo", "Redo") * (actions // reconnections // 2):
                    revision = int(re.findall(r'data-revision="(\d+)"', screen)[0])
                    body = json.dumps({"revision": revision, "action": action})
                    phone.request("POST", f"{address.path}act", body)
                    screen = json.load(phone.getresponse())["screen"]
