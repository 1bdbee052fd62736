"""The four readings of a couple, each tried by the engine on the same three cards."""

from dataclasses import dataclass, replace
from itertools import combinations, islice

from cartes18.deck.model import Card, Deck
from cartes18.deck.settings import SETTINGS
from cartes18.rules.house import HouseRules, house_rules
from cartes18.rules.moves import SIDES, Effect, Laid, Side
from cartes18.rules.table import Setup, Table
from cartes18.rules.turn import effects_of

_MOST_TRIOS = 5_000


@dataclass(frozen=True)
class Reading:
    """Two cards in a district, and what a third sets off for each way of laying it."""

    rules: HouseRules
    district: tuple[Laid, ...]
    effects: dict[Side | None, tuple[Effect, ...]]


def three_cards(deck: Deck) -> tuple[Card, ...]:
    """Cards that are easy to tell apart, and whose roles need a zone."""

    def variety(cards: tuple[Card, ...]) -> tuple[int, ...]:
        acting = [card.role for card in cards if deck.roles[card.role].effect.needs_zone]
        zones, colours = {card.zone for card in cards}, {card.colour for card in cards}
        return len(acting), len({*acting}), len(zones), len(colours)

    return max(islice(combinations(deck.cards, 3), _MOST_TRIOS), key=variety)


def readings(deck: Deck, cards: tuple[Card, ...]) -> list[Reading]:
    return [_reading(deck, house_rules(deck, {"couples": it}), cards) for it in SETTINGS["couples"]]


def _reading(deck: Deck, rules: HouseRules, cards: tuple[Card, ...]) -> Reading:
    sides: tuple[Side | None, ...] = SIDES if rules.cards_have_ends else (None, None)
    *earlier, last = cards
    district = tuple(Laid(card.number, side) for card, side in zip(earlier, sides, strict=True))
    table = Table.dealt(Setup(("A", "B", "C"), deck, rules))
    table = replace(table, districts=[district, (), ()])
    return Reading(
        rules, district, {side: effects_of(table, Laid(last.number, side)) for side in sides}
    )
