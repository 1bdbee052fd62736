"""What the moves so far prove about the face-down cards.

Each face-down card is a *slot*: the set of cards that it could be, as the bits of an integer. The
draw pile is shuffled, so its slots are all alike and one stands for them. A card that moves unseen
widens slots. Counting narrows them again: when some slots have exactly as many candidates as they
are, those candidates are nowhere else (Hall's theorem). The true deal always fits the slots, so no
possible move is ruled out; some links between cards are forgotten, so a few impossible ones stay.
"""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from functools import lru_cache, reduce
from itertools import pairwise
from operator import or_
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
        self._bits = _bits_of(tuple(table.setup.deck.by_number))
        laid = (laid.card for district in table.districts for laid in district)
        unknown = ((1 << len(self._bits)) - 1) ^ self._set_of((*laid, *table.discard))
        self._slots = [(unknown,) * size for size in (*table.hands, 0, min(table.pile, 1))]
        self._pile_size = table.pile
        self._seen: tuple[tuple[int, Sighting], ...] = ()
        self._move = 0

    def for_move(self, number: int) -> "Knowledge":
        """A copy that will be told of the move with this number."""
        twin = copy(self)
        twin._slots, twin._move = self._slots.copy(), number
        return twin

    def could_hold(self, place: int, card: int) -> bool:
        return bool(_union(self._slots[place]) & self._bits[card])

    def candidates(self, place: int) -> list[int]:
        """The cards that could be in a hand or in the draw pile."""
        return self._cards_of(_union(self._slots[place]))

    def slots(self, place: int) -> list[list[int]]:
        """The candidates of each card of a hand. One list stands for all the draw pile's."""
        return [self._cards_of(slot) for slot in self._slots[place]]

    def certain(self, place: int) -> list[int]:
        """The cards that can be nowhere else."""
        unions = [_union(slots) for slots in self._slots]
        here = unions.pop(place)
        return self._cards_of(here & ~_union(unions))

    def last_seen(self, card: int) -> Sighting | None:
        return next((sighting for cards, sighting in self._seen if cards & self._bits[card]), None)

    def reveal(self, place: int, card: int) -> None:
        bit = self._bits[card]
        self._take(place, bit)
        for other in range(len(self._slots)):
            self._rule_out(other, bit)
        self._seen = tuple((cards & ~bit, seen) for cards, seen in self._seen if cards != bit)
        self._count_places()
        self._count_slots()

    def receive(self, seat: int, card: int) -> None:
        self._slots[seat] += (self._bits[card],)
        self._seen += ((self._bits[card], Sighting(seat, self._move)),)

    def shuffle_in(self, cards: tuple[int, ...]) -> None:
        added = self._set_of(cards)
        self._add_to_pile(added, len(cards))
        self._seen += ((added, Sighting(PILE, self._move)),)

    def transfer(self, source: int, destination: int, blind: bool = False) -> None:
        moved = _union(self._slots[source])
        if source == PILE:
            self._pile_size -= 1
            self._slots[PILE] = (moved,) if self._pile_size else ()
        else:
            self._take(source, moved)
        if destination == PILE:
            self._add_to_pile(moved, 1)
        else:
            self._slots[destination] += (moved,)

    def exchange(self, seat: int, target: int) -> None:
        if self._slots[seat]:  # From an empty hand, the same card must go back.
            self.transfer(target, seat)
            self.transfer(seat, target)

    def _add_to_pile(self, candidates: int, count: int) -> None:
        self._pile_size += count
        self._slots[PILE] = (_union(self._slots[PILE]) | candidates,)

    def _take(self, place: int, cards: int) -> None:
        """One of these cards leaves a hand, from any slot that could be it.

        Whichever slot went, the others fit the unions of neighbouring slots, in the same order.
        """
        slots = self._slots[place]
        suspects = sorted((slot for slot in slots if slot & cards), key=int.bit_count)
        untouched = (slot for slot in slots if not slot & cards)
        self._slots[place] = (*untouched, *(one | other for one, other in pairwise(suspects)))

    def _rule_out(self, place: int, cards: int) -> None:
        if _union(self._slots[place]) & cards:
            self._slots[place] = tuple([slot & ~cards for slot in self._slots[place]])

    def _count_places(self) -> None:
        """Cards that just fill some places are in no other."""
        sizes = [*map(len, self._slots[:PILE]), self._pile_size]
        groups = [(0, 0, 0)]  # Every group of places: which they are, their candidates, their size.
        for place, size in enumerate(sizes):
            if size:
                cards, bit = _union(self._slots[place]), 1 << place
                groups += [(places | bit, union | cards, n + size) for places, union, n in groups]
        for places, union, size in groups[1:-1]:
            if union.bit_count() == size:
                for place in range(len(sizes)):
                    if not places >> place & 1:
                        self._rule_out(place, union)

    def _count_slots(self) -> None:
        """Cards that just fill the slots limited to them are in no other slot."""
        counts = Counter(slot for slots in self._slots[:PILE] for slot in slots)
        for slot in self._slots[PILE]:
            counts[slot] += self._pile_size
        for cards in counts:
            if sum(n for slot, n in counts.items() if not slot & ~cards) == cards.bit_count():
                self._slots = [
                    tuple([slot & ~cards or slot for slot in slots]) for slots in self._slots
                ]

    def _set_of(self, cards: Iterable[int]) -> int:
        return sum(self._bits[card] for card in cards)

    def _cards_of(self, cards: int) -> list[int]:
        return sorted(number for number, bit in self._bits.items() if cards & bit)


@lru_cache(maxsize=8)  # Each position starts a new `Knowledge`, and a record may hold thousands.
def _bits_of(numbers: tuple[int, ...]) -> dict[int, int]:
    return {number: 1 << index for index, number in enumerate(numbers)}


def _union(slots: Iterable[int]) -> int:
    return reduce(or_, slots, 0)
