"""What the pictures of the rules are made of: cards large and small, players, arrows."""

import math
from functools import partial

from cartes18.deck.model import WILD, Card
from cartes18.rules.moves import Side
from cartes18_generator.art.emblems import draw_symbol
from cartes18_generator.art.town import draw_rays
from cartes18_generator.cards.diagram import draw_zone_sign
from cartes18_generator.cards.face import draw_cut_out, draw_face
from cartes18_generator.cards.geometry import CARD, CORNER_RADIUS, HEIGHT, WIDTH
from cartes18_generator.cards.role_end import draw_medallion
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import GOLD, GREY, NIGHT, WHITE, Ink, readable_on
from cartes18_generator.drawing.fonts import BOLD, POINT
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Point, circle, path, polygon, rounded, star

# Each has a letter and an ink, by which the arrows of the table's picture name it.
ACTIONS = ("draw", "play", "discard")

_SMALLEST_REAL_CARD = 0.45  # Below this scale, a card's details would be a blur.
_OUTLINE = rounded(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, 2 * CORNER_RADIUS)
_ARROWHEAD = polygon([(1.2, 0), (-2, -2), (-2, 2)])


def draw_card(
    pen: Pen, style: Style, card: Card, side: Side, centre: Point, scale: float, angle: float = 0
) -> None:
    """A card as its owner sees it, with the end that they chose upwards."""
    with pen.at(*centre, angle + 180 * (side == "zone" and style.rules.cards_have_ends)):
        if scale >= _SMALLEST_REAL_CARD:
            pen.stamp(_draw_real_card, style, card, scale)
        else:
            with pen.at(0, 0, scale=scale):
                _draw_simple_card(pen, style, card)


def draw_face_down(pen: Pen, style: Style, centre: Point, scale: float, angle: float = 0) -> None:
    ground, trim = (WHITE, GREY) if style.low_ink else (style.palette().ink, GOLD)
    with pen.at(*centre, angle, scale):
        pen.shape(_OUTLINE, ground, GREY if style.low_ink else WHITE, 2)
        pen.stroke(circle(0, 0, 17), trim, 2.5)
        pen.shape(star(0, 0, 11, 4, 4), trim)


def draw_empty_place(pen: Pen, centre: Point, scale: float) -> None:
    with pen.at(*centre, scale=scale):
        pen.shape(_OUTLINE, WHITE, GREY, 1.2)


def draw_arrow(pen: Pen, start: Point, bend: Point, end: Point, ink: Ink, weight: float) -> None:
    """A curve that is pulled towards `bend`."""
    pen.stroke(path("M{} {} C{} {} {} {} {} {}".format(*start, *bend, *bend, *end)), ink, weight)
    heading = math.degrees(math.atan2(end[1] - bend[1], end[0] - bend[0]))
    with pen.at(*end, heading, weight):
        pen.shape(_ARROWHEAD, ink, ink, 0.4)


def action_ink(style: Style, action: str) -> Ink:
    return style.inks[1 + ACTIONS.index(action)]


def draw_action_letter(pen: Pen, style: Style, action: str, centre: Point, size: float) -> None:
    ink = action_ink(style, action)
    fill = WHITE if style.low_ink else ink
    pen.shape(circle(*centre, 0.66 * size * POINT), fill, ink if style.low_ink else WHITE, 0.3)
    pen.label(centre, "ABC"[ACTIONS.index(action)], BOLD, size, readable_on(fill))


def draw_crown(pen: Pen, style: Style, centre: Point, width: float) -> None:
    outline = path("M-4 3 L-5 -2.6 L-2.2 -0.2 L0 -3.6 L2.2 -0.2 L5 -2.6 L4 3 Z")
    jewels = circle(-5, -2.8, 0.8) + circle(0, -3.8, 0.8) + circle(5, -2.8, 0.8)
    with pen.at(*centre, scale=width / 12):
        for part in (outline, jewels):
            pen.shape(part, WHITE if style.low_ink else GOLD, NIGHT, 0.35)


def _draw_real_card(pen: Pen, style: Style, card: Card, scale: float) -> None:
    draw_cut_out(pen, partial(draw_face, style=style, card=card), scale)
    if style.low_ink:
        with pen.at(-scale * WIDTH / 2, -scale * HEIGHT / 2, scale=scale):
            pen.stroke(rounded(*CARD, CORNER_RADIUS), GREY, 0.1 / scale)


def _draw_simple_card(pen: Pen, style: Style, card: Card) -> None:
    """Its colour and symbol, its character and its zone's sign, round the origin."""
    palette = style.palette(card.colour)
    pen.shape(_OUTLINE, WHITE if style.low_ink else palette.ink, palette.line or WHITE, 2)
    if card.colour == WILD and not style.low_ink:
        with pen.inside(_OUTLINE):
            draw_rays(pen, style.inks, 12, HEIGHT)
    draw_medallion(pen, style, card.role, (0, -17), 22, palette)
    pen.shape(rounded(-26, 10, 52, 28.5, 4), palette.paper, palette.line, 1)
    with pen.at(0, 24.2, 180 * style.rules.cards_have_ends):
        with pen.at(11.5, 0, scale=4):
            draw_zone_sign(pen, style, card.zone, palette.strong)
        if card.colour == WILD:
            for index, (ink, symbol) in enumerate(style.marks.values()):
                draw_symbol(pen, -17 + index % 2 * 10, -5 + index // 2 * 10, 8.5, symbol, ink)
        else:
            ink, symbol = style.marks[card.colour]
            draw_symbol(pen, -12, 0, 17, symbol, ink, palette.strong)
