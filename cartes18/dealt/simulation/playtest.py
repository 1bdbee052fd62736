"""A playtest in slices, for a screen that has neither threads nor processes."""

from cartes18.dealt.simulation.concerns import Concern, find_concerns
from cartes18.dealt.simulation.experiment import Experiment
from cartes18.dealt.simulation.tally import Tally
from cartes18.dealt.thinking import Steps
from cartes18.deck.model import Deck
from cartes18.rules.house import HouseRules, player_counts

GAMES = 400
_ENOUGH_UNFINISHED = 20


class Playtest:
    """The games of `cartes18 simulate --games 400`, with the same figures and advice.

    playtest = Playtest(deck, rules)
    thinking = Thinking(playtest.run())
    while not thinking.step():
        show(playtest.played / playtest.total)
    show(concern.text for concern in thinking.result())
    """

    def __init__(self, deck: Deck, rules: HouseRules, games: int = GAMES) -> None:
        self._games = games
        self.results = [
            (Experiment(deck, rules, ("sensible",) * players, seed=1), Tally())
            for players in player_counts(deck, rules)
        ]

    @property
    def played(self) -> int:
        return sum(tally.games for _, tally in self.results)

    @property
    def total(self) -> int:
        return self._games * len(self.results)

    def run(self) -> Steps[list[Concern]]:
        """It ends early once it is plain that games never finish, as each of those is long."""
        for number in range(self._games):
            for experiment, tally in self.results:
                tally.add(experiment.play(range(number, number + 1)))
                yield
            if sum(tally.unfinished for _, tally in self.results) >= _ENOUGH_UNFINISHED:
                break
        return find_concerns(self.results)
