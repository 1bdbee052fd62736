"""The cards that show a win and a couple, cast from the deck and checked by the engine."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cartes18.deck.model import PLAIN_COLOURS, WILD, Card
from cartes18.rules.moves import Effect, Laid, Side
from cartes18.rules.table import CARDS_TO_WIN, Setup, Table
from cartes18.rules.turn import effects_of
from cartes18_generator.cards.style import Style

EXAMPLE_PLAYERS = 4


class Couple(NamedTuple):
    """A short game: two cards of one colour make a couple, and a third one wins.

    `victim` is the seat from whose district the couple takes that third card, if it does.
    `echo` is the second effect that the same two cards have when couples are crossed.
    """

    role: Card
    zone: Card
    third: Card
    role_first: bool
    victim: int | None
    echo: Effect | None

    @property
    def in_order(self) -> list[tuple[Card, Side]]:
        """The two cards as they are laid, each with the half that counts."""
        cards: list[tuple[Card, Side]] = [(self.role, "role"), (self.zone, "zone")]
        return cards if self.role_first else cards[::-1]


def choose_couple(style: Style) -> Couple | None:
    """The plainest that the deck has, if it has any."""
    deck = style.deck

    def complication(couple: Couple) -> tuple[object, ...]:
        effect, echo = deck.roles[couple.role.role].effect, couple.echo
        could_backfire = bool(echo and deck.roles[echo.role].effect.take == "district")
        return (
            couple.victim is None,
            effect.is_manual,
            could_backfire,
            sum(card.colour == WILD for card in (couple.role, couple.zone, couple.third)),
            _zone_complication(style, couple.zone),
        )

    couples = (couple for cards in _families(style) for couple in _couples(style, cards))
    return min(couples, key=complication, default=None)


def winning_cards(style: Style) -> list[Card]:
    """Of one colour, the last one wild if the deck has any."""
    by_colour = [[c for c in style.deck.cards if c.colour == hue] for hue in PLAIN_COLOURS[::-1]]
    wilds = [card for card in style.deck.cards if card.colour == WILD]
    plain = max(by_colour, key=len)
    return [*plain[: CARDS_TO_WIN - 1], *wilds, *plain[CARDS_TO_WIN - 1 :]][:CARDS_TO_WIN]


def _families(style: Style) -> Iterator[list[Card]]:
    """The cards that count as each colour, where there are enough to win."""
    for colour in PLAIN_COLOURS:
        cards = [card for card in style.deck.cards if card.colour in (colour, WILD)]
        if len(cards) >= CARDS_TO_WIN:
            yield sorted(cards, key=lambda card: card.colour == WILD)


def _zone_complication(style: Style, card: Card) -> tuple[object, ...]:
    """A zone is plainest when it reaches the left neighbour and nobody else."""
    seats = style.deck.seats(card.zone, EXAMPLE_PLAYERS)
    return not seats, card.colour == WILD, 0 in seats, len(seats), seats


def _couples(style: Style, cards: Sequence[Card]) -> Iterator[Couple]:
    """For each role among the cards, its plainest couple."""
    partners = sorted(cards, key=lambda card: _zone_complication(style, card))
    for role in {card.role: card for card in reversed(cards)}.values():
        if style.deck.roles[role.role].effect.needs_zone:
            tried = (_play(style, role, zone, cards) for zone in partners if zone != role)
            if couple := next(filter(None, tried), None):
                yield couple


def _play(style: Style, role: Card, zone: Card, family: Sequence[Card]) -> Couple | None:
    """The couple, if laying the first card does nothing and the second sets the role off."""
    deck, rules = style.deck, style.rules
    third = next(card for card in family if card not in (role, zone))
    effect = deck.roles[role.role].effect
    others = [seat for seat in deck.seats(zone.zone, EXAMPLE_PLAYERS) if seat]
    victim = others[0] if others and effect.takes_card else None
    couple = Couple(role, zone, third, rules.couples != "backward", victim, None)
    first, second = (
        Laid(card.number, side if rules.cards_have_ends else None) for card, side in couple.in_order
    )
    table = Table.dealt(Setup(tuple(map(str, range(EXAMPLE_PLAYERS))), deck, rules))
    if effects_of(table, first):
        return None
    table.districts[table.turn] = (first,)
    effects = list(effects_of(table, second))
    if (expected := Effect(role.role, zone.zone)) not in effects:
        return None
    effects.remove(expected)
    if any(other.zone is None for other in effects):
        return None
    return couple._replace(echo=next(iter(effects), None))
