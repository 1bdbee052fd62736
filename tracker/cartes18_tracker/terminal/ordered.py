"""An app in which quick typing is never lost or sent to the wrong screen."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from textual import events
from textual.dom import DOMNode
from textual.errors import NoWidget
from textual.widgets import Input

from cartes18 import limits
from cartes18.files.tree import split_lines
from cartes18.text.spelling import is_control
from cartes18_tracker.terminal.guard import GuardedApp, guard

_MOUSE = (events.MouseDown, events.MouseUp, events.MouseScrollUp, events.MouseScrollDown)
_ORDERED = (events.Key, events.Paste, *_MOUSE)
# A key rises to its binding, whose action posts a message, whose handler calls back a screen.
_PASSES = 3
_LONGEST_WAIT = 10  # Seconds, for a widget that was removed before it could answer.


class OrderedApp(GuardedApp):
    """An app that holds each key or click until all that the one before set off is done.

    Textual sends a key to what has the focus as it arrives, even if the key before it is still on
    its way to open another screen.
    """

    def __init__(self, report: Callable[[Exception], str]) -> None:
        super().__init__(report)
        self.inputs: asyncio.Queue[events.Event] = asyncio.Queue()
        self._released: events.Event | None = None
        self._last_press: events.MouseDown | None = None

    def on_ready(self) -> None:
        self.run_worker(self._release_inputs())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, _ORDERED) and not event.is_forwarded and event is not self._released:
            self.inputs.put_nowait(event)
        else:
            await super().on_event(event)

    async def deliver(self, event: events.Event) -> None:
        """Hand one input to Textual, and wait for what it sets off."""
        self._released = event
        self.post_message(event)
        await self._settle(self._widget_under(event))

    async def _release_inputs(self) -> None:
        await self._settle(None)
        is_ignored = False
        while True:
            event = self._normalised(await self.inputs.get())
            if not isinstance(event, events.MouseUp):
                is_ignored = isinstance(event, events.MouseDown) and self._is_ignored(event)
            if not is_ignored and self.return_code is None:
                with guard(self):
                    await self.deliver(event)
            self.inputs.task_done()

    async def _settle(self, clicked: DOMNode | None) -> None:
        """Follow messages up to the app, until the screen and the focus stay as they are."""
        passes, before = 0, None
        while passes < _PASSES and self.screen_stack:
            start = self.focused or self.screen
            passes, before = (passes + 1 if start is before else 1), start
            clicked_path = clicked.ancestors_with_self if clicked else []
            for node in clicked_path + start.ancestors_with_self:
                answered = asyncio.Event()
                if node.call_later(answered.set):
                    with suppress(TimeoutError):
                        async with asyncio.timeout(_LONGEST_WAIT):
                            await answered.wait()

    def _widget_under(self, event: events.Event) -> DOMNode | None:
        with suppress(NoWidget):
            if isinstance(event, events.MouseEvent):
                return self.get_widget_at(event.screen_x, event.screen_y)[0]
        return None

    def _is_ignored(self, press: events.MouseDown) -> bool:
        """A double click counts once: it would draw for two players, or hit the next screen."""
        last, self._last_press = self._last_press, press
        return press.button != 1 or (
            last is not None
            and press.time - last.time <= self.CLICK_CHAIN_TIME_THRESHOLD
            and press.screen_offset.get_distance_to(last.screen_offset) <= 1
            and not self.screen.get_style_at(*press.screen_offset).meta.get("repeats")
        )

    def _normalised(self, event: events.Event) -> events.Event:
        if isinstance(event, events.Paste):
            lines = split_lines(event.text[: limits.QUESTION_LENGTH])
            lines = ["".join(" " if is_control(c) else c for c in line) for line in lines]
            return events.Paste("\n".join(line for line in lines if line.strip()))
        if isinstance(event, events.Key):
            if event.character == "\n":  # Enter, typed before the terminal was ours.
                return events.Key("enter", "\r")
            letter = event.character or ""
            if letter.isupper() and not isinstance(self.focused, Input):
                # Caps Lock is how many French typists reach the digits.
                return events.Key(letter.lower(), letter.lower())
        return event
