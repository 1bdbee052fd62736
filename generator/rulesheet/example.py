"""The picture of a couple that goes with the rulebook's example: a Thief and the Left zone."""

from cartes18.deck.model import Colour, Role, Zone
from cartes18.text.phrases import Catalogue
from generator.art.emblems import draw_emblem
from generator.cards.role_end import draw_medallion
from generator.cards.style import Style
from generator.cards.zone_end import draw_diagram
from generator.drawing.colours import GREY, NIGHT, WHITE
from generator.drawing.fonts import BODY, BOLD, SMALLEST
from generator.drawing.pen import CENTRE, Pen
from generator.drawing.shapes import Box, circle, line, path, rounded

say = Catalogue(__file__, "rulesheet")

EXAMPLE_HEIGHT = 32.0

_ROLE: Role = "thief"
_ZONE: Zone = "left"
_PLAYERS = 5
_CARD = Box(-9, -12.5, 18, 25)
_MIDDLE = 16.0
_APART = 13.5


def draw_example(pen: Pen, style: Style) -> None:
    """Two cards side by side below the origin, in the order in which they are laid."""
    ends = style.rules.cards_have_ends
    role_x = _APART if style.rules.couples == "backward" else -_APART
    with pen.at(role_x, _MIDDLE):
        _draw_card(pen, style, "red", role_counts=True)
        draw_medallion(pen, 0, -5.9, 5.7, style.palette("red"))
        draw_emblem(pen, 0, -5.9, 5.2, _ROLE, style.palette("red").accent)
    with pen.at(-role_x, _MIDDLE):
        with pen.at(0, 0, 180 if ends else 0):
            _draw_card(pen, style, "green", role_counts=False)
        with pen.at(0, -6 if ends else 6):
            draw_diagram(pen, style, _ZONE, _PLAYERS, style.palette("green"), 0.68)
    pen.stroke(line((-1.6, _MIDDLE), (1.6, _MIDDLE)) + line((0, 14.4), (0, 17.6)), NIGHT, 0.7)
    for x, label in ((role_x, say("role-card")), (-role_x, say("zone-card"))):
        pen.text(x, EXAMPLE_HEIGHT - 0.7, style.words(label), BOLD, SMALLEST, NIGHT, CENTRE)
    if ends:
        pen.text(0, 2, style.words(say("middle")), BODY, SMALLEST, GREY, CENTRE)
        for x in (-_APART - 2, _APART + 2):
            with pen.at(x, 1.4):
                pen.shape(path("M-1.2 0.8 L0 -0.9 L1.2 0.8 Z"), GREY)


def _draw_card(pen: Pen, style: Style, colour: Colour, role_counts: bool) -> None:
    """A card too small for its words, with only a hint of the end that does not count."""
    palette = style.palette(colour)
    pen.shape(rounded(*_CARD, 1.2), WHITE if style.low_ink else palette.ink, palette.line, 0.4)
    pen.shape(rounded(-8.2, 0.3, 16.4, 11.4, 0.8), palette.paper, palette.line)
    if role_counts:
        tables = ((-5.3, 3.3), (5.3, 3.3), (-2.6, 7.6), (2.6, 7.6))
        pen.shape("".join(circle(x, y, 1.9) for x, y in tables), palette.table, palette.line)
    else:
        pen.shape(circle(0, -6.2, 4.2), palette.glow, palette.line)
