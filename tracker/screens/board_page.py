"""A screen with the table at the top and a desk of words and buttons below."""

from rich.text import Text as Line
from textual.app import ComposeResult

from cartes18.rules.table import Setup
from tracker.drawing.board import draw_board
from tracker.drawing.lines import cropped, joined
from tracker.drawing.pen import Pen
from tracker.drawing.scene import Scene
from tracker.screens.page import Page
from tracker.widgets.panel import Panel

_ROOMY = 9


class BoardPage(Page):
    def __init__(self, pen: Pen, setup: Setup) -> None:
        super().__init__(pen, setup.deck)
        self.setup = setup

    def scene(self) -> Scene:
        raise NotImplementedError

    def desk(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Panel(lambda w, h: draw_board(self.pen, self.scene(), w, h), id="board")
        yield Panel(self._desk_that_fits, id="desk")

    def _desk_that_fits(self, width: int, height: int) -> list[Line]:
        margin = [Line()] * (height >= _ROOMY)
        lines = margin + self.desk(width, height - len(margin))
        if 0 < height < len(lines):
            lines[height - 1 :] = [cropped(joined(lines[height - 1], " …"), width)]
        return lines
