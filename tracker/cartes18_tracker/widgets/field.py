"""Lines of text to edit."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.binding import Binding
from textual.widgets import Input

from cartes18 import limits
from cartes18.companion.views import Offer


class Field(Input):
    """One line of text, of bounded length."""

    def __init__(self, value: str = "", placeholder: str = "") -> None:
        length = limits.QUESTION_LENGTH
        super().__init__(value, placeholder, max_length=length, select_on_focus=False, compact=True)
        self.cursor_blink = False

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()  # Input would keep only the first line. The screen takes them all.

    def fill(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)


class CompletingField(Field):
    """Where a move or a card is typed out. Tab and the arrows go through its completions."""

    BINDINGS: ClassVar = [
        Binding("enter", "submit", "confirm"),
        Binding("tab", "complete(1)", "complete"),
        Binding("down", "complete(1)"),
        Binding("shift+tab,up", "complete(-1)"),
        Binding("escape", "screen.close_line", "cancel"),
    ]

    def __init__(self, complete: Callable[[str], list[Offer]]) -> None:
        super().__init__()
        self.last_line = ""
        self._complete = complete
        # The text that was typed, and its completions: they stay while one of them is filled in.
        self._typed: str | None = None
        self._offers: list[Offer] = []
        self._chosen: int | None = None

    @property
    def offers(self) -> list[Offer]:
        if self.value != self._typed and self.chosen is None:
            self._typed, self._offers, self._chosen = self.value, self._complete(self.value), None
        return self._offers

    @property
    def chosen(self) -> int | None:
        is_filled = self._chosen is not None and self._offers[self._chosen].line == self.value
        return self._chosen if is_filled else None

    def start(self, text: str) -> None:
        self._typed = self._chosen = None
        self.fill(text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return parameters != (1,) or action != "complete" or bool(self.offers)

    def action_complete(self, step: int) -> None:
        """Backwards, with none chosen, it calls back the last line."""
        offers, chosen = self.offers, self.chosen
        if chosen is None and step < 0:
            self.start(self.last_line)
        else:
            self._chosen = 0 if chosen is None else (chosen + step) % len(offers)
            self.fill(offers[self._chosen].line)

    def action_delete_left(self) -> None:
        if self.value:
            super().action_delete_left()
        else:
            self.post_message(self.Submitted(self, ""))
