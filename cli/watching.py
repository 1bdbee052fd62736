"""Doing something again each time a file is saved."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from watchfiles import watch

from cartes18.errors import Cartes18Error
from cartes18.files.disk import read_text
from cartes18.text.phrases import Catalogue
from cli import terminal
from cli.context import Context

say = Catalogue(__file__, "watching")

_PATIENCE_MS = 300


def on_each_save(context: Context, file: str, build: Callable[[], None]) -> None:
    """Build now and after each save, until Ctrl+C. A mistake is reported, and the watch goes on."""
    read_text(file)
    target = Path(file).resolve()
    built: object = "not yet"
    # Editors save by replacing the file, so it is its folder that is watched. Waking now and then
    # starts the first build, and catches saves on drives that announce nothing.
    wakings = watch(
        target.parent,
        watch_filter=None,
        recursive=False,
        rust_timeout=_PATIENCE_MS,
        yield_on_timeout=True,
    )
    with suppress(KeyboardInterrupt):
        for _ in wakings:
            if (version := _version(target)) == built:
                continue
            built = version
            try:
                build()
            except Cartes18Error as error:
                terminal.warn(error.message(context.lang))
            context.show(say("watching", file=file))
            sys.stdout.flush()


def _version(file: Path) -> tuple[int, ...] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
