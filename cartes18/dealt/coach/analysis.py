"""The coach's one opinion of a decision. Hints and reviews both quote it, so they always agree."""

from dataclasses import replace

from cartes18.dealt.bots.rating import Advice
from cartes18.dealt.bots.search import Search
from cartes18.dealt.thinking import Steps
from cartes18.dealt.view import PlayerView
from cartes18.rules.moves import Move

# Choosing a move may take few deals. A figure that is shown rests on at least so many.
DEALS = 80


class Analysis:
    """Follows from the view alone: it has no luck of its own, and no time limit.

    analysis = Analysis(view)
    best = yield from analysis.best_move()
    advice = yield from analysis.rate(best)
    """

    def __init__(self, view: PlayerView, seed: int = 0) -> None:
        in_order = replace(view, hand=tuple(sorted(view.hand)))
        self._search = Search(in_order, sorted(view.moves, key=str), seed)
        self._ranking: list[Move] = []

    def ranking(self) -> Steps[list[Move]]:
        """Every move, best first."""
        if not self._ranking:
            yield from self._search.run()
            self._ranking = [advice.move for advice in self._search.ranking()]
        return self._ranking

    def best_move(self) -> Steps[Move]:
        return (yield from self.ranking())[0]

    def rate(self, move: Move) -> Steps[Advice]:
        """A move with its chance of winning, which is never above that of the best."""
        best = yield from self.best_move()
        yield from self._search.try_on(DEALS, [best, move])
        return Advice(move, round(min(map(self._search.chance, (best, move))), 3))


def percent(chance: float) -> int:
    """To the nearest 5, which is as much as the play-outs can tell; 100 only when it is certain."""
    return 100 if chance == 1 else min(95, max(5, 5 * round(20 * chance)))
