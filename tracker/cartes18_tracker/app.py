"""The app: the terminal's own colours, a clean end, and the first screen."""

import asyncio
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import ClassVar

from textual import events
from textual.binding import Binding
from textual.dom import DOMNode
from textual.driver import Driver
from textual.filter import LineFilter
from textual.reactive import Reactive

from cartes18.companion.client import Client
from cartes18_tracker.screens.base import BaseScreen, Opened
from cartes18_tracker.terminal.driver import adapted, terminal_is_gone
from cartes18_tracker.terminal.encoding import filters_for
from cartes18_tracker.terminal.ordered import OrderedApp

_TERMINATED, _HUNG_UP = 143, 129  # As a shell reports SIGTERM and SIGHUP.


class BaseApp(OrderedApp):
    """Shows `BaseScreen`s. A subclass pushes the first as it is mounted."""

    CSS_PATH = "tracker.tcss"
    TITLE = "18 Cartes"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]
    # The terminal's own paper and ink, be they light or dark. Set later, it would restyle the app.
    theme = Reactive("ansi-dark")

    def __init__(self) -> None:
        super().__init__(ansi_color=True)
        self.after_first_screen: Callable[[], None] = lambda: None
        self._encoding_filters = filters_for(sys.stderr)

    def get_driver_class(self) -> type[Driver]:
        return adapted(super().get_driver_class())

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._encoding_filters]

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        if node.is_attached:  # A widget that is still being built is styled once it is mounted.
            super().update_styles(node, animate)

    def on_mount(self) -> None:
        # Left to itself, `kill` would leave the terminal without a cursor and spouting mouse codes.
        with suppress(NotImplementedError):  # Windows.
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGTERM, self.exit, None, _TERMINATED)
            loop.add_signal_handler(signal.SIGHUP, self.exit, None, _HUNG_UP)
        if not self.is_headless:
            self.set_interval(0.5, self._end_without_terminal)

    def on_ready(self) -> None:
        self.call_after_refresh(self.after_first_screen)

    async def deliver(self, event: events.Event) -> None:
        screen = self.screen
        if not isinstance(screen, BaseScreen):
            return
        if screen.is_cramped:
            # Nobody would see what any other key did.
            if isinstance(event, events.Key) and event.key in ("q", "ctrl+c", "ctrl+q"):
                self.exit()
        else:
            await screen.is_whole.wait()
            refusal = screen.refusal
            await super().deliver(event)
            # A refusal lasts until the next key, or until the end of the next click.
            if screen.refusal is refusal and not isinstance(event, events.MouseDown):
                screen.refusal = None
        if self.inputs.empty():
            self.redraw()

    def redraw(self) -> None:
        if self.return_code is None and isinstance(self.screen, BaseScreen):
            self.screen.redraw()

    def _end_without_terminal(self) -> None:
        if terminal_is_gone():  # No SIGHUP comes under `nohup` or `setsid`.
            self.exit(None, _HUNG_UP)


class Tracker(BaseApp):
    """Starts at the open game; else at a file to decide on, the saved games or the set-up."""

    def __init__(self, client: Client, offer_resume: bool = False) -> None:
        super().__init__()
        self.client = client
        self._offer_resume = offer_resume

    def on_mount(self) -> None:
        if self.client.view().game:
            self._show_table("ready", self._offer_resume)
        else:
            self.push_screen(self._opening_screen(), self._show_table)

    def _opening_screen(self) -> BaseScreen[Opened]:
        client, decision = self.client, self.client.view().refusal
        games = list(client.saved_games()) if self._offer_resume else []
        if decision or games:
            from cartes18_tracker.screens.menus import DecisionScreen, SavedGamesScreen

            return DecisionScreen(client, decision) if decision else SavedGamesScreen(client, games)
        from cartes18_tracker.screens.setup import SetupScreen

        return SetupScreen(client)

    def _show_table(self, opened: Opened | None, offer_resume: bool = False) -> None:
        from cartes18_tracker.screens.table import (
            TableScreen,  # The other first screens do without it.
        )

        if opened is None:
            self.exit()
        else:
            self.push_screen(table := TableScreen(self.client, offer_resume))
            if opened == "under-way":
                table.action_correct()
