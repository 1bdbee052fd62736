"""Writing a copy of a deck for someone to edit, as a deck file or for a spreadsheet."""

import os
import re
from dataclasses import replace
from pathlib import Path

from cartes18.deck.loading import load_deck, table_in
from cartes18.deck.model import Deck
from cartes18.deck.tables import csv_bytes, workbook_bytes
from cartes18.deck.writing import cards_text
from cartes18.errors import InputError, Problem
from cartes18.files.bundled import STANDARD_DECK_FILE
from cartes18.files.disk import read_bytes, read_text, write_file
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "copying")

_SEPARATORS = {".csv": None, ".tsv": "\t", ".tab": "\t"}  # None for the language's own.
_OTHER_TYPES = r"\.(?:xls[bm]?|od[st]|numbers|docx?|rtf|pdf|png|jpe?g|svg|html?|json)"


def copy_deck(deck: Deck, source: str | None, target: str, lang: Lang) -> list[Text]:
    """Write the deck of `source` in the form that the target's name asks for; say what was done."""
    suffix = Path(target).suffix.lower()
    if os.path.isfile(target):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
        raise InputError(Problem(say("exists"), target))
    if re.fullmatch(_OTHER_TYPES, suffix):
        raise InputError(Problem(say("other-type", suffix=suffix), target))
    table = table_in(read_bytes(source)) if source and deck.source is None else None
    lang = "fr" if table and table.is_in_french else lang
    if suffix == ".xlsx":
        write_file(target, workbook_bytes(deck, lang))
    elif suffix in _SEPARATORS:
        write_file(target, csv_bytes(deck, lang, _SEPARATORS[suffix]))
    else:
        text = _standard_file_with(deck, lang) if table else read_text(source or STANDARD_DECK_FILE)
        write_file(target, text.encode())
        is_moved = source and Path(source).absolute().parent != Path(target).absolute().parent
        return [
            say("yaml", file=target),
            *([say("pictures")] if deck.pictures and is_moved else []),
        ]
    holds_all = deck == replace(load_deck(), cards=deck.cards)
    return [say("table", file=target), *([] if holds_all else [say("cards-only")])]


def _standard_file_with(deck: Deck, lang: Lang) -> str:
    """The standard deck file, comments and all, with the cards of this deck."""
    cards = cards_text(deck, lang)
    text = "\n".join(read_text(STANDARD_DECK_FILE).splitlines()) + "\n"
    return re.sub(r"(?m)^cards:\n(?:[ -].*\n)+", lambda _: cards, text)
