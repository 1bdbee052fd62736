"""The page for phones: from a tap to the other phones, the first visit, and the server's memory."""

import json
import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measure import Figure
from benchmarks.taps import IN_BROWSER, new_stream, tap_figures
from cartes18.record.writing import write_record
from tests.companion.games import random_game
from tests.webapp.phones import PHONE, launch
from tests.webapp.serving import serve_command

ACTIONS = 10_000
RECONNECTIONS = 1_000


def figures(folder: Path) -> Iterator[Figure]:
    os.environ.update(XDG_DATA_HOME=str(folder), XDG_CONFIG_HOME=str(folder))
    file, game = folder / "game.yaml", random_game(1, players=6, length=20)
    write_record(file, game.setup, game.entries)
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        with serve_command(file) as (_, url):
            yield Figure("first visit", _first_visit(browser, url) / 1000, "KB", 400)
        for in_browser in IN_BROWSER:
            yield from tap_figures(browser, folder, in_browser)
    yield _memory(file)


def _first_visit(browser: Browser, url: str) -> int:
    """The bytes received, headers included, until the table shows its cards in its fonts."""
    size = dict(zip(("width", "height"), PHONE, strict=True))
    with closing(browser.new_context(viewport=size, is_mobile=True, locale="fr")) as context:
        page, sizes = context.new_page(), []
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        page.goto(url)
        page.wait_for_selector("#card-back", state="attached")
        page.wait_for_timeout(2000)
        first_event = page.evaluate("document.getElementById('screen').outerHTML.length")
    return int(sum(sizes) + first_event)


def _memory(file: Path) -> Figure:
    """After a tenth of the work, which fills the caches, and then after all of it."""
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
                new_stream(url, stack, "en").readline()
                for action in ("Undo", "Redo") * (actions // reconnections // 2):
                    revision = int(re.findall(r'data-revision="(\d+)"', screen)[0])
                    body = json.dumps({"revision": revision, "action": action})
                    phone.request("POST", f"{address.path}act", body)
                    screen = json.load(phone.getresponse())["screen"]
