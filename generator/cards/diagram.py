"""A table seen from above: you at the bottom, your left on the left."""

from cartes18.deck.model import Zone
from cartes18.text.phrases import Catalogue
from generator.art.palette import Palette
from generator.cards.style import Style
from generator.drawing.colours import GREY, NIGHT, WHITE, Ink
from generator.drawing.fonts import BODY, BOLD, SMALLEST, text_width
from generator.drawing.pen import Pen
from generator.drawing.shapes import Box, around, circle, path, rounded

say = Catalogue(__file__, "face")

_ORBIT = 5.8
_SEAT = 1.75
DIAMETER = 2 * (_ORBIT + _SEAT) + 0.4

_TABLE = 5.6
_PAWN = path(
    "M-2.1 1.8 C-2.1 0.5 -1.6 -0.2 -0.8 -0.5 C-1.9 -1.4 -1.2 -2.7 0 -2.7"
    "C1.2 -2.7 1.9 -1.4 0.8 -0.5 C1.6 -0.2 2.1 0.5 2.1 1.8 Z"
)


def draw_diagram(
    pen: Pen, style: Style, zone: Zone, players: int, palette: Palette, scale: float = 1
) -> None:
    """The diagram round the origin. Its text does not shrink below what can be read."""
    reached, nobody = style.deck.seats(zone, players), style.words(say("nobody"))
    with pen.at(0, 0, scale=scale):
        pen.shape(circle(0, 0, _TABLE), palette.table, palette.line, 0.12)
        for seat in range(players):
            with pen.at(*around(0, 0, _ORBIT, 180 + 360 * seat / players)):
                draw_seat(pen, palette.strong, you=seat == 0, reached=seat in reached)
    size = max(SMALLEST, scale * (11 if reached else 9))
    pen.label((0, scale * (-0.3 if reached else -2.7)), str(players), BOLD, size)
    if not reached:
        width = text_width(nobody, BODY, SMALLEST) + 1.6
        tag = Box(-width / 2, -0.7 * scale, width, 3)
        pen.shape(rounded(*tag, 1.2), WHITE, palette.strong)
        pen.label((0, tag.centre[1] - 0.25), nobody, BODY, SMALLEST, NIGHT)


def draw_key(pen: Pen, style: Style, x: float, y: float, palette: Palette) -> None:
    """What the pawn and a dark seat mean, centred on x, y."""
    labels = [style.words(say("you")), style.words(say("reached"))]
    widths = [text_width(label, BODY, SMALLEST) + 3.1 for label in labels]
    left = x - (sum(widths) + 1.6) / 2
    for label, width, you in zip(labels, widths, (True, False), strict=True):
        with pen.at(left + 1.2, y + 0.2 * you, scale=0.6):
            draw_seat(pen, palette.strong, you=you, reached=not you)
        pen.text((left + 3.1, y + 0.7), label, BODY, SMALLEST, GREY)
        left += width + 1.6


def draw_seat(pen: Pen, ink: Ink, *, you: bool, reached: bool) -> None:
    pen.shape(_PAWN if you else circle(0, 0, _SEAT), ink if reached else WHITE, ink, 0.2)
