"""What every command starts from: the language, the deck and the house rules asked for."""

import os
from collections.abc import Iterable, Sequence

from cartes18.deck.cards import colour_notes
from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.errors import InputError, as_note
from cartes18.rules.house import parse_settings
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Joined, Text
from cartes18_cli.parsing.values import blaming
from cartes18_cli.terminal import layout, streams

say = Catalogue(__file__, "command")

DECK_VARIABLE = "CARTES18_DECK"


class Context:
    """One run of a command. `deck_file` is that of `--deck`, or else of CARTES18_DECK."""

    def __init__(self, lang: Lang, deck_file: str | None, assignments: Sequence[str]) -> None:
        self.lang = lang
        self.has_deck_flag = deck_file is not None
        self.deck_file = deck_file if self.has_deck_flag else os.environ.get(DECK_VARIABLE) or None
        self.reports_aside = False
        with blaming("--rule"):
            self.settings = parse_settings(assignments)

    def load_deck(self) -> Deck:
        """The deck, read afresh, with notes on any guess and on unusual colours."""
        try:
            deck = load_deck(self.deck_file)
        except InputError as error:
            if self.has_deck_flag or not self.deck_file:
                raise
            raise InputError(*error.problems, say("from-variable", name=DECK_VARIABLE)) from None
        for note in deck.notes:
            self.note(note)
        self.note_unusual_colours(deck, self.deck_file)
        return deck

    def note_unusual_colours(self, deck: Deck, file: str | None) -> None:
        for note in colour_notes(deck, file):
            self.note(note)

    def words(self, text: Text) -> str:
        return text.render(self.lang)

    def table(self, rows: Iterable[Iterable[Text | str]], indent: str = "") -> str:
        """Rows of cells, which may be styled, aligned in columns."""
        cells = [[self.words(Joined([cell])) for cell in row] for row in rows]
        return layout.columns(cells, indent)

    def show(self, text: Text) -> None:
        """A paragraph on standard output, unless a file was written there."""
        write = streams.warn if self.reports_aside else streams.show
        write(layout.wrap(self.words(text)))

    def note(self, text: Text) -> None:
        """A remark on standard error, which leaves the result clean."""
        streams.warn(self.words(as_note(text)))
