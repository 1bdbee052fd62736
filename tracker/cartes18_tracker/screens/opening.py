"""The games worth resuming, as the tracker starts."""

from functools import partial
from typing import ClassVar

from rich.text import Text as Line
from textual.binding import Binding

from cartes18.companion.actions import Resume
from cartes18.companion.client import Client
from cartes18.companion.saved_games import SavedGameView
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.banner import draw_town
from cartes18_tracker.drawing.lines import banner
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.decision import OpeningScreen
from cartes18_tracker.screens.menu import Item
from cartes18_tracker.screens.rules import RulesScreen
from cartes18_tracker.screens.setup import SetupScreen

say = Catalogue(__file__, "screens")


class SavedGamesScreen(OpeningScreen):
    """The games to resume, and a new one."""

    BINDINGS: ClassVar = [
        Binding("n", "new_game"),
        Binding("f1,question_mark", "referee", "referee"),
    ]

    def __init__(self, client: Client, games: list[SavedGameView]) -> None:
        revision = client.view().revision
        items = [
            Item(game.title, game.detail, partial(self.send, Resume(revision, game.id)), game.file)
            for game in games
        ]
        # A new game comes second, where it is always in view.
        items.insert(1, Item(say("new"), say("new-detail"), self.action_new_game))
        super().__init__(client, items)
        self._question = say("resume" if games else "no-saved-game")

    def action_new_game(self) -> None:
        self.app.push_screen(SetupScreen(self.client), self.close_if)

    def action_referee(self) -> None:
        self.app.push_screen(RulesScreen(self.client))

    def titles(self) -> list[Words]:
        return [say("saved-games")]

    def introduction(self, width: int) -> list[Line]:
        question = banner([self.painter.write(self._question)], width, palette.STRONG)
        return [*draw_town(self.painter.deck, width), Line(), *question]
