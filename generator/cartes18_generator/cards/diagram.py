"""Whom a zone reaches, on a table seen from above: you at the bottom, your left on the left.

A card is often held upside down. So a table has as many sides as players, you have a face, and
the seats of a zone that leans one way bear the initial of that side.
"""

import math
from functools import cache

from cartes18.deck.model import PLAYER_COUNTS, Zone
from cartes18.text.phrases import Catalogue
from cartes18_generator.art.palette import Palette
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import GOLD, GREY, NIGHT, WHITE, Ink, mix
from cartes18_generator.drawing.fonts import BODY, BOLD, SMALLEST, text_width
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Outline, Point, around, circle, line, path, polygon

say = Catalogue(__file__, "face")

PLAYERS = say("players")
ORBIT = 4.9
DIAGRAM_WIDTH = 13.4
SIGN_RADIUS = 2.5

_REACHED_SEAT, _OTHER_SEAT, _YOU = 1.65, 0.95, 2.0
_TABLE_CORNER = 1.0
_FACE = path("M-0.7 -0.6 L-0.7 -0.3 M0.7 -0.6 L0.7 -0.3 M-0.9 0.55 C-0.5 1.3 0.5 1.3 0.9 0.55")


def draw_diagram(
    pen: Pen,
    style: Style,
    zone: Zone,
    players: int,
    palette: Palette,
    scale: float = 1,
    lettered: bool = True,
) -> None:
    """The table round the origin. A small one should not be `lettered`."""
    reached = style.deck.seats(zone, players)
    dark, hollow = _seats(players, reached)
    with pen.at(0, 0, scale=scale):
        if palette.line:
            pen.stroke(_table(players, 0), palette.line, 0.12)
        else:
            pen.shape(
                _table(players, _TABLE_CORNER), palette.table, palette.table, 2 * _TABLE_CORNER
            )
        pen.shape(dark, palette.strong)
        pen.shape(hollow, WHITE, palette.strong)
        draw_player(pen, (0, ORBIT), _YOU, 0 in reached, palette.strong)
    if lettered and not reached:
        pen.label((0, 0.3), style.words(say("nobody")), BOLD, SMALLEST, NIGHT)
    if lettered and {-seat % players for seat in reached} != set(reached):
        for seat in reached:
            if 2 * seat % players:
                x, y = seat_centre(seat, players)
                side = style.words(say("left" if x < 0 else "right"))
                pen.label((scale * x, scale * y), side, BOLD, scale * SMALLEST, WHITE)


def draw_player_count(pen: Pen, style: Style, centre: Point, players: int, ink: Ink) -> None:
    """Such as "4 players". A 6 is underlined, as in the card's corner."""
    digit, word = str(players), style.words(PLAYERS)
    indent = text_width(digit, BOLD, 11) + 0.4
    left, y = centre[0] - (indent + text_width(word, BODY, SMALLEST)) / 2, centre[1] + 1.3
    pen.text((left, y), digit, BOLD, 11, ink)
    if players == 6:
        pen.stroke(line((left + 0.2, y + 0.55), (left + indent - 0.6, y + 0.55)), ink, 0.35)
    pen.text((left + indent, y), word, BODY, SMALLEST, ink)


def draw_zone_sign(pen: Pen, style: Style, zone: Zone, ink: Ink) -> None:
    """A ring round the origin, dark on the sides that the zone reaches at the largest table."""
    pen.shape(circle(0, 0, SIGN_RADIUS), WHITE, mix(ink, WHITE, 0.35), 0.18)
    pen.shape("".join(map(_sector, style.deck.seats(zone, PLAYER_COUNTS[-1]))), ink, ink, 0.18)
    pen.shape(circle(0, 0, 1.3), WHITE, ink, 0.18)


def draw_key(pen: Pen, style: Style, x: float, y: float, palette: Palette) -> None:
    """What the face and a dark seat mean, centred on x, y."""
    you, reached = style.words(say("you")), style.words(say("reached"))
    first, second = (text_width(label, BODY, SMALLEST) + 3.3 for label in (you, reached))
    left = x - (first + 2 + second) / 2
    draw_player(pen, (left + 1.3, y), 1.3, False, palette.strong)
    pen.text((left + 3.3, y + 0.7), you, BODY, SMALLEST, GREY)
    left += first + 2
    pen.shape(circle(left + 1.4, y, 1.2), palette.strong)
    pen.text((left + 3.3, y + 0.7), reached, BODY, SMALLEST, GREY)


def draw_player(pen: Pen, centre: Point, radius: float, reached: bool, ink: Ink) -> None:
    """A face, dark if the zone reaches it."""
    with pen.at(*centre, scale=radius / _YOU):
        pen.shape(circle(0, 0, _YOU), ink if reached else WHITE, ink, 0.22)
        pen.stroke(_FACE, GOLD if reached else ink, 0.32)


def seat_centre(seat: int, players: int) -> Point:
    return around(0, 0, ORBIT, 180 + 360 * seat / players)


@cache
def _seats(players: int, reached: tuple[int, ...]) -> tuple[Outline, Outline]:
    """Of the others: large where they are reached and small where not, to tell from afar."""
    centres = {seat: seat_centre(seat, players) for seat in range(1, players)}
    return (
        "".join(circle(*at, _REACHED_SEAT) for seat, at in centres.items() if seat in reached),
        "".join(circle(*at, _OTHER_SEAT) for seat, at in centres.items() if seat not in reached),
    )


@cache
def _table(players: int, inset: float) -> Outline:
    """With a side for each player."""
    half_angle = math.pi / players
    radius = (min(3.6, 5.3 * math.cos(half_angle)) - inset) / math.cos(half_angle)
    angles = (180 + 360 * (corner + 0.5) / players for corner in range(players))
    return polygon(around(0, 0, radius, angle) for angle in angles)


@cache
def _sector(seat: int) -> Outline:
    angles = (180 + 360 / PLAYER_COUNTS[-1] * (seat + part / 5 - 0.5) for part in range(6))
    return polygon([(0, 0), *(around(0, 0, SIGN_RADIUS, angle) for angle in angles)])
