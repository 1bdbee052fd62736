"""Starting quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_for_good() -> Iterator[None]:
    """What is loaded here stays to the end; searching it for garbage costs a tenth of a run."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
