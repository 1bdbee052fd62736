"""The three things that newcomers get wrong, each beside a small picture."""

from collections.abc import Callable
from functools import partial
from itertools import cycle, islice

from cartes18.deck.model import Role, Zone
from cartes18.rules.table import DISTRICT_LIMIT
from cartes18.text.phrases import Catalogue, Text
from cartes18_generator.cards.diagram import draw_diagram
from cartes18_generator.cards.role_end import draw_medallion
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import WHITE
from cartes18_generator.drawing.flow import Column
from cartes18_generator.drawing.fonts import BOLD
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import circle, line, rectangle
from cartes18_generator.teaching import props
from cartes18_generator.teaching.blocks import Blocks
from cartes18_generator.teaching.examples import EXAMPLE_PLAYERS

say = Catalogue(__file__, "traps")

TITLE = say("title")

_SIDE = 20  # Of the square in which each picture is drawn, before it is scaled.


def compulsory(blocks: Blocks) -> Column:
    style = blocks.style
    zone = _zone_with_you(style)
    effects = (style.deck.roles[role].effect for role in style.roles)
    if style.rules.effects == "optional":
        lead = say("optional")
    elif zone and any(effect.take in ("district", "hands") for effect in effects):
        lead = say("against-you")
    else:
        lead = say("compulsory")
    picture = partial(_draw_table, zone=zone or style.deck.used_zones[0])
    return _trap(blocks, picture, lead, say("lost"))


def two_couples(blocks: Blocks) -> Column:
    return _trap(blocks, _draw_two_couples, say("two-couples"), say("both-effects"))


def full_hand(blocks: Blocks) -> Column:
    lead = say("full-hand", hand=blocks.style.rules.hand)
    return _trap(blocks, _draw_full_hand, lead, say("no-room", district=DISTRICT_LIMIT))


TRAPS = (compulsory, two_couples, full_hand)


def _trap(blocks: Blocks, picture: Callable[[Pen, Style], None], lead: Text, rest: Text) -> Column:
    side = min(5.4 * blocks.em, 0.31 * blocks.width)

    def draw(pen: Pen) -> None:
        with pen.at(0, 0, scale=0.86 * side / _SIDE):
            picture(pen, blocks.style)

    return [blocks.row(draw, side, blocks.span(lead, BOLD), blocks.span(rest))]


def _zone_with_you(style: Style) -> Zone | None:
    zones = style.deck.used_zones
    return next((zone for zone in zones if 0 in style.deck.seats(zone, EXAMPLE_PLAYERS)), None)


def _draw_table(pen: Pen, style: Style, zone: Zone) -> None:
    with pen.at(0, 0, scale=1.45):
        draw_diagram(pen, style, zone, EXAMPLE_PLAYERS, style.palette("red"), lettered=False)


def _draw_two_couples(pen: Pen, style: Style) -> None:
    """Two roles that meet one zone."""
    aimed: list[Role] = [role for role in style.roles if style.deck.roles[role].effect.needs_zone]
    for x, role in zip((-5.1, 5.1), islice(cycle(aimed or style.roles), 2), strict=True):
        pen.stroke(line((x, -5), (0, 6)), style.line_ink, 0.6)
        draw_medallion(pen, style, role, (x, -5), 4.9, style.roles[role])
    pen.shape(circle(0, 5.6, 4.9), WHITE, style.line_ink, 0.3)
    with pen.at(0, 5.5, scale=0.6):
        zone = style.deck.used_zones[0]
        draw_diagram(pen, style, zone, EXAMPLE_PLAYERS, style.palette(), lettered=False)


def _draw_full_hand(pen: Pen, style: Style) -> None:
    count, red = style.rules.hand, style.inks[-1]
    for place in range(count):
        with pen.at(0, 9, 44 * (place / (count - 1) - 0.5)):
            props.draw_face_down(pen, style, (0, -10), 0.14)
    pen.shape(circle(5.6, 5.6, 4.2), WHITE if style.low_ink else red, red, 0.4)
    pen.shape(rectangle(2.8, 4.8, 5.6, 1.6), red if style.low_ink else WHITE)
