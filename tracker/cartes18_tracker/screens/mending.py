"""Entering another move in the past, then settling each conflict with the later ones."""

from dataclasses import replace
from typing import ClassVar

from rich.text import Text as Line
from textual.binding import Binding

from cartes18.companion.actions import Mend
from cartes18.companion.client import Client
from cartes18.companion.views import TableView
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import flowed
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.correction import CorrectionScreen
from cartes18_tracker.screens.moves import MoveScreen


class MendingScreen(MoveScreen[Mend]):
    """Dismissed with the whole mend, once no entry is left waiting."""

    BINDINGS: ClassVar = [
        Binding("t", "way_out('follow-turn')"),
        Binding("x", "way_out('drop-one')"),
        Binding("a", "way_out('drop-all')"),
        Binding("c", "correct", "set-table"),
        Binding("escape,q", "back", "give-up"),
    ]

    def __init__(self, client: Client, mend: Mend) -> None:
        super().__init__(client.lang, client.deck)
        self._client, self._mend = client, mend
        self._view = client.mending(mend)

    @property
    def table(self) -> TableView:
        return self._view.table

    def enter(self, line: str | None) -> None:
        if line is None:
            return
        mend = replace(self._mend, steps=(*self._mend.steps, line))
        view = self._client.mending(mend)
        self.digits, self.refusal = "", view.refusal
        if view.is_done:
            self.dismiss(mend)
        elif not view.refusal:
            self._mend, self._view = mend, view

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "way_out":
            return any(way.line in parameters for way in self._view.ways_out)
        return super().check_action(action, parameters)

    def action_way_out(self, line: str) -> None:
        self.enter(line)

    def action_correct(self) -> None:
        self.app.push_screen(CorrectionScreen(self._client, self._view.position), self.enter)

    def titles(self) -> list[Words]:
        return [self._view.title]

    def prompt(self, width: int) -> list[Line]:
        if self.refusal:
            return super().prompt(width)
        conflict = self.painter.paragraph(self._view.conflict, width, palette.ALERT, "✗")
        ways = (self.button(f"way_out({way.line!r})", way.label) for way in self._view.ways_out)
        return conflict + flowed(ways, width) + super().prompt(width)

    def remarks(self, width: int, height: int) -> list[Line]:
        if self._view.conflict:
            return self.painter.paragraph(self._view.request, width, palette.QUIET)[
                : max(0, height)
            ]
        return self.painter.paragraph(self._view.request, width, palette.GOOD, "•")
