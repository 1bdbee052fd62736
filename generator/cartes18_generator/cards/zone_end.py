"""The zone's end of a card: its name on a street sign, and a table for each number of players."""

from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

from cartes18.deck.model import PLAIN_COLOURS, PLAYER_COUNTS, WILD, Colour, Zone
from cartes18.text.phrases import Catalogue
from cartes18_generator.cards import geometry
from cartes18_generator.cards.diagram import draw_diagram, draw_key
from cartes18_generator.cards.geometry import BORDER, HEIGHT, MIDDLE, WIDTH, ZONE_DEPTH
from cartes18_generator.cards.role_end import draw_any_colour
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import GREY, readable_on
from cartes18_generator.drawing.fonts import BOLD, SMALLEST
from cartes18_generator.drawing.pen import CENTRE, Pen
from cartes18_generator.drawing.shapes import Point, circle, line, path, rounded

say = Catalogue(__file__, "face")


class _Arrangement(NamedTuple):
    """The tables stand in an arch round the text, and leave a corner free for the banner."""

    tables: tuple[Point, ...]
    sign_shift: float
    text_shift: float
    code: Point


_TURNED = _Arrangement(((10.4, 35.6), (21.6, 20.2), (38.4, 20.5), (51.4, 33.9)), 0, 0, (55, 6))
_UPRIGHT = _Arrangement(((9.8, 19.2), (21.6, 33.6), (38.4, 34.2), (51.4, 19.8)), -1.4, -18, (8, 40))
_KEY_Y = 40.8
_WILD_LABEL = (53.4, 17)
_SIGN = path(
    "M15.2 5.2 L25.2 5.2 C26.2 1.6 36.8 1.6 37.8 5.2 L47.8 5.2 C47.8 5.9 48.3 6.4 49 6.4"
    "L49 11 C48.3 11 47.8 11.5 47.8 12.2 L15.2 12.2 C15.2 11.5 14.7 11 14 11 L14 6.4"
    "C14.7 6.4 15.2 5.9 15.2 5.2 Z"
)


def table_centre(style: Style, players: int) -> Point:
    """Where a diagram is on a card that lies with its zone upright."""
    ends = style.rules.cards_have_ends
    x, y = (_TURNED if ends else _UPRIGHT).tables[PLAYER_COUNTS.index(players)]
    return x, y if ends else y + HEIGHT - ZONE_DEPTH


def draw_zone_end(pen: Pen, style: Style, colour: Colour, zone: Zone) -> None:
    plan = _TURNED if style.rules.cards_have_ends else _UPRIGHT
    _draw_panel(pen, style, colour, plan)
    with _zone_half(pen, style):
        colours = PLAIN_COLOURS if colour == WILD else (colour,)
        for players, (x, y), tint in zip(PLAYER_COUNTS, plan.tables, cycle(colours)):
            palette = replace(style.palette(colour), table=style.palette(tint).table)
            with pen.at(x, y):
                draw_diagram(pen, style, zone, players, palette)
        with pen.at(0, plan.sign_shift):
            ink = readable_on(style.palette(colour).sign)
            style.wording[f"zones.{zone}.name"].draw_centred(pen, geometry.ZONE_NAME, ink)
        with pen.at(0, plan.text_shift):
            style.wording[f"zones.{zone}.text"].draw_centred(pen, geometry.ZONE_TEXT)
        pen.text(plan.code, style.deck.code or "", BOLD, SMALLEST, GREY, CENTRE)


def _zone_half(pen: Pen, style: Style) -> AbstractContextManager[None]:
    turned = style.rules.cards_have_ends
    return pen.at(WIDTH, HEIGHT, 180) if turned else pen.at(0, HEIGHT - ZONE_DEPTH)


def _draw_panel(pen: Pen, style: Style, colour: Colour, plan: _Arrangement) -> None:
    palette = style.palette(colour)
    top = HEIGHT - ZONE_DEPTH
    if style.low_ink:
        pen.stroke(line((BORDER, top), (WIDTH - BORDER, top)), palette.ink, 0.15)
    else:
        pen.shape(rounded(BORDER, top, WIDTH - 2 * BORDER, ZONE_DEPTH - BORDER, 2.2), palette.paper)
    with _zone_half(pen, style):
        draw_key(pen, style, geometry.ZONE_TEXT.centre[0], _KEY_Y + plan.text_shift, palette)
        if colour == WILD and plan is _TURNED:
            draw_any_colour(pen, style, _WILD_LABEL)
        with pen.at(0, plan.sign_shift):
            pen.shape(_SIGN, palette.sign, palette.strong)
            ink = readable_on(palette.sign)
            pen.shape(circle(15.2, 8.7, 0.35) + circle(47.8, 8.7, 0.35), ink)
            pen.text((MIDDLE, 5.5), style.words(say("zone")), BOLD, SMALLEST, ink, CENTRE)
