"""Trying moves on a copy of the table."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text as Line
from textual.binding import Binding

from cartes18.companion.base_client import BaseClient
from cartes18.companion.views import TableView
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.drawing.rules import draw_outcome
from cartes18_tracker.screens.moves import MoveScreen

say = Catalogue(__file__, "screens")


class TryOutScreen(MoveScreen[None]):
    BINDINGS: ClassVar = [
        Binding("u", "undo", "undo"),
        Binding("escape,q,question_mark", "back", "end-trial"),
    ]

    def __init__(self, client: BaseClient) -> None:
        super().__init__(client.lang, client.deck)
        self._client = client
        self._lines: list[str] = []
        self._view = client.trial([])

    @property
    def table(self) -> TableView:
        return self._view.table

    def enter(self, line: str) -> None:
        self._try([*self._lines, line])

    def action_undo(self) -> None:
        self._try(self._lines[:-1])

    def titles(self) -> list[Words]:
        return [say("trial")]

    def asides(self) -> Iterable[Words]:
        return [say("nothing-recorded")]

    def remarks(self, width: int, height: int) -> list[Line]:
        if outcome := self._view.outcome:
            return draw_outcome(self.painter, outcome, width)
        return self.painter.paragraph(say("try-anything"), width, palette.GOOD, "•")

    def _try(self, lines: list[str]) -> None:
        view = self._client.trial(lines)
        self.refusal = view.refusal
        if not view.refusal:
            self._lines, self._view = lines, view
