"""Driving the app with Textual's Pilot, and reading its screen as a person would."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress

from rich.cells import cell_len
from textual import events
from textual.binding import Binding

from cartes18.companion.client import Client
from cartes18_tracker.app import Tracker
from scripts.tracker_picture import strips_of
from tests.companion.games import client_on


def key_event(key):
    """As Textual's parser makes it, from a character or from a key's name."""
    if len(key) > 1:
        return events.Key(key, None)
    binding, *_ = Binding.make_bindings([("comma" if key == "," else key.strip() or "space", "")])
    return events.Key(binding.key, key)


class Driver:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.app.CLICK_CHAIN_TIME_THRESHOLD = -1  # However quick, two clicks are not a double one.

    @property
    def lines(self):
        return [strip.text for strip in strips_of(self.app)]

    @property
    def text(self):
        """The screen, with wrapped lines joined."""
        return " ".join(" ".join(self.lines).split())

    async def keys(self, *keys):
        """Characters to type, all in one burst; a key with a name is written `<name>`."""
        for name, character in re.findall("<(.+?)>|(.)", "".join(keys), re.DOTALL):
            self.app.post_message(key_event(name or character))
        await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def click(self, words, nth=0, left_of=None):
        """Click where these words are shown, counting from the top; -1 is the last place."""
        places = [
            (cell_len(line[: match.end() - len(words.lstrip())]), y)
            for y, line in enumerate(self.lines)
            for match in re.finditer(r"(?<!\w)" + re.escape(words), line[:left_of])
        ]
        assert places, f"{words!r} is not on:\n" + "\n".join(self.lines)
        await self.click_at(*places[nth])

    async def click_at(self, x, y):
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.settle()

    async def settle(self):
        """Until no key is waiting, and the screen is laid out."""
        await self.pilot.pause(0)
        while self.app.return_code is None:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.app.inputs.join(), 1)
                break
        for _ in range(3):
            if self.app.return_code is None:
                await self.pilot.pause(0)


@asynccontextmanager
async def driven(app, size, driver_class=Driver, may_fail=False):
    """The app goes on after a bug, but a test must not."""
    failures = []
    if not may_fail:
        app.report = lambda error: failures.append(error) or "failed"
    try:
        async with app.run_test(size=size, notifications=True) as pilot:
            driver = driver_class(pilot)
            await driver.settle()
            yield driver
    finally:
        if failures:
            raise failures[0]


@asynccontextmanager
async def tracking(client=None, lang="en", size=(80, 24), may_fail=False, **options):
    client = client or client_on()
    client = Client(client.companion, lang)
    try:
        async with driven(Tracker(client, **options), size, may_fail=may_fail) as driver:
            yield driver
    finally:
        client.companion.close()
