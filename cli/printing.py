"""What the commands that draw cards do alike."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cartes18.errors import InputError, Problem
from cartes18.files.bundled import STANDARD_DECK_FILE
from cartes18.files.disk import write_file
from cartes18.text.phrases import Catalogue
from cli.context import Context
from generator.cards.style import Style
from generator.cards.wording import UnprintableTextError

say = Catalogue(__file__, "printing")


@contextmanager
def styled(context: Context, low_ink: bool) -> Iterator[Style]:
    """The deck, read afresh. A text of it that cannot be printed is reported with its file."""
    try:
        yield Style(context.load_deck(), context.lang, context.rules, low_ink)
    except UnprintableTextError as error:
        problems = (Problem(problem, context.deck_file) for problem in error.problems)
        raise InputError(*problems) from error


def write_pdf(context: Context, output: str, pdf: bytes) -> None:
    with suppress(OSError):
        if Path(output).samefile(context.deck_file or STANDARD_DECK_FILE):
            raise InputError(Problem(say("deck-file"), output))
    write_file(output, pdf)
