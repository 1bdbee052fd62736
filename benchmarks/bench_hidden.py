"""How many of the face-down cards that are impossible the engine rules out.

A SAT solver follows the same games and decides exactly where each card can be.
"""

from collections.abc import Iterable, Iterator
from itertools import count, product
from pathlib import Path
from random import Random

from pysat.card import CardEnc, EncType
from pysat.solvers import Solver

from benchmarks.measure import Figure
from cartes18 import HouseRules, load_deck
from cartes18.dealt.bots.base import RandomBot
from cartes18.dealt.dealer import Dealer
from cartes18.dealt.simulation.experiment import bot_moves
from cartes18.deck.model import PLAYER_COUNTS
from cartes18.deck.settings import SETTINGS
from cartes18.game.moment import Moment, Played
from cartes18.rules.table import PILE, Setup, Table
from cartes18.rules.turn import apply

GAMES_PER_TABLE = 10
MOVES_PER_GAME = 80


class Oracle:
    """A `FaceDown` with a Boolean for each card in each place, renewed whenever it may change."""

    def __init__(self, table: Table) -> None:
        self.solver = Solver()
        self._fresh = count(1)
        self._true = next(self._fresh)
        self.solver.add_clause([self._true])
        self._cards = list(table.setup.deck.by_number)
        sizes = [*table.hands, 0, table.pile]
        self._in = [{card: next(self._fresh) for card in self._cards} for _ in sizes]
        for place, size in zip(self._in, sizes, strict=True):
            self._exactly(size, place.values())
        for card in self._cards:
            self._exactly(1, (place[card] for place in self._in))

    def could_hold(self, place: int, card: int) -> bool:
        return self.solver.solve([self._in[place][card]])

    def reveal(self, place: int, card: int) -> None:
        self.solver.add_clause([self._in[place][card]])
        self._in[place][card] = -self._true

    def receive(self, seat: int, card: int) -> None:
        self._in[seat][card] = self._true

    def shuffle_in(self, cards: tuple[int, ...]) -> None:
        for card in cards:
            self.receive(PILE, card)

    def transfer(self, source: int, destination: int, blind: bool = False) -> None:
        moved = {card: next(self._fresh) for card in self._cards}
        self._exactly(1, moved.values())
        for card, moves in moved.items():
            here, there = self._in[source][card], self._in[destination][card]
            self.solver.add_clause([-moves, here])
            self._in[source][card] = -self._either(-here, moves)
            self._in[destination][card] = self._either(there, moves)

    def exchange(self, seat: int, target: int) -> None:
        self.transfer(target, seat)
        self.transfer(seat, target)

    def _either(self, first: int, second: int) -> int:
        result = next(self._fresh)
        self.solver.append_formula([[-result, first, second], [result, -first], [result, -second]])
        return result

    def _exactly(self, size: int, literals: Iterable[int]) -> None:
        top = next(self._fresh)
        formula = CardEnc.equals(list(literals), size, top, encoding=EncType.totalizer)
        self.solver.append_formula(formula.clauses)
        self._fresh = count(max(top, formula.nv) + 1)


def verdicts(setup: Setup, rng: Random) -> Iterator[tuple[bool, bool]]:
    """For each face-down card before each action: could the player hold it, and do we think so?"""
    dealer = Dealer.deal(setup, rng)
    moves = bot_moves(dealer, [RandomBot(rng)] * len(setup.players))
    moment = Moment.start(setup)
    oracle = Oracle(moment.table)
    while moment.table.winner is None and moment.number < MOVES_PER_GAME:
        table, knowledge = moment.table, moment.knowledge
        if table.hands[table.turn] and not table.pending:
            for card in (card for place in dealer.places for card in place):
                yield oracle.could_hold(table.turn, card), knowledge.could_hold(table.turn, card)
        move = next(moves)
        apply(table.copy(), move, oracle)
        moment = moment.after(Played(table.turn, move))


def figures(folder: Path) -> Iterator[Figure]:
    rng, impossible, missed, wronged = Random(1), 0, 0, 0
    for players, couples, _ in product(PLAYER_COUNTS, SETTINGS["couples"], range(GAMES_PER_TABLE)):
        setup = Setup(tuple("ABCDEF"[:players]), load_deck(), HouseRules(couples))
        for possible, allowed in verdicts(setup, rng):
            impossible += not possible
            missed += allowed and not possible
            wronged += possible and not allowed
    share, detail = 100 * (1 - missed / impossible), f"{impossible - missed} of {impossible}"
    yield Figure("impossible cards ruled out", share, "%", 97, detail, at_least=True)
    yield Figure("possible cards refused", wronged, "cards", 0)
