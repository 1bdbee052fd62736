"""Worker processes that play batches of games, and never outlive the work."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread

from cartes18.dealt.simulation.experiment import Experiment
from cartes18.dealt.simulation.tally import Tally

_BATCHES_AHEAD = 4  # For each core: enough to keep it busy, and memory stays flat.
_MOST_ON_WINDOWS = 61  # It cannot wait for more processes at once.


def worker_count(cores: int, platform: str = sys.platform) -> int:
    return min(cores, _MOST_ON_WINDOWS) if platform == "win32" else cores


def play_in_parallel(
    experiments: Sequence[Experiment],
    batches: Iterable[tuple[int, range]],
    cores: int,
    add: Callable[[int, Tally], None],
) -> None:
    """Play each batch, which names its experiment by index, and hand its tally to `add`."""
    workers, others = worker_count(cores), set(multiprocessing.active_children())
    running: deque[tuple[int, Future[Tally]]] = deque()
    pool = ProcessPoolExecutor(workers, initializer=_follow_parent)
    try:
        for index, numbers in batches:
            with _interrupts_held():  # Submitting may start a worker.
                running.append((index, pool.submit(experiments[index].play, numbers)))
            if len(running) >= workers * _BATCHES_AHEAD:
                oldest, future = running.popleft()
                add(oldest, future.result())
        for index, future in running:
            add(index, future.result())
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()  # A batch may take minutes, and nobody wants its result.
        raise
    finally:
        pool.shutdown()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started meanwhile inherits the mask, so Ctrl+C cannot catch it half started."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and end when it does, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
