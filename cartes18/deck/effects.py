"""What a role does, as data: a card goes from one place to another."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "effects")

Source = Literal["district", "discard", "hand", "hands", "pile"]
Destination = Literal["hand", "discard", "pile", "owner"]
# What a move names after the role. A "drawn card" was hidden until the effect showed it.
Argument = Literal["card", "drawn card", "player", "nothing"]

DESTINATIONS: dict[Source, tuple[Destination, ...]] = {
    "district": ("hand", "discard", "pile", "owner"),
    "discard": ("hand", "pile"),
    "hand": ("hand", "pile"),
    "hands": ("pile",),
    "pile": ("hand",),
}
AMONG = range(1, 3)


def place_name(place: str) -> Text:
    """A source or a destination, as a deck file spells it."""
    return say(place)


_NO_SOURCE = say("no-source", sources=[place_name(place) for place in DESTINATIONS])


@dataclass(frozen=True)
class RoleEffect:
    """A role's `effect`. With nothing to `take`, it is manual: the players follow the card's text.

    RoleEffect("district", "hand")                  # the Thief's
    RoleEffect("hands", "pile", then_draw=True)     # the Tax Collector's
    RoleEffect(zoneless=True)                       # manual, and set off as soon as it is laid
    """

    take: Source | None = None
    to: Destination | None = None
    then_draw: bool = False
    give_back: bool = False
    among: int = 1
    zoneless: bool = False  # Only for a manual effect: the others need a zone or not by nature.

    def __post_init__(self) -> None:
        if problem := self._problem():
            raise InputError(problem)

    @property
    def is_manual(self) -> bool:
        return self.take is None

    @cached_property
    def needs_zone(self) -> bool:
        return not (self.zoneless or self.take in ("discard", "pile"))

    @cached_property
    def needs_room(self) -> bool:
        """Whether it adds a card to the player's own hand, before any draw that follows."""
        return self.to == "hand" and not self.give_back

    @cached_property
    def argument(self) -> Argument:
        if self.take in ("district", "discard"):
            return "card"
        if self.take == "hand":
            return "player"
        return "drawn card" if self.among > 1 else "nothing"

    @property
    def takes_card(self) -> bool:
        """Whether the card that the move names comes into the player's hand."""
        return self.needs_room and self.argument == "card"

    def _problem(self) -> Text | None:
        if self.take is None:
            has_more = self.to or self.then_draw or self.give_back or self.among != 1
            return _NO_SOURCE if has_more else None
        if self.take not in DESTINATIONS:
            return _NO_SOURCE
        if self.to not in DESTINATIONS[self.take]:
            choices = [place_name(place) for place in DESTINATIONS[self.take]]
            return say("no-destination", take=place_name(self.take), choices=choices)
        if self.give_back and (self.take, self.to) != ("hand", "hand"):
            return say("nothing-to-give-back")
        if self.among not in AMONG or (self.among > 1 and self.take != "pile"):
            return say("bad-among")
        return say("zone-is-implied") if self.zoneless else None


def possible_effects() -> list[RoleEffect]:
    """Every effect that a deck file can state."""
    effects = []
    for then_draw in (False, True):
        for take, destinations in DESTINATIONS.items():
            effects += [RoleEffect(take, to, then_draw) for to in destinations]
        effects.append(RoleEffect("hand", "hand", then_draw, give_back=True))
        effects.append(RoleEffect("pile", "hand", then_draw, among=2))
    return [*effects, RoleEffect(), RoleEffect(zoneless=True)]
