"""Starting quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def garbage_collection_paused() -> Iterator[None]:
    """For imports: what they load is never freed, and looking for garbage in it is slow."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
