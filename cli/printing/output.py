"""What the commands that draw cards do alike."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cartes18.deck.loading import line_of_wording
from cartes18.errors import InputError, Problem
from cartes18.files.bundled import STANDARD_DECK_FILE
from cartes18.files.disk import write_file
from cartes18.text.phrases import Catalogue, Text
from cli.parsing.context import Context
from generator.cards.style import Style
from generator.cards.wording import Misfit, UnprintableTextError

say = Catalogue(__file__, "output")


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
