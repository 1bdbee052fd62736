"""The rows of a spreadsheet, from a workbook or from CSV, within the limits on size."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cartes18 import limits
from cartes18.errors import InputError, Problem
from cartes18.files.decoding import check_file_size
from cartes18.files.tree import Scalar, with_plain_line_ends
from cartes18.files.unpacking import Range, unpack
from cartes18.text.phrases import Catalogue, Text

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

say = Catalogue(__file__, "sheets")

_ZIP_MARK, _XLS_MARK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATORS = ";,\t|"


@dataclass(frozen=True)
class Sheet:
    """The rows that hold something, by their lines, each with its cells by their columns."""

    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    name: str | None = None  # Only those of a workbook have one.
    is_hidden: bool = False
    damage: Problem | None = None  # What kept a CSV's last rows from being read.

    def cell(self, line: int, column: int) -> Scalar:
        address = None if self.name is None else f"{column_name(column)}{line}"
        return Scalar(line, self.rows[line].get(column, ""), cell=address)


def column_name(column: int) -> str:
    """A for 0, and AA for 26."""
    before, letter = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + letter)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP_MARK, _XLS_MARK))


def workbook_sheets(data: bytes, file: str | None) -> list[Sheet]:
    """The sheets of an .xlsx, .xls or .ods file. A formula gives the value that it last showed."""
    # Slow to load, and the site fetches it only now.
    from python_calamine import (
        CalamineError,
        CalamineWorkbook,
        PasswordError,
        SheetTypeEnum,
        SheetVisibleEnum,
    )

    check_file_size(data, file)
    data, merged_in_ods = unpack(data, file) if data.startswith(_ZIP_MARK) else (data, {})
    try:
        workbook, sheets = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
        for each in workbook.sheets_metadata:
            if each.typ == SheetTypeEnum.WorkSheet:
                sheet = workbook.get_sheet_by_name(each.name, load_merged_cells=not merged_in_ods)
                merged = (
                    merged_in_ods.get(each.name, []) if merged_in_ods else sheet.merged_cell_ranges
                )
                is_hidden = each.visible != SheetVisibleEnum.Visible
                sheets.append(Sheet(_rows(sheet, merged, file), each.name, is_hidden))
        return sheets
    except CalamineError as error:
        cause = say("password" if isinstance(error, PasswordError) else "not-a-workbook")
        raise InputError(Problem(cause, file)) from error
    except BaseException as error:
        # Some damaged .xls files make Rust panic, with a class that cannot be imported.
        if type(error).__name__ != "PanicException":
            raise
        raise InputError(Problem(say("not-a-workbook"), file)) from error


def _rows(
    sheet: "CalamineSheet", merged: list[Range], file: str | None
) -> dict[int, dict[int, str]]:
    if sheet.height * sheet.width > limits.VALUES:
        raise InputError(Problem(say("too-many-cells", limit=limits.VALUES), file))
    top, left = sheet.start or (0, 0)
    # An error such as `#DIV/0!` would otherwise pass for an empty cell.
    listed: Sequence[Sequence[object]] = sheet.to_python(preserve_errors=True)
    rows = {line: _cells(map(str, values), left) for line, values in enumerate(listed, top + 1)}
    for (first, column), (last, _) in merged:
        # A cell that is merged down several rows speaks for each of them.
        if text := rows.get(first + 1, {}).get(column):
            for line in range(first + 2, min(last + 1, top + sheet.height) + 1):
                if rows[line]:
                    rows[line][column] = text
    return {line: cells for line, cells in rows.items() if cells}


def csv_sheets(text: str, file: str | None) -> Iterator[Sheet]:
    """The rows with each separator that the text may have. Its header tells which is right."""
    text = with_plain_line_ends(text).rstrip("\x1a\n") + "\n"
    declared = re.match(r'(?i)"?sep=(.)', text)
    for separator in dict.fromkeys((declared[1] if declared else "") + _SEPARATORS):
        if separator in text and separator not in '" ':
            yield _csv_sheet(text, separator, file)


def _csv_sheet(text: str, separator: str, file: str | None) -> Sheet:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows: dict[int, dict[int, str]] = {}
    line, size, last = 1, 0, text.count("\n")
    damage: Text | None = None
    try:
        for values in reader:
            if reader.line_num == last and values and values[-1].endswith("\n"):
                raise csv.Error  # The end of the file was taken for part of a cell.
            if any(values) and (cells := _cells(iter(values))):
                rows[line] = cells
            if (size := size + len(rows.get(line, ()))) > limits.VALUES:
                damage = say("too-many-cells", limit=limits.VALUES)
                break
            line = reader.line_num + 1
    except csv.Error:
        damage = say("open-quote")
    return Sheet(rows, damage=Problem(damage, file, line) if damage else None)


def _cells(values: Iterator[str], first_column: int = 0) -> dict[int, str]:
    """The cells that hold something; none for a rule of dashes."""
    texts = ((column, _shown(value)) for column, value in enumerate(values, first_column) if value)
    cells = {column: text for column, text in texts if text}
    return cells if "".join(cells.values()).strip("-:`") else {}


def _shown(text: str) -> str:
    """A cell without what only tells a spreadsheet how to show it: `'7`, `="7"`, `7,00`, `7E+0`."""
    text = " ".join(text.split()).removeprefix("'")
    text = found[1] if (found := re.fullmatch('="(.*)"', text)) else text
    if re.fullmatch(r"[0-9]{1,9}(?:[.,][0-9]{0,9})?(?:[Ee]\+?[0-9][0-9]?)?", text):
        number = float(text.replace(",", "."))
        return f"{number:.0f}" if number.is_integer() else text
    return text
