"""Starting quickly."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def garbage_collection_paused() -> Iterator[Callable[[], None]]:
    """For start-up: what it loads is never freed, and looking for garbage in it is slow.

    Yields a function that ends the pause early.
    """
    gc.disable()
    try:
        yield _resume
    finally:
        _resume()


def _resume() -> None:
    gc.freeze()
    gc.enable()
