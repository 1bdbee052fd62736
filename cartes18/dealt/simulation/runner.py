"""Sharing the games of some experiments between processor cores."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor

from cartes18.dealt.simulation.experiment import Experiment
from cartes18.dealt.simulation.tally import Tally

_BATCH = 50
_BATCHES_AHEAD = 4  # For each core: enough to keep it busy, and memory stays flat.

_Batches = Iterator[tuple[int, range]]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_experiments(
    experiments: Sequence[Experiment],
    games: int,
    cores: int = 1,
    advance: Callable[[int], object] = lambda games: None,
) -> list[Tally]:
    """A tally for each, the same whatever the cores. `advance` hears of games as they end."""
    batches = (
        (index, range(start, min(start + _BATCH, games)))
        for index in range(len(experiments))
        for start in range(0, games, _BATCH)
    )
    cores = min(cores, len(experiments) * games // _BATCH)
    if cores > 1:
        results = _in_parallel(experiments, batches, cores)
    else:
        results = ((index, experiments[index].play(numbers)) for index, numbers in batches)
    tallies = [Tally() for _ in experiments]
    for index, tally in results:
        tallies[index].add(tally)
        advance(tally.games)
    return tallies


def _in_parallel(
    experiments: Sequence[Experiment], batches: _Batches, cores: int
) -> Iterator[tuple[int, Tally]]:
    running: deque[tuple[int, Future[Tally]]] = deque()
    pool = ProcessPoolExecutor(cores, initializer=_leave_interrupts_to_parent)
    try:
        for index, numbers in batches:
            running.append((index, pool.submit(experiments[index].play, numbers)))
            if len(running) >= cores * _BATCHES_AHEAD:
                oldest, future = running.popleft()
                yield oldest, future.result()
        yield from ((index, future.result()) for index, future in running)
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
