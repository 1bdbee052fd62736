"""Lines of text to edit."""

from typing import ClassVar

from textual import events
from textual.binding import Binding
from textual.widgets import Input

from cartes18 import limits


class Field(Input):
    def __init__(self, value: str = "", placeholder: str = "") -> None:
        length = limits.QUESTION_LENGTH
        super().__init__(value, placeholder, max_length=length, select_on_focus=False, compact=True)
        self.cursor_blink = False

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()  # Input would keep only the first line. The screen takes them all.

    def fill(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)


class MoveField(Field):
    """Where a move is typed out. It is shown only while it has the focus."""

    BINDINGS: ClassVar = [
        Binding("enter", "submit", "confirm"),
        Binding("escape", "screen.close_line", "cancel"),
        Binding("up", "recall"),
    ]
    last_line = ""

    def action_recall(self) -> None:
        self.fill(self.last_line)

    def action_delete_left(self) -> None:
        if self.value:
            super().action_delete_left()
        else:
            self.post_message(self.Submitted(self, ""))
