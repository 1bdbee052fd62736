"""The menu of what is seldom needed: accidents, the other games, a switch, the statistics."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.binding import Binding

from cartes18.companion.actions import Leave
from cartes18.companion.client import Client
from cartes18.companion.views import Remedy
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.accidents import Accidents, face_up
from cartes18_tracker.screens.menu import Item, MenuScreen
from cartes18_tracker.screens.statistics import StatisticsScreen

say = Catalogue(__file__, "screens")


class MoreScreen(MenuScreen[Callable[[], None]]):
    """Dismissed with what the chosen item does, for the screen below to call."""

    BINDINGS: ClassVar = [Binding("plus", "back")]

    def __init__(self, client: Client, title: Words, items: list[Item]) -> None:
        closing = [item._replace(choose=partial(self._close, item.choose)) for item in items]
        super().__init__(client.lang, client.deck, closing)
        self._heading_words = title

    def titles(self) -> list[Words]:
        return [self._heading_words]

    def _close(self, chosen: Callable[[], None]) -> None:
        self.dismiss(chosen)


def show_more(
    accidents: Accidents,
    remedies: list[Remedy],
    switch_near_wins: Callable[[], None],
    open_saved_games: Callable[[], None],
) -> None:
    """The `remedies` of a refusal come first."""
    app, client, view = accidents.app, accidents.client, accidents.client.view()

    def show(title: Words, items: list[Item]) -> None:
        app.push_screen(MoreScreen(client, title, items), lambda chosen: chosen and chosen())

    def show_statistics() -> None:
        app.push_screen(StatisticsScreen(client))

    items: list[Item] = []
    leaving: list[Item] = []
    labels = [remedy.label for remedy in remedies]
    declared = [it for it in (view.game.accidents if view.game else []) if it.label not in labels]
    for remedy in remedies + declared:
        item = Item(remedy.label, remedy.detail, partial(accidents.follow, remedy))
        (leaving if isinstance(remedy.action, Leave) else items).append(item)
    if leaving:
        items.append(
            Item(say("leaving"), leaving[0].detail, partial(show, say("leaving"), leaving))
        )
    if face_up(accidents.board):
        items.append(Item(say("wrong-card"), say("wrong-card-detail"), accidents.ask_wrong_card))
    switch = say("near-wins-off" if view.near_wins else "near-wins-on")
    items += [
        Item(switch, say("near-wins-detail"), switch_near_wins),
        Item(say("statistics-item"), say("statistics-detail"), show_statistics),
        Item(say("other-game"), say("new-detail"), open_saved_games),
    ]
    show(say("label-menu"), items)
