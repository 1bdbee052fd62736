"""All that is said of a user's deck, with its lines, at the command line and on the page."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from cartes18.deck.cards import colour_notes
from cartes18.deck.loading import line_of_wording
from cartes18.deck.model import Deck
from cartes18.errors import InputError, Problem
from cartes18.text.language import LANGUAGES, Lang
from cartes18.text.phrases import Catalogue, Text
from cartes18_generator.cards.style import Style
from cartes18_generator.cards.wording import KeyProblem, UnprintableError, set_wording
from cartes18_generator.checks import check_deck

say = Catalogue(__file__, "report")


def all_notes(style: Style) -> list[Text]:
    """On the file, its colours and its printing; `InputError` if it cannot be printed."""
    notes = [*style.deck.notes, *colour_notes(style.deck, style.deck.file)]
    try:
        return notes + printing_notes(style)
    except InputError as error:
        error.notes = tuple(notes)
        raise


def printing_notes(style: Style) -> list[Text]:
    """Refuse and note all that printing would, in whichever language it prints."""
    deck = style.deck
    with mistakes_located(style):
        notes: list[Text] = [located(note, deck, style.lang) for note in check_deck(style)]
    for lang in set(LANGUAGES) - {style.lang}:
        try:
            set_wording(deck, lang)
        except UnprintableError as error:
            causes = (located(cause, deck, lang) for cause in error.problems)
            notes += (replace(it, cause=say(f"not-in-{lang}", cause=it.cause)) for it in causes)
    return notes


@contextmanager
def mistakes_located(style: Style) -> Iterator[None]:
    try:
        yield
    except UnprintableError as error:
        causes = (located(cause, style.deck, style.lang) for cause in error.problems)
        raise InputError(*causes) from error


def located(cause: Text, deck: Deck, lang: Lang) -> Problem:
    """The cause with the deck's file, and with its line if it has one."""
    if isinstance(cause, Problem):
        return replace(cause, file=deck.file)
    line = line_of_wording(deck, cause.key, lang) if isinstance(cause, KeyProblem) else None
    return Problem(cause, deck.file, line)
