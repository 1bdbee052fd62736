"""The cards as a spreadsheet's table of text: CSV or tabs."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress

from cartes18 import limits
from cartes18.deck.cards import CARD_KEYS, REQUIRED_KEYS
from cartes18.deck.model import Deck
from cartes18.errors import InputError, Problem
from cartes18.files.reader import Reader
from cartes18.files.tree import ListNode, MapNode, Node, Scalar, split_lines
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "spreadsheet")

_SEPARATORS = ";,\t|"
_LAST_HEADER_LINE = 50
_LONGEST_HEADER = 1000
_FORMULA_STARTS = tuple("=+-@")


def parse_table(text: str, reader: Reader) -> ListNode | None:
    """The rows under a header, as a deck file's `cards`; None if the text has no such header."""
    lines = split_lines(text.rstrip("\x1a"))
    declared = re.match(r'(?i)"?sep=(.)', lines[0])
    headers = [
        (len(keys), -index, separator)
        for index, line in enumerate(lines[:_LAST_HEADER_LINE])
        for separator in (declared[1] if declared else "") + _SEPARATORS
        if len(keys := _required_keys(line[:_LONGEST_HEADER], separator)) > 1
    ]
    if not headers:
        return None
    # The first with most keys: a title may name some too.
    _, index, separator = max(headers, key=lambda header: header[:2])
    return _cards(_rows(lines, -index, separator, reader), reader)


def table_bytes(deck: Deck, standard: Deck, lang: Lang, separator: str | None = None) -> bytes:
    """The cards for a spreadsheet of that language. The standard names make it stand alone."""
    table = io.StringIO()
    writer = csv.writer(table, delimiter=separator or (";" if lang == "fr" else ","))
    writer.writerow(say(key).render(lang) for key in ("number", "colour", "role", "zone"))
    for card in deck.cards:
        specs = standard.colours[card.colour], standard.roles[card.role], standard.zones[card.zone]
        names = [spec.name.render(lang) for spec in specs]
        ids = card.colour, card.role, card.zone
        cells = (i if n.startswith(_FORMULA_STARTS) else n for i, n in zip(ids, names, strict=True))
        writer.writerow([card.number, *cells])
    return table.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles the accents.


def _required_keys(line: str, separator: str) -> set[str]:
    keys = {_key(cell) for cell in _header_cells(line, separator)}
    return {key for key in REQUIRED_KEYS if key in keys}


def _header_cells(line: str, separator: str) -> list[str]:
    with suppress(csv.Error, ValueError):
        if separator in line and not re.match(r"\s*# \w", line):
            return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return []


def _key(heading: str) -> str | None:
    name = _cell(heading).rstrip(" \xa0:*")
    return CARD_KEYS.find(name) or CARD_KEYS.find(name.lower().removesuffix("s"))


def _cell(text: str) -> str:
    """A cell without what only tells a spreadsheet how to show it: `'7`, `="7"`, `7,00`, `7E+0`."""
    text = " ".join(text.split()).removeprefix("'")
    text = found[1] if (found := re.fullmatch('="(.*)"', text)) else text
    if re.fullmatch(r"\d{1,9}(?:[.,]\d{0,9})?(?:[Ee]\+?\d\d?)?", text):
        number = float(text.replace(",", "."))
        return f"{number:.0f}" if number.is_integer() else text
    return text


def _rows(lines: list[str], start: int, separator: str, reader: Reader) -> Iterator[list[Scalar]]:
    """The rows that hold something. A quoted cell may run over several lines."""
    ended = (f"{line}\n" for line in lines[start:])
    rows, line, values = csv.reader(ended, delimiter=separator, skipinitialspace=True), start + 1, 0
    try:
        for row in rows:
            if row and row[-1].endswith("\n") and start + rows.line_num == len(lines):
                raise csv.Error
            if "".join(row).strip(" \xa0\t-:`"):
                if (values := values + len(row)) > limits.VALUES:
                    cause = say("too-many-cells", limit=limits.VALUES)
                    raise InputError(Problem(cause, reader.file, line))
                yield [Scalar(line, _cell(cell)) for cell in row]
            line = start + rows.line_num + 1
    except csv.Error as error:
        raise InputError(Problem(say("open-quote"), reader.file, line)) from error


def _cards(rows: Iterator[list[Scalar]], reader: Reader) -> ListNode:
    header = next(rows)
    columns = _columns(header, reader)
    cards: list[Node] = []
    for row in rows:
        cells = {key: row[at] for key, at in columns.items() if at < len(row) and row[at].text}
        line, text = row[0].line, " ".join(cell.text for cell in row if cell.text)
        if all(_key(cells[key].text) == key for key in cells) and len(cells) > 1:
            continue  # The header again, at the top of another page.
        is_total = "colour" not in cells or "role" not in cells
        is_total = is_total and re.search(r"(?i)\b(?:total|totaux|somme|sum)\b", text) is not None
        if is_total or ("role" not in cells and "zone" not in cells):
            reader.note(line, say("no-card", text=text))
        elif missing := [say(key) for key in REQUIRED_KEYS if key not in cells]:
            reader.report(row[0], say("empty-cells", columns=missing))
        elif len(cards) == limits.DECK_SIZES[-1]:
            raise InputError(Problem(say("too-many-cards", limit=len(cards)), reader.file, line))
        else:
            cards.append(MapNode(line, [(Scalar(line, key), cells[key]) for key in cells]))
    reader.finish()
    return ListNode(header[0].line, cards)


def _columns(header: list[Scalar], reader: Reader) -> dict[str, int]:
    """The index of each key's column."""
    columns: dict[str, int] = {}
    for index, heading in enumerate(header):
        if (key := _key(heading.text)) in columns:
            reader.report(heading, say("repeated-column", heading=heading.text))
        elif key:
            columns[key] = index
        elif heading.text:
            reader.note(heading.line, say("other-column", heading=heading.text))
    if missing := [say(key) for key in REQUIRED_KEYS if key not in columns]:
        reader.report(header[0], say("missing-columns", columns=missing))
    reader.finish()
    return columns
