"""Putting names and seats right during a game."""

from dataclasses import replace

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from cartes18.companion.client import Client
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import Opened
from cartes18_tracker.screens.chairs import ChairsScreen
from cartes18_tracker.screens.decision import send_asking
from cartes18_tracker.widgets.panel import Panel
from cartes18_tracker.widgets.setting import Setting

say = Catalogue(__file__, "screens")


class SeatsScreen(ChairsScreen[None]):
    """The form that renames and moves the players of the open game."""

    AUTO_FOCUS = "Field"
    CAN_DRAW_LOTS = False

    def __init__(self, client: Client) -> None:
        self._seats = seats = client.seats()
        super().__init__(client.lang, client.deck, seats.players, seats.first, say("reseat"))
        self._client, plain = client, self.painter.plain
        choices = {"stay": plain(say("moves-stay")), "follow": plain(say("moves-follow"))}
        self._moves = Setting(choices, "stay")
        self.labels[self._moves] = say("moves-so-far")

    def body(self) -> ComposeResult:
        with Vertical(id="sheet"):
            yield Panel(lambda *_: [self.chairs_heading()])
            yield self.chairs()
            yield self.rows(self.settings(), "settings")
            yield Horizontal(*self.buttons, id="buttons")
            yield Panel(self._remarks, id="remarks")

    def titles(self) -> list[Words]:
        return [say("seats")]

    def label(self, description: str) -> Words | None:
        return super().label("confirm" if description == "start" else description)

    def action_submit(self) -> None:
        if not self.spread_lists():
            follow = self._moves.value == "follow"
            seats = replace(
                self._seats, players=self.players, first=self.first, cards_follow=follow
            )
            send_asking(self, self._client, seats, self._close_if)

    def _close_if(self, done: Opened | None) -> None:
        if done:
            self.dismiss()

    def _remarks(self, width: int, _height: int) -> list[Line]:
        how = self.painter.paragraph(say("how-to-reseat"), width, mark=" ")
        return [Line(), *(self.painter.refusal(self.refusal, width) or how)]
