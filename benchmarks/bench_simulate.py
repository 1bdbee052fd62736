"""`cartes18 simulate`: speed against RLCard's Uno, memory, the sensible bot, false alarms."""

import random
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from benchmarks.measure import CARTES18, Figure, costs
from cartes18 import HouseRules, load_deck
from cartes18.dealt.simulation.differences import find_differences
from cartes18.dealt.simulation.experiment import Experiment
from cartes18.deck.model import PLAYER_COUNTS

ROUNDS = 3


def our_moves_a_second() -> float:
    start = time.process_time()
    tally = Experiment(load_deck(), HouseRules(), ("random",) * 4, seed=1).play(range(1000))
    return tally.moves / (time.process_time() - start)


def uno_moves_a_second() -> float:
    import rlcard  # Only now: NumPy would swell the memory of the processes measured before.

    environment, rng, moves = rlcard.make("uno", config={"seed": 1}), random.Random(1), 0
    start = time.process_time()
    for _ in range(1000):
        state, _ = environment.reset()
        while not environment.is_over():
            state, _ = environment.step(rng.choice(list(state["legal_actions"])))
            moves += 1
    return moves / (time.process_time() - start)


def false_alarms(seeds: int = 12, games: int = 100) -> Figure:
    """The standard deck against itself, at every table, for each pair of some seeds."""
    tables = [Experiment(load_deck(), HouseRules(), ("sensible",) * n, 0) for n in PLAYER_COUNTS]
    runs = [
        [replace(each, seed=seed).play(range(games)) for each in tables] for seed in range(seeds)
    ]
    pairs = list(combinations(runs, 2))
    alarms = sum(any(find_differences(list(zip(tables, *pair, strict=True)))) for pair in pairs)
    return Figure("false alarms", 100 * alarms / len(pairs), "%", 5, f"{alarms} of {len(pairs)}")


def figures(folder: Path) -> Iterator[Figure]:
    simulate = [CARTES18, "simulate", "--players", "4", "--bots", "random", "--cores", "1"]
    few, many = costs([*simulate, "--games", "200"], [*simulate, "--games", "4000"], rounds=1)
    detail = f"{many.megabytes:.0f} MB against {few.megabytes:.0f} MB"
    yield Figure("memory, 20 times the games", many.megabytes / few.megabytes, "×", 1.1, detail)

    rounds = [(our_moves_a_second(), uno_moves_a_second()) for _ in range(ROUNDS)]
    ours, uno = map(max, zip(*rounds, strict=True))
    detail = f"{ours:,.0f} against {uno:,.0f}"
    yield Figure("random moves a second, over Uno's", ours / uno, "×", 2, detail, at_least=True)

    bots = ("sensible", "random", "random", "random")
    tally = Experiment(load_deck(), HouseRules(), bots, seed=2).play(range(3000))
    share = 100 * tally.wins_by_bot["sensible"] / tally.games
    yield Figure("sensible bot's wins against three random", share, "%", 85, at_least=True)
    yield false_alarms()
