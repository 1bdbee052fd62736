"""Writing a deck's cards for a spreadsheet. Their standard names make the table stand alone."""

import csv
import io

from cartes18 import limits
from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.files.sheets import column_name
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "tables")

_SECTIONS = {"colour": "colours", "role": "roles", "zone": "zones"}
_FORMULA_STARTS = tuple("=+-@")


def csv_bytes(deck: Deck, lang: Lang, separator: str | None = None) -> bytes:
    """By default with the separator that a spreadsheet of that language expects."""
    table = io.StringIO()
    writer = csv.writer(table, delimiter=separator or (";" if lang == "fr" else ","))
    writer.writerows(_rows(deck, load_deck(), lang))
    return table.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles the accents.


def workbook_bytes(deck: Deck, lang: Lang, base: Deck | None = None) -> bytes:
    """An .xlsx file whose cells offer the colours, the roles and the zones in lists.

    They are those of the `base` that it will be read with, by default the standard deck.
    """
    from xlsxwriter import Workbook  # Slow to load, and the site fetches it only now.

    base = base or load_deck()
    file, (header, *rows) = io.BytesIO(), _rows(deck, base, lang)
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with Workbook(file, options) as workbook:
        sheet = workbook.add_worksheet(say("sheet").render(lang))
        lists = workbook.add_worksheet(say("lists").render(lang))
        lists.hide()
        sheet.write_row(0, 0, header, workbook.add_format({"bold": True, "bottom": 1}))
        for index, row in enumerate(rows, 1):
            sheet.write_row(index, 0, row)
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, 0, 10, workbook.add_format({"align": "center"}))
        sheet.set_column(1, len(_SECTIONS), 22)
        for column, section in enumerate(_SECTIONS.values(), 1):
            names, letter = list(_names(base, section, lang).values()), column_name(column)
            lists.write_column(0, column, names)
            source = f"='{lists.name}'!${letter}$1:${letter}${len(names)}"
            choice = {"validate": "list", "source": source}
            sheet.data_validation(1, column, limits.DECK_SIZES[-1], column, choice)
    return file.getvalue()


def _rows(deck: Deck, base: Deck, lang: Lang) -> list[list[object]]:
    names = {key: _names(base, section, lang) for key, section in _SECTIONS.items()}
    if any(getattr(card, key) not in names[key] for card in deck.cards for key in names):
        raise InputError(say("new-entries"))
    header: list[object] = [say(key).render(lang) for key in ("number", *names)]
    return [
        header,
        *([card.number, *(names[key][getattr(card, key)] for key in names)] for card in deck.cards),
    ]


def _names(deck: Deck, section: str, lang: Lang) -> dict[str, str]:
    """By id. The id stands for a name that a spreadsheet would take for a formula."""
    names = {id_: spec.name.render(lang) for id_, spec in getattr(deck, section).items()}
    return {id_: id_ if name.startswith(_FORMULA_STARTS) else name for id_, name in names.items()}
