"""From a tap to the other phones, beside a bare Starlette page.

A tap is timed in Chromium, from its click event until another page's document has changed. Each is
the next move of a random game of six. The tables take turns in a random order, and so share the
machine's good and bad moments.
"""

import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from benchmarks.measure import Figure, p95
from cartes18.dealt.game import DealtGame
from cartes18.deck.loading import load_deck
from cartes18.game.moment import Moment, Played
from cartes18.record.writing import write_record
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Move
from cartes18.rules.table import Setup
from tests.companion.games import moves_of, random_game
from tests.tables import NAMES
from tests.webapp.phones import Phone
from tests.webapp.serving import serve_command, tap, visit

PAGES = 12
IN_BROWSER = (PAGES, 3)  # The others are connections that only receive their events.
TAPS = 24
FIRST_MOVE = 500
BUDGET = 5

_SEED = 1
_PAUSE_SECONDS = 0.35  # Longer than a double tap.
_REST_SECONDS = 0.3  # Until the pages and their server are idle, or they would slow the next tap.
_LANGUAGES = ("en", "fr") * (PAGES // 2)
_STOPWATCH = """() => {
  const now = () => performance.timeOrigin + performance.now();
  Object.assign(window, { taps: [], changes: [] });
  addEventListener("click", () => taps.push(now()), { capture: true });
  new MutationObserver(() => changes.push(now()))
    .observe(document.getElementById("screen"), { attributeFilter: ["data-revision"] });
}"""


def tap_figures(browser: Browser, folder: Path, drawn: int) -> Iterator[Figure]:
    with ExitStack() as stack:
        floor = _Table(browser, stack.enter_context(_bare_server()), stack, drawn)
        tables = {
            "floor": (floor, partial(_tap_bare_page, floor.tapper)),
            f"with printed cards, from move {FIRST_MOVE}": _tracked_table(
                browser, folder, stack, drawn
            ),
            "with a hand on six phones": _dealt_table(browser, folder, stack, drawn),
        }
        time.sleep(2)
        delays = defaultdict[str, list[float]](list)
        for round_ in range(TAPS):
            for name in Random(round_).sample(list(tables), len(tables)):
                table, make_move = tables[name]
                make_move()
                delays[name] += table.delays()
    bare = delays.pop("floor")
    for name, times in delays.items():
        detail = f"{_summary(times)} against {_summary(bare)}"
        title = f"tap to another of {PAGES} pages, {drawn} in Chromium, {name}, p95"
        yield Figure(title, p95(times) / p95(bare), "×", BUDGET, detail)


def _tracked_table(browser: Browser, folder: Path, stack: ExitStack, drawn: int) -> "_Turn":
    file, game = (
        folder / f"long-{drawn}.yaml",
        random_game(_SEED, players=6, length=FIRST_MOVE + TAPS),
    )
    write_record(file, game.setup, game.entries[:FIRST_MOVE])
    table = _Table(browser, stack.enter_context(serve_command(file, "--port", 0))[1], stack, drawn)
    return table, partial(_enter_next, table.tapper, iter(moves_of(game)[FIRST_MOVE:]))


def _dealt_table(browser: Browser, folder: Path, stack: ExitStack, drawn: int) -> "_Turn":
    """Those in Chromium sit first, and only the first one's taps are timed."""
    words = ("--deal", "--players", ",".join(NAMES), "--seed", _SEED, "--port", 0)
    _, url = stack.enter_context(serve_command(folder / f"dealt-{drawn}.yaml", *words))
    table, page = _Table(browser, url, stack, drawn), stack.enter_context(visit(url))
    for seat, secret in enumerate(table.secrets[: len(NAMES)]):
        tap(page, f"act?phone={secret}", action="TakeSeat", fields={"seat": seat})
    game = DealtGame(Setup(NAMES, load_deck(), HouseRules()), [None] * len(NAMES), _SEED)

    def play_round() -> None:
        while game.seat != 0:
            secret = table.secrets[game.seat]
            tap(page, f"enter?phone={secret}", line=str(_quiet_move(game))).raise_for_status()
        move, phone = _quiet_move(game), table.tapper
        if move.card is None:
            phone.tap(f"[data-action={move.verb}]")
        else:
            phone.tap(f'.card[data-card="{move.card}"]')
            phone.tap(phone.page.locator('dialog :is([data-side="zone"], .actions .primary)'))

    return table, play_round


def _quiet_move(game: DealtGame) -> Move:
    """Make one that neither wins nor sets anything off."""
    moves = [move for move in game.view(game.seat).moves if move.side != "role"]
    for move in Random(len(game.decisions)).sample(moves, len(moves)):
        (after := game.copy()).decide(move)
        if after.question:
            break
    game.decide(move)
    return move


def _summary(delays: list[float]) -> str:
    return f"{p95(delays):.1f} ms (median {statistics.median(delays):.1f})"


def _tap_bare_page(phone: Phone) -> None:
    phone.page.evaluate("void fetch('.')")  # Half of the moves wake their server too, for a panel.
    phone.tap(phone.page.locator("button"))


def _enter_next(phone: Phone, moves: Iterator[tuple[Moment, Played]]) -> None:
    phone.enter(*next(moves))


def new_stream(url: str, stack: ExitStack, lang: str, phone: str = "") -> HTTPResponse:
    address = urlsplit(url)
    connection = stack.enter_context(closing(HTTPConnection(address.netloc)))
    connection.request("GET", f"{address.path}events?lang={lang}&phone={phone}")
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
    """The pages of one server, of which `drawn` are in the browser."""

    def __init__(self, browser: Browser, url: str, stack: ExitStack, drawn: int) -> None:
        phones = [_TimedPhone(browser, url, lang=lang) for lang in _LANGUAGES[:drawn]]
        for phone in phones:
            stack.callback(phone.context.close)
        self.tapper, *self._others = phones
        self.secrets = [it.page.evaluate("localStorage['cartes18-phone']") for it in phones]
        self.secrets += (f"phone-{number}" for number in range(drawn, PAGES))
        pages = list(zip(_LANGUAGES, self.secrets, strict=True))[drawn:]
        self._streams = [new_stream(url, stack, lang, secret) for lang, secret in pages]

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


_Turn = tuple[_Table, Callable[[], None]]  # A table, and the call that makes its next move.


@contextmanager
def _bare_server() -> Iterator[str]:
    command = [sys.executable, "-m", "benchmarks.bare_page"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()
