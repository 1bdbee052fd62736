"""Stepping through the game, and choosing the move to change."""

from typing import ClassVar

from rich.text import Text as Line
from textual.binding import Binding

from cartes18 import limits
from cartes18.companion.actions import Action, Edit, Mend, Redo, Undo
from cartes18.companion.client import Client
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing.lines import flowed
from cartes18_tracker.drawing.log import draw_history
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.drawing.seat import Scene
from cartes18_tracker.screens.board import BoardScreen
from cartes18_tracker.screens.mending import carry_through

say = Catalogue(__file__, "screens")

UNDO_AND_REDO = (Binding("u,ctrl+z", "undo", "undo"), Binding("y,ctrl+y", "redo", "redo"))
_SPAN = 10
_EDITS = ("change", "insert", "remove")


class HistoryScreen(BoardScreen[None]):
    """The list of moves, under the table as it was just after the chosen one."""

    BINDINGS: ClassVar = [
        Binding("up,left", "step(-1)", "earlier"),
        Binding("down,right", "step(1)", "later"),
        Binding("pageup", f"step(-{_SPAN})"),
        Binding("pagedown", f"step({_SPAN})"),
        Binding("home", f"step(-{limits.MOVES})"),
        Binding("end", f"step({limits.MOVES})"),
        Binding("e,enter", "edit('change')"),
        Binding("i", "edit('insert')"),
        Binding("x,delete", "edit('remove')"),
        *UNDO_AND_REDO,
        Binding("escape,h,q", "back", "to-game"),
    ]

    def __init__(self, client: Client) -> None:
        super().__init__(client.lang, client.deck)
        self._client = client
        self._view = client.history(limits.MOVES, _SPAN)

    def action_step(self, step: int) -> None:
        self._view = self._client.history(self._view.number + step, _SPAN)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def action_edit(self, edit: Edit) -> None:
        if not self._view.number:
            return
        mend = Mend(self._client.view().revision, edit, self._view.number)
        carry_through(self, self._client, mend, self._act)

    def action_undo(self) -> None:
        self._act(Undo(self._client.view().revision))

    def action_redo(self) -> None:
        self._act(Redo(self._client.view().revision))

    def titles(self) -> list[Words]:
        return [
            say("label-history"),
            say("place", number=self._view.number, count=self._view.count),
        ]

    def scene(self) -> Scene:
        return Scene(self._view.board)

    def controls(self, width: int, height: int) -> list[Line]:
        buttons = (self.button(f"edit({edit!r})", say(f"edit-{edit}")) for edit in _EDITS)
        foot = flowed(buttons, width) if self._view.number else [Line()]
        foot = self.painter.refusal(self.refusal, width) or foot
        return [*draw_history(self._view, width, max(1, height - len(foot) - 1)), Line(), *foot]

    def _act(self, action: Action) -> None:
        self.refusal = self._client.send(action)
        self.action_step(0)
