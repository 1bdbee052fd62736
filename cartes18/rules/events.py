"""What a move brought about. The log, the prompts and the recap are told from this alone."""

from typing import Literal, NamedTuple

from cartes18.rules.moves import Effect

# What the player does with the cards. An effect is a few of these.
CardEvent = Literal[
    "drew",
    "drew-last",  # The only card left, where two were due.
    "drew-two",  # And discarded `card`.
    "peeked",  # The first of two cards, which emptied the draw pile.
    "drew-second",  # After that and a reshuffle; and discarded `card`.
    "reshuffled",
    "no-room",  # A full hand drew nothing.
    "paid",  # Each of `seats` put a card of their hand into the draw pile.
    "unpaid",  # Nobody had one.
    "swapped",  # A card with `seats[0]`.
    "took-blind",  # A card from the hand of `seats[0]`,
    "shuffled-blind",  # or put it into the draw pile.
    "took",  # `card`, from the district of `seats[0]`; likewise the next three.
    "discarded",
    "shuffled-in",  # To the draw pile.
    "sent-back",  # To its owner's hand.
    "retrieved",  # `card`, from the discard pile,
    "recycled",  # or put it into the draw pile.
    "manual",  # Did as the card's text says, which the engine cannot follow.
]
# The course of the turn: `card` was laid, `effect` did not happen, or `seats[0]` left.
TurnEvent = Literal["laid", "passed", "skipped", "lost", "cut-short", "forgotten", "left", "won"]


class Event(NamedTuple):
    """One thing that happened. `seats` are those to whom the player did it."""

    kind: CardEvent | TurnEvent
    card: int | None = None
    seats: tuple[int, ...] = ()
    effect: Effect | None = None


Events = tuple[Event, ...]

DREW, RESHUFFLED = Event("drew"), Event("reshuffled")
