"""A role's emblem, and the symbols that tell colours apart."""

from cartes18.deck.model import Role, Symbol
from cartes18_generator.art.characters import CHARACTERS
from cartes18_generator.drawing.colours import NIGHT, Ink, readable_on
from cartes18_generator.drawing.fonts import SMALLEST, TITLE, font_for, text_width
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Outline, Point, path, rectangle, star

_SHIELD = path(
    "M0 -43 C10 -36 22 -34 35 -34 L35 2 C35 24 18 38 0 46"
    "C-18 38 -35 24 -35 2 L-35 -34 C-22 -34 -10 -36 0 -43 Z"
)
_SYMBOLS: dict[Symbol, Outline] = {
    "star": star(0, 0.5, 5.5, 2.4, 5),
    "triangle": path("M0 -4.5 L4.9 4.1 L-4.9 4.1 Z"),
    "square": rectangle(-3.9, -3.9, 7.8, 7.8),
    "heart": path(
        "M0 4.6 C-2 2.6 -4.9 0.8 -4.9 -1.7 C-4.9 -4.9 -1 -5.2 0 -2.3"
        "C1 -5.2 4.9 -4.9 4.9 -1.7 C4.9 0.8 2 2.6 0 4.6 Z"
    ),
}


def draw_emblem(
    pen: Pen, centre: Point, radius: float, role: Role, initials: str, accent: Ink
) -> None:
    """A standard role's character; for any other, a shield with its initials."""
    with pen.at(*centre, scale=radius / 50):
        if role in CHARACTERS:
            pen.stamp(CHARACTERS[role], accent)
            return
        pen.shape(_SHIELD, accent, NIGHT, 2.3)
        with pen.at(0, 0, scale=0.86):
            pen.stroke(_SHIELD, readable_on(accent), 1.4)
    font = font_for(initials, TITLE)
    size = max(SMALLEST, min(2.9 * radius, radius / text_width(initials, font, 1)))
    pen.label(centre, initials, font, size, readable_on(accent))


def draw_symbol(
    pen: Pen, x: float, y: float, size: float, symbol: Symbol, ink: Ink, edge: Ink | None = None
) -> None:
    with pen.at(x, y, scale=size / 10):
        pen.shape(_SYMBOLS[symbol], ink, edge or ink, 0.55)
