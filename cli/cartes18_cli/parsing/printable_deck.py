"""The `--deck` as printing needs it: what cannot be printed is told with its file and line."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from cartes18.deck.loading import line_of_wording
from cartes18.deck.model import Deck
from cartes18.errors import InputError, Problem
from cartes18.rules.house import house_rules
from cartes18.text.language import LANGUAGES, Lang
from cartes18.text.phrases import Catalogue, Text
from cartes18_cli.parsing.context import Context
from cartes18_generator.cards.style import Style
from cartes18_generator.cards.wording import KeyProblem, UnprintableError, set_wording
from cartes18_generator.checks import check_deck, deck_notes

say = Catalogue(__file__, "printable_deck")


@contextmanager
def styled(context: Context, low_ink: bool) -> Iterator[Style]:
    """The deck, read afresh. What cannot be printed, or will print badly, is told with its line."""
    deck = context.load_deck()
    style = Style(deck, context.lang, house_rules(deck, context.settings), low_ink)
    with _with_lines(context):
        style.wording  # noqa: B018 - Nothing is drawn from a deck that has a bad text.
        for note in deck_notes(style):
            context.note(_located(context, note))
        yield style


def check_printable(context: Context, deck: Deck) -> None:
    """Refuse and note all that the printing commands would, in whichever language they print."""
    with _with_lines(context):
        for note in check_deck(Style(deck, context.lang, house_rules(deck, context.settings))):
            context.note(_located(context, note))
    for lang in set(LANGUAGES) - {context.lang}:
        try:
            set_wording(deck, lang)
        except UnprintableError as error:
            for cause in error.problems:
                context.note(say("other-language", lang=lang, cause=_located(context, cause, lang)))


@contextmanager
def _with_lines(context: Context) -> Iterator[None]:
    try:
        yield
    except UnprintableError as error:
        raise InputError(*(_located(context, cause) for cause in error.problems)) from error


def _located(context: Context, cause: Text, lang: Lang | None = None) -> Problem:
    file = context.deck_file
    if isinstance(cause, Problem):
        return replace(cause, file=file)
    if file and isinstance(cause, KeyProblem):
        return Problem(cause, file, line_of_wording(file, cause.key, lang or context.lang))
    return Problem(cause, file)
