"""A bot that collects one colour, and stops whoever is about to win."""

from collections.abc import Sequence

from cartes18.dealt.bots.base import Bot
from cartes18.dealt.dealer import Option
from cartes18.dealt.view import PlayerView
from cartes18.deck.model import PLAIN_COLOURS, WILD, Colour
from cartes18.rules.effects import effect_moves, target_seat
from cartes18.rules.moves import Effect, Laid, Move
from cartes18.rules.table import CARDS_TO_WIN, Table
from cartes18.rules.turn import effects_of

# What things are worth, roughly in turns saved.
_WIN = 100.0
_STOP_A_RIVAL = 6.0
_GAIN_A_CARD = 5.0
_BLIND_CARD = 1.5
_STEP = 3.0
_SMALL_GAIN = 0.5
# Enough chance to break ties, and to break the circles that equal bots would otherwise go round.
_NOISE = 1.0


class SensibleBot(Bot):
    """The yardstick of `simulate`: it plays as a careful newcomer would."""

    def decide(self, view: PlayerView) -> Option:
        if len(moves := view.moves) == 1:
            return moves[0]
        scorer = _MoveScorer(view.table, view.seat, view.hand, self._random())
        if view.cards:
            return min(view.cards, key=lambda card: scorer.card_value(card) + self._random())
        return max(moves, key=lambda move: scorer.score(move) + _NOISE * self._random())


class _MoveScorer:
    """The colour that a player is nearest to winning with, and what each move does for it."""

    def __init__(self, table: Table, seat: int, hand: Sequence[int], tie_break: float) -> None:
        self._table, self._seat = table, seat
        self._cards = table.setup.deck.by_number
        self._hand = [self._cards[card].colour for card in hand]
        self._districts = [
            [self._cards[laid.card].colour for laid in district] for district in table.districts
        ]
        distances = self._turns_to_win()
        least = min(distances.values())
        best = [colour for colour in distances if distances[colour] == least]
        self._colour = best[int(tie_break * len(best))]
        self._laid = _count_matching(self._districts[seat], self._colour)
        self._held = _count_matching(self._hand, self._colour)
        self._needs_cards = self._laid + self._held < CARDS_TO_WIN

    def card_value(self, card: int) -> int:
        """How much the player wants to keep a card."""
        return self._matches(card) + (self._cards[card].colour == WILD)

    def score(self, move: Move) -> float:
        if move.effect:
            return self._effect_score(self._table, move) if move.verb == "apply" else 0.0
        if move.card is None:
            return _STEP - _SMALL_GAIN if self._needs_cards else 0.0
        if move.verb == "discard":
            return -2 * _STEP if self._matches(move.card) else _STEP
        return self._play_score(Laid(move.card, move.side))

    def _turns_to_win(self) -> dict[Colour, float]:
        """About how many turns a win with each colour would take."""
        district, turns = self._districts[self._seat], {}
        face_up = [colour for each in self._districts for colour in each]
        for colour in PLAIN_COLOURS:
            laid = _count_matching(district, colour)
            missing = max(0, CARDS_TO_WIN - laid - _count_matching(self._hand, colour))
            taken = face_up.count(colour) - district.count(colour)
            turns[colour] = len(district) - 2 * laid + missing * (_STEP + taken)
        return turns

    def _matches(self, card: int) -> bool:
        return self._cards[card].colour in (self._colour, WILD)

    def _play_score(self, laid: Laid) -> float:
        table = self._table.copy()
        effects = effects_of(table, laid)
        table.hands[self._seat] -= 1
        table.districts[self._seat] += (laid,)
        if table.winning_colour(self._seat):
            score = _WIN
        elif self._matches(laid.card):
            score = _STEP
        else:  # A useless card leaves a full hand only by way of the district.
            score = _SMALL_GAIN if not self._table.has_room else -_BLIND_CARD
        role = table.setup.effect_of(self._cards[laid.card].role)
        if laid.side == "role" and role.take == "district":
            score += _SMALL_GAIN  # It may stop a rival later.
        return score + sum(self._best_score(table, each) for each in effects)

    def _best_score(self, table: Table, effect: Effect) -> float:
        scores = [self._effect_score(table, move) for move in effect_moves(table, effect)]
        if table.setup.rules.effects == "optional":
            scores.append(0.0)
        return max(scores, default=0.0)

    def _effect_score(self, table: Table, move: Move) -> float:
        assert move.effect
        role, card = table.setup.effect_of(move.effect.role), move.card
        victim = target_seat(table, move)
        brings_unseen_card = role.then_draw or (card is None and role.to == "hand")
        score = _BLIND_CARD * (brings_unseen_card and self._needs_cards)
        if card is None:
            return score + _BLIND_CARD * (victim is not None and self._is_about_to_win(victim))
        if victim == self._seat:
            is_gone = role.to in ("discard", "pile")
            return score + (-2 * _STEP if self._matches(card) else _STEP * is_gone)
        if role.takes_card:
            score += _GAIN_A_CARD if self._needs_cards and self._matches(card) else -_SMALL_GAIN
        if victim is not None:
            score += _STOP_A_RIVAL if self._is_about_to_win(victim) else _SMALL_GAIN
        return score

    def _is_about_to_win(self, seat: int) -> bool:
        district = self._districts[seat]
        one_colour = len(set(district) - {WILD}) <= 1
        return one_colour and len(district) == CARDS_TO_WIN - 1


def _count_matching(colours: list[Colour], colour: Colour) -> int:
    return colours.count(colour) + colours.count(WILD)
