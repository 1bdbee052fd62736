"""The app: the terminal's own colours, a clean end, and the first screen."""

import asyncio
import signal
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter

from cartes18.companion.client import Client
from cartes18.companion.failures import report_failure
from cartes18.storage.disk import DiskStorage
from cartes18.text.language import Lang
from cartes18_tracker.screens.base import BaseScreen, Opened
from cartes18_tracker.screens.decision import DecisionScreen
from cartes18_tracker.screens.opening import SavedGamesScreen
from cartes18_tracker.screens.setup import SetupScreen
from cartes18_tracker.screens.table import TableScreen
from cartes18_tracker.terminal.colours import NearestColours
from cartes18_tracker.terminal.driver import adapted, terminal_is_gone
from cartes18_tracker.terminal.guard import guard
from cartes18_tracker.terminal.ordered import OrderedApp

_TERMINATED, _HUNG_UP = 143, 129  # As a shell reports SIGTERM and SIGHUP.


class BaseApp(OrderedApp):
    """An app of `BaseScreen`s. A subclass pushes the first as it is mounted."""

    CSS_PATH = Path(__file__).with_name("tracker.tcss")
    TITLE = "18 Cartes"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(self, lang: Lang) -> None:
        super().__init__(lambda error: report_failure(error, DiskStorage()).render(lang))
        self.theme = "ansi-dark"  # The terminal's own paper and ink, be they light or dark.

    def get_driver_class(self) -> type[Driver]:
        return adapted(super().get_driver_class())

    def get_line_filters(self) -> Sequence[LineFilter]:
        has_few_colours = self.console.color_system == "256" and not self.is_headless
        return [*super().get_line_filters(), *([NearestColours()] if has_few_colours else [])]

    def on_mount(self) -> None:
        # Left to itself, `kill` would leave the terminal without a cursor and spouting mouse codes.
        with suppress(NotImplementedError):  # Windows.
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGTERM, self.exit, None, _TERMINATED)
            loop.add_signal_handler(signal.SIGHUP, self.exit, None, _HUNG_UP)
        if not self.is_headless:
            self.set_interval(0.5, self._end_without_terminal)

    async def deliver(self, event: events.Event) -> None:
        screen = self.screen
        if not isinstance(screen, BaseScreen):
            return
        if screen.is_too_small:
            # Nobody would see what any other key did.
            if isinstance(event, events.Key) and event.key in ("q", "ctrl+c", "ctrl+q"):
                self.exit()
        else:
            if not isinstance(event, events.MouseUp):
                self.clear_notifications()
            refusal = screen.refusal
            await super().deliver(event)
            # A refusal lasts until the next key, or until the end of the next click.
            if screen.refusal is refusal and not isinstance(event, events.MouseDown):
                screen.refusal = None
        if self.inputs.empty():
            self.redraw()

    def redraw(self) -> None:
        if self.return_code is None and isinstance(self.screen, BaseScreen):
            with guard(self):
                self.screen.redraw()

    def _end_without_terminal(self) -> None:
        if terminal_is_gone():  # No SIGHUP comes under `nohup` or `setsid`.
            self.exit(None, _HUNG_UP)


class Tracker(BaseApp):
    """The app of `track`.

    It starts at the open game; else at a file to decide on, the saved games or the set-up.
    """

    def __init__(self, client: Client, offer_resume: bool = False) -> None:
        super().__init__(client.lang)
        self.client = client
        self._offer_resume = offer_resume

    def on_mount(self) -> None:
        if self.client.view().game:
            self._show_table("ready", self._offer_resume)
        else:
            self.push_screen(self._opening_screen(), self._show_table)

    def _opening_screen(self) -> BaseScreen[Opened]:
        client, decision = self.client, self.client.view().refusal
        if decision:
            return DecisionScreen(client, decision)
        has_games = self._offer_resume and (client.saved.recent() or client.saved.deleted())
        return SavedGamesScreen(client) if has_games else SetupScreen(client)

    def _start_again(self, _: None) -> None:
        """The evening's only game was deleted."""
        self.push_screen(SavedGamesScreen(self.client), self._show_table)

    def _show_table(self, opened: Opened | None, offer_resume: bool = False) -> None:
        if opened is None:
            self.exit()
        else:
            self.push_screen(table := TableScreen(self.client, offer_resume), self._start_again)
            if opened == "under-way":
                table.action_correct()
