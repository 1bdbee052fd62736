"""The table as everyone sees it, and the few ways in which a card can travel."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Protocol

from cartes18.deck.effects import RoleEffect
from cartes18.deck.model import PLAYER_COUNTS, WILD, Colour, Deck, Role, Zone
from cartes18.errors import InputError
from cartes18.rules.events import DREW, RESHUFFLED, Event, Events
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Effect, Laid
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "position")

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

    def transfer(self, source: int, destination: int, blind: bool = False) -> None:
        """One card moves unseen. From a hand, it is its owner's choice unless taken `blind`."""

    def exchange(self, seat: int, target: int) -> None:
        """A player takes a card blind from a hand, and gives one back."""

    def shuffle_in(self, cards: tuple[int, ...]) -> None:
        """Cards that everyone saw are shuffled into the draw pile."""


@dataclass(frozen=True)
class Setup:
    """What does not change during a game. A seat is an index into `players`."""

    players: tuple[str, ...]
    deck: Deck
    rules: HouseRules = field(default_factory=HouseRules)
    first: int = 0
    # With the players, it tells this game from another. No rule depends on it.
    started: datetime | None = field(default=None, compare=False)

    def effect_of(self, role: Role) -> RoleEffect:
        return self.deck.roles[role].effect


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
        """The table before the first move, or `InputError` if there are too few cards to deal."""
        count, deal, size = len(setup.players), setup.rules.deal, len(setup.deck.cards)
        if size < deal * count:
            raise InputError(say("short-deck", size=size, deal=deal, players=count))
        return cls(setup, setup.first, [()] * count, [deal] * count, size - deal * count)

    def copy(self) -> "Table":
        return replace(self, districts=self.districts.copy(), hands=self.hands.copy())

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
        """Whether the player whose turn it is may take another card."""
        return self.hands[self.turn] < self.setup.rules.hand

    @property
    def drawable(self) -> int:
        """How many cards could be drawn, with a reshuffle if need be."""
        return self.pile + len(self.discard)

    def can_draw(self) -> bool:
        return self.has_room and self.drawable > 0

    def room(self, seat: int) -> int:
        """How many more cards a hand may hold."""
        return self.setup.rules.hand - self.hands[seat]

    def seat_after(self, seat: int) -> int:
        seat = (seat + 1) % len(self.hands)
        return self.seat_after(seat) if seat in self.gone else seat

    def names(self, seats: Iterable[int]) -> list[str]:
        return [self.setup.players[seat] for seat in seats]

    def reach(self, zone: Zone | None) -> list[int]:
        """The seats in a zone of the player whose turn it is, going round to their left."""
        if zone is None:
            return []
        circle = self.seated
        offsets, start = self.setup.deck.seats(zone, len(circle)), circle.index(self.turn)
        return [circle[(start + offset) % len(circle)] for offset in offsets]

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
        cards = self.setup.deck.by_number
        colours = {cards[laid.card].colour for laid in self.districts[seat]} - {WILD} or {WILD}
        return colours.pop() if len(colours) == 1 else None

    def remove_laid(self, card: int) -> int:
        """Take a card out of the district that holds it, and say whose that was."""
        seat = self.owner(card)
        assert seat is not None
        self.districts[seat] = tuple(laid for laid in self.districts[seat] if laid.card != card)
        return seat

    def transfer(
        self, source: int, destination: int, face_down: FaceDown, blind: bool = False
    ) -> None:
        """One card goes unseen from one face-down place to another."""
        self.pile += (destination == PILE) - (source == PILE)
        if source >= 0:
            self.hands[source] -= 1
        if destination >= 0:
            self.hands[destination] += 1
        face_down.transfer(source, destination, blind)

    def draw(self, face_down: FaceDown) -> Events:
        """The player draws a card, if there is one and they have room for it."""
        if not self.can_draw():
            return () if self.has_room else (Event("no-room"),)
        return (RESHUFFLED, DREW) if self.draw_to(self.turn, face_down) else (DREW,)

    def draw_to(self, place: int, face_down: FaceDown) -> bool:
        """Take a card off the draw pile, and say whether that needed a reshuffle."""
        if was_empty := not self.pile:
            face_down.shuffle_in(self.discard)
            self.pile, self.discard = len(self.discard), ()
        self.transfer(PILE, place, face_down)
        return was_empty
