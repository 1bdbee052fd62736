"""Sharing the games of some experiments between processor cores."""

import os
from collections.abc import Callable, Iterator, Sequence

from cartes18.dealt.simulation.experiment import Experiment
from cartes18.dealt.simulation.tally import Tally

_BATCH, _SLOW_BATCH = 50, 2


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_experiments(
    experiments: Sequence[Experiment],
    games: int,
    cores: int = 1,
    advance: Callable[[int], object] = lambda games: None,
) -> list[Tally]:
    """A tally for each, the same whatever the cores. `advance` hears of games as they end."""
    size = _SLOW_BATCH if any(each.is_slow for each in experiments) else _BATCH
    batches: Iterator[tuple[int, range]] = (
        (index, range(start, min(start + size, games)))
        for index in range(len(experiments))
        for start in range(0, games, size)
    )
    tallies = [Tally() for _ in experiments]

    def add(index: int, tally: Tally) -> None:
        tallies[index].add(tally)
        advance(tally.games)

    cores = min(cores, len(experiments) * games // size)
    if cores > 1:
        from cartes18.dealt.simulation.workers import play_in_parallel  # Not in every Python.

        play_in_parallel(experiments, batches, cores, add)
    else:
        for index, numbers in batches:
            add(index, experiments[index].play(numbers))
    return tallies
