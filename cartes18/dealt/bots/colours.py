"""Which colour a player should collect, worked out quickly enough for play-outs."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from cartes18.deck.model import PLAIN_COLOURS, WILD, Colour, Deck
from cartes18.rules.moves import Laid
from cartes18.rules.table import CARDS_TO_WIN, Table

# How many cards count for each colour is packed into one integer, so that a sum adds all four.
_FIELD = 10
_MASK = (1 << _FIELD) - 1
_UNITS: dict[Colour, int] = {colour: 1 << _FIELD * n for n, colour in enumerate(PLAIN_COLOURS)}
ANY_COLOUR = _UNITS[WILD] = sum(_UNITS.values())

# In turns: to find a card of a colour, and how much longer as fewer of them remain.
_TURNS_TO_FIND = 1.5
_SCARCITY = 0.8


class Goal(NamedTuple):
    """A colour to collect, as a mask for `Colours.of`; its cards laid, and still to be found."""

    colour: int
    laid: int
    missing: int


class Colours:
    """The colours of a deck's cards as masks: a card suits a colour if they share a bit."""

    def __init__(self, deck: Deck) -> None:
        self.of = {card.number: _UNITS[card.colour] for card in deck.cards}
        self._in_deck = sum(self.of.values())

    def goal(self, table: Table, seat: int, hand: Iterable[int]) -> Goal:
        """The colour with which a player would win soonest."""
        of = self.of
        held = laid = 0
        for card in hand:
            held += of[card]
        for card, _ in table.districts[seat]:
            laid += of[card]
        goals = _likely_goals(laid, held)
        if len(goals) == 1:
            return goals[0]
        unseen = self._in_deck - held
        for district in table.districts:
            for card, _ in district:
                unseen -= of[card]
        best, soonest = goals[0], inf
        for goal in goals:
            colour, count, missing = goal
            left = unseen // colour & _MASK
            search = _TURNS_TO_FIND + _SCARCITY * (self._in_deck // colour & _MASK) / (left + 0.5)
            # A card laid saves the turn to lay one, and the turn to discard it.
            if (turns := missing * search - 2 * count) < soonest:
                best, soonest = goal, turns
        return best

    @staticmethod
    def name(mask: int) -> Colour:
        return next(colour for colour, unit in _UNITS.items() if unit == mask)

    def winning(self, district: Sequence[Laid]) -> int:
        """The colours of which one more card would make this district win; 0 if none."""
        if len(district) != CARDS_TO_WIN - 1:
            return 0
        colours = ANY_COLOUR
        for card, _ in district:
            colours &= self.of[card]
        return colours


@lru_cache(maxsize=4096)
def _likely_goals(laid: int, held: int) -> list[Goal]:
    """Every colour, unless a player has a winning set, or all of one but a card."""
    goals = []
    for colour in (_UNITS[colour] for colour in PLAIN_COLOURS):
        count = laid // colour & _MASK
        goals.append(Goal(colour, count, max(0, CARDS_TO_WIN - count - (held // colour & _MASK))))
    fewest = min(goal.missing for goal in goals)
    return [goal for goal in goals if goal.missing == fewest or fewest > 1]
