"""Finding, among the engine's ways to apply an effect, one that does what a player wants."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from cartes18.deck.loading import load_deck
from cartes18.deck.model import Role
from cartes18.referee.case import Place, Step
from cartes18.referee.judging.tables import Unwatched
from cartes18.rules.events import Event
from cartes18.rules.moves import Effect, Laid, Move
from cartes18.rules.roles import ROLE_RULES
from cartes18.rules.table import Setup, Table
from cartes18.rules.turn import apply

PLACES: tuple[Place, ...] = ("district", "hand", "discard", "pile")

# For each kind of event, where its cards come from, and how many reach the player's hand.
_JOURNEYS: dict[str, tuple[Place, int]] = {
    "took": ("district", 1),
    "discarded": ("district", 0),
    "retrieved": ("discard", 1),
    "swapped": ("hand", 1),
    "paid": ("hand", 0),
    "drew": ("pile", 1),
    "drew-last": ("pile", 1),
    "drew-two": ("pile", 2),
    "drew-second": ("pile", 2),
}


@cache
def places_used(role: Role) -> tuple[Place, ...]:
    """The places whose being empty can stop a role, found by trying it on small tables."""
    rules, deck = ROLE_RULES[role], load_deck()
    setup, (first, second) = Setup(("a", "b", "c"), deck), deck.cards[:2]
    effect = Effect(role, "everyone" if rules.needs_zone else None)
    works = {}
    for stocks in product((0, 1), repeat=len(PLACES)):
        district, hand, discard, pile = stocks
        districts = [(), (Laid(first.number),) * district, ()]
        table = Table(setup, 0, districts, [0, hand, 0], pile, (second.number,) * discard)
        works[stocks] = bool(rules.moves(table, effect))
    return tuple(
        place
        for at, place in enumerate(PLACES)
        if any(works[each] != works[(*each[:at], 1, *each[at + 1 :])] for each in works)
    )


def fitting_moves(
    table: Table, effect: Effect, step: Step, seat: int | None, drawn: list[int]
) -> Iterator[Move]:
    """The moves that apply an effect to the card, the place and the seat that a step names."""
    rules, cards = ROLE_RULES[effect.role], table.setup.deck.by_number
    for move in rules.moves(table, effect, drawn):
        if not step.card.is_blank and (move.card is None or not step.card.fits(cards[move.card])):
            continue
        if (seat is None and not (step.source or step.is_kept or step.is_thrown)) or any(
            _fits(event, step, seat) for event in apply(table.copy(), move, Unwatched())
        ):
            yield move


def _fits(event: Event, step: Step, seat: int | None) -> bool:
    if event.kind not in _JOURNEYS:
        return False
    source, gained = _JOURNEYS[event.kind]
    if step.is_thrown and gained == 1:
        return False
    needed = step.quantity if source == "pile" and not step.is_kept else step.is_kept
    return step.source in (None, source) and seat in (None, *event.seats) and gained >= needed
