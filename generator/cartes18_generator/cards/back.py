"""The back of a card: rows of houses, roof to roof, under the game's name.

The pattern has no frame and runs on from one card to the next, so a back printed a little askew
looks like any other. It has all four inks, so that the one on the face does not show through.
"""

from cartes18_generator.cards.geometry import CARD, HEIGHT, LARGEST_BLEED, SEAL_TITLE, WIDTH
from cartes18_generator.cards.style import GAME, Style
from cartes18_generator.cards.theme import BACK
from cartes18_generator.drawing.colours import CREAM, GOLD, NIGHT, WHITE, Ink, mix
from cartes18_generator.drawing.fonts import TITLE, font_for
from cartes18_generator.drawing.pen import CENTRE, Pen
from cartes18_generator.drawing.shapes import (
    Box,
    around,
    circle,
    line,
    path,
    polygon,
    rectangle,
    rounded,
    star,
)
from cartes18_generator.drawing.typesetting import Span, fit_text

_ROWS = 5
_HOUSE, _ROW = WIDTH / 8, HEIGHT / _ROWS
_EAVES, _RIDGE = 6.6, _ROW - 6.6
_SEAL = 18.5


def draw_back(pen: Pen, style: Style) -> None:
    draw_pattern(pen, style)
    with pen.at(*CARD.centre):
        if BACK not in style.pictures:
            _draw_seal(pen, style)
        elif style.deck.title:
            _draw_plates(pen, style)


def draw_pattern(pen: Pen, style: Style) -> None:
    """The back without its title: the houses, or the theme's picture."""
    if BACK in style.pictures:
        pen.picture(style.pictures[BACK])
        return
    if not style.low_ink:
        pen.shape(rectangle(*CARD.grown(LARGEST_BLEED)), NIGHT)
    for angle in (0, 180):
        with pen.at(*CARD.centre, angle):
            for row in range(-3, 4):
                with pen.at(0, (row + 0.5) * _ROW):
                    pen.stamp(_draw_row, style, row % _ROWS % 2)


def draw_title(pen: Pen, style: Style, box: Box, largest: float, ink: Ink) -> None:
    """The game's name, as large as it goes in a box no smaller than the seal's."""
    span = Span(style.title, font_for(style.title, TITLE))
    (fit_text([span], largest, box, 1.05) or style.wording["title"]).draw_centred(pen, box, ink)


def _draw_row(pen: Pen, style: Style, shift: int) -> None:
    for place in range(-6, 6):
        ink = style.inks[(place + 2 * shift) % len(style.inks)]
        with pen.at((place + 0.25) * _HOUSE, 0):
            pen.stamp(_draw_house, ink, style.low_ink)


def _draw_house(pen: Pen, ink: Ink, low_ink: bool) -> None:
    half = _HOUSE / 2
    roof = [(-half, -_EAVES), (0, -_RIDGE), (half, -_EAVES)]
    walls = polygon([(-half, 0), *roof, (half, 0)])
    windows = "".join(rectangle(x, -5.6, 1.3, 1.8) for x in (-2.3, 1))
    door = path("M-0.9 -0.3 L-0.9 -2 C-0.9 -3.2 0.9 -3.2 0.9 -2 L0.9 -0.3 Z")
    attic = circle(0, -8, 0.75)
    if low_ink:
        pen.stroke(walls + windows + door + attic + line(roof[0], roof[2]), ink, 0.3)
        return
    pen.shape(walls, mix(ink, NIGHT, 0.3))
    pen.shape(polygon(roof), mix(ink, NIGHT, 0.58))
    pen.shape(windows + attic, mix(ink, GOLD, 0.55))
    pen.shape(door, NIGHT)
    pen.stroke(walls, NIGHT, 0.6)


def _draw_seal(pen: Pen, style: Style) -> None:
    ground, trim, ink = _title_inks(style)
    pen.shape(circle(0, 0, _SEAL + 1.2), ground)
    pen.stroke(circle(0, 0, _SEAL), trim, 0.6)
    pen.stroke(circle(0, 0, _SEAL - 2.4), trim, 0.2)
    pen.shape("".join(circle(*around(0, 0, _SEAL - 1.3, a), 0.35) for a in range(0, 360, 9)), trim)
    number, word = GAME.split()
    for angle in (0, 180):
        with pen.at(0, 0, angle):
            if style.deck.title:
                style.wording["title"].draw_centred(pen, SEAL_TITLE, ink)
            else:
                pen.text((0, -7.2), number, TITLE, 27, trim, CENTRE)
                pen.text((0, -1.9), word, TITLE, 16, ink, CENTRE)
            pen.stroke(line((2.2, 0), (12.5, 0)), trim, 0.2)
    pen.shape(star(0, 0, 1.2, 0.45, 4), trim)


def _draw_plates(pen: Pen, style: Style) -> None:
    """The title at both ends, clear of the middle of a picture."""
    ground, trim, ink = _title_inks(style)
    title = style.wording["title"]
    plate = Box(-title.width / 2, 7.4 - HEIGHT / 2, title.width, title.height).grown(2.4)
    for angle in (0, 180):
        with pen.at(0, 0, angle):
            pen.shape(rounded(*plate, 2), ground)
            pen.stroke(rounded(*plate.grown(-0.8), 1.3), trim, 0.25)
            title.draw_centred(pen, plate, ink)


def _title_inks(style: Style) -> tuple[Ink, Ink, Ink]:
    """Of the ground, the lines and the words."""
    return (WHITE, NIGHT, NIGHT) if style.low_ink else (NIGHT, GOLD, CREAM)
