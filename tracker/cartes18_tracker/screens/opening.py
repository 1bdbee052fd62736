"""The games worth resuming, as the tracker starts."""

from functools import partial
from typing import ClassVar

from rich.text import Text as Line
from textual.binding import Binding

from cartes18.companion.actions import Resume
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.banner import draw_town
from cartes18_tracker.drawing.lines import banner
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.decision import OpeningScreen
from cartes18_tracker.screens.menu import Item
from cartes18_tracker.screens.rules import RulesScreen
from cartes18_tracker.screens.saved_games import EveningScreen, EveningsScreen, GamesScreen
from cartes18_tracker.screens.setup import SetupScreen

say = Catalogue(__file__, "screens")


class SavedGamesScreen(GamesScreen):
    """The games to resume, a new one, and the way to all the others."""

    BINDINGS: ClassVar = [
        Binding("n", "new_game"),
        Binding("f1,question_mark", "referee", "referee"),
    ]
    _has_games = False

    def items(self) -> list[Item]:
        client, revision = self.client, self.client.view().revision
        items = [
            Item(game.title, game.detail, partial(self.send, Resume(revision, game.id)), game.file)
            for game in client.saved.recent()
        ]
        self._has_games = bool(items)
        # These come after the first game, where they are always in view.
        others = [Item(say("new"), say("new-detail"), self.action_new_game)]
        if evening := client.saved.evening():
            others.append(
                Item(
                    say("this-evening"),
                    evening.detail,
                    lambda: self.push(EveningScreen(client, evening)),
                )
            )
        others.append(
            Item(
                say("all-evenings"),
                say("all-evenings-detail"),
                lambda: self.push(EveningsScreen(client)),
            )
        )
        return items[:1] + others + items[1:]

    def action_new_game(self) -> None:
        self.app.push_screen(SetupScreen(self.client), partial(OpeningScreen.close_if, self))

    def action_referee(self) -> None:
        self.app.push_screen(RulesScreen(self.client))

    def titles(self) -> list[Words]:
        return [say("saved-games")]

    def introduction(self, width: int) -> list[Line]:
        words = self.painter.write(say("resume" if self._has_games else "no-saved-game"))
        question = banner([words], width, palette.STRONG)
        return [*draw_town(self.painter.deck, width), Line(), *question]
