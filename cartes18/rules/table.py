"""The table as everyone sees it, and the few ways in which a card can travel."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Protocol

from cartes18.deck.model import PLAYER_COUNTS, WILD, Card, Colour, Deck, Zone
from cartes18.rules.events import DREW, RESHUFFLED, Event, Events, cached_event
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import SIDES, Effect, Laid, Move

DEALT = 2
HAND_LIMIT = 3
DISTRICT_LIMIT = 3
CARDS_TO_WIN = 3

# A face-down card is in a hand, given by its seat, or in one of these places. They count from the
# end, so that one list can hold every place. PEEK holds cards drawn to choose from.
PILE, PEEK = -1, -2


class FaceDown(Protocol):
    """Is told of all that happens to face-down cards: to deduce where they are, or to deal them."""

    def reveal(self, place: int, card: int) -> None:
        """A card leaves a place, and everyone sees which."""

    def receive(self, seat: int, card: int) -> None:
        """A card that everyone saw goes into a hand."""

    def transfer(self, source: int, destination: int) -> None:
        """One card moves unseen."""

    def exchange(self, seat: int, target: int) -> None:
        """A player takes a card blind from a hand, and gives one back."""

    def reshuffle(self, cards: tuple[int, ...]) -> None:
        """These cards become the draw pile, which was empty."""


class ReadyCard:
    """A card with its moves and events, made once: simulations meet them millions of times."""

    def __init__(self, card: Card, has_ends: bool) -> None:
        number, self.colour, self.role, self.zone = card.number, card.colour, card.role, card.zone
        self.plays = tuple(Move("play", number, side) for side in (SIDES if has_ends else [None]))
        self.discard = Move("discard", number)
        self.laid = {side: Laid(number, side) for side in (*SIDES, None)}
        self.laid_events = (Event("laid", number),)
        seats = range(PLAYER_COUNTS[-1])
        self.discard_events = [(Event("discarded", number, (seat,)),) for seat in seats]


_ready_card = lru_cache(maxsize=1024)(ReadyCard)


@dataclass(frozen=True)
class Setup:
    """What does not change during a game. A seat is an index into `players`."""

    players: tuple[str, ...]
    deck: Deck
    rules: HouseRules = field(default_factory=HouseRules)
    first: int = 0
    # With the players, it tells this game from another. No rule depends on it.
    started: datetime | None = field(default=None, compare=False)

    @cached_property
    def cards(self) -> dict[int, ReadyCard]:
        has_ends = self.rules.cards_have_ends
        return {card.number: _ready_card(card, has_ends) for card in self.deck.cards}

    @cached_property
    def reaches(self) -> dict[tuple[Zone, int, tuple[int, ...]], list[int]]:
        """The answers that `Table.reach` has given."""
        return {}


@dataclass(slots=True)
class Table:
    """Face-up cards and the sizes of face-down heaps. Once there is a winner, `turn` is theirs."""

    setup: Setup
    turn: int
    districts: list[tuple[Laid, ...]]
    hands: list[int]
    pile: int
    discard: tuple[int, ...] = ()
    pending: tuple[Effect, ...] = ()
    winner: int | None = None
    # The seats of those who left. They keep their index, with no hand and no district.
    gone: tuple[int, ...] = ()

    @classmethod
    def dealt(cls, setup: Setup) -> "Table":
        count = len(setup.players)
        pile = len(setup.deck.cards) - DEALT * count
        return cls(setup, setup.first, [()] * count, [DEALT] * count, pile)

    def copy(self) -> "Table":
        # Bots copy a table for each move that they weigh, and `replace` is five times slower.
        cards = self.districts.copy(), self.hands.copy(), self.pile, self.discard
        return Table(self.setup, self.turn, *cards, self.pending, self.winner, self.gone)

    @property
    def seated(self) -> list[int]:
        """The seats of those who are still at the table, in order of play."""
        return [seat for seat in range(len(self.hands)) if seat not in self.gone]

    @property
    def can_spare_a_player(self) -> bool:
        return len(self.seated) - 1 in PLAYER_COUNTS

    @property
    def next_seat(self) -> int:
        """Whose turn comes next."""
        return self.seat_after(self.turn)

    @property
    def player(self) -> str:
        """The name of the player whose turn it is."""
        return self.setup.players[self.turn]

    @property
    def has_room(self) -> bool:
        return self.hands[self.turn] < HAND_LIMIT

    @property
    def drawable(self) -> int:
        """How many cards could be drawn, with a reshuffle if need be."""
        return self.pile + len(self.discard)

    def can_draw(self) -> bool:
        return self.hands[self.turn] < HAND_LIMIT and (self.pile > 0 or len(self.discard) > 0)

    def seat_after(self, seat: int) -> int:
        seat = (seat + 1) % len(self.hands)
        return self.seat_after(seat) if seat in self.gone else seat

    def names(self, seats: Iterable[int]) -> list[str]:
        return [self.setup.players[seat] for seat in seats]

    def reach(self, zone: Zone | None) -> list[int]:
        """The seats in a zone of the player whose turn it is, going round to their left."""
        if zone is None:
            return []
        known, key = self.setup.reaches, (zone, self.turn, self.gone)
        if (seats := known.get(key)) is None:
            circle = self.seated
            offsets, start = self.setup.deck.seats(zone, len(circle)), circle.index(self.turn)
            seats = known[key] = [circle[(start + offset) % len(circle)] for offset in offsets]
        return seats.copy()

    def owner(self, card: int | None) -> int | None:
        """The seat whose district holds a card."""
        for seat, district in enumerate(self.districts):
            for laid in district:
                if laid.card == card:
                    return seat
        return None

    def winning_colour(self, seat: int) -> Colour | None:
        """The colour with which a district wins; wild only if all its cards are."""
        if len(self.districts[seat]) < CARDS_TO_WIN:
            return None
        cards = self.setup.cards
        shared = WILD
        for laid in self.districts[seat]:
            colour = cards[laid.card].colour
            if shared == WILD:
                shared = colour
            elif colour not in (shared, WILD):
                return None
        return shared

    def lift(self, card: int) -> int:
        """Take a card out of the district that holds it, and say whose that was."""
        seat = self.turn  # Most often, it is the player's own.
        for _ in self.districts:
            kept: tuple[Laid, ...] = ()
            for laid in self.districts[seat]:
                if laid.card != card:
                    kept += (laid,)
            if len(kept) < len(self.districts[seat]):
                self.districts[seat] = kept
                return seat
            seat = (seat + 1) % len(self.districts)
        raise LookupError(card)

    def throw_away(self, card: int) -> Events:
        """Move a card from a district to the discard pile."""
        self.discard += (card,)
        return self.setup.cards[card].discard_events[self.lift(card)]

    def take(self, card: int, face_down: FaceDown) -> Events:
        """Move a face-up card, from a district or the discard pile, into the player's hand."""
        self.hands[self.turn] += 1
        face_down.receive(self.turn, card)
        if card not in self.discard:
            return (cached_event("took", card, (self.lift(card),)),)
        self.discard = tuple(other for other in self.discard if other != card)
        return (cached_event("retrieved", card),)

    def swap(self, target: int, face_down: FaceDown) -> Events:
        """The player takes a card blind from a hand, and gives one back."""
        face_down.exchange(self.turn, target)
        return (cached_event("swapped", None, (target,)),)

    def collect(self, payers: list[int], face_down: FaceDown) -> Events:
        """Each payer puts a card of their hand into the draw pile."""
        for seat in payers:
            self.hands[seat] -= 1
            self.pile += 1
            face_down.transfer(seat, PILE)
        return (cached_event("paid" if payers else "unpaid", None, tuple(payers)),)

    def draw(self, face_down: FaceDown) -> Events:
        """The player draws a card, if there is one and they have room for it."""
        if not self.can_draw():
            return () if self.has_room else (cached_event("no-room"),)
        reshuffled = self._draw_to(self.turn, face_down)
        self.hands[self.turn] += 1
        return (RESHUFFLED, DREW) if reshuffled else (DREW,)

    def draw_two(self, discarded: int | None, face_down: FaceDown) -> Events:
        """The player draws two cards and discards one; with None, keeps the only card left."""
        if discarded is None:
            return (*self.draw(face_down)[:-1], cached_event("drew-last"))
        before, between = self._draw_to(PEEK, face_down), self._draw_to(PEEK, face_down)
        face_down.reveal(PEEK, discarded)
        face_down.transfer(PEEK, self.turn)
        self.discard += (discarded,)
        self.hands[self.turn] += 1
        if between:
            return (cached_event("peeked"), RESHUFFLED, cached_event("drew-second", discarded))
        return (RESHUFFLED,) * before + (cached_event("drew-two", discarded),)

    def _draw_to(self, place: int, face_down: FaceDown) -> bool:
        """Take a card off the draw pile, and say whether that needed a reshuffle."""
        if was_empty := not self.pile:
            face_down.reshuffle(self.discard)
            self.pile, self.discard = len(self.discard), ()
        self.pile -= 1
        face_down.transfer(PILE, place)
        return was_empty
