"""What the moves so far prove about the face-down cards.

Each place has the set of cards that could be in it, as the bits of an integer. A card that moves
unseen widens a set. Counting narrows them again: when some places have exactly as many candidates
as cards, those candidates are nowhere else (Hall's theorem). The true deal always fits the sets,
so no possible move is ruled out; links between cards are forgotten, so a few impossible ones stay.
"""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

from cartes18.rules.table import PILE, Table


class Sighting(NamedTuple):
    """Where a card went when it was last seen, and at which move."""

    place: int
    move: int


class Knowledge:
    """Follows a game as its `FaceDown`. The work of a move does not depend on the moves before."""

    def __init__(self, table: Table) -> None:
        """Nothing is known of any card that is not face up on this table."""
        self._numbers = [card.number for card in table.setup.deck.cards]
        self._bits = {number: 1 << index for index, number in enumerate(self._numbers)}
        laid = (laid.card for district in table.districts for laid in district)
        face_down = self._set_of(self._numbers) ^ self._set_of((*laid, *table.discard))
        self._sizes = [*table.hands, 0, table.pile]
        self._sets = [face_down if size else 0 for size in self._sizes]
        self._seen: tuple[tuple[int, Sighting], ...] = ()
        self._move = 0

    def for_move(self, number: int) -> "Knowledge":
        """A copy that will be told of the move with this number."""
        twin = copy(self)
        twin._sizes, twin._sets, twin._move = self._sizes.copy(), self._sets.copy(), number
        return twin

    def could_hold(self, place: int, card: int) -> bool:
        return bool(self._sets[place] & self._bits[card])

    def candidates(self, place: int) -> list[int]:
        """The cards that could be in a hand or in the draw pile."""
        return self._cards_of(self._sets[place])

    def certain(self, place: int) -> list[int]:
        """The cards that can be nowhere else."""
        elsewhere = 0
        for other, cards in enumerate(self._sets):
            elsewhere |= 0 if other == place % len(self._sets) else cards
        return self._cards_of(self._sets[place] & ~elsewhere)

    def last_seen(self, card: int) -> Sighting | None:
        return next((sighting for cards, sighting in self._seen if cards & self._bits[card]), None)

    def reveal(self, place: int, card: int) -> None:
        others = ~self._bits[card]
        self._sets = [cards & others for cards in self._sets]
        self._seen = tuple((cards & others, seen) for cards, seen in self._seen if cards & others)
        self._sizes[place] -= 1
        self._narrow()

    def receive(self, seat: int, card: int) -> None:
        self._add(seat, self._bits[card])

    def reshuffle(self, cards: tuple[int, ...]) -> None:
        self._add(PILE, self._set_of(cards))

    def transfer(self, source: int, destination: int) -> None:
        self._sets[destination] |= self._sets[source]
        self._sizes[source] -= 1
        self._sizes[destination] += 1
        if not self._sizes[source]:
            self._sets[source] = 0

    def exchange(self, seat: int, target: int) -> None:
        if self._sizes[seat]:  # From an empty hand, the same card must go back.
            self._sets[seat] = self._sets[target] = self._sets[seat] | self._sets[target]

    def _add(self, place: int, cards: int) -> None:
        self._sets[place] |= cards
        self._sizes[place] += cards.bit_count()
        self._seen += ((cards, Sighting(place, self._move)),)

    def _narrow(self) -> None:
        groups = [(0, 0, 0)]  # Every group of places: which they are, their candidates, their size.
        for place, size in enumerate(self._sizes):
            if not size:
                self._sets[place] = 0
                continue
            cards, bit = self._sets[place], 1 << place
            groups += [(places | bit, union | cards, sum_ + size) for places, union, sum_ in groups]
        for places, union, size in groups:
            if union.bit_count() == size:
                for place in range(len(self._sets)):
                    if not places >> place & 1:
                        self._sets[place] &= ~union

    def _set_of(self, cards: Iterable[int]) -> int:
        return sum(self._bits[card] for card in cards)

    def _cards_of(self, cards: int) -> list[int]:
        return sorted(number for index, number in enumerate(self._numbers) if cards >> index & 1)
