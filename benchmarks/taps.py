"""From a tap to the other phones, beside a bare Starlette page.

A tap is timed in Chromium, from its click event until another page's document has changed. Each is
the next move of a random game, so no screen was shown before; undo and redo are timed apart. The
tables take turns in a random order, and so share the machine's good and bad moments.
"""

import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from benchmarks.measure import Figure, p95
from cartes18.game.moment import Moment, Played
from cartes18.record.writing import write_record
from tests.companion.games import moves_of, random_game
from tests.webapp.phones import Phone
from tests.webapp.serving import serve_command

PAGES = 12
TAPS = 100
FIRST_MOVES = (20, 500)

_UNDO_EVERY = 4  # With the redo, on both tables, that makes `TAPS` taps too.
_PAUSE_SECONDS = 0.35  # Longer than a double tap.
_REST_SECONDS = 0.6  # Until the pages and their server are idle, or they would slow the next tap.
_LANGUAGES = ("en", "fr") * (PAGES // 2)
_STOPWATCH = """() => {
  const now = () => performance.timeOrigin + performance.now();
  Object.assign(window, { taps: [], changes: [] });
  addEventListener("click", () => taps.push(now()), { capture: true });
  new MutationObserver(() => changes.push(now()))
    .observe(document.getElementById("screen"), { attributeFilter: ["data-revision"] });
}"""


def tap_figures(browser: Browser, folder: Path, in_browser: int) -> Iterator[Figure]:
    """The pages that are not `in_browser` are connections that only receive their events."""
    with ExitStack() as stack:
        floor, tables = _Table(browser, stack.enter_context(_bare_server()), in_browser, stack), {}
        turns = [(floor, partial(_tap_bare_page, floor.tapper))]
        for first in FIRST_MOVES:
            file = folder / f"from-{first}-with-{in_browser}.yaml"
            game = random_game(1, players=6, length=first + TAPS)
            write_record(file, game.setup, game.entries[:first])
            _, url = stack.enter_context(serve_command(file, "--port", 0))
            table = tables[first] = _Table(browser, url, in_browser, stack)
            turns.append((table, partial(_enter_next, table.tapper, iter(moves_of(game)[first:]))))
        time.sleep(3)
        delays, undos = defaultdict[_Table, list[float]](list), list[float]()
        for round_ in range(TAPS):
            for table, tap in Random(round_).sample(turns, len(turns)):
                tap()
                delays[table] += table.delays()
                if table is not floor and round_ % _UNDO_EVERY == 0:
                    for action in ("Undo", "Redo"):
                        table.tapper.press(action)
                        undos += table.delays()
    timed = {f"a move from move {first}": delays[table] for first, table in tables.items()}
    for what, times in (timed | {"an undo or redo": undos}).items():
        name = f"tap to another page, {what}, {in_browser} of {PAGES} in Chromium, p95"
        detail = f"{_summary(times)} against {_summary(delays[floor])}"
        yield Figure(name, p95(times) / p95(delays[floor]), "×", 3, detail)


def _summary(delays: list[float]) -> str:
    return f"{p95(delays):.1f} ms (median {statistics.median(delays):.1f})"


def _tap_bare_page(phone: Phone) -> None:
    phone.page.evaluate("void fetch('.')")  # Half of the moves wake their server too, for a panel.
    phone.tap(phone.page.locator("button"))


def _enter_next(phone: Phone, moves: Iterator[tuple[Moment, Played]]) -> None:
    phone.enter(*next(moves))


def new_stream(url: str, stack: ExitStack, lang: str) -> HTTPResponse:
    address = urlsplit(url)
    connection = stack.enter_context(closing(HTTPConnection(address.netloc)))
    connection.request("GET", f"{address.path}events?lang={lang}&patches")
    return stack.enter_context(connection.getresponse())


class _TimedPhone(Phone):
    def wait_until_shown(self) -> None:
        self.wait_for("#screen[data-revision]")
        self.page.emulate_media(reduced_motion="no-preference")
        self.page.evaluate(_STOPWATCH)

    def tap(self, target: object) -> None:
        """Like a person, it looks at a panel before it taps there."""
        time.sleep(_PAUSE_SECONDS)
        super().tap(target)


class _Table:
    """The pages of one server."""

    def __init__(self, browser: Browser, url: str, in_browser: int, stack: ExitStack) -> None:
        phones = [_TimedPhone(browser, url, lang=lang) for lang in _LANGUAGES[:in_browser]]
        for phone in phones:
            stack.callback(phone.context.close)
        self.tapper, *self._others = phones
        self._streams = [new_stream(url, stack, lang) for lang in _LANGUAGES[in_browser:]]

    def delays(self) -> list[float]:
        """In milliseconds, from the last tap to each of the other pages."""
        time.sleep(_REST_SECONDS)
        tapped, delays = self.tapper.page.evaluate("taps.pop()"), []
        for phone in self._others:
            changed = phone.page.wait_for_function("() => changes.pop()").json_value()
            assert changed > tapped
            delays.append(changed - tapped)
        for stream in self._streams:
            stream.read1(1 << 20)
        return delays


@contextmanager
def _bare_server() -> Iterator[str]:
    command = [sys.executable, "-m", "benchmarks.bare_page"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()
