"""Moves and what they are made of. `str` gives the spelling of the game record."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from cartes18.deck.model import Role, Zone

Side = Literal["role", "zone"]
Verb = Literal["draw", "pass", "discard", "play", "apply", "skip", "forget", "leave", "win"]
SIDES: tuple[Side, ...] = ("role", "zone")


class Laid(NamedTuple):
    """A card of a district, and its end in play; None when cards have no ends."""

    card: int
    side: Side | None = None

    def __str__(self) -> str:
        return f"{self.card} as {self.side}" if self.side else str(self.card)


class Effect(NamedTuple):
    """A role and the zone that it acts on; None for a role that needs no zone."""

    role: Role
    zone: Zone | None = None

    def __str__(self) -> str:
        return f"{self.role} in {self.zone}" if self.zone else self.role


@dataclass(frozen=True, slots=True)
class Move:
    """An action, a waiting effect applied or skipped, or news: `forget`, `leave` and `win`."""

    verb: Verb
    card: int | None = None
    side: Side | None = None
    effect: Effect | None = None
    target: str | None = None
    cards: tuple[int, ...] = ()  # The hand that a player shows on leaving.

    def __str__(self) -> str:
        role, zone = self.effect or (None, None)
        verb = (None if role else "take") if self.verb == "apply" else self.verb
        card = None if self.card is None else Laid(self.card, self.side)
        words = (verb, role, card, *self.cards, self.target, zone and f"in {zone}")
        return " ".join(str(word) for word in words if word is not None)

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW = Move("draw")
PASS = Move("pass")
FORGET = Move("forget")
WIN = Move("win")
# A frozen dataclass is slow to make, and bots list millions of moves: without this cache, random
# play falls under its budget, and the strong bot keeps people waiting.
shared_move = lru_cache(maxsize=4096)(Move)
