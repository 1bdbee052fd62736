"""Screens with the board at the top, and words and buttons below."""

from typing import ClassVar

from rich.text import Text as Line
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from cartes18.companion.lines import DISCARD_LETTER, SIDE_LETTERS
from cartes18.companion.views import Refusal
from cartes18.text.phrases import Catalogue
from tracker.drawing.board import draw_board
from tracker.drawing.lines import cropped, joined
from tracker.drawing.seat import Scene
from tracker.keypad import edited
from tracker.screens.base import BaseScreen, Result
from tracker.widgets.panel import Panel

say = Catalogue(__file__, "screens")

_ROOMY = 9


class BoardScreen(BaseScreen[Result]):
    def scene(self) -> Scene:
        raise NotImplementedError

    def controls(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Panel(lambda w, h: draw_board(self.painter, self.scene(), w, h), id="board")
        yield Panel(self._controls_that_fit, id="controls")

    def _controls_that_fit(self, width: int, height: int) -> list[Line]:
        margin = [Line()] * (height >= _ROOMY)
        lines = margin + self.controls(width, height - len(margin))
        if 0 < height < len(lines):
            lines[height - 1 :] = [cropped(joined(lines[height - 1], " …"), width)]
        return lines


class NumberScreen(BoardScreen[Result]):
    """`digits` wait, with no time-out, for the key that says what to do with them."""

    BINDINGS: ClassVar = [Binding(key, f"card({key!r})") for key in (*SIDE_LETTERS, DISCARD_LETTER)]
    digits = ""

    def place_card(self, card: int, letter: str) -> None:
        """Do with a card what the letter after its number says."""
        raise NotImplementedError

    def action_card(self, letter: str) -> None:
        if digits := self.take_digits():
            self.place_card(int(digits), letter)
        else:
            self.refusal = Refusal([self.painter.plain(say("number-first", key=letter))])

    def take_digits(self) -> str:
        digits, self.digits = self.digits, ""
        return digits

    def on_key(self, event: events.Key) -> None:
        key = (event.is_printable and event.character) or event.key
        if (digits := edited(self.digits, key)) is not None:
            self.digits = digits
            event.stop()

    def action_type(self, key: str) -> None:
        self.digits = edited(self.digits, key) or ""
