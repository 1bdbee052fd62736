"""The page's card picker, with a deck of ten times the usual size."""

import statistics
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.measure import Figure
from cartes18.companion.companion import Companion
from cartes18.storage.memory import MemoryStorage
from tests.dealt.games import deck_of
from tests.tables import NAMES
from tests.webapp.phones import Phone, launch
from tests.webapp.serving import serving

ROUNDS = 15
# From the tap until the frame that shows the picker has been painted.
OPEN = """async () => {
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const start = performance.now();
  document.querySelector("[data-action=play]").click();
  while (!document.querySelector("[data-panel-name=picker]")) await frame();
  await frame();
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""


def figures(folder: Path) -> Iterator[Figure]:
    with sync_playwright() as playwright, ExitStack() as servers:
        browser, phones = launch(playwright), []
        for size in (18, 180):
            companion = Companion(MemoryStorage(), deck_of(size))
            companion.open(folder / f"{size}.yaml", NAMES[:4])
            phones.append(Phone(browser, servers.enter_context(serving(companion)).urls[0]))
        times = [[_open_and_close(phone) for phone in phones] for _ in range(ROUNDS + 1)][1:]
        browser.close()
    usual, large = map(statistics.median, zip(*times, strict=True))
    detail = f"{large:.0f} ms against {usual:.0f} ms"
    yield Figure("the card picker, 180 cards", large / usual, "×", 3, detail)


def _open_and_close(phone: Phone) -> float:
    milliseconds = float(phone.page.evaluate(OPEN))
    phone.page.go_back()
    phone.wait_for_screen("")
    phone.page.wait_for_timeout(200)
    return milliseconds
