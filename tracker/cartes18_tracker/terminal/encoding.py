"""Fitting Textual to terminals that do not speak UTF-8."""

import codecs
from functools import lru_cache
from typing import TextIO

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

# The four kinds of frame stay apart, as they tell whose turn it is and who is aimed at.
_PLAIN_DRAWING = {
    **dict.fromkeys("┏┓┛┗━┃█▄▀", "#"),
    **dict.fromkeys("╔╗╝╚═", "="),
    **dict.fromkeys("▁▂▃▅▆▇", " "),  # The ends of a scroll bar.
    **dict(zip("║╌╎▮↑↓▸▾▼•✓✗−", "H.:|^v>vv*+x-", strict=True)),
}


def typing_encoding(stream: TextIO) -> str:
    """A locale of plain ASCII says nothing of the terminal, which then most likely sends UTF-8."""
    return "utf-8" if codecs.lookup(stream.encoding).name == "ascii" else stream.encoding


def filters_for(stream: TextIO) -> list[LineFilter]:
    return [] if codecs.lookup(stream.encoding).name == "utf-8" else [_AsciiFallback(stream)]


class _AsciiFallback(LineFilter):
    """Each character that a stream lacks becomes one that it has, in as many cells."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._codec = stream.encoding, stream.errors or "replace"

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment("".join(_substitute(each, *self._codec) for each in text), style, control)
            for text, style, control in segments
        ]


@lru_cache(maxsize=1024)
def _substitute(character: str, encoding: str, errors: str) -> str:
    if character.encode(encoding, "ignore"):
        return character
    plain = _PLAIN_DRAWING.get(character) or character.encode(encoding, errors).decode(encoding)
    return set_cell_size(plain, cell_len(character))
