"""A table seen from above: you at the bottom, your left on the left."""

from generator.art.palette import Palette
from generator.drawing.colours import NIGHT, WHITE, Ink
from generator.drawing.fonts import BODY, BOLD, SMALLEST, text_width
from generator.drawing.pen import Pen
from generator.drawing.shapes import Box, around, circle, path, rounded

_ORBIT = 5.8
_SEAT = 1.75
DIAMETER = 2 * (_ORBIT + _SEAT) + 0.4

_TABLE = 5.6
_PAWN = path(
    "M-2.1 1.8 C-2.1 0.5 -1.6 -0.2 -0.8 -0.5 C-1.9 -1.4 -1.2 -2.7 0 -2.7"
    "C1.2 -2.7 1.9 -1.4 0.8 -0.5 C1.6 -0.2 2.1 0.5 2.1 1.8 Z"
)


def draw_table(
    pen: Pen, players: int, reached: tuple[int, ...], nobody: str, palette: Palette, scale: float
) -> None:
    """The diagram round the origin. Its text does not shrink below what can be read."""
    with pen.at(0, 0, scale=scale):
        pen.shape(circle(0, 0, _TABLE), palette.table, palette.line, 0.12)
        for seat in range(players):
            with pen.at(*around(0, 0, _ORBIT, 180 + 360 * seat / players)):
                draw_seat(pen, palette.strong, you=seat == 0, reached=seat in reached)
    size = max(SMALLEST, scale * (11 if reached else 9))
    pen.label(Box(0, scale * (-0.3 if reached else -2.7), 0, 0), str(players), BOLD, size)
    if not reached:
        width = text_width(nobody, BODY, SMALLEST) + 1.6
        tag = Box(-width / 2, -0.7 * scale, width, 3)
        pen.shape(rounded(*tag, 1.2), WHITE, palette.strong)
        pen.label(tag._replace(top=tag.top - 0.25), nobody, BODY, SMALLEST, NIGHT)


def draw_seat(pen: Pen, ink: Ink, *, you: bool, reached: bool) -> None:
    pen.shape(_PAWN if you else circle(0, 0, _SEAT), ink if reached else WHITE, ink, 0.2)
