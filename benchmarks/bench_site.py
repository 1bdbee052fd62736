"""The built site in Chromium, beside a page that only starts Pyodide as npm ships it."""

import os
import shutil
import signal
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Locator, Page, sync_playwright

from benchmarks.measure import Figure, p95
from tests.companion.games import moves_of, random_game
from tests.webapp.phones import Phone, launch
from tests.webapp.records import record
from tests.website.hosting import SUB_PATH, Host
from website.building.site import build
from website.building.tools import fetch_pyodide

ROUNDS = 3
MOVES = 100
SLOWDOWN = 4
PATIENCE_MS = 300_000

BARE_PAGE = """<!doctype html><script>
new Worker("bare.js", { type: "module" }).onmessage = () => (window.doneAt = performance.now());
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide/pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
# Opens a record as soon as the page can, and draws a card as soon as the table is shown.
FIRST_MOVE = """(record) => {
  let step = 0;
  new MutationObserver(() => {
    const screen = document.querySelector("#screen[data-revision]");
    if (screen && step === 0 && ++step) {
      import("./static/js/actions.js").then(({ upload }) =>
        upload(screen, "record?file=game.yaml", new File([record], "game.yaml")));
    } else if (screen?.dataset.move === "0" && step === 1 && ++step) {
      screen.querySelector("[data-action=draw]").click();
    } else if (screen?.dataset.move === "1" && step === 2 && ++step) {
      requestAnimationFrame(() => setTimeout(() => (window.doneAt = performance.now())));
    }
  }).observe(document, { subtree: true, attributes: true });
}"""
# From the finger's leaving the screen until the frame with the move is painted and presented.
# The browser tells that time for a new text, so a dot comes with each move and with each panel.
TIME_MOVES = """() => {
  let tappedAt = 0;
  let report;
  function addDot(name) {
    const dot = document.body.appendChild(document.createElement("p"));
    dot.style = "position: fixed; top: 0";
    dot.append(".");
    dot.setAttribute("elementtiming", name);
  }
  addEventListener("pointerup", (event) => (tappedAt = event.timeStamp), true);
  new MutationObserver(() => addDot("move"))
    .observe(document.getElementById("screen"), { attributeFilter: ["data-move"] });
  new MutationObserver(([change]) => change.addedNodes.length && addDot("panel"))
    .observe(document.getElementById("panels"), { childList: true });
  new PerformanceObserver((list) => {
    for (const { element, identifier, renderTime } of list.getEntries()) {
      element.remove();
      if (identifier === "move") report?.(renderTime - tappedAt);
    }
  }).observe({ type: "element" });
  window.expectMove = () => void (window.delay = new Promise((resolve) => (report = resolve)));
}"""
ALL_IS_SHOWN = "body:not(:has(> [elementtiming]))"


class Player(Phone):
    """Taps a card as soon as its panel is on the screen: nobody can aim at it any sooner."""

    def tap(self, target: Locator | str, at: tuple[float, float] = (0.5, 0.5)) -> None:
        (self.top.locator(target) if isinstance(target, str) else target).wait_for()
        self.wait_for(ALL_IS_SHOWN)
        super().tap(target, at)


def figures(folder: Path) -> Iterator[Figure]:
    site = folder / "site"
    yield Figure("site, on disk", build(site) / 1e6, "MB", 26)
    shutil.copytree(fetch_pyodide(), site / "pyodide")
    (site / "bare.html").write_text(BARE_PAGE)
    (site / "bare.js").write_text(BARE_WORKER)
    # Neither page has a service worker, so that both get their files in the same way.
    host = Host(site, missing={"service-worker.js"}, knows_wasm=True)
    with host, sync_playwright() as playwright:
        browser = launch(playwright)
        yield _first_page(browser, host)
        yield _start(browser, host, is_slowed=False)
        yield _start(browser, host, is_slowed=True)
        yield _moves(browser, host)


def _first_page(browser: Browser, host: Host) -> Figure:
    with browser.new_context(locale="fr") as context:
        context.new_page().goto(host.url, wait_until="networkidle")
    names = {path.removeprefix(SUB_PATH) or "index.html" for path in host.asked} - host.missing
    size = sum((host.folder / name).stat().st_size for name in names)
    return Figure("site, first page", size / 1000, "KB", 300, "not compressed")


def _start(browser: Browser, host: Host, is_slowed: bool) -> Figure:
    def seconds(name: str) -> float:
        with browser.new_context(viewport={"width": 360, "height": 740}) as context:
            page = _blank_page(context, host)
            if name == "play.html":
                page.add_init_script(f"({FIRST_MOVE})({record()!r})")
            with _slowed(browser) if is_slowed else nullcontext():
                page.goto(host.url + name, timeout=PATIENCE_MS)
                done = page.wait_for_function("window.doneAt", polling=250, timeout=PATIENCE_MS)
            return float(done.json_value()) / 1000

    rounds = [(seconds("play.html"), seconds("bare.html")) for _ in range(ROUNDS)]
    ours, bare = map(statistics.median, zip(*rounds, strict=True))
    name = "site, opening to first move" + (f", slowed {SLOWDOWN} times" if is_slowed else "")
    return Figure(name, ours / bare, "×", 1.5, f"{ours:.1f} s against {bare:.1f} s")


def _blank_page(context: BrowserContext, host: Host) -> Page:
    """Already on the host, so that the process which will run the site exists."""
    page = context.new_page()
    page.goto(f"{host.url}manifest.json")
    return page


@contextmanager
def _slowed(browser: Browser) -> Iterator[None]:
    """Chromium's own throttle spares workers, so its pages' processes are paused 15 ms in 20."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [process["id"] for process in found if process["type"] == "renderer"]
    is_over = threading.Event()

    def pause_again_and_again() -> None:
        while not is_over.is_set():
            for sent, share in ((signal.SIGSTOP, SLOWDOWN - 1), (signal.SIGCONT, 1)):
                for renderer in renderers:
                    with suppress(ProcessLookupError):
                        os.kill(renderer, sent)
                time.sleep(0.005 * share)

    thread = threading.Thread(target=pause_again_and_again)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def _moves(browser: Browser, host: Host) -> Figure:
    phone = Player(browser, f"{host.url}play.html")
    delays: list[float] = []
    phone.page.evaluate(TIME_MOVES)
    for seed in range(100):
        game = random_game(seed, 6)
        phone.load(record(players=game.setup.players))
        phone.wait_for(ALL_IS_SHOWN)
        for number, (moment, entry) in enumerate(moves_of(game), 1):
            phone.page.evaluate("expectMove()")
            phone.enter(moment, entry)
            delays.append(phone.page.evaluate("delay"))
            phone.expect_move(number)
        if len(delays) >= MOVES:
            break
    detail = f"median {statistics.median(delays):.0f} ms, {len(delays)} moves by touch"
    return Figure("site, tap to move on screen, 95th percentile", p95(delays), "ms", 100, detail)
