"""What a new player needs to know, one subject at a time."""

from functools import partial

from cartes18.deck.model import WILD, ZONES
from cartes18.rules.roles import ZONELESS_ROLES
from cartes18.rules.table import DISTRICT_LIMIT, HAND_LIMIT
from cartes18.text.phrases import Catalogue, Text
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import WHITE, readable_on
from cartes18_generator.drawing.flow import Block, Column
from cartes18_generator.drawing.fonts import BOLD
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import path, rounded
from cartes18_generator.drawing.typesetting import Span
from cartes18_generator.teaching.blocks import Blocks, Section
from cartes18_generator.teaching.examples import (
    choose_couple,
    draw_couple,
    draw_win,
    win_height,
    winning_cards,
)

say = Catalogue(__file__, "teaching")

# The arrow of a card that comes to you, goes to the table, or goes away.
ACTIONS = {"draw": 0, "play": 180, "discard": -90}
LIMITS = {"hand": HAND_LIMIT, "district": DISTRICT_LIMIT}

_ARROW = path("M-1 -2.2 L1 -2.2 L1 0 L2.3 0 L0 2.6 L-2.3 0 L-1 0 Z")


def goal(blocks: Blocks) -> Column:
    style, width = blocks.style, min(blocks.width, 6 * blocks.size)

    def draw(pen: Pen) -> None:
        with pen.at((blocks.width - width) / 2, 0):
            draw_win(pen, style, winning_cards(style), width)

    return [
        blocks.heading(say("goal"), 0),
        blocks.text(blocks.rule("win", BOLD)),
        Block(win_height(width), draw, blocks.em / 2),
        blocks.text(*goal_details(blocks)),
    ]


def goal_details(blocks: Blocks) -> list[Span]:
    has_wilds = any(card.colour == WILD for card in blocks.style.deck.cards)
    return [blocks.span(say("district")), *([blocks.rule("wild")] if has_wilds else [])]


def set_up(blocks: Blocks) -> Column:
    return [
        blocks.heading(say("set-up"), 1),
        blocks.step(
            1, blocks.span(say("shuffle")), blocks.rule("deal"), blocks.span(say("secret"))
        ),
        blocks.step(2, blocks.ruling("deal"), blocks.span(say("discards"))),
        blocks.step(3, blocks.rule("first-player")),
    ]


def turn(blocks: Blocks) -> Column:
    return [
        blocks.heading(say("turn"), 2),
        blocks.text(blocks.span(say("one-action"), BOLD)),
        *(action_row(blocks, action, 2.5, blocks.rule(action)) for action in ACTIONS),
        blocks.text(blocks.span(say("limits", **LIMITS), BOLD), blocks.rule("reshuffle")),
    ]


def action_row(blocks: Blocks, action: str, ems: float, words: Span) -> Block:
    side = ems * blocks.em
    icon = partial(_draw_action, style=blocks.style, action=action, scale=side / 9.6)
    return blocks.row(icon, side, blocks.run_in(say(f"action-{action}")), words)


def couple(blocks: Blocks) -> Column:
    return [
        blocks.heading(say("couple"), 3),
        blocks.text(*how_to_lay(blocks)),
        *couple_picture(blocks, 4.2 * blocks.size if blocks.style.rules.cards_have_ends else 25),
        blocks.text(blocks.rule("couple"), blocks.ruling("couple")),
        blocks.text(blocks.span(colour_counts(blocks.style), BOLD)),
    ]


def how_to_lay(blocks: Blocks) -> list[Span]:
    ends = blocks.style.rules.cards_have_ends
    return [blocks.span(say("two-ends")) if ends else blocks.rule("sides")]


def colour_counts(style: Style) -> Text:
    return say("either-end" if style.rules.cards_have_ends else "any-colours")


def couple_picture(blocks: Blocks, height: float) -> Column:
    if not (cards := choose_couple(blocks.style)):
        return []
    draw = partial(draw_couple, style=blocks.style, couple=cards, width=blocks.width, height=height)
    return [Block(height, draw, blocks.em * 0.3)]


def zoneless(blocks: Blocks) -> Column:
    style = blocks.style
    names = [style.deck.roles[role].name for role in style.roles if role in ZONELESS_ROLES]
    key = "zoneless-ends" if style.rules.cards_have_ends else "zoneless"
    return [blocks.text(blocks.span(say(key, roles=names)))] if names else []


def effects(blocks: Blocks) -> Column:
    return [
        blocks.heading(say("effects"), 0),
        blocks.text(blocks.rule("target"), blocks.span(say("you-choose"))),
        *zoneless(blocks),
        blocks.text(blocks.rule("two-effects")),
        blocks.text(blocks.rule("effects-mandatory"), blocks.rule("no-target")),
        blocks.text(blocks.rule("win-timing")),
    ]


def roles(blocks: Blocks) -> Column:
    specs = blocks.style.deck.roles
    rows = (blocks.role_row(r, 4.1, blocks.span(specs[r].text)) for r in blocks.style.roles)
    return [blocks.heading(say("roles"), 1), *rows]


def zones(blocks: Blocks) -> Column:
    specs = blocks.style.deck.zones
    first, *others = (blocks.zone_row(zone, blocks.span(specs[zone].text)) for zone in ZONES)
    how_to_read = blocks.text(blocks.span(say("diagrams")))
    return [blocks.heading(say("zones"), 2), how_to_read, first, blocks.diagrams(ZONES[0]), *others]


def fine_points(blocks: Blocks) -> Column:
    ids = ("visibility", "hand-limit", "district-limit", "pass", "mistakes", "table-talk")
    book = blocks.style.book
    rulings = (blocks.text(blocks.run_in(book[id_].title), blocks.ruling(id_)) for id_ in ids)
    return [blocks.heading(say("fine-points"), 3), *rulings]


def _draw_action(pen: Pen, style: Style, action: str, scale: float) -> None:
    ink = style.inks[1 + list(ACTIONS).index(action)]
    with pen.at(0, 0, -8, scale):
        pen.shape(rounded(-2.8, -3.8, 5.6, 7.6, 0.8), WHITE if style.low_ink else ink, ink, 0.25)
        with pen.at(0, 0, ACTIONS[action], scale=0.85):
            pen.shape(_ARROW, ink if style.low_ink else readable_on(ink))


def _goal_and_set_up(blocks: Blocks) -> Column:
    return goal(blocks) + set_up(blocks)


LEAFLET_PAGES: tuple[Section, ...] = (
    _goal_and_set_up,
    turn,
    couple,
    effects,
    roles,
    zones,
    fine_points,
)
