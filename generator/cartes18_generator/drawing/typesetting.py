"""Breaking text into lines.

ReportLab's own ways read markup in a text and break lines at no-break spaces, so they are not used.
"""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from cartes18.text.spelling import NO_BREAK, tie_punctuation
from cartes18_generator.drawing.colours import NIGHT, Ink
from cartes18_generator.drawing.fonts import BODY, CAPITAL_HEIGHT, POINT, SMALLEST, Font, text_width
from cartes18_generator.drawing.pen import CENTRE, LEFT, Pen
from cartes18_generator.drawing.shapes import Box

LEADING = 1.17

# The title font has no narrow space and no unbreakable hyphen; the last two are invisible hints.
_STAND_INS = str.maketrans({"\u202f": NO_BREAK, "\u2011": "-", "\u00ad": None, "\u200b": None})
_SIZE_STEP = 0.25


class Span(NamedTuple):
    """Words in one style. Without an ink, they take that of their paragraph."""

    text: str
    font: Font = BODY
    ink: Ink | None = None


@dataclass(frozen=True)
class Paragraph:
    """Text that is broken into lines, with its size in points."""

    lines: Sequence[Sequence[Span]]
    size: float
    leading: float = LEADING

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * POINT * self.leading

    @property
    def width(self) -> float:
        return max((_line_width(line, self.size) for line in self.lines), default=0)

    def draw(self, pen: Pen, x: float, top: float, ink: Ink = NIGHT, align: float = LEFT) -> None:
        em = self.size * POINT
        for row, line in enumerate(self.lines):
            baseline = top + em * (self.leading * (row + 0.5) + CAPITAL_HEIGHT / 2)
            left = x - align * _line_width(line, self.size)
            for span in line:
                pen.text((left, baseline), span.text, span.font, self.size, span.ink or ink)
                left += text_width(span.text, span.font, self.size)

    def draw_centred(self, pen: Pen, box: Box, ink: Ink = NIGHT) -> None:
        x, y = box.centre
        self.draw(pen, x, y - self.height / 2, ink, CENTRE)


@cache
def tidy(text: str) -> str:
    """The text as it is set: accents composed, and punctuation tied to its word."""
    return tie_punctuation(unicodedata.normalize("NFC", text).translate(_STAND_INS))


def set_text(
    spans: Sequence[Span],
    size: float,
    width: float,
    leading: float = LEADING,
    break_words: bool = False,
) -> Paragraph:
    """Lines no wider than `width`, but for a word that may not be broken. Typed breaks stay."""
    lines: list[list[Span]] = []
    room = 0.0
    full = width / size  # Words are measured once, at a size of 1.
    for text, font, ink in spans:
        space = text_width(" ", font, 1)
        runs = [""]  # The first goes on from the line before.
        for word, length in _words(text, font, full if break_words else math.inf):
            if word == "\n":
                room = 0
            elif space + length <= room:
                runs[-1] += " " + word
                room -= space + length
            else:
                runs.append(word)
                room = full - length
        if runs[0]:
            lines[-1].append(Span(runs[0], font, ink))
        lines += ([Span(run, font, ink)] for run in runs[1:])
    return Paragraph(lines, size, leading)


def sizes_from(largest: float) -> list[float]:
    """Ever smaller sizes, down to the smallest that can be read."""
    steps = int((largest - SMALLEST) / _SIZE_STEP)
    return [SMALLEST + count * _SIZE_STEP for count in range(steps, -1, -1)]


def fit_text(
    spans: Sequence[Span], largest: float, box: Box, leading: float = LEADING
) -> Paragraph | None:
    """The text as large as the box allows, in lines of even length; None if it cannot fit."""
    for size in sizes_from(largest):
        paragraph = set_text(spans, size, box.width, leading)
        if paragraph.height <= box.height and paragraph.width <= box.width:
            return _balanced(spans, paragraph)
    return None


def _balanced(spans: Sequence[Span], paragraph: Paragraph) -> Paragraph:
    while len(paragraph.lines) > 1:
        narrower = set_text(spans, paragraph.size, paragraph.width - 0.01, paragraph.leading)
        if len(narrower.lines) > len(paragraph.lines) or narrower.width >= paragraph.width:
            break
        paragraph = narrower
    return paragraph


def _words(text: str, font: Font, longest: float) -> Iterator[tuple[str, float]]:
    for word, length in _measured(text, font):
        while length > longest and len(word) > 1:
            ends = range(len(word), 1, -1)
            end = next((end for end in ends if text_width(word[:end], font, 1) <= longest), 1)
            yield word[:end], longest
            word, length = word[end:], text_width(word[end:], font, 1)
        yield word, length


@cache
def _measured(text: str, font: Font) -> list[tuple[str, float]]:
    return [(word, text_width(word, font, 1)) for word in re.findall("[^ \n]+|\n", tidy(text))]


def _line_width(line: Sequence[Span], size: float) -> float:
    return sum(text_width(span.text, span.font, size) for span in line)
