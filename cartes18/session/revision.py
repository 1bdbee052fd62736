"""Changing the past: the later entries are replayed, and none is dropped unless someone says so."""

from collections import deque
from dataclasses import replace
from typing import Literal

from cartes18.errors import Cartes18Error
from cartes18.game.moment import Entry, Played
from cartes18.game.timeline import Timeline

Edit = Literal["change", "insert", "remove"]


class Revision:
    """A draft of another history, from the entry with a given number; the game is not touched.

    `waiting` holds the entries still to replay, and `conflict` why the first of them is refused.
    """

    def __init__(self, game: Timeline, edit: Edit, number: int) -> None:
        self.edit = edit
        self.number = number
        self.timeline = Timeline(game.setup)
        self.timeline.moments = game.moments[:number]
        self.waiting = deque(game.entries[number - 1 :])
        self.replaced = None if edit == "insert" else self.waiting.popleft()
        self.conflict: Cartes18Error | None = None
        self._wants_entry = edit != "remove"
        self._follow_turn = False
        if not self._wants_entry:
            self._replay()

    @property
    def is_done(self) -> bool:
        return not (self._wants_entry or self.waiting)

    @property
    def is_out_of_turn(self) -> bool:
        """Whether the entry in conflict is a move by someone whose turn it is not."""
        table, entry = self.timeline.now.table, self.waiting[0] if self.conflict else None
        is_open = table.winner is None and not table.pending
        return is_open and isinstance(entry, Played) and entry.seat != table.turn

    def enter(self, entry: Entry) -> None:
        """Put an entry here, before those that wait."""
        self.timeline.push(entry)
        self._wants_entry = False
        self._replay()

    def drop_one(self) -> None:
        self.waiting.popleft()
        self._replay()

    def drop_all(self) -> None:
        self.waiting.clear()
        self._replay()

    def follow_turn(self) -> None:
        """Give each waiting move to whoever has the turn: a missed move shifts all the others."""
        self._follow_turn = True
        self._replay()

    def _replay(self) -> None:
        self.conflict = None
        while self.waiting:
            entry = self.waiting[0]
            if self._follow_turn and isinstance(entry, Played):
                entry = self.waiting[0] = replace(entry, seat=self.timeline.now.table.turn)
            try:
                self.timeline.push(entry)
            except Cartes18Error as error:
                self.conflict = error
                return
            self.waiting.popleft()
