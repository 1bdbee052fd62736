"""The `--deck` as printing needs it: what cannot be printed is told with its file and line."""

from collections.abc import Iterator
from contextlib import contextmanager

from cartes18.deck.model import Deck
from cartes18.rules.house import house_rules
from cartes18_cli.parsing.context import Context
from cartes18_generator.cards.style import Style
from cartes18_generator.checks import deck_notes
from cartes18_generator.report import located, mistakes_located, printing_notes


@contextmanager
def styled(context: Context, low_ink: bool) -> Iterator[Style]:
    """The deck, read afresh. What cannot be printed, or will print badly, is told with its line."""
    deck = context.load_deck()
    style = Style(deck, context.lang, house_rules(deck, context.settings), low_ink)
    with mistakes_located(style):
        style.wording  # noqa: B018 - Nothing is drawn from a deck that has a bad text.
        for note in deck_notes(style):
            context.note(located(note, deck, context.lang))
        yield style


def check_printable(context: Context, deck: Deck) -> None:
    for note in printing_notes(Style(deck, context.lang, house_rules(deck, context.settings))):
        context.note(note)
