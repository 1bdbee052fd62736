"""The role's end of a card: its emblem over a street, then its name and its effect."""

import math
from collections.abc import Mapping

from cartes18.deck.model import WILD, Card, Colour, Role
from cartes18.text.phrases import Catalogue
from cartes18_generator.art.emblems import draw_emblem
from cartes18_generator.art.palette import Palette
from cartes18_generator.art.town import draw_rays, draw_street
from cartes18_generator.cards import geometry
from cartes18_generator.cards.geometry import BORDER, CARD, HEIGHT, HORIZON, LARGEST_BLEED, MIDDLE
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import GOLD, NIGHT, WHITE, readable_on
from cartes18_generator.drawing.fonts import BOLD, SMALLEST
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Box, Point, circle, line, rectangle, rounded
from cartes18_generator.drawing.typesetting import Span, set_text

say = Catalogue(__file__, "face")

SUN = (MIDDLE, 14.3)
_SUN_RADIUS = 11.2
_TAG = Box(50.4, 3.3, 9.3, 3.7)


def draw_role_end(pen: Pen, style: Style, card: Card) -> None:
    palette = style.palette(card.colour)
    pen.stamp(_draw_scenery, style, card.colour)
    _draw_labels(pen, style, card.colour)
    draw_medallion(pen, style, card.role, SUN, _SUN_RADIUS, palette)
    ink = readable_on(palette.ground)
    style.wording[f"roles.{card.role}.name"].draw_centred(pen, geometry.ROLE_NAME, ink)
    style.wording[f"roles.{card.role}.text"].draw_centred(pen, geometry.ROLE_TEXT, ink)


def draw_medallion(
    pen: Pen, style: Style, role: Role, centre: Point, radius: float, palette: Palette
) -> None:
    """A role's picture on its disc."""
    if palette.line:
        pen.shape(circle(*centre, radius), WHITE, palette.line)
    else:
        pen.shape(circle(*centre, radius), GOLD, palette.roof, radius / 30)
        pen.shape(circle(*centre, radius * 0.925), palette.paper, palette.roof, radius / 70)
    draw_role_picture(pen, style, role, centre, radius * (0.75 if palette.line else 0.92), palette)


def draw_medallions(pen: Pen, style: Style, roles: Mapping[Role, Palette], box: Box) -> None:
    """In the middle of a box, in as many rows as makes them largest."""

    def pitch_with(rows: int) -> float:
        return min(box.height / rows, box.width / math.ceil(len(roles) / rows))

    rows = max(range(1, len(roles) + 1), key=pitch_with)
    columns, pitch = math.ceil(len(roles) / rows), pitch_with(rows)
    for index, (role, palette) in enumerate(roles.items()):
        row, column = divmod(index, columns)
        in_row = min(columns, len(roles) - row * columns)
        x = box.centre[0] + pitch * (column - (in_row - 1) / 2)
        y = box.centre[1] + pitch * (row - (rows - 1) / 2)
        draw_medallion(pen, style, role, (x, y), 0.46 * pitch, palette)


def draw_role_picture(
    pen: Pen, style: Style, role: Role, centre: Point, radius: float, palette: Palette
) -> None:
    """The theme's picture of a role, or else its emblem."""
    if bitmap := style.pictures.get(role):
        scale = 2 * radius / bitmap.box.width
        with pen.inside(circle(*centre, radius)), pen.at(*centre, scale=scale):
            pen.picture(bitmap)
    else:
        draw_emblem(pen, centre, radius, role, style.initials(role), palette.accent)


def draw_any_colour(pen: Pen, style: Style, centre: Point) -> None:
    """The label of a wild card."""
    palette = style.palette(WILD)
    text = set_text([Span(style.words(say("any-colour")), BOLD)], 7.5, CARD.width, 1)
    box = Box(*centre, 0, 0).grown(3.4)._replace(left=centre[0] - 6.1, width=12.2)
    pen.shape(rounded(*box, 1.4), WHITE, palette.line or palette.roof, 0.25)
    text.draw_centred(pen, box)


def _draw_scenery(pen: Pen, style: Style, colour: Colour) -> None:
    palette = style.palette(colour)
    bounds = CARD.grown(-BORDER - 0.2 if style.low_ink else LARGEST_BLEED)
    with pen.inside(rectangle(bounds.left, bounds.top, bounds.width, HORIZON - bounds.top)):
        if colour != WILD and not style.low_ink:
            with pen.at(*SUN):
                draw_rays(pen, [palette.glow, None], 32, MIDDLE + 2 * LARGEST_BLEED)
        with pen.at(MIDDLE, HORIZON):
            pen.shape(rectangle(-_SUN_RADIUS, -5, 2 * _SUN_RADIUS, 5), palette.distance)
            draw_street(pen, colour, palette, _SUN_RADIUS - 1.2, bounds.width / 2)
    if style.low_ink:
        pen.stroke(line((bounds.left, HORIZON), (bounds.right, HORIZON)), palette.ink, 0.25)
    elif colour == WILD:  # Its four colours go on all round the card.
        panel = rectangle(BORDER, HORIZON, CARD.width - 2 * BORDER, HEIGHT / 2)
        pen.shape(panel, palette.roof)
        pen.shape(rectangle(bounds.left, HORIZON, bounds.width, 0.5), palette.roof)
    else:
        street = rectangle(bounds.left, HORIZON, bounds.width, bounds.bottom - HORIZON)
        pen.shape(street, palette.ground)


def _draw_labels(pen: Pen, style: Style, colour: Colour) -> None:
    palette = style.palette(colour)
    fill = WHITE if style.low_ink else NIGHT if readable_on(palette.ink) != WHITE else palette.roof
    pen.shape(rounded(*_TAG, _TAG.height / 2), fill, palette.line)
    pen.label(_TAG.centre, style.words(say("role")), BOLD, SMALLEST, readable_on(fill))
    if colour == WILD:
        draw_any_colour(pen, style, (53.6, 11.4))
