"""The shapes that tell the colours apart in black and white."""

from cartes18.deck.model import Symbol
from generator.drawing.colours import Ink
from generator.drawing.pen import Pen
from generator.drawing.shapes import Outline, path, rectangle, star

_OUTLINES: dict[Symbol, Outline] = {
    "star": star(0, 0.5, 5.5, 2.4, 5),
    "triangle": path("M0 -4.5 L4.9 4.1 L-4.9 4.1 Z"),
    "square": rectangle(-3.9, -3.9, 7.8, 7.8),
    "heart": path(
        "M0 4.6 C-2 2.6 -4.9 0.8 -4.9 -1.7 C-4.9 -4.9 -1 -5.2 0 -2.3"
        "C1 -5.2 4.9 -4.9 4.9 -1.7 C4.9 0.8 2 2.6 0 4.6 Z"
    ),
}


def draw_symbol(
    pen: Pen, x: float, y: float, size: float, symbol: Symbol, ink: Ink, edge: Ink | None = None
) -> None:
    with pen.at(x, y, scale=size / 10):
        pen.shape(_OUTLINES[symbol], ink, edge or ink, 0.55)
