"""The player aid: the turn and the zones on one face, and the roles on the other."""

from collections.abc import Callable
from functools import partial

from cartes18.rules.table import CARDS_TO_WIN, DISTRICT_LIMIT
from cartes18.text.phrases import Catalogue
from cartes18_generator.cards.back import draw_pattern
from cartes18_generator.cards.geometry import CARD
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import NIGHT
from cartes18_generator.drawing.flow import Column, draw_column
from cartes18_generator.drawing.fonts import BOLD
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import rounded
from cartes18_generator.teaching.blocks import Blocks
from cartes18_generator.teaching.sections import goal_picture, goal_words
from cartes18_generator.teaching.small_pages import TEXT_AREA, role_pages, small_pages, zone_pages
from cartes18_generator.teaching.zone_grid import zone_grid

say = Catalogue(__file__, "aid")


def aid_faces(style: Style) -> list[Callable[[Pen], None]]:
    """What draws the turn, then the roles, then whatever did not fit on those two faces."""
    turn, *overflow = small_pages(style, lambda blocks: [*_turn(blocks), *zone_grid(blocks)])
    if overflow:
        turn, overflow = small_pages(style, _turn_and_goal)[0], zone_pages(style)
    columns = (turn, *role_pages(style), *overflow)
    return [partial(_draw_face, style=style, column=column) for column in columns]


def _turn(blocks: Blocks) -> Column:
    rules = blocks.style.rules
    limits = say("limits", hand=rules.hand, district=DISTRICT_LIMIT, count=CARDS_TO_WIN)
    couples = say(f"couples-{rules.couples}")
    words = blocks.text(
        blocks.span(say("actions"), BOLD), blocks.line(limits), blocks.span(couples)
    )
    return [blocks.heading(say("turn"), 2), words]


def _turn_and_goal(blocks: Blocks) -> Column:
    return [*_turn(blocks), *goal_words(blocks), goal_picture(blocks, blocks.width)]


def _draw_face(pen: Pen, style: Style, column: Column) -> None:
    """Its edges are those of the cards' backs, which may drift onto it, or it onto them."""
    palette = style.palette()
    draw_pattern(pen, style)
    pen.shape(rounded(*CARD.grown(-2.3), 2.4), palette.paper, palette.line or NIGHT, 0.4)
    draw_column(pen, column, TEXT_AREA)
