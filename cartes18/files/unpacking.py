"""Holding a zipped workbook to the limits: calamine lays out every cell, however many."""

import io
import re
import zlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from cartes18 import limits
from cartes18.errors import InputError, Problem
from cartes18.text.phrases import Catalogue

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

say = Catalogue(__file__, "sheets")

_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_MOST_CHARACTERS = 50 * limits.FILE_BYTES  # If the longest text were in every cell.

# Its first and last cells, by row and column from 0.
Range = tuple[tuple[int, int], tuple[int, int]]


def unpack(data: bytes, file: str | None) -> tuple[bytes, dict[str, list[Range]]]:
    """The workbook without its pictures, as an archive that is no longer compressed.

    With it come the merged cells of each sheet of an .ods, which calamine does not read.
    """
    import zipfile  # These two are slow to load, and every command reads a deck.
    from xml.etree import ElementTree

    copy, contents = io.BytesIO(), []
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
            names = dict.fromkeys(source.namelist())
            parts = [name for name in names if name.endswith((".xml", ".rels", "mimetype"))]
            if sum(source.getinfo(name).file_size for name in parts) > limits.FILE_BYTES:
                raise InputError(Problem(say("too-big", limit=limits.FILE_MEGABYTES), file))
            for name in parts:
                with source.open(name) as part:  # Its stated size may be a lie.
                    contents.append(part.read(limits.FILE_BYTES))
                target.writestr(name, contents[-1])
        trees = [ElementTree.fromstring(xml) for xml in contents if b"<" in xml]
        tables = [table for tree in trees for table in tree.iter(f"{_ODS}table")]
        cells = sum(map(_xlsx_cells, trees)) + sum(map(_ods_cells, tables))
        merged = {table.get(f"{_ODS}name", ""): _ods_merged(table) for table in tables}
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        SyntaxError,
        ValueError,
    ) as error:
        raise InputError(Problem(say("not-a-workbook"), file)) from error
    texts = (text for tree in trees for text in tree.itertext())
    if cells > limits.VALUES or cells * max(map(len, texts), default=0) > _MOST_CHARACTERS:
        raise InputError(Problem(say("too-many-cells", limit=limits.VALUES), file))
    return copy.getvalue(), merged


def _xlsx_cells(tree: "Element") -> int:
    """The cells from A1 to the last row and the last column that hold something."""
    height = width = 0
    for row in tree.iterfind("{*}sheetData/{*}row"):
        for index, cell in enumerate(row, 1):
            if len(cell):
                letters, digits = re.split(r"(?=\d)|$", cell.get("r", "").upper(), maxsplit=1)
                column = sum(26**at * (ord(c) - 64) for at, c in enumerate(letters[::-1][:9]))
                height, width = (
                    max(height + (not digits), int(digits or 0)),
                    max(width, column, index),
                )
    return height * width


def _ods_cells(table: "Element") -> int:
    """Likewise, for one sheet of an .ods."""
    height = width = 0
    for row, column, _ in _ods_filled(table):
        height, width = row + 1, max(width, column + 1)
    return height * width


def _ods_merged(table: "Element") -> list[Range]:
    return [
        ((row, column), (row + height - 1, column))
        for row, column, cell in _ods_filled(table)
        if (height := int(cell.get(f"{_ODS}number-rows-spanned", 1))) > 1
    ]


def _ods_filled(table: "Element") -> Iterator[tuple[int, int, "Element"]]:
    """Each cell that holds something, with the row and column of its last repetition."""
    line = -1
    for row in table.iter(f"{_ODS}table-row"):
        line += int(row.get(f"{_ODS}number-rows-repeated", 1))
        column = -1
        for cell in row:
            column += int(cell.get(f"{_ODS}number-columns-repeated", 1))
            if len(cell) or any(key.endswith("value-type") for key in cell.attrib):
                yield line, column, cell
