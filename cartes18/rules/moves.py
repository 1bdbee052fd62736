"""Moves and what they are made of. `str` gives the spelling of the game record."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from cartes18.deck.model import Role, Zone

Side = Literal["role", "zone"]
Verb = Literal["draw", "pass", "discard", "play", "apply", "skip"]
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
    """An action, or a waiting effect that is applied or skipped."""

    verb: Verb
    card: int | None = None
    side: Side | None = None
    effect: Effect | None = None
    target: str | None = None

    def __str__(self) -> str:
        if self.effect is None:
            return self.verb if self.card is None else f"{self.verb} {Laid(self.card, self.side)}"
        role, zone = self.effect
        opening = f"skip {role}" if self.verb == "skip" else role
        words = (opening, self.card, self.target, zone and f"in {zone}")
        return " ".join(str(word) for word in words if word is not None)

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW = Move("draw")
PASS = Move("pass")
# Makes each move once: simulations list the same few millions of times.
cached_move = lru_cache(maxsize=4096)(Move)
