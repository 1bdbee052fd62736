"""Paragraphs, columns and inks, for the terminal.

Click's formatter cuts file names and flags in two, so the wrapping is the standard library's.
"""

import shutil
import textwrap

import click
from rich.cells import cell_len

from cartes18.deck.model import ColourSpec
from cartes18.text.spelling import NO_BREAK, tie_punctuation

_NARROWEST, _WIDEST = 40, 100


def width() -> int:
    return max(_NARROWEST, min(shutil.get_terminal_size().columns, _WIDEST))


def wrap(text: str, indent: str = "", first: str | None = None) -> str:
    """A paragraph at the terminal's width; `first` replaces the indent of its first line."""
    opening = indent if first is None else first
    # A long word is a file's name, which must stay whole to be copied.
    wrapper = textwrap.TextWrapper(
        width(), opening, indent, break_long_words=False, break_on_hyphens=False
    )
    return wrapper.fill(tie_punctuation(text)).replace(NO_BREAK, " ")


def definitions(rows: list[tuple[str, str]], term_width: int) -> str:
    """Terms, each with its explanation beside it; under it, if the term is too long."""
    indent = " " * (term_width + 4)
    return "\n".join(
        wrap(text, indent, f"  {term:{term_width}}  ")
        if len(term) <= term_width
        else f"  {term}\n{wrap(text, indent)}"
        for term, text in rows
    )


def columns(rows: list[list[str]], indent: str = "") -> str:
    """Rows of cells, which may be styled, aligned in columns."""
    widths = [max(map(cell_width, column)) for column in zip(*rows, strict=True)]
    padded = (
        (cell + " " * (size - cell_width(cell)) for cell, size in zip(row, widths, strict=True))
        for row in rows
    )
    return "\n".join(indent + "  ".join(cells).rstrip() for cells in padded)


def cell_width(text: str) -> int:
    """How many columns of the terminal the text takes."""
    return cell_len(click.unstyle(text))


def in_ink(text: str, colour: ColourSpec) -> str:
    """The text in a card colour's ink; in bold for the wild, which has none."""
    if colour.ink is None:
        return click.style(text, bold=True)
    red, green, blue = bytes.fromhex(colour.ink[1:])
    return click.style(text, fg=(red, green, blue))
