"""Doing something again each time a file is saved."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cartes18.errors import Cartes18Error
from cartes18.files.disk import read_text
from cartes18.text.phrases import Catalogue
from cli.parsing.context import Context
from cli.terminal import streams

say = Catalogue(__file__, "watch")

_PAUSE_SECONDS = 0.1


def on_each_save(context: Context, file: str, build: Callable[[], None]) -> None:
    """Build now and after each save, until Ctrl+C. A mistake is reported, and the watch goes on."""
    read_text(file)
    built = seen = _version(file)
    with suppress(KeyboardInterrupt):
        while True:
            try:
                build()
            except Cartes18Error as error:
                streams.warn(error.message(context.lang))
            context.show(say("watching", file=file))
            # An editor saves in several steps: wait for a new version that has stopped changing.
            while seen == built or seen != _version(file):
                seen = _version(file)
                time.sleep(_PAUSE_SECONDS)
            built = seen


def _version(file: str) -> tuple[int, ...] | None:
    try:
        status = Path(file).stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
