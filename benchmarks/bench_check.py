"""`cartes18 check`: one game, and the longest records."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random

from benchmarks.measure import CARTES18, Figure, costs, python, ratio
from cartes18 import Laid, Move, limits, load_deck
from cartes18.dealt.bots.base import RandomBot
from cartes18.dealt.dealer import Dealer, Option
from cartes18.dealt.simulation.experiment import bot_moves
from cartes18.dealt.view import PlayerView
from cartes18.game.moment import Played
from cartes18.record.writing import write_record
from cartes18.rules.table import Setup, Table

PLAYERS = ("Ana", "Bob", "Chloé", "Dan", "Eve", "Farid")
ONE_GAME = Path(__file__).parents[1] / "tests/record/games/legal-won.yaml"


class Dawdler(RandomBot):
    """Plays at random but never wins, so that a game lasts as long as needed."""

    def decide(self, view: PlayerView) -> Option:
        moves = [move for move in view.moves if not _wins(view.table, move)]
        return super().decide(replace(view, options=moves or view.options))


def _wins(table: Table, move: Move) -> bool:
    if move.verb != "play":
        return False
    after = table.copy()
    after.districts[table.turn] += (Laid(move.card, move.side),)
    return after.winning_colour(table.turn) is not None


def long_record(path: Path, cards: int, moves: int) -> Path:
    standard = load_deck()
    repeated = enumerate(islice(cycle(standard.cards), cards), 1)
    deck = replace(standard, cards=tuple(replace(card, number=n) for n, card in repeated))
    setup, rng = Setup(PLAYERS, deck), Random(1)
    dealer = Dealer.deal(setup, rng)
    played = islice(bot_moves(dealer, [Dawdler(rng)] * len(PLAYERS)), moves)
    write_record(path, setup, [Played(dealer.mover, move) for move in played])
    return path


def figures(folder: Path) -> Iterator[Figure]:
    floor, one = costs(python("import yaml, click"), [CARTES18, "check", ONE_GAME], rounds=21)
    yield ratio("check, one game", one, floor, 3.5)
    cards = limits.DECK_SIZES[-1]
    records = (
        long_record(folder / f"{moves}.yaml", cards, moves)
        for moves in (limits.MOVES // 10, limits.MOVES)
    )
    short, longest = costs(*([CARTES18, "check", record] for record in records), rounds=3)
    yield ratio("check, ten times the moves", longest, short, 12)
    detail = f"{longest.seconds / floor.seconds:.0f} × the floor, {longest.megabytes:.0f} MB"
    yield Figure("check, the largest record", longest.seconds, "s", 10, detail)
