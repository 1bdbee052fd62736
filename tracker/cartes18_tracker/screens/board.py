"""A screen with the board at the top, and words and buttons below."""

from rich.text import Text as Line
from textual.app import ComposeResult

from cartes18_tracker.drawing.board import draw_board
from cartes18_tracker.drawing.lines import joined
from cartes18_tracker.drawing.seat import Scene
from cartes18_tracker.screens.base import BaseScreen, Result
from cartes18_tracker.widgets.panel import Panel

_LEAST_BOARD, _MOST_CONTROLS, _ROOMY_CONTROLS = 13, 11, 9


class BoardScreen(BaseScreen[Result]):
    """A screen that draws a subclass's `scene` as the board, and its `controls` below."""

    def scene(self) -> Scene:
        raise NotImplementedError

    def controls(self, width: int, height: int) -> list[Line]:
        """The board gives way to lines beyond `height`, so that no sentence is ever cut."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Panel(self._draw, id="table")

    def _draw(self, width: int, height: int) -> list[Line]:
        room = min(height - _LEAST_BOARD, height * 2 // 5, _MOST_CONTROLS)
        margin = [Line()] * (room >= _ROOMY_CONTROLS)
        controls = self.controls(width - 2, room - len(margin))
        controls = margin * (len(controls) < room) + [joined(" ", line) for line in controls]
        rest = max(0, height - max(room, len(controls)))
        board = draw_board(self.painter, self.scene(), width, rest)
        return (board + [Line()] * rest)[:rest] + controls
