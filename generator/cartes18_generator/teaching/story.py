"""The example game as a strip of four pictures: two cards, their effect, and the win."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cartes18.text.phrases import Catalogue, Text
from cartes18_generator.art.town import draw_rays
from cartes18_generator.cards.diagram import ORBIT, draw_diagram, draw_player_count, seat_centre
from cartes18_generator.cards.geometry import HEIGHT, WIDTH
from cartes18_generator.cards.role_end import draw_medallion
from cartes18_generator.cards.style import Style
from cartes18_generator.cards.zone_end import table_centre
from cartes18_generator.drawing.colours import CREAM, GOLD, GREY, WHITE, mix
from cartes18_generator.drawing.flow import Block, Column, stacked
from cartes18_generator.drawing.fonts import BODY, BOLD, SMALLEST, TITLE, text_width
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Box, Point, circle, cross, polygon, rounded
from cartes18_generator.teaching import props
from cartes18_generator.teaching.blocks import Blocks, Section
from cartes18_generator.teaching.examples import EXAMPLE_PLAYERS, Couple

say = Catalogue(__file__, "story")

SHARES = (36, 70, 43, 41)  # Of the strip's width, for each step.

WON, AT_ONCE = say("won"), say("at-once")

_SCALE = 0.5  # The smallest at which a card's two names can be read.
_HEAD, _PADDING = 5.0, 1.5
_Picture = Callable[[Pen, Style, Couple, Box], None]


def steps(couple: Couple) -> list[Section]:
    """Each is a picture over its words."""
    pictures: tuple[_Picture, ...] = (
        partial(_draw_laid, count=1),
        partial(_draw_laid, count=2),
        _draw_effect,
        _draw_win,
    )
    return [
        partial(_step, couple=couple, number=number, picture=picture)
        for number, picture in enumerate(pictures, 1)
    ]


def couple_picture(blocks: Blocks, couple: Couple, height: float) -> Block:
    """The two cards alone, where there is no room for the strip."""
    box = Box(0, 0, blocks.width, height)
    return Block(height, lambda pen: _draw_laid(pen, blocks.style, couple, box, 2), blocks.em / 3)


def _step(blocks: Blocks, couple: Couple, number: int, picture: _Picture) -> Column:
    style = blocks.style
    frame = Box(0, 0, blocks.width, _HEAD + _SCALE * HEIGHT + _PADDING)

    def draw(pen: Pen) -> None:
        ground = None if style.low_ink else mix(GOLD, CREAM, 0.8)
        pen.shape(rounded(*frame.grown(-0.15), 2), ground, GOLD, 0.25)
        picture(pen, style, couple, frame)
        with pen.at(0.75 * blocks.em, 1.6):
            blocks.draw_number(pen, number)

    lead, *rest = _words(style, couple)[number - 1]
    caption = replace(blocks, width=blocks.width - 1.5, size=0.95 * blocks.size)
    words = caption.text(blocks.span(lead, BOLD), *map(blocks.span, rest))
    return [stacked([Block(frame.height, draw, 0.7 * blocks.em), words])]


def _words(style: Style, couple: Couple) -> list[list[Text | None]]:
    """For each step, its main sentence and then the others."""
    deck, steals = style.deck, couple.victim is not None
    first, second = (say(f"a-{side}") for _, side in couple.in_order)
    role = deck.roles[couple.role.role]
    if style.rules.cards_have_ends:
        laying = [say("lay-first", card=first), say("lay-second", card=second)]
    else:
        laying = [say("lay-one"), say(f"lay-another-{style.rules.couples}")]
    return [
        [laying[0], say("nothing-yet")],
        [laying[1], say("any-order" if style.rules.cards_have_ends else "any-colours")],
        [AT_ONCE, say("steal") if steals and not role.effect.then_draw else role.text],
        [say("lay-it" if steals else "lay-a-third"), say(f"win-{style.rules.win}")],
    ]


def _draw_laid(pen: Pen, style: Style, couple: Couple, box: Box, count: int) -> None:
    """The first cards of the couple, with the half that counts made plain."""
    ends, gap = style.rules.cards_have_ends, 3.4
    scale = min((box.height - _HEAD - _PADDING) / HEIGHT, (box.width - gap - 1) / count / WIDTH)
    x, y = box.centre[0], box.top + _HEAD + scale * HEIGHT / 2
    if ends and count == 1:
        _draw_middle(pen, style, (x, box.top + _HEAD / 2))
    if count == 2:
        pen.stroke(cross(x, y - scale * HEIGHT / 4 * ends, 1.1), style.text_ink, 0.6)
    for place, (card, side) in enumerate(couple.in_order[:count]):
        middle = x + (place - (count - 1) / 2) * (scale * WIDTH + gap)
        props.draw_card(pen, style, card, side, (middle, y), scale)
        if count == 2:
            words = style.words(say(f"a-{side}") if ends else say(f"its-{side}"))
            pen.label((middle, box.top + _HEAD / 2), words, BOLD, 9, style.text_ink)
        if count == 2 and side == "zone" and scale >= _SCALE:
            across, down = table_centre(style, EXAMPLE_PLAYERS)
            spot = (middle + scale * (across - WIDTH / 2), y + scale * (down + 1 - HEIGHT / 2))
            pen.stroke(circle(*spot, scale * (ORBIT + 4.6)), style.inks[-1], 0.45)


def _draw_middle(pen: Pen, style: Style, centre: Point) -> None:
    """Which way the middle of the table is."""
    words, (x, y) = style.words(say("middle")), centre
    half = text_width(words, BODY, SMALLEST) / 2
    pen.label((x + 1.6, y), words, BODY, SMALLEST, GREY)
    x -= half + 0.4
    pen.shape(polygon([(x - 1.2, y + 0.9), (x, y - 1.1), (x + 1.2, y + 0.9)]), GREY)


def _draw_effect(pen: Pen, style: Style, couple: Couple, box: Box) -> None:
    """The zone's table, enlarged, and on it the card that is taken or else the role."""
    scale, palette = 2.7, style.palette(couple.zone.colour)
    x, y = box.centre[0], box.top + 21.5
    with pen.at(x, y):
        draw_diagram(pen, style, couple.zone.zone, EXAMPLE_PLAYERS, palette, scale)
        if couple.victim is None:
            draw_medallion(pen, style, couple.role.role, (0, 0), 7, palette)
        else:
            across, down = seat_centre(couple.victim, EXAMPLE_PLAYERS)
            spot = (0.75 * across or -3, 0.6 * down - 1.5)
            props.draw_card(pen, style, couple.third, "role", spot, 0.15)
            away = -1 if spot[0] > 0 else 1
            start = (spot[0] + 5.6 * away, spot[1])
            props.draw_arrow(pen, start, (8 * away, 0), (4.2 * away, 7.4), style.inks[-1], 0.9)
    draw_player_count(pen, style, (x, box.bottom - 5.4), EXAMPLE_PLAYERS, palette.strong)


def _draw_win(pen: Pen, style: Style, couple: Couple, box: Box) -> None:
    x, y = box.centre
    if not style.low_ink:
        with pen.inside(rounded(*box.grown(-0.2), 2)), pen.at(x, y):
            draw_rays(pen, [mix(GOLD, WHITE, 0.5), None], 28, box.height + box.width)
    pitch = min(16, (box.width - 2) / 3)
    district = couple.in_order
    district.append((couple.third, "role"))
    for place, (card, side) in enumerate(district):
        props.draw_card(pen, style, card, side, (x + (place - 1) * pitch, y), pitch / (WIDTH + 1))
    props.draw_crown(pen, style, (x, box.top + 9), 14)
    pen.label((x, box.bottom - 8), style.words(WON), TITLE, 17, style.text_ink)
