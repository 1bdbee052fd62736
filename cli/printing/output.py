"""From the deck file to a PDF on disk, once or at each save."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cartes18.deck.loading import line_of_wording
from cartes18.errors import Cartes18Error, InputError, Problem
from cartes18.files.bundled import INSTALLED, STANDARD_DECK_FILE
from cartes18.files.disk import read_text, write_file
from cartes18.text.phrases import Catalogue, Text
from cli.parsing.context import Context
from cli.terminal import streams
from generator.cards.style import Style
from generator.cards.wording import Misfit, UnprintableTextError

say = Catalogue(__file__, "output")

_PAUSE_SECONDS = 0.1


@contextmanager
def styled(context: Context, low_ink: bool) -> Iterator[Style]:
    """The deck, read afresh. A text of it that cannot be printed is reported with its line."""
    try:
        yield Style(context.load_deck(), context.lang, context.rules, low_ink)
    except UnprintableTextError as error:
        raise InputError(*(_located(context, cause) for cause in error.problems)) from error


def _located(context: Context, cause: Text) -> Problem:
    file = context.deck_file
    if file and isinstance(cause, Misfit):
        return Problem(cause, file, line_of_wording(file, cause.key, context.lang))
    return Problem(cause, file)


def write_pdf(context: Context, output: str, pdf: bytes) -> None:
    if output in ("-", "/dev/stdout"):
        sys.stdout.buffer.write(pdf)
        context.reports_aside = True
        return
    with suppress(OSError):
        target = Path(output)
        is_yaml = target.suffix.lower() in (".yaml", ".yml") and target.is_file()
        if is_yaml or target.samefile(context.deck_file or STANDARD_DECK_FILE):
            raise InputError(Problem(say("not-a-pdf"), output))
    write_file(output, pdf)


def on_each_save(context: Context, build: Callable[[], None]) -> None:
    """Build now and after each save, until Ctrl+C. A mistake is reported, and the watch goes on."""
    if INSTALLED and context.deck_file is None:
        raise InputError(say("watch-what"))
    file = context.deck_file = context.deck_file or str(STANDARD_DECK_FILE)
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
