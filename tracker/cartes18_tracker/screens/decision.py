"""Actions that change which game is on the table, and the questions that they may raise."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rich.text import Text as Line

from cartes18.companion.actions import Action
from cartes18.companion.client import Client
from cartes18.companion.views import Refusal
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import BaseScreen, Opened
from cartes18_tracker.screens.menu import MOST_PROBLEM_LINES, Item, MenuScreen

say = Catalogue(__file__, "screens")


class OpeningScreen(MenuScreen[Opened]):
    """A menu that is dismissed once one of its items has opened a game."""

    def __init__(self, client: Client, items: list[Item]) -> None:
        super().__init__(client.lang, client.deck, items)
        self.client = client

    def send(self, action: Action | None) -> None:
        assert action  # Only the remedies of a move have none.
        send_asking(self, self.client, action, self.close_if)

    def close_if(self, opened: Opened | None) -> None:
        if opened:
            self.dismiss(opened)


class DecisionScreen(OpeningScreen):
    """A question and its answers: whether to leave a game, or how to open a damaged one."""

    def __init__(self, client: Client, decision: Refusal) -> None:
        items = [Item(r.label, r.detail, partial(self.send, r.action)) for r in decision.remedies]
        items.append(Item(say("leave"), say("leave-detail"), self.action_back))
        super().__init__(client, items)
        self._decision = decision

    def titles(self) -> list[Words]:
        return [say("decision")]

    def introduction(self, width: int) -> list[Line]:
        paragraph, decision = self.painter.paragraph, self._decision
        reasons = [
            line for reason in decision.reasons for line in paragraph(reason, width, mark="•")
        ]
        title = paragraph(decision.title, width, palette.STRONG)
        return [*title, Line(), *reasons[:MOST_PROBLEM_LINES]]


def send_asking(
    screen: BaseScreen[Any], client: Client, action: Action, then: Callable[[Opened | None], None]
) -> None:
    """Send an action, by way of a menu if someone must decide. `then` gets None if they decline."""
    refusal = client.send(action)
    if refusal is None:
        then("ready")
    elif refusal.title:
        screen.app.push_screen(DecisionScreen(client, refusal), then)
    else:
        screen.refusal = refusal
