"""What a question says about a table, and what it asks. All that it leaves out is unknown."""

from typing import Literal, NamedTuple

from cartes18.deck.model import PLAYER_COUNTS, Card, Deck, Role, Zone
from cartes18.rules.moves import Effect, Side

Question = Literal["card", "win", "reach", "effects", "allowed"]
GameQuestion = Literal["last", "threats", "needs", "winner", "turn", "options", "where", "contents"]
Place = Literal["hand", "district", "pile", "discard"]
Verb = Literal["draw", "play", "discard", "pass", "use", "skip", "invented"]

# In place of a colour: that of the cards beside it, or one that none of them has.
SAME, OTHER = "same", "other"
ANY_SIZE = range(1000)


class Description(NamedTuple):
    """A card, as far as it was described, and the end with which it lies."""

    number: int | None = None
    colour: str | None = None
    role: Role | None = None
    zone: Zone | None = None
    side: Side | None = None

    @property
    def is_blank(self) -> bool:
        """Whether any card would fit."""
        return self.number is None and not (self.colour or self.role or self.zone)

    @property
    def is_named(self) -> bool:
        """Whether it is a card for sure, where "Thief" or "Left" alone may be an effect."""
        return self.number is not None or self.colour is not None

    @property
    def is_identified(self) -> bool:
        """Whether it is meant to fit one card only."""
        return self.number is not None or bool(self.colour and self.role)

    @property
    def is_a_couple(self) -> bool:
        """As "Thief Left" is, more likely than one card."""
        return bool(self.role and self.zone) and not self.is_named

    def fits(self, card: Card) -> bool:
        return (
            self.number in (None, card.number)
            and self.colour in (None, SAME, OTHER, card.colour)
            and self.role in (None, card.role)
            and self.zone in (None, card.zone)
        )

    def numbers(self, deck: Deck) -> list[int]:
        return sorted(card.number for card in deck.cards if self.fits(card))


class Heap(NamedTuple):
    """A hand, a district or a pile: the cards known to be in it, and the sizes that it may have."""

    cards: tuple[Description, ...] = ()
    sizes: range = ANY_SIZE

    @classmethod
    def exactly(cls, cards: tuple[Description, ...]) -> "Heap":
        return cls(cards, range(len(cards), len(cards) + 1))

    @property
    def is_unknown(self) -> bool:
        return self == Heap()


class Seat(NamedTuple):
    """Where someone sits, seen from the player at position `origin` in `Case.players`."""

    relation: str  # "left", "right", "neighbour", "opposite" or "in-zone".
    steps: int = 1
    origin: int = 0


class Player(NamedTuple):
    name: str | None = None
    is_speaker: bool = False
    seat: Seat | None = None
    hand: Heap = Heap()
    district: Heap = Heap()


class Step(NamedTuple):
    """One thing that the player does, or asks to do.

    To "use" an effect may name the card taken, where from and from whom (`target` is a position in
    `Case.players`). An "invented" move is none of the game's, and `rule` is the one to read.
    """

    verb: Verb
    card: Description = Description()
    source: Place | None = None
    target: int | None = None
    role: Role | None = None
    zone: Zone | None = None
    quantity: int = 1
    is_kept: bool = False
    is_thrown: bool = False
    rule: str | None = None
    is_done: bool = False
    is_next_turn: bool = False


class Case(NamedTuple):
    """`players` starts with the one asked about, and `rest` stands for all who are not in it.

    `cards` are those asked about, or whose zone is; `excluded` are cards that are not meant.
    `claim` is what the question takes them to be, and `is_one_card` whether it means just one.
    `waiting` is None where the effect that a step uses is taken to be waiting. A `GameQuestion`
    needs a real table, and `place` is the one whose contents it asks for. `guess` is a word of the
    question that was read by guesswork, and so may hide a card or an effect.
    """

    question: Question | GameQuestion
    players: tuple[Player, ...] = (Player(is_speaker=True),)
    rest: Player = Player()
    counts: tuple[int, ...] = tuple(PLAYER_COUNTS)
    order: tuple[str, ...] = ()
    turn: int = 0
    pile: Heap = Heap()
    discard: Heap = Heap()
    waiting: tuple[Effect, ...] | None = None
    steps: tuple[Step, ...] = ()
    cards: tuple[Description, ...] = ()
    excluded: tuple[Description, ...] = ()
    claim: Description | None = None
    is_one_card: bool = False
    also_asked: Question | None = None
    place: Place | None = None
    is_general: bool = False
    is_now: bool = False  # "Can I pass now?"
    guess: str | None = None

    @property
    def player(self) -> Player:
        return self.players[0]

    @property
    def laid(self) -> Description | None:
        """The card that the player lays."""
        return next((step.card for step in self.steps if step.verb == "play"), None)

    @property
    def has_facts(self) -> bool:
        """Whether anything is said of the table, or a card is named by its number."""
        heaps = [self.pile, self.discard]
        heaps += [
            heap for each in (*self.players, self.rest) for heap in (each.hand, each.district)
        ]
        is_named = any(step.card.is_identified or step.zone for step in self.steps)
        is_counted = self.counts != tuple(PLAYER_COUNTS)
        return is_named or is_counted or not all(heap.is_unknown for heap in heaps)

    def with_player(self, position: int, player: Player) -> "Case":
        players = (*self.players[:position], player, *self.players[position + 1 :])
        return self._replace(players=players)
