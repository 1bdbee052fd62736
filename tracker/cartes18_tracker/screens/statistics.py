"""Games and wins across evenings."""

from typing import ClassVar

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical

from cartes18.companion.client import Client
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.banner import draw_town
from cartes18_tracker.drawing.lines import banner, cropped
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import BaseScreen
from cartes18_tracker.widgets.panel import Panel

say = Catalogue(__file__, "screens")

_LONGEST_NAME = 20


class StatisticsScreen(BaseScreen[None]):
    """A table with a row for each player."""

    AUTO_FOCUS = "DataTable"
    BINDINGS: ClassVar = [Binding("escape,q", "back", "to-game")]

    def __init__(self, client: Client) -> None:
        super().__init__(client.lang, client.deck)
        self._view = client.statistics()

    def body(self) -> ComposeResult:
        from textual.widgets import DataTable  # It would take the first screen past its budget.

        table: DataTable[Line] = DataTable(cursor_type="none", fixed_columns=1, cell_padding=0)
        if self._view.rows:
            table.add_columns(*self._cells(self._view.headings))
            table.add_rows(map(self._cells, self._view.rows))
        legend = Panel(lambda w, _: self._centred(self._view.legend, w))
        yield Vertical(Panel(self._heading), Center(table), legend, id="statistics")

    def titles(self) -> list[Words]:
        return [say("statistics")]

    def _heading(self, width: int, _height: int) -> list[Line]:
        return draw_town(self.painter.deck, width) + self._centred(self._view.summary, width)

    def _centred(self, words: str, width: int) -> list[Line]:
        lines = banner(self.painter.paragraph(words, width), width, palette.PLAIN)
        return [Line(), *lines, Line()]

    def _cells(self, row: list[str]) -> list[Line]:
        name = cropped(Line(row[0], palette.STRONG), _LONGEST_NAME)
        return [name, *(Line(f"  {cell}", justify="right") for cell in row[1:])]
