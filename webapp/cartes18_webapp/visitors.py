"""The phones that play alone, each with a companion of its own."""

from collections.abc import Callable

from cartes18.companion.base_client import BaseClient
from cartes18.companion.companion import Companion
from cartes18.companion.solo.actions import OpenGame, OpenLesson, PutAway
from cartes18.companion.solo.client import GAME_ID, SoloClient
from cartes18.companion.solo.companion import SoloCompanion
from cartes18.companion.solo.saves import forget_old_visitors
from cartes18.deck.model import Deck
from cartes18_webapp.room import Room

MOST_IN_MEMORY = 24


class Visitors:
    """Only the latest stay in memory. The others come back from their files.

    They share the `table`'s storage and deck, and never touch its game.
    """

    def __init__(self, table: Companion, on_change: Callable[[], None]) -> None:
        self._table = table
        self._on_change = on_change
        self._by_phone: dict[str, tuple[Room, SoloCompanion]] = {}

    def room_of(self, phone: str, place: str) -> Room:
        """A phone that is not in memory, as after a restart, goes back to the `place` it shows."""
        known = self._by_phone.pop(phone, None)
        self._by_phone[phone] = known or self._arrive(phone, place)
        if len(self._by_phone) > MOST_IN_MEMORY:
            *others, _ = self._by_phone
            self.let_go(min(others, key=lambda each: self._by_phone[each][0].changes.is_watched))
        return self._by_phone[phone][0]

    def choose_deck(self, deck: Deck) -> None:
        for _, companion in self._by_phone.values():
            companion.choose_deck(deck)

    def close(self) -> None:
        for phone in list(self._by_phone):
            self.let_go(phone)

    def let_go(self, phone: str) -> None:
        """Free a phone's files. Its next request brings it back."""
        if known := self._by_phone.pop(phone, None):
            room, companion = known
            room.close()
            companion.close()

    def _arrive(self, phone: str, place: str) -> tuple[Room, SoloCompanion]:
        table, asked = self._table, self._table.new_game
        companion = SoloCompanion(table.storage, phone, asked.deck, asked.rules, None, table.timing)
        forget_old_visitors(table.storage)
        room = Room(companion, lambda lang, _: SoloClient(companion, lang))
        go_to(room.client("en", ""), place)
        companion.subscribe(self._on_change)
        return room, companion


def go_to(client: BaseClient, place: str) -> None:
    """Open a game or a lesson by its id, unless it is open. Any other place is the list of them."""
    view = client.view()
    if place == (view.game.id if view.game else ""):
        return
    revision = view.revision
    action = OpenGame(revision) if place == GAME_ID else OpenLesson(revision, place, resume=True)
    if client.send(action) and view.game:
        client.send(PutAway(revision))
