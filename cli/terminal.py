"""Writing to a terminal or a pipe, whatever its encoding and width."""

import codecs
import io
import json
import os
import shutil
import sys
import textwrap
import unicodedata
from typing import TextIO

import click

from cartes18.text.spelling import NO_BREAK, tie_punctuation

_WIDEST = 100
_PLAIN_FORMS = str.maketrans(
    {
        **dict(zip("’‘“”«»–—·×★▲■♥❖●○◀▶→←", '\'\'""""--.x*^#v+@o<>><', strict=True)),
        **dict.fromkeys("─━", "-"),
        **dict.fromkeys("│┃▌", "|"),
        **dict.fromkeys("╭╮╰╯┌┐└┘├┤", "+"),
        "œ": "oe",
        "Œ": "OE",
        "█": "#",
        "░": ".",
        "°": "o",
        "±": "+/-",
    }
)


def tolerate_any_encoding() -> None:
    """Characters that the terminal lacks become their plainest likeness."""
    codecs.register_error("cartes18-plain", _plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cartes18-plain")


def tolerate_closed_streams() -> None:
    """Python leaves None for a stream that was closed before it started."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115


def discard(stream: TextIO) -> None:
    """Python flushes a stream as it exits, which would fail once more."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def show(text: str = "") -> None:
    """Print a result. Styles from `click.style` are dropped in a pipe and under NO_COLOR."""
    click.echo(text, sys.stdout, color=False if os.environ.get("NO_COLOR") else None)


def warn(text: str) -> None:
    """Print a message: one line for each problem in a log, and whole words on a screen."""
    if sys.stderr.isatty():
        text = "\n".join(wrap(line, "  ", "") for line in text.split("\n"))
    try:
        click.echo(text, sys.stderr)
    except OSError:  # There is nowhere left to say so, and the exit status still tells.
        discard(sys.stderr)


def show_json(value: object) -> None:
    """One line of JSON, escaped as far as needed to lose no character."""
    line = json.dumps(value, ensure_ascii=False)
    try:
        faithful = line.encode(sys.stdout.encoding) == line.encode()
    except UnicodeEncodeError:
        faithful = False
    show(line if faithful else json.dumps(value))


def width() -> int:
    return max(40, min(shutil.get_terminal_size().columns, _WIDEST))


def wrap(text: str, indent: str = "", first: str | None = None) -> str:
    """A paragraph at the terminal's width; `first` replaces the indent of its first line."""
    opening = indent if first is None else first
    # A long word is a file's name, which must stay whole to be copied.
    wrapper = textwrap.TextWrapper(
        width(), opening, indent, break_long_words=False, break_on_hyphens=False
    )
    return wrapper.fill(tie_punctuation(text)).replace(NO_BREAK, " ")


def definitions(rows: list[tuple[str, str]], column: int) -> str:
    """Terms, each with its explanation from a column on; under it, if the term is too long."""
    lines = []
    for term, explanation in rows:
        opening = f"  {term}  ".ljust(column)
        if len(opening) > column:
            lines.append(opening.rstrip())
            opening = " " * column
        lines.append(wrap(explanation, " " * column, opening))
    return "\n".join(lines)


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
    visible = (c for c in click.unstyle(text) if not unicodedata.combining(c))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)


def _plain(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end].translate(_PLAIN_FORMS)
    letters = (c for c in unicodedata.normalize("NFKD", missing) if not unicodedata.combining(c))
    return "".join(c if c.isascii() else "?" for c in letters), error.end
