"""The page for phones: from a tap to the other phones, the first visit, and the server's memory.

A tap is timed in Chromium, from its click event until another page's document has changed. The
pages share this machine's processor, where phones would each have their own.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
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

_PAUSE_SECONDS = 0.6  # Longer than a double tap, and than the painting of the last move.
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
        for moves in (20, 500):
            game, file = random_game(1, players=6, length=moves), folder / f"{moves}.yaml"
            write_record(file, game.setup, game.entries)
            with _bare_server() as bare_url:
                floor = _tap_delay(browser, bare_url, lambda _: "button")
            with serve_command(file) as (_, url):
                # Undo and redo go through the same saving and drawing as any move, and never win.
                delay = _tap_delay(
                    browser, url, lambda tap: f"[data-key={('undo', 'redo')[tap % 2]}]"
                )
                if moves == 20:
                    yield Figure("first visit", _first_visit(browser, url) / 1000, "KB", 400)
            name = f"tap to another of {PAGES} pages at move {moves}, 95th percentile"
            yield Figure(name, delay / floor, "×", 3, f"{delay:.1f} ms against {floor:.1f} ms")
    yield _memory(folder / "20.yaml")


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


def _tap_delay(browser: Browser, url: str, button: Callable[[int], str]) -> float:
    """In milliseconds, over every tap and every other page. Half of the pages are in French."""
    with ExitStack() as stack:
        pages = [_new_phone(browser, stack, ("en", "fr")[index % 2]) for index in range(PAGES)]
        for page in pages:
            page.goto(url)
            page.wait_for_selector("#screen[data-revision]", state="attached")
            page.evaluate(_STOPWATCH)
        time.sleep(3)
        for tap in range(TAPS):
            pages[0].tap(button(tap))
            time.sleep(_PAUSE_SECONDS)
            pages[-1].wait_for_function(f"() => changes.length > {tap}")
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
            with closing(HTTPConnection(address.netloc)) as stream:
                stream.request("GET", f"{address.path}events")
                with stream.getresponse() as events:
                    events.readline()
                    for action in ("Undo", "Redo") * (actions // reconnections // 2):
                        revision = int(re.findall(r'data-revision="(\d+)"', screen)[0])
                        body = json.dumps({"revision": revision, "action": action})
                        phone.request("POST", f"{address.path}act", body)
                        screen = json.load(phone.getresponse())["screen"]
