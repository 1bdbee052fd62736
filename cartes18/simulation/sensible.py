"""A bot that collects one colour, and stops whoever is about to win."""

from collections.abc import Sequence
from random import Random

from cartes18.deck.model import PLAIN_COLOURS, WILD, Colour
from cartes18.rules.moves import Effect, Laid, Move
from cartes18.rules.roles import POWERS
from cartes18.rules.table import CARDS_TO_WIN, HAND_LIMIT, Table
from cartes18.rules.turn import effects_of

# What things are worth, roughly in turns saved.
_WIN = 100.0
_STOP_A_RIVAL = 6.0
_GAIN_A_CARD = 5.0
_BLIND_CARD = 1.5
_STEP = 3.0
_SMALL_FAVOUR = 0.5
# Enough chance to break ties, and to break the circles that equal bots would otherwise go round.
_WHIM = 1.0


class SensibleBot:
    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def choose(self, table: Table, hand: Sequence[int], moves: Sequence[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        plan = _Plan(table, table.turn, hand, self._random())
        return max(moves, key=lambda move: plan.worth(move) + _WHIM * self._random())

    def spare(self, table: Table, seat: int, hand: Sequence[int], among: Sequence[int]) -> int:
        plan = _Plan(table, seat, hand, self._random())
        return min(among, key=lambda card: plan.keenness(card) + self._random())


class _Plan:
    """The colour that a player is nearest to winning with, and what each move does for it."""

    def __init__(self, table: Table, seat: int, hand: Sequence[int], chance: float) -> None:
        self._table, self._seat = table, seat
        self._cards = table.setup.deck.by_number
        self._hand = [self._cards[card].colour for card in hand]
        self._districts = [
            [self._cards[laid.card].colour for laid in district] for district in table.districts
        ]
        distances = {colour: self._distance(colour) for colour in PLAIN_COLOURS}
        best = [colour for colour in distances if distances[colour] == min(distances.values())]
        self._colour = best[int(chance * len(best))]
        self._laid = _suiting(self._districts[seat], self._colour)
        self._held = _suiting(self._hand, self._colour)
        self._is_short = self._laid + self._held < CARDS_TO_WIN

    def keenness(self, card: int) -> int:
        """How much the player wants to keep a card."""
        return self._suits(card) + (self._cards[card].colour == WILD)

    def worth(self, move: Move) -> float:
        if move.effect:
            return self._use(self._table, move) if move.verb == "apply" else 0.0
        if move.card is None:
            return _STEP - _SMALL_FAVOUR if self._is_short else 0.0
        if move.verb == "discard":
            return -2 * _STEP if self._suits(move.card) else _STEP
        return self._laying(Laid(move.card, move.side))

    def _distance(self, colour: Colour) -> float:
        """About how many turns a win with this colour would take."""
        district = self._districts[self._seat]
        laid = _suiting(district, colour)
        missing = max(0, CARDS_TO_WIN - laid - _suiting(self._hand, colour))
        rivals = (other for seat, other in enumerate(self._districts) if seat != self._seat)
        taken = sum(other.count(colour) for other in rivals)
        return len(district) - 2 * laid + missing * (_STEP + taken)

    def _suits(self, card: int) -> bool:
        return self._cards[card].colour in (self._colour, WILD)

    def _laying(self, laid: Laid) -> float:
        table = self._table.copy()
        effects = effects_of(table, laid)
        table.hands[self._seat] -= 1
        table.districts[self._seat] += (laid,)
        if table.winning_colour(self._seat):
            worth = _WIN
        elif self._suits(laid.card):
            worth = _STEP
        else:  # A useless card leaves a full hand only by way of the district.
            worth = _SMALL_FAVOUR if len(self._hand) == HAND_LIMIT else -_BLIND_CARD
        return worth + self._promise(laid) + sum(self._best_use(table, each) for each in effects)

    def _promise(self, laid: Laid) -> float:
        """A role that can stop a rival is worth keeping in play."""
        stops = laid.side == "role" and self._cards[laid.card].role in ("thief", "renovator")
        return _SMALL_FAVOUR * stops

    def _best_use(self, table: Table, effect: Effect) -> float:
        uses = [self._use(table, move) for move in POWERS[effect.role].moves(table, effect)]
        if table.setup.rules.effects == "optional":
            uses.append(0.0)
        return max(uses, default=0.0)

    def _use(self, table: Table, move: Move) -> float:
        assert move.effect
        role, card = move.effect.role, move.card
        victim = POWERS[role].aim(table, move)
        if card is None:
            nuisance = _BLIND_CARD * (victim is not None and self._is_about_to_win(victim))
            return nuisance + _BLIND_CARD * self._is_short
        if victim == self._seat:
            return -2 * _STEP if self._suits(card) else _STEP * (role == "renovator")
        worth = 0.0
        if role != "renovator":
            worth += _GAIN_A_CARD if self._is_short and self._suits(card) else -_SMALL_FAVOUR
        if victim is not None:
            worth += _STOP_A_RIVAL if self._is_about_to_win(victim) else _SMALL_FAVOUR
        return worth

    def _is_about_to_win(self, seat: int) -> bool:
        district = self._districts[seat]
        one_colour = len(set(district) - {WILD}) <= 1
        return one_colour and len(district) == CARDS_TO_WIN - 1


def _suiting(colours: list[Colour], colour: Colour) -> int:
    return colours.count(colour) + colours.count(WILD)
