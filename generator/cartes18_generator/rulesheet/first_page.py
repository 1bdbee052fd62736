"""The page for someone who has never played, with a couple made of two cards at their real size."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cartes18.deck.model import PLAYER_COUNTS
from cartes18.text.phrases import Catalogue, Text
from cartes18_generator.cards.diagram import ORBIT, draw_diagram
from cartes18_generator.cards.geometry import HEIGHT, WIDTH
from cartes18_generator.cards.style import Style
from cartes18_generator.cards.zone_end import table_centre
from cartes18_generator.drawing.colours import CREAM, GOLD, mix
from cartes18_generator.drawing.flow import Block, Column, draw_column
from cartes18_generator.drawing.fonts import BOLD, TITLE
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Box, circle, rounded
from cartes18_generator.rulesheet.masthead import draw_masthead
from cartes18_generator.teaching import sections
from cartes18_generator.teaching.blocks import Blocks, Section, fit_column
from cartes18_generator.teaching.examples import (
    EXAMPLE_PLAYERS,
    Couple,
    choose_couple,
    draw_laid,
    draw_middle,
    draw_win,
    winning_cards,
)

say = Catalogue(__file__, "rulesheet")

FACTS = say("facts", low=PLAYER_COUNTS[0], high=PLAYER_COUNTS[-1])
SMALLEST_PAGE = (180.0, 250.0)

_GUTTER = 5.0
_SMALLEST_TEXT = 8


def lay_out_first_page(style: Style, width: float, height: float) -> Callable[[Pen], None] | None:
    """What draws the page from the origin. None if it is too small, or the deck has no couple."""
    if width < SMALLEST_PAGE[0] or height < SMALLEST_PAGE[1]:
        return None
    if not (couple := choose_couple(style)):
        return None
    spare = (height - SMALLEST_PAGE[1]) / 31  # 0.4 on Letter, and 1 on A4.
    gap, win_width = 2.5 + 1.5 * spare, 69 + 17 * min(1, spare)
    masthead = Box(0, 0, width, 18 + 3 * spare)
    goal = Box(0, masthead.bottom + gap, width - win_width - _GUTTER, 31 + 8 * spare)
    # From the foot of the page upwards. The set-up and the turn get what is left.
    motto = Box(0, height - 9 - 2 * spare, width, 9 + 2 * spare)
    cards = motto.top - gap - HEIGHT
    first = Box(0, cards - (16.5 if style.rules.cards_have_ends else 13), WIDTH, 12)
    second = first._replace(left=WIDTH + _GUTTER)
    left = second.right + _GUTTER
    third = Box(left, first.top, width - left, cards + HEIGHT - first.top)
    lead = Box(0, first.top - gap - 19.5, width, 19.5)
    set_up = Box(0, goal.bottom + gap, width * 0.39, lead.top - goal.bottom - 2 * gap)
    turn = Box(set_up.right + _GUTTER, set_up.top, width - set_up.right - _GUTTER, set_up.height)
    size = 10.0 if style.low_ink else 11.0
    places: list[tuple[Section, Box]] = [
        (_goal, goal),
        (sections.set_up, set_up),
        (sections.turn, turn),
        (_lead, lead),
        (partial(_laying, couple=couple, step=1), first),
        (partial(_laying, couple=couple, step=2), second),
        (partial(_effect, couple=couple), third),
    ]
    # One size for the whole page, the largest that suits every part.
    while not all(columns := [fit_column(style, *place, [size]) for place in places]):
        if (size := size - 0.5) < _SMALLEST_TEXT:
            return None

    def draw(pen: Pen) -> None:
        draw_masthead(pen, style, masthead, say("how-to-play"))
        for column, (_, box) in zip(columns, places, strict=True):
            draw_column(pen, column or [], box)
        with pen.at(width - win_width, goal.top):
            draw_win(pen, style, winning_cards(style), win_width)
        _draw_cards(pen, style, couple, cards)
        _draw_motto(pen, style, motto)

    return draw


def _goal(blocks: Blocks) -> Column:
    large = replace(blocks, size=blocks.size * 1.25)
    return [
        blocks.heading(say("goal"), 0, FACTS),
        large.text(large.rule("win", BOLD)),
        blocks.text(*sections.goal_details(blocks)),
    ]


def _lead(blocks: Blocks) -> Column:
    return [blocks.heading(say("make-a-couple"), 3), blocks.text(*sections.how_to_lay(blocks))]


def _laying(blocks: Blocks, couple: Couple, step: int) -> Column:
    deck = blocks.style.deck
    card, as_zone = couple.in_order[step - 1]
    name = deck.zones[card.zone].name if as_zone else deck.roles[card.role].name
    what: Text = say("a-zone" if as_zone else "a-role", name=name)
    key = "lay-second" if step == 2 else "lay-first"
    return [blocks.step(step, blocks.span(say(key, what=what)))]


def _effect(blocks: Blocks, couple: Couple) -> Column:
    style, zone = blocks.style, couple.zone.zone
    scale = blocks.size / 6.5
    side = 2 * scale * (ORBIT + 2)

    def draw(pen: Pen) -> None:
        with pen.at(blocks.width / 2, side / 2):
            draw_diagram(
                pen, style, zone, EXAMPLE_PLAYERS, style.palette(couple.zone.colour), scale
            )

    effect = blocks.span(style.deck.roles[couple.role.role].text, BOLD)
    remark = {"sides": say("any-order"), "crossed": say("crossed")}.get(style.rules.couples)
    return [
        blocks.step(3, blocks.span(say("at-once"))),
        blocks.text(effect),
        Block(side, draw, blocks.em / 3),
        blocks.text(blocks.span(say("read-the-zone", players=EXAMPLE_PLAYERS))),
        blocks.text(blocks.span(remark), blocks.span(say("lost"))),
        *sections.zoneless(blocks),
    ]


def _draw_cards(pen: Pen, style: Style, couple: Couple, top: float) -> None:
    if style.rules.cards_have_ends:
        draw_middle(pen, style, (WIDTH + _GUTTER / 2, top - 2.6), 9)
    for place, (card, as_zone) in enumerate(couple.in_order):
        left = place * (WIDTH + _GUTTER)
        draw_laid(pen, style, card, as_zone, (left + WIDTH / 2, top + HEIGHT / 2), 1)
        if as_zone:
            x, y = table_centre(style, EXAMPLE_PLAYERS)
            ring = circle(left + x, top + y, ORBIT + 2.7)
            pen.stroke(ring, style.inks[-1], 0.3 if style.low_ink else 0.6)


def _draw_motto(pen: Pen, style: Style, box: Box) -> None:
    ground = None if style.low_ink else mix(GOLD, CREAM, 0.5)
    pen.shape(rounded(*box.grown(-0.2), 2), ground, GOLD, 0.4)
    words = style.words(sections.colour_counts(style))
    pen.label(box.centre, words, TITLE, 12 if style.low_ink else 16, style.text_ink)
