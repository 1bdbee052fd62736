"""Looking at a saved game, which changes nothing until it is reopened or deleted."""

from typing import ClassVar

from rich.text import Text as Line
from textual.binding import Binding

from cartes18 import limits
from cartes18.companion.actions import Delete, Resume
from cartes18.companion.client import Client
from cartes18.companion.views import HistoryView
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import flowed
from cartes18_tracker.drawing.log import draw_history
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.drawing.seat import Scene
from cartes18_tracker.screens.base import Opened
from cartes18_tracker.screens.board import BoardScreen
from cartes18_tracker.screens.decision import send_asking

say = Catalogue(__file__, "saved-games")

_SPAN = 10


class LookScreen(BoardScreen[Opened]):
    """A game that can be read, move by move. It is dismissed as "ready" once opened or deleted."""

    BINDINGS: ClassVar = [
        Binding("up,left", "step(-1)", "earlier"),
        Binding("down,right", "step(1)", "later"),
        Binding("home", f"step(-{limits.MOVES})"),
        Binding("end", f"step({limits.MOVES})"),
        Binding("r", "open"),
        Binding("x,delete", "delete"),
        Binding("escape,q", "back", "back"),
    ]

    def __init__(self, client: Client, game: str) -> None:
        self._client = client
        self._view = client.saved.look(game, limits.MOVES, _SPAN)
        super().__init__(client.lang, client.saved.setup(game).deck)

    @property
    def _history(self) -> HistoryView:
        assert self._view.history
        return self._view.history

    def action_step(self, step: int) -> None:
        self._view = self._client.saved.look(self._view.game.id, self._history.number + step, _SPAN)

    def action_open(self) -> None:
        self._send(Resume)

    def action_delete(self) -> None:
        self._send(Delete)

    def titles(self) -> list[Words]:
        place = say("place", number=self._history.number, count=self._history.count)
        return [self._view.game.title, place]

    def asides(self) -> list[Words]:
        return [self._view.evening]

    def scene(self) -> Scene:
        return Scene(self._history.board)

    def controls(self, width: int, height: int) -> list[Line]:
        view, painter = self._view, self.painter
        buttons = [self.button("open", view.opening)] if view.opening else []
        foot = [
            row
            for it in view.problems[:1]
            for row in painter.paragraph(it, width, palette.TURN, "!")
        ]
        foot += painter.refusal(self.refusal, width)
        foot += flowed([*buttons, self.button("delete", say("delete"))], width)
        return [*draw_history(self._history, width, max(1, height - len(foot) - 1)), Line(), *foot]

    def _send(self, kind: type[Resume | Delete]) -> None:
        def close(done: Opened | None) -> None:
            if done:
                self.dismiss(done)

        send_asking(
            self, self._client, kind(self._client.view().revision, self._view.game.id), close
        )
