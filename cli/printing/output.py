"""From the deck file to a PDF on disk, once or at each save."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from cartes18.deck.loading import line_of_wording, load_deck
from cartes18.deck.model import Deck
from cartes18.errors import Cartes18Error, InputError, Problem
from cartes18.files.bundled import INSTALLED, STANDARD_DECK_FILE
from cartes18.files.disk import read_text, write_file
from cartes18.text.phrases import Catalogue, Text
from cli.parsing.context import Context
from cli.terminal import streams
from generator.cards.style import Style
from generator.cards.wording import KeyProblem, UnprintableError
from generator.checks import check_deck, deck_notes

say = Catalogue(__file__, "output")

_PAUSE_SECONDS = 0.1


@contextmanager
def styled(context: Context, low_ink: bool) -> Iterator[Style]:
    """The deck, read afresh. What cannot be printed, or will print badly, is told with its line."""
    style = Style(context.load_deck(), context.lang, context.rules, low_ink)
    with _with_lines(context):
        style.wording  # noqa: B018 - Nothing is drawn from a deck that has a bad text.
        for note in deck_notes(style):
            context.note(_located(context, note))
        yield style


def check_printable(context: Context, deck: Deck) -> None:
    """Refuse and note all that the printing commands would."""
    with _with_lines(context):
        for note in check_deck(Style(deck, context.lang, context.rules)):
            context.note(_located(context, note))


@contextmanager
def _with_lines(context: Context) -> Iterator[None]:
    try:
        yield
    except UnprintableError as error:
        raise InputError(*(_located(context, cause) for cause in error.problems)) from error


def _located(context: Context, cause: Text) -> Problem:
    file = context.deck_file
    if isinstance(cause, Problem):
        return replace(cause, file=file)
    if file and isinstance(cause, KeyProblem):
        return Problem(cause, file, line_of_wording(file, cause.key, context.lang))
    return Problem(cause, file)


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
