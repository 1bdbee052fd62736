"""A progress bar for long work, on a terminal only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with each amount of work done. The bar goes when the work ends."""
    if not sys.stderr.isatty():
        yield lambda amount: None
        return
    # Without a refreshing thread, worker processes can be forked safely.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as progress:
        task = progress.add_task(label, total=total)
        yield lambda amount: progress.update(task, advance=amount, refresh=True)
