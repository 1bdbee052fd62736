"""The player aid: the turn and the zones on one face, and the roles on the other."""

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
from cartes18_generator.teaching import sections
from cartes18_generator.teaching.blocks import Blocks
from cartes18_generator.teaching.small_pages import TEXT_AREA, small_pages
from cartes18_generator.teaching.zone_grid import zone_grid

say = Catalogue(__file__, "aid")


def aid_faces(style: Style) -> list[partial[None]]:
    """What draws the turn, then the roles, then whatever did not fit on those two."""
    turn, *more_zones = small_pages(style, _turn)
    roles = small_pages(style, sections.roles)
    return [partial(_draw_face, style=style, column=each) for each in (turn, *roles, *more_zones)]


def _turn(blocks: Blocks) -> Column:
    rules = blocks.style.rules
    limits = say("limits", hand=rules.hand, district=DISTRICT_LIMIT, count=CARDS_TO_WIN)
    return [
        blocks.heading(say("turn"), 2),
        blocks.text(blocks.span(say("actions"), BOLD), blocks.span(limits)),
        blocks.text(blocks.span(say(f"couples-{rules.couples}"))),
        *zone_grid(blocks),
    ]


def _draw_face(pen: Pen, style: Style, column: Column) -> None:
    """Its edges are those of the cards' backs, which may drift onto it, or it onto them."""
    palette = style.palette()
    draw_pattern(pen, style)
    pen.shape(rounded(*CARD.grown(-2.3), 2.4), palette.paper, palette.line or NIGHT, 0.4)
    draw_column(pen, column, TEXT_AREA)
