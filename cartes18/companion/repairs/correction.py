"""Editing a position, step by step, until it matches the real table."""

from dataclasses import dataclass, replace
from typing import Literal

from cartes18.game.notation import Notation
from cartes18.rules.moves import Laid, Side
from cartes18.rules.position import Position
from cartes18.rules.table import Setup


@dataclass(frozen=True)
class Change:
    """Lay, discard or hide the card `number`; make it a seat's hand size; give a seat the turn."""

    what: Literal["lay", "discard", "hide", "hand", "turn"]
    seat: int = 0
    number: int = 0
    side: Side | None = None


def changed(setup: Setup, position: Position, change: Change) -> Position:
    """The position may be impossible on the way to the right one."""
    seat = change.seat % len(setup.players)
    if seat in position.gone and change.what not in ("discard", "hide"):
        return position
    if change.what == "turn":
        return replace(position, turn=seat)
    if change.what == "hand":
        hands = list(position.hands)
        hands[seat] = max(0, min(change.number, setup.rules.hand))
        return replace(position, hands=tuple(hands))
    card = Notation(setup).card(str(change.number))
    districts = [tuple(laid for laid in each if laid.card != card) for each in position.districts]
    discard = tuple(other for other in position.discard if other != card)
    if change.what == "lay":  # A card that is only turned round keeps its place.
        sides = dict(position.districts[seat]) | {card: change.side}
        districts[seat] = tuple(Laid(*laid) for laid in sides.items())
    elif change.what == "discard":
        discard += (card,)
    return replace(position, districts=tuple(districts), discard=discard)
