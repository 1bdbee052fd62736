"""From a tap to the other phones, beside a bare Starlette page.

A tap is timed in Chromium, from its click event until another page's document has changed. Each is
the next move of a random game, so no screen has been drawn before. The tables take turns, and so
share the machine's good and bad moments.
"""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from benchmarks.measure import Figure
from cartes18.record.writing import write_record
from tests.companion.games import moves_of, random_game
from tests.webapp.phones import Phone
from tests.webapp.serving import serve_command

PAGES = 12
TAPS = 100
FIRST_MOVES = (20, 500)

_PAUSE_SECONDS = 0.35  # Longer than a double tap.
_LANGUAGES = ("en", "fr") * (PAGES // 2)
_STOPWATCH = """() => {
  const now = () => performance.timeOrigin + performance.now();
  Object.assign(window, { taps: [], changes: [] });
  addEventListener("click", () => taps.push(now()), { capture: true });
  new MutationObserver(() => changes.push(now()))
    .observe(document.getElementById("screen"), { attributeFilter: ["data-revision"] });
}"""


def tap_figures(browser: Browser, folder: Path, drawn: int) -> Iterator[Figure]:
    """Of the open pages, `drawn` are in Chromium, and the others only receive their events."""
    with ExitStack() as stack:
        floor, games = _Table(browser, stack.enter_context(_bare_server()), drawn, stack), {}
        for first in FIRST_MOVES:
            file = folder / f"from-{first}-with-{drawn}.yaml"
            game = random_game(1, players=6, length=first + TAPS)
            write_record(file, game.setup, game.entries[:first])
            _, url = stack.enter_context(serve_command(file, "--port", 0))
            games[first] = _Table(browser, url, drawn, stack), moves_of(game)[first:]
        time.sleep(3)
        for tap in range(TAPS):
            floor.tapper.tap(floor.tapper.page.locator("button"))
            floor.note_delays()
            for table, moves in games.values():
                table.tapper.enter(*moves[tap])
                table.note_delays()
    for first, (table, _) in games.items():
        name = f"tap to another page from move {first}, {drawn} of {PAGES} drawn here, p95"
        yield Figure(name, table.p95 / floor.p95, "×", 3, f"{table} against {floor}")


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
    """The pages of one server. `delays` are in milliseconds, for every tap and every other page."""

    def __init__(self, browser: Browser, url: str, drawn: int, stack: ExitStack) -> None:
        phones = [_TimedPhone(browser, url, lang=lang) for lang in _LANGUAGES[:drawn]]
        for phone in phones:
            stack.callback(phone.context.close)
        self.tapper, *self._others = phones
        self._streams = [new_stream(url, stack, lang) for lang in _LANGUAGES[drawn:]]
        self.delays: list[float] = []

    def note_delays(self) -> None:
        time.sleep(_PAUSE_SECONDS)  # Asking the pages any sooner would slow them.
        tapped = self.tapper.page.evaluate("taps.pop()")
        for phone in self._others:
            changed = phone.page.wait_for_function("() => changes.pop()").json_value()
            assert changed > tapped
            self.delays.append(changed - tapped)
        for stream in self._streams:
            stream.read1(1 << 20)

    @property
    def p95(self) -> float:
        return statistics.quantiles(self.delays, n=20)[-1]

    def __str__(self) -> str:
        return f"{self.p95:.1f} ms (median {statistics.median(self.delays):.1f})"


@contextmanager
def _bare_server() -> Iterator[str]:
    command = [sys.executable, "-m", "benchmarks.bare_page"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()
