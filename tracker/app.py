"""The app: it hands each key to the screen on top, and changes screens when they ask."""

import asyncio
import signal
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.message import Message

from cartes18.errors import Cartes18Error
from cartes18.session.host import Damaged, Host
from cartes18.text.language import Lang
from tracker import screens
from tracker.drawing.pen import Pen
from tracker.encoding import filters_for
from tracker.events import Begin, Clicked, Close, CopyLegalPart, Input, Open, Press, Resume
from tracker.keyboard import input_of
from tracker.screens.page import Page

_QUIT_KEYS = ("ctrl+c", "ctrl+q")
_TERMINATED = 128 + signal.SIGTERM  # As a shell reports it.


class NextPress(Message):
    """Queued behind whatever the last press asked for, so the next one finds the right screen."""


class Tracker(App[None]):
    """Starts at the host's open game, else at a damaged file, else at the set-up."""

    CSS_PATH = "tracker.tcss"
    TITLE = "18 Cartes"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self, host: Host, lang: Lang, damaged: Damaged | None = None, offer_resume: bool = False
    ) -> None:
        super().__init__(ansi_color=True)
        self.theme = "ansi-dark"  # The terminal's own paper and ink, be they light or dark.
        self.host = host
        self.is_busy = False
        self._pen = Pen(lang, has_colour=not self.no_color)
        self._damaged = damaged
        self._offer_resume = offer_resume
        self._presses: deque[Input] = deque()
        self._last_click: tuple[Press, ...] = ()
        self._likenesses = filters_for(sys.stderr)

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._likenesses]

    async def on_mount(self) -> None:
        # Left to itself, `kill` would leave the terminal without a cursor and spouting mouse codes.
        with suppress(NotImplementedError):  # Windows.
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGTERM, self.exit, None, _TERMINATED)
        await self.push_screen(self._first_page())

    async def on_event(self, event: events.Event) -> None:
        # Textual would send keys to whatever has the focus, which lags behind quick typing.
        if isinstance(event, events.Key | events.Paste):
            self._queue([input_of(event)])
        else:
            await super().on_event(event)

    def on_clicked(self, message: Clicked) -> None:
        # The second half of a double click must not hit what the first brought under the pointer.
        is_stray = message.is_second_click and message.presses != self._last_click
        if message.screen is self.screen and not is_stray:
            self._last_click = message.presses
            self._queue(message.presses)

    def on_next_press(self) -> None:
        if not self._presses:
            self.is_busy = False
            self.page.redraw()
        elif (press := self._presses.popleft()) in _QUIT_KEYS or (
            press == "q" and self.page.is_cramped
        ):
            self.exit()
        else:
            with self._refusals():
                self.page.receive(press)
            self.post_message(NextPress())

    async def on_open(self, message: Open) -> None:
        await self.push_screen(message.page)

    async def on_close(self, message: Close) -> None:
        if self.page.is_first:
            self._presses.clear()
            self.exit()
            return
        await self.pop_screen()
        if message.entry:
            with self._refusals():
                self.page.enter(message.entry)

    async def on_choose_table(self) -> None:
        await self.push_screen(screens.SetupPage(self._pen, self.host))

    async def on_begin(self, message: Begin) -> None:
        with self._refusals():
            self.host.begin(message.seating)
            table = await self._show_table()
            if message.under_way:
                await self.push_screen(table.correction())

    async def on_resume(self, message: Resume) -> None:
        with self._refusals():
            if isinstance(opened := self.host.resume(message.path), Damaged):
                await self.push_screen(screens.DamagePage(self._pen, opened))
            else:
                await self._show_table()

    async def on_copy_legal_part(self, message: CopyLegalPart) -> None:
        self.host.copy_legal_part(message.damaged)
        await self._show_table()

    def _first_page(self) -> Page:
        if self._damaged:
            return screens.DamagePage(self._pen, self._damaged)
        if self.host.session:
            return screens.TablePage(self._pen, self.host, self._offer_resume)
        if self._offer_resume and (games := list(self.host.saved_games())):
            return screens.ResumePage(self._pen, games)
        return screens.SetupPage(self._pen, self.host)

    async def _show_table(self) -> "screens.TablePage":
        while not self.page.is_first:
            await self.pop_screen()
        await self.switch_screen(table := screens.TablePage(self._pen, self.host))
        return table

    def _queue(self, presses: Iterable[Input]) -> None:
        self._presses.extend(presses)
        if not self.is_busy:
            self.is_busy = True
            self.post_message(NextPress())

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except Cartes18Error as error:
            self.page.refuse(error)
