"""The strong bot: how often it wins, and whether its chances come true.

It takes about half an hour: fewer games would not tell 48% from 52%.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TypeVar

from benchmarks.measure import Figure
from cartes18 import load_deck
from cartes18.dealt.bots.levels import BOTS
from cartes18.dealt.bots.search import Search
from cartes18.dealt.bots.simple import MediumBot
from cartes18.dealt.bots.strong import StrongBot
from cartes18.dealt.bots.styles import EAGER, BotStyle
from cartes18.dealt.coach.analysis import DEALS
from cartes18.dealt.dealer import Dealer, Option
from cartes18.dealt.simulation.experiment import bot_moves
from cartes18.dealt.thinking import Thinking
from cartes18.dealt.view import PlayerView
from cartes18.rules.table import Setup

SEED = "benchmark"  # Never used to tune the play. The first 600 games did set the scale of chances.
GAMES, GAMES_PER_STYLE = 1000, 100
SETUP = Setup(tuple("ABCD"), load_deck())
Player = TypeVar("Player", bound=StrongBot)


class EagerBot(MediumBot):
    """With the medium bot's, one of the two styles that the search expects of its rivals."""

    style = EAGER


class RacingBot(MediumBot):
    """A style that it does not expect: never goes out of its way to stop anyone."""

    style = BotStyle(stop=0, stop_empty_handed=0, stop_next=0, hinder=0, upset_threat=0.3)


class SpitefulBot(MediumBot):
    """Nor this one: would rather harm a rival than get on."""

    style = BotStyle(stop=12, stop_empty_handed=12, hinder=4, armed_role=2, upset_hand=1.5)


STYLES = {"eager": EagerBot, "racing": RacingBot, "spiteful": SpitefulBot}


@dataclass
class Results:
    """The games won, and each move's chance with whether its game was won."""

    games: int = 0
    wins: int = 0
    ratings: list[tuple[float, bool]] = field(default_factory=list)


class RatedBot(StrongBot):
    """The strong bot. It also rates its move as a hint would, which changes no move."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.chances: list[float] = []

    def decide(self, view: PlayerView) -> Option:
        if len(view.moves) < 2:
            return super().decide(view)
        search = Search(view, view.moves, int(self._random() * 2**32))
        Thinking(search.run()).result()
        move = search.best()
        Thinking(search.try_on(DEALS, [move])).result()
        self.chances.append(search.chance(move))
        return move


def play(kind: type[Player], rivals: str, number: int) -> tuple[Player, bool]:
    """One bot against three others, in a seat that follows the game's number; and if it won."""
    rng, seat = Random(f"{SEED} {rivals} {number}"), number % 4
    dealer, bot = Dealer.deal(SETUP, rng, remember=True), kind(rng)
    bots = [bot if each == seat else (BOTS | STYLES)[rivals](rng) for each in range(4)]
    for _ in bot_moves(dealer, bots):
        pass
    return bot, dealer.table.winner == seat


def measure(games: range) -> Results:
    results = Results()
    for number in games:
        strong, won = play(RatedBot, "sensible", number)
        results.games += 1
        results.wins += won
        results.ratings += [(chance, won) for chance in strong.chances]
    return results


def calibration(results: Results) -> Iterator[Figure]:
    for rating in (20, 40, 60, 80):
        band = [(c, won) for c, won in results.ratings if abs(100 * c - rating) <= 10]
        rated, won = (100 * sum(column) / len(band) for column in zip(*band, strict=True))
        detail = f"{len(band)} moves rated {rated:.0f}% on average won {won:.0f}%"
        yield Figure(f"error of moves rated near {rating}%", abs(won - rated), "points", 8, detail)


def figures(folder: Path) -> Iterator[Figure]:
    results = measure(range(GAMES))
    share = 100 * results.wins / results.games
    yield Figure("strong bot's wins against three sensible", share, "%", 48, at_least=True)
    yield from calibration(results)
    for rivals in ("medium", *STYLES, "easy", "random"):
        wins = sum(play(StrongBot, rivals, number)[1] for number in range(GAMES_PER_STYLE))
        share = 100 * wins / GAMES_PER_STYLE
        yield Figure(f"its wins against three {rivals}", share, "%", 30, at_least=True)
