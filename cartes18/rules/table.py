"""The table as everyone sees it, and the few ways in which a card can travel."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from typing import Protocol

from cartes18.deck.model import WILD, Colour, Deck, Zone
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Effect, Laid

DEALT = 2
HAND_LIMIT = 3
DISTRICT_LIMIT = 3
CARDS_TO_WIN = 3

# A face-down card is in a hand, given by its seat, or in one of these places. They count from the
# end, so that one list can hold every place. PEEK is what the Seer is looking at.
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


@dataclass(frozen=True)
class Setup:
    """What does not change during a game. A seat is an index into `players`."""

    players: tuple[str, ...]
    deck: Deck
    rules: HouseRules = field(default_factory=HouseRules)
    first: int = 0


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
    # What the last move brought about: effects that nothing could apply, and a new draw pile.
    lost: tuple[Effect, ...] = ()
    reshuffled: bool = False

    @classmethod
    def dealt(cls, setup: Setup) -> "Table":
        count = len(setup.players)
        pile = len(setup.deck.cards) - DEALT * count
        return cls(setup, setup.first, [()] * count, [DEALT] * count, pile)

    def copy(self) -> "Table":
        twin = copy(self)
        twin.districts, twin.hands = self.districts.copy(), self.hands.copy()
        return twin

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

    @property
    def can_draw(self) -> bool:
        return self.has_room and self.drawable > 0

    def names(self, seats: Iterable[int]) -> list[str]:
        return [self.setup.players[seat] for seat in seats]

    def reach(self, zone: Zone | None) -> list[int]:
        """The seats in a zone of the player whose turn it is, going round to their left."""
        count = len(self.hands)
        offsets = self.setup.deck.seats(zone, count) if zone else ()
        return [(self.turn + offset) % count for offset in offsets]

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
        colours = {cards[laid.card].colour for laid in self.districts[seat]} - {WILD}
        return None if len(colours) > 1 else next(iter(colours), WILD)

    def lift(self, card: int) -> None:
        """Take a card out of the district that holds it."""
        seat = self.owner(card)
        assert seat is not None
        self.districts[seat] = tuple(laid for laid in self.districts[seat] if laid.card != card)

    def throw_away(self, card: int) -> None:
        """Move a card from a district to the discard pile."""
        self.lift(card)
        self.discard += (card,)

    def pick_up(self, card: int, face_down: FaceDown) -> None:
        self.hands[self.turn] += 1
        face_down.receive(self.turn, card)

    def draw_to(self, place: int, face_down: FaceDown) -> None:
        """Draw one card, into a hand or for the Seer to look at."""
        if not self.pile:
            face_down.reshuffle(self.discard)
            self.pile, self.discard, self.reshuffled = len(self.discard), (), True
        self.pile -= 1
        if place != PEEK:
            self.hands[place] += 1
        face_down.transfer(PILE, place)
