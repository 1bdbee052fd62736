"""Rating moves by drawing deals that fit what a player has seen, and playing them out.

Every move is tried on the same deals with the same luck, so that few deals tell two moves apart.
Moves that fall clearly behind are dropped, and the work goes to the others.
"""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any

from cartes18.dealt.bots.beliefs import Beliefs
from cartes18.dealt.bots.rating import Advice
from cartes18.dealt.bots.rules_of_thumb import RulesOfThumb
from cartes18.dealt.bots.styles import CAREFUL, EAGER
from cartes18.dealt.dealer import Dealer
from cartes18.dealt.movements import Movements
from cartes18.dealt.thinking import Deadline, Steps
from cartes18.dealt.view import PlayerView
from cartes18.rules.moves import Move
from cartes18.rules.turn import apply

PLAY_OUTS = 400
_LONGEST_PLAY_OUT = 150
# The player is supposed to go on carefully. Each rival gets one of these styles, anew at each deal.
_RIVAL_STYLES = (EAGER, EAGER, CAREFUL)
_OWN_NOISE, _RIVALS_NOISE = 0.3, 1.5
# Rules of thumb count as so many play-outs, in which a point of score is this much chance.
_PRIOR_DEALS, _CHANCE_PER_POINT, _WORST_PRIOR = 12, 0.018, -0.2
_DEALS_BETWEEN_CUTS = 6
_STANDARD_ERRORS_BEHIND = 1.3
# Fitted by likelihood on the first 600 games of the benchmark, against `sensible` bots.
_ODDS_FACTOR, _ODDS_POWER = 1.9, 0.8


class Search:
    """One decision: `run` it, then read `best` or `ranking`. Both answer at any time."""

    def __init__(
        self, view: PlayerView, moves: Sequence[Move], seed: int, seconds: float | None = None
    ) -> None:
        self._view, self._rng, self._deadline = view, Random(seed), Deadline(seconds)
        self._rules, self._beliefs = RulesOfThumb.at(view.table), Beliefs(view)
        self._rivals = [RulesOfThumb.at(view.table, style) for style in _RIVAL_STYLES]
        self._unread = iter(view.seen)
        scores = dict(zip(moves, self._rules.scores(view.table, view.hand, moves), strict=True))
        best = max(scores.values())
        self._prior = {
            move: max(_WORST_PRIOR, (scores[move] - best) * _CHANCE_PER_POINT) for move in moves
        }
        self._deals: list[tuple[list[list[int]], int]] = []
        # For each move, on how many deals it was tried, and those that it won as bits.
        self._tried = dict.fromkeys(moves, 0)
        self._won = dict.fromkeys(moves, 0)
        self._winning = [move for move in moves if _wins_at_once(view, move)]
        self._running = self._winning[:1] or sorted(moves, key=lambda move: -scores[move])

    @property
    def is_settled(self) -> bool:
        """Whether one move is left: it is forced, wins at once, or is far ahead."""
        return len(self._running) == 1

    def run(self) -> Steps[None]:
        """Find the best move."""
        deals = 0
        while sum(self._tried.values()) < PLAY_OUTS and not self.is_settled:
            deals += _DEALS_BETWEEN_CUTS
            yield from self.try_on(deals, self._running)
            if self._deadline.passed:
                return
            self._drop_hopeless()

    def try_on(self, deals: int, moves: Sequence[Move]) -> Steps[None]:
        """Play each of these moves out on the first so many deals, as far as time allows."""
        for seen in self._unread:
            self._beliefs.observe(seen)
            yield
            if self._deadline.passed:
                return
        for number in range(deals):
            for move in moves:
                if self._tried[move] != number or move in self._winning:
                    continue
                if self._deadline.passed:
                    return
                if number == len(self._deals):
                    self._deals.append((self._beliefs.deal(self._rng), self._rng.getrandbits(32)))
                self._won[move] |= self._play_out(move, *self._deals[number]) << number
                self._tried[move] += 1
                yield

    def best(self) -> Move:
        leader = self._running[0]
        for move in self._running[1:]:
            if self._lead(move, leader)[0] > 0:
                leader = move
        return leader

    def chance(self, move: Move) -> float:
        """The chance of winning with a move, from its own play-outs."""
        return 1.0 if move in self._winning else _corrected(self._share(move))

    def ranking(self) -> list[Advice]:
        """Every move, best first. The others are held against the best on the deals they share."""
        best = self.best()
        top, advice = self.chance(best), []
        for move in self._tried:
            if self._winning or move == best:
                chance = self.chance(move)
            else:
                shared = (1 << min(self._tried[move], self._tried[best])) - 1
                wins, best_wins = ((self._won[m] & shared).bit_count() for m in (move, best))
                chance = min(top, _corrected(self._share(best) * (wins + 0.3) / (best_wins + 0.3)))
            advice.append(Advice(move, round(chance, 3)))
        return sorted(advice, key=lambda each: (each.move != best, -each.chance))

    def _share(self, move: Move) -> float:
        """The share of play-outs won. Before any, a player is as likely to win as the next."""
        return (self._won[move].bit_count() + 1 / len(self._view.table.seated)) / (
            self._tried[move] + 1
        )

    def _lead(self, move: Move, other: Move) -> tuple[float, float]:
        """By how much a move beats another on the deals that both met, and the standard error."""
        deals = min(self._tried[move], self._tried[other])
        differing = (self._won[move] ^ self._won[other]) & ((1 << deals) - 1)
        lead = 2 * (self._won[move] & differing).bit_count() - differing.bit_count()
        prior = _PRIOR_DEALS * (self._prior[move] - self._prior[other])
        weight = deals + _PRIOR_DEALS
        return (lead + prior) / weight, sqrt(differing.bit_count() + 3) / weight

    def _drop_hopeless(self) -> None:
        best = self.best()
        leads = {move: self._lead(move, best) for move in self._running}
        self._running = [
            move for move, (lead, error) in leads.items() if lead > -_STANDARD_ERRORS_BEHIND * error
        ]

    def _play_out(self, move: Move, places: list[list[int]], luck: int) -> bool:
        rng = Random(luck)
        table, seat = self._view.table.copy(), self._view.seat
        players = [self._rivals[int(rng.random() * len(self._rivals))] for _ in table.hands]
        players[seat] = self._rules
        dealer = Dealer(table, [place.copy() for place in places], rng)
        dealer.decide(move)
        for _ in range(_LONGEST_PLAY_OUT):
            if dealer.question is None:
                break
            options: Sequence[Any] = dealer.options()
            hand, rules = dealer.places[dealer.seat], players[dealer.seat]
            if dealer.question == "move":
                noise = _OWN_NOISE if dealer.seat == seat else _RIVALS_NOISE
                dealer.decide(rules.best(table, hand, options, rng.random, noise))
            else:
                held = [*hand, *dealer.peeked]
                dealer.decide(rules.least_useful(table, dealer.seat, held, options))
        return table.winner == seat


def _wins_at_once(view: PlayerView, move: Move) -> bool:
    table = view.table.copy()
    apply(table, move, Movements())
    return table.winner == view.seat


def _corrected(share: float) -> float:
    """From the share of play-outs won to a chance: a player who searches does better than they."""
    share = min(share, 0.99)
    odds = _ODDS_FACTOR * float((share / (1 - share)) ** _ODDS_POWER)
    return odds / (1 + odds)
