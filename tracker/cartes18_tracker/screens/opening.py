"""Opening a game: the games to resume, and the ways to open a file that cannot simply go on."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from rich.text import Text as Line
from textual.binding import Binding

from cartes18.companion.actions import Action, Resume
from cartes18.companion.client import Client
from cartes18.companion.views import Refusal, SavedGameView
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.banner import draw_town
from cartes18_tracker.drawing.lines import banner
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import BaseScreen, Opened
from cartes18_tracker.screens.menu import MOST_PROBLEM_LINES, Item, MenuScreen
from cartes18_tracker.screens.setup import SetupScreen

say = Catalogue(__file__, "screens")


class _OpeningScreen(MenuScreen[Opened]):
    """A menu that is dismissed once one of its items has opened a game."""

    def __init__(self, client: Client, items: list[Item]) -> None:
        super().__init__(client.lang, client.deck, items)
        self.client = client

    def _open(self, action: Action | None) -> None:
        assert action  # Only the remedies of a move have none.
        open_game(self, self.client, action, self._close_if)

    def _close_if(self, opened: Opened | None) -> None:
        if opened:
            self.dismiss(opened)


class SavedGamesScreen(_OpeningScreen):
    """The games to resume, and a new one."""

    BINDINGS: ClassVar = [Binding("n", "new_game")]

    def __init__(self, client: Client, games: list[SavedGameView]) -> None:
        revision = client.view().revision
        items = [
            Item(game.title, game.detail, partial(self._open, Resume(revision, game.id)), game.file)
            for game in games
        ]
        # A new game comes second, where it is always in view.
        items.insert(1, Item(say("new"), say("new-detail"), self.action_new_game))
        super().__init__(client, items)
        self._question = say("resume" if games else "no-saved-game")

    def action_new_game(self) -> None:
        self.app.push_screen(SetupScreen(self.client), self._close_if)

    def titles(self) -> list[Words]:
        return [say("saved-games")]

    def introduction(self, width: int) -> list[Line]:
        question = banner([self.painter.write(self._question)], width, palette.STRONG)
        return [*draw_town(self.painter.deck, width), Line(), *question]


class DecisionScreen(_OpeningScreen):
    """The ways to open a file that is damaged, or older than its spare record."""

    def __init__(self, client: Client, decision: Refusal) -> None:
        items = [Item(r.label, r.detail, partial(self._open, r.action)) for r in decision.remedies]
        super().__init__(
            client, [*items, Item(say("leave"), say("leave-detail"), self.action_back)]
        )
        self._decision = decision

    def titles(self) -> list[Words]:
        return [say("opening")]

    def introduction(self, width: int) -> list[Line]:
        title = self.painter.paragraph(self._decision.title, width, palette.STRONG)
        return [*title, Line(), *self.painter.refusal(self._decision, width)[:MOST_PROBLEM_LINES]]


def open_game(
    screen: BaseScreen[Any], client: Client, action: Action, then: Callable[[Opened | None], None]
) -> None:
    """Send an action that opens a game, by way of a menu if someone must decide how."""
    refusal = client.send(action)
    if refusal is None:
        then("ready")
    elif refusal.title:
        screen.app.push_screen(DecisionScreen(client, refusal), then)
    else:
        screen.refusal = refusal
