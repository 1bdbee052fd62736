"""Holding a zipped workbook to the limits: calamine lays out every cell, however many."""

import io
import re
import zlib
from typing import TYPE_CHECKING

from cartes18 import limits
from cartes18.errors import InputError, Problem
from cartes18.text.phrases import Catalogue

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

say = Catalogue(__file__, "sheets")

_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_MOST_CHARACTERS = 50 * limits.FILE_BYTES  # If the longest text were in every cell.


def unpacked(data: bytes, file: str | None) -> bytes:
    """The workbook without its pictures, as an archive that is no longer compressed."""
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
        cells = sum(_xlsx_cells(tree) + _ods_cells(tree) for tree in trees)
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
    return copy.getvalue()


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


def _ods_cells(tree: "Element") -> int:
    """Likewise, where one row or one cell may stand for many."""
    total = 0
    for table in tree.iter(f"{_ODS}table"):
        height = width = line = 0
        for row in table.iter(f"{_ODS}table-row"):
            line += int(row.get(f"{_ODS}number-rows-repeated", 1))
            column = 0
            for cell in row:
                column += int(cell.get(f"{_ODS}number-columns-repeated", 1))
                if len(cell) or any(key.endswith("value-type") for key in cell.attrib):
                    height, width = line, max(width, column)
        total += height * width
    return total
