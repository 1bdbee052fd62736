"""Writing a copy of a deck for someone to edit, as a deck file or for a spreadsheet."""

import os
import re
from dataclasses import replace
from pathlib import Path

from cartes18.deck.loading import is_table, load_deck
from cartes18.deck.model import Deck
from cartes18.deck.spreadsheet import table_bytes
from cartes18.errors import InputError, Problem
from cartes18.files.bundled import STANDARD_DECK_FILE
from cartes18.files.disk import read_text, write_file
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "copying")

_TABLE_SEPARATORS = {".csv": None, ".tsv": "\t", ".tab": "\t"}  # None for the language's own.
_OTHER_TYPES = r"(?i)\.(?:xls[xm]?|od[st]|numbers|docx?|rtf|pdf|png|jpe?g|svg|html?|json)"


def copy_deck(deck: Deck, source: str | None, target: str, lang: Lang) -> list[Text]:
    """Write the deck of `source` in the form that the target's name asks for; say what was done."""
    suffix = Path(target).suffix.lower()
    if os.path.isfile(target):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
        raise InputError(Problem(say("exists"), target))
    if re.fullmatch(_OTHER_TYPES, suffix):
        raise InputError(Problem(say("other-type", suffix=suffix), target))
    if suffix in _TABLE_SEPARATORS:
        standard = load_deck()
        write_file(target, table_bytes(deck, standard, lang, _TABLE_SEPARATORS[suffix]))
        holds_all = deck == replace(standard, cards=deck.cards)
        return [say("table", file=target), *([] if holds_all else [say("cards-only")])]
    text = read_text(source or STANDARD_DECK_FILE)
    write_file(target, (_standard_text_with(deck) if is_table(text) else text).encode())
    is_moved = source and Path(source).absolute().parent != Path(target).absolute().parent
    return [say("yaml", file=target), *([say("pictures")] if deck.pictures and is_moved else [])]


def _standard_text_with(deck: Deck) -> str:
    """The standard deck file, comments and all, with this deck's cards."""
    cards = "".join(
        f"  - {{number: {card.number}, colour: {card.colour}, role: {card.role}, "
        f"zone: {card.zone}}}\n"
        for card in deck.cards
    )
    text = "\n".join(read_text(STANDARD_DECK_FILE).splitlines()) + "\n"
    return re.sub(r"(?m)(?<=^cards:\n)(?:[ -].*\n)+", cards, text)
