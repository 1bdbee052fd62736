"""The level that counts cards and looks ahead."""

from cartes18.dealt.bots.search import Search
from cartes18.dealt.bots.simple import MediumBot
from cartes18.dealt.dealer import Option
from cartes18.dealt.thinking import Steps, Thinking
from cartes18.dealt.view import PlayerView


class StrongBot(MediumBot):
    """Searches for its moves. Which card to part with is plain enough for rules of thumb."""

    counts_cards = True

    def decide(self, view: PlayerView) -> Option:
        return Thinking(self.think(view)).result()

    def think(self, view: PlayerView, seconds: float | None = None) -> Steps[Option]:
        if len(view.moves) < 2:
            return super().decide(view)
        search = Search(view, view.moves, int(self._random() * 2**32), seconds)
        yield from search.run()
        return search.best()
