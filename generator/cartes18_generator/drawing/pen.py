"""What a drawing needs from a PDF or an SVG: millimetres with y downwards, text in points."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVarTuple

from cartes18_generator.drawing.colours import NIGHT, Ink
from cartes18_generator.drawing.fonts import CAPITAL_HEIGHT, POINT, Font, text_width
from cartes18_generator.drawing.shapes import Box, Outline, Point, line

Arguments = TypeVarTuple("Arguments")

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Bitmap(NamedTuple):
    """An opaque picture and its place."""

    box: Box
    for_print: bytes | Path  # A PNG or JPEG file. A JPEG on disk is printed without Pillow.
    for_screen: bytes  # A smaller JPEG file.
    dpi: float  # Of the file that it came from, in this place.


class Pen(Protocol):
    """Something to draw with. Each drawing is written once, for both kinds of pen."""

    smallest_text: float = 0  # `text` draws anything smaller as a plain stroke.

    def at(
        self, x: float, y: float, angle: float = 0, scale: float = 1, stretch: float = 1
    ) -> AbstractContextManager[None]:
        """Draw with the origin moved to x, y and turned clockwise; `stretch` scales y alone."""

    def inside(self, outline: Outline) -> AbstractContextManager[None]:
        """Draw only what falls inside the outline."""

    def shape(
        self, outline: Outline, fill: Ink | None, edge: Ink | None = None, weight: float = 0.2
    ) -> None:
        """Fill an outline, draw its edge, or both."""

    def letters(self, left: float, y: float, text: str, font: Font, size: float, ink: Ink) -> None:
        """One line of text, from the left end of its baseline."""

    def picture(self, bitmap: Bitmap) -> None:
        """However often it is drawn, it is stored once."""

    def stamp(self, draw: Callable[["Pen", *Arguments], None], *arguments: *Arguments) -> None:
        """Like `draw(pen, *arguments)`, but stored once. It pays only for a large drawing."""

    def stroke(self, outline: Outline, ink: Ink, weight: float = 0.2) -> None:
        self.shape(outline, None, ink, weight)

    def text(
        self, at: Point, text: str, font: Font, size: float, ink: Ink = NIGHT, align: float = LEFT
    ) -> None:
        """One line, aligned on a point of its baseline."""
        width = text_width(text, font, size)
        left, y = at[0] - align * width, at[1]
        if text and size >= self.smallest_text:
            self.letters(left, y, text, font, size, ink)
        elif len(text) > 2:
            y -= size * POINT / 4
            self.stroke(line((left, y), (left + width, y)), ink, size / 34)

    def label(self, centre: Point, text: str, font: Font, size: float, ink: Ink = NIGHT) -> None:
        """One line, centred on a point."""
        x, y = centre
        self.text((x, y + size * POINT * CAPITAL_HEIGHT / 2), text, font, size, ink, CENTRE)
