"""A progress bar for long work, on a terminal only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

_ERASE_LINE_ABOVE = "\x1b[F\x1b[K"


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with each amount of work done. The bar goes when the work ends."""
    if not sys.stderr.isatty():
        yield lambda amount: None
        return
    with click.progressbar(
        length=total, label=label, file=sys.stderr, width=0, fill_char="━", empty_char=" "
    ) as bar:
        yield bar.update
    click.echo(_ERASE_LINE_ABOVE, nl=False, err=True)
