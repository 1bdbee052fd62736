"""What every command starts from: the language, the deck and the house rules asked for."""

from collections.abc import Iterable, Sequence

from cartes18.deck.cards import colour_notes
from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.errors import as_note
from cartes18.rules.house import HouseRules, parse_settings, with_settings
from cartes18.text.language import Lang
from cartes18.text.phrases import Joined, Text
from cartes18_cli.parsing.values import blaming
from cartes18_cli.terminal import layout, streams


class Context:
    def __init__(self, lang: Lang, deck_file: str | None, assignments: Sequence[str]) -> None:
        self.lang = lang
        self.deck_file = deck_file
        self.reports_aside = False
        with blaming("--rule"):
            self.settings = parse_settings(assignments)
        self.rules = with_settings(HouseRules(), self.settings)

    def load_deck(self) -> Deck:
        """The deck of `--deck`, read afresh, with notes on any guess and on unusual colours."""
        deck = load_deck(self.deck_file)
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
