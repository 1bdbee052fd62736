"""The zone's end of a card: its name on a street sign, and a table for each number of players."""

from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

from cartes18.deck.model import PLAIN_COLOURS, PLAYER_COUNTS, WILD, Colour, Zone
from cartes18.text.phrases import Catalogue
from cartes18_generator.cards import geometry
from cartes18_generator.cards.diagram import draw_diagram, draw_key, draw_player_count
from cartes18_generator.cards.geometry import BORDER, HEIGHT, MIDDLE, WIDTH, ZONE_DEPTH
from cartes18_generator.cards.role_end import draw_any_colour
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import GREY, WHITE, readable_on
from cartes18_generator.drawing.fonts import BOLD, SMALLEST, TITLE, font_for, text_width
from cartes18_generator.drawing.pen import CENTRE, Pen
from cartes18_generator.drawing.shapes import Box, Point, circle, line, path, rounded

say = Catalogue(__file__, "face")


class _Arrangement(NamedTuple):
    """How far down the zone's half its parts are. They leave a corner free for the banner."""

    sign: float
    text: float
    key: float
    tables: float
    code: Point
    mark: Point


_TURNED = _Arrangement(sign=0, text=0, key=21.6, tables=30.7, code=(55, 5.4), mark=(55, 9.4))
_UPRIGHT = _Arrangement(sign=-1.4, text=17.9, key=39.7, tables=18.6, code=(8, 40.4), mark=(8, 35))
_TABLE_PITCH = 14.3
_CAPTION = 8.8  # Below the middle of its table.
_WILD_LABEL = (54.2, 19.4)
_REMINDER_SIZE = 9
_SIGN = path(
    "M15.2 5.2 L25.2 5.2 C26.2 1.6 36.8 1.6 37.8 5.2 L47.8 5.2 C47.8 5.9 48.3 6.4 49 6.4"
    "L49 11 C48.3 11 47.8 11.5 47.8 12.2 L15.2 12.2 C15.2 11.5 14.7 11 14 11 L14 6.4"
    "C14.7 6.4 15.2 5.9 15.2 5.2 Z"
)


def table_centre(style: Style, players: int) -> Point:
    """Where a diagram is on a card that lies with its zone upright."""
    top = 0 if style.rules.cards_have_ends else HEIGHT - ZONE_DEPTH
    return _column(players), top + _arrangement(style).tables


def draw_zone_end(pen: Pen, style: Style, colour: Colour, zone: Zone) -> None:
    plan, palette = _arrangement(style), style.palette(colour)
    pen.stamp(_draw_panel, style, colour)
    with _zone_half(pen, style):
        colours = PLAIN_COLOURS if colour == WILD else (colour,)
        for players, tint in zip(PLAYER_COUNTS, cycle(colours)):
            with pen.at(_column(players), plan.tables):
                draw_diagram(
                    pen, style, zone, players, replace(palette, table=style.palette(tint).table)
                )
        with pen.at(0, plan.sign):
            name = style.wording[f"zones.{zone}.name"]
            name.draw_centred(pen, geometry.ZONE_NAME, readable_on(palette.sign))
        with pen.at(0, plan.text):
            style.wording[f"zones.{zone}.text"].draw_centred(pen, geometry.ZONE_TEXT)
        pen.text(plan.code, style.deck.code or "", BOLD, SMALLEST, GREY, CENTRE)
    if style.rules.cards_have_ends:
        _draw_reminder(pen, style, colour, zone)


def draw_copy_mark(pen: Pen, style: Style, mark: str) -> None:
    """What tells one copy of a deck from the others."""
    centre, ink = _arrangement(style).mark, style.line_ink
    with _zone_half(pen, style):
        pen.shape(circle(*centre, 2.3), WHITE, ink, 0.3)
        pen.label(centre, mark, BOLD, 9 if len(mark) == 1 else SMALLEST, ink)


def _arrangement(style: Style) -> _Arrangement:
    return _TURNED if style.rules.cards_have_ends else _UPRIGHT


def _column(players: int) -> float:
    return MIDDLE + _TABLE_PITCH * (players - (PLAYER_COUNTS[0] + PLAYER_COUNTS[-1]) / 2)


def _zone_half(pen: Pen, style: Style) -> AbstractContextManager[None]:
    turned = style.rules.cards_have_ends
    return pen.at(WIDTH, HEIGHT, 180) if turned else pen.at(0, HEIGHT - ZONE_DEPTH)


def _draw_panel(pen: Pen, style: Style, colour: Colour) -> None:
    """All that does not depend on the zone."""
    plan, palette = _arrangement(style), style.palette(colour)
    top = HEIGHT - ZONE_DEPTH
    if style.low_ink:
        pen.stroke(line((BORDER, top), (WIDTH - BORDER, top)), palette.ink, 0.15)
    else:
        pen.shape(rounded(BORDER, top, WIDTH - 2 * BORDER, ZONE_DEPTH - BORDER, 2.2), palette.paper)
    with _zone_half(pen, style):
        draw_key(pen, style, MIDDLE, plan.key, palette)
        for players in PLAYER_COUNTS:
            caption = (_column(players), plan.tables + _CAPTION)
            draw_player_count(pen, style, caption, players, palette.strong)
        if colour == WILD and plan is _TURNED:
            draw_any_colour(pen, style, _WILD_LABEL)
        with pen.at(0, plan.sign):
            pen.shape(_SIGN, palette.sign, palette.strong)
            ink = readable_on(palette.sign)
            pen.shape(circle(15.2, 8.7, 0.35) + circle(47.8, 8.7, 0.35), ink)
            pen.text((MIDDLE, 5.5), style.words(say("zone")), BOLD, SMALLEST, ink, CENTRE)


def _draw_reminder(pen: Pen, style: Style, colour: Colour, zone: Zone) -> None:
    """The zone's name, upright for whoever holds the role up and sees its tables upside down."""
    palette = style.palette(colour)
    name = " ".join(style.words(style.deck.zones[zone].name).split())
    font, room = font_for(name, TITLE), WIDTH - 12
    size = min(_REMINDER_SIZE, room / text_width(name, font, 1))
    if size >= SMALLEST:
        width = text_width(name, font, size) + 5
        tab = Box(MIDDLE - width / 2, HEIGHT - ZONE_DEPTH - 1.7, width, 4.1)
        pen.shape(rounded(*tab, tab.height / 2), palette.sign, palette.line or palette.paper, 0.3)
        pen.label(tab.centre, name, font, size, readable_on(palette.sign))
