"""Driving the app with Textual's Pilot, and reading its screen as a person would."""

import asyncio
import re
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events

from tests.session.games import hosting
from tracker.app import Tracker


class Driver:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.app.CLICK_CHAIN_TIME_THRESHOLD = -1  # However quick, two clicks are not a double one.

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        """The screen, with wrapped lines joined."""
        return " ".join(" ".join(self.lines).split())

    async def keys(self, *keys):
        """Characters to type, all in one burst; a key with a name is written `<name>`."""
        for name, character in re.findall("<(.+?)>|(.)", "".join(keys), re.DOTALL):
            self.app.post_message(events.Key(name or character, character or None))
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
        """Until no key or message is waiting anywhere, and the screen is laid out."""
        app, quiet = self.app, 0
        while quiet < 3 and app.is_running and not app._exit:
            await self.pilot._wait_for_screen()
            await asyncio.sleep(0)
            app.screen._on_timer_update()
            quiet = 0 if app.is_busy or app.message_queue_size else quiet + 1


@asynccontextmanager
async def tracking(host=None, lang="en", size=(80, 24), **options):
    host = host or hosting()
    try:
        async with Tracker(host, lang, **options).run_test(size=size) as pilot:
            driver = Driver(pilot)
            await driver.settle()
            yield driver
    finally:
        host.close()
