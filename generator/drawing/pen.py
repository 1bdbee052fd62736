"""What a drawing needs from a PDF or an SVG: millimetres with y downwards, text in points."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol, TypeVarTuple

from generator.drawing.colours import NIGHT, Ink
from generator.drawing.fonts import CAPITAL_HEIGHT, POINT, Font, text_width
from generator.drawing.shapes import Outline, Point

Arguments = TypeVarTuple("Arguments")

GAME = "18 Cartes"
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Pen(Protocol):
    smallest_text: float = 0  # `text` leaves out anything smaller.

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

    def stamp(self, draw: Callable[["Pen", *Arguments], None], *arguments: *Arguments) -> None:
        """Like `draw(pen, *arguments)`, but stored once. It pays only for a large drawing."""

    def stroke(self, outline: Outline, ink: Ink, weight: float = 0.2) -> None:
        self.shape(outline, None, ink, weight)

    def text(
        self, at: Point, text: str, font: Font, size: float, ink: Ink = NIGHT, align: float = LEFT
    ) -> None:
        """One line, aligned on a point of its baseline."""
        if text and size >= self.smallest_text:
            self.letters(at[0] - align * text_width(text, font, size), at[1], text, font, size, ink)

    def label(self, centre: Point, text: str, font: Font, size: float, ink: Ink = NIGHT) -> None:
        """One line, centred on a point."""
        x, y = centre
        self.text((x, y + size * POINT * CAPITAL_HEIGHT / 2), text, font, size, ink, CENTRE)
