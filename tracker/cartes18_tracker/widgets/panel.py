"""A widget that shows whatever lines a function draws."""

from collections.abc import Callable
from itertools import zip_longest

from rich.text import Text as Line
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import styled, wrapped
from cartes18_tracker.terminal.guard import log_failure

# From a width and a height to lines.
Drawing = Callable[[int, int], list[Line]]


class Panel(Widget):
    """Shows the lines that `draw` gives for its size; or, if that fails, says so."""

    def __init__(self, draw: Drawing, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False  # What can be clicked keeps its own colours.
        self._draw = draw
        self._lines: list[Line] = []
        self._drawn_for = Size()

    def redraw(self) -> None:
        """Draw again, and repaint only the rows that have changed."""
        old = self._lines
        self._draw_at(self.size)
        if self.styles.is_auto_height and len(self._lines) != len(old):
            self.refresh(layout=True)
        elif rows := [y for y, (a, b) in enumerate(zip_longest(old, self._lines)) if a != b]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in rows))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines_for(width, viewport.height)) if width else 0

    def render_line(self, y: int) -> Strip:
        if self._drawn_for != self.size:
            self._draw_at(self.size)
        segments = self._lines[y].render(self.app.console) if y < len(self._lines) else ()
        style = self.rich_style
        return Strip(segments).apply_style(style).adjust_cell_length(self.size.width, style)

    def _draw_at(self, size: Size) -> None:
        self._drawn_for = size
        self._lines = self._lines_for(size.width, size.height) if size.width else []

    def _lines_for(self, width: int, height: int) -> list[Line]:
        try:
            return self._draw(width, height)
        except Exception as error:
            return wrapped(styled(log_failure(self, error), palette.ALERT), width)
