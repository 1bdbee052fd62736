"""Short menus: the games to resume, and the ways to open a file that cannot simply go on."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, NamedTuple

from rich.text import Text as Line
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import OptionList

from cartes18.companion.actions import Action, Resume
from cartes18.companion.client import Client
from cartes18.companion.lines import as_digits
from cartes18.companion.views import Refusal, SavedGameView
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.banner import draw_town
from cartes18_tracker.drawing.lines import banner, cropped, joined, spread
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import BACK_OR_QUIT, BaseScreen, Opened, Result
from cartes18_tracker.widgets.panel import Panel

say = Catalogue(__file__, "screens")

_WIDTH, _MOST_PROBLEM_LINES = 75, 7


class Item(NamedTuple):
    title: Words
    detail: Words
    choose: Callable[[], None]
    aside: str = ""


class Menu(OptionList):
    BINDINGS: ClassVar = [
        Binding("up,shift+tab", "cursor_up", "up"),
        Binding("down,tab", "cursor_down", "down"),
        Binding("enter", "select", "choose"),
    ]


class MenuScreen(BaseScreen[Result]):
    AUTO_FOCUS = "Menu"
    BINDINGS: ClassVar = [*BACK_OR_QUIT]

    def __init__(self, client: Client, items: list[Item]) -> None:
        super().__init__(client.lang, client.deck)
        self.client = client
        self._items = items

    def introduction(self, width: int) -> list[Line]:
        return []

    def body(self) -> ComposeResult:
        rows = [self._prompt(number, item) for number, item in enumerate(self._items, 1)]
        menu = Menu(*(part for row in rows for part in (row, None)), compact=True)
        yield Vertical(Panel(self._heading), menu, id="sheet")

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self._items[event.option_index].choose()

    def on_key(self, event: events.Key) -> None:
        if 1 <= (number := int(as_digits(event.character or "") or 0)) <= len(self._items):
            self.query_one(Menu).highlighted = number - 1

    def _heading(self, width: int, _height: int) -> list[Line]:
        problem = self.painter.refusal(self.refusal, width)[:_MOST_PROBLEM_LINES]
        return [*self.introduction(width), Line(), *problem, *[Line()] * bool(problem)]

    def _prompt(self, number: int, item: Item) -> Line:
        title = joined(f"{number:>2}  ", self.painter.write(item.title, palette.STRONG))
        title = spread(title, joined("  ", cropped(Line(item.aside), _WIDTH // 3)), _WIDTH)
        return joined(title, "\n", cropped(joined("    ", self.painter.write(item.detail)), _WIDTH))


class _OpeningScreen(MenuScreen[Opened]):
    def _open(self, action: Action | None) -> None:
        assert action  # Only the remedies of a move have none.
        open_game(self, self.client, action, self._close_if)

    def _close_if(self, opened: Opened | None) -> None:
        if opened:
            self.dismiss(opened)


class SavedGamesScreen(_OpeningScreen):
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
        from cartes18_tracker.screens.setup import SetupScreen

        self.app.push_screen(SetupScreen(self.client), self._close_if)

    def titles(self) -> list[Words]:
        return [say("saved-games")]

    def introduction(self, width: int) -> list[Line]:
        question = banner([self.painter.write(self._question)], width, palette.STRONG)
        return [*draw_town(self.painter.deck, width), Line(), *question]


class DecisionScreen(_OpeningScreen):
    """For a file that is damaged, or older than its spare record."""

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
        return [*title, Line(), *self.painter.refusal(self._decision, width)[:_MOST_PROBLEM_LINES]]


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
