"""From the deck file to a PDF on disk, once or at each save."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cartes18.deck.loading import load_deck
from cartes18.errors import Cartes18Error, InputError, Problem
from cartes18.files.bundled import INSTALLED, STANDARD_DECK_FILE
from cartes18.files.disk import read_text, write_file
from cartes18.text.phrases import Catalogue
from cartes18_cli.parsing.context import Context
from cartes18_cli.terminal import streams

say = Catalogue(__file__, "output")

_PAUSE_SECONDS = 0.1


def write_pdf(context: Context, output: str, pdf: bytes) -> None:
    if output in ("-", "/dev/stdout"):
        sys.stdout.buffer.write(pdf)
        context.reports_aside = True
        return
    with suppress(OSError):
        if Path(output).samefile(context.deck_file or STANDARD_DECK_FILE):
            raise InputError(Problem(say("the-deck-file"), output))
    write_file(output, pdf)


def on_each_save(context: Context, build: Callable[[], None]) -> None:
    """Build now and after each save of the deck or a picture, until Ctrl+C, outliving mistakes."""
    if INSTALLED and context.deck_file is None:
        raise InputError(say("watch-what"))
    file = context.deck_file = context.deck_file or str(STANDARD_DECK_FILE)
    read_text(file)
    files = [Path(file)]
    with suppress(KeyboardInterrupt):
        while True:
            with suppress(Cartes18Error):
                files[1:] = [picture.path for picture in load_deck(file).pictures]
            built = seen = _versions(files)
            try:
                build()
            except Cartes18Error as error:
                streams.warn(error.message(context.lang))
            context.show(say("watching", file=file))
            # An editor saves in several steps: wait for a new version that has stopped changing.
            while seen == built or seen != _versions(files):
                seen = _versions(files)
                time.sleep(_PAUSE_SECONDS)


def _versions(files: list[Path]) -> dict[Path, tuple[int, ...]]:
    versions: dict[Path, tuple[int, ...]] = {}
    for file in files:
        with suppress(OSError):
            status = file.stat()
            versions[file] = status.st_mtime_ns, status.st_size, status.st_ino
    return versions
