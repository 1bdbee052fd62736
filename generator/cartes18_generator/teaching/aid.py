"""The player aid: the turn, the couple and the goal on one face, and the roles on the other."""

from cartes18.text.phrases import Catalogue
from cartes18_generator.cards.back import draw_pattern
from cartes18_generator.cards.geometry import CARD, HEIGHT, WIDTH
from cartes18_generator.cards.style import Style
from cartes18_generator.cards.wording import UnprintableError
from cartes18_generator.drawing.colours import NIGHT
from cartes18_generator.drawing.flow import Column, draw_column
from cartes18_generator.drawing.fonts import BOLD
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Box, rounded
from cartes18_generator.drawing.typesetting import sizes_from
from cartes18_generator.teaching import sections
from cartes18_generator.teaching.blocks import Blocks, Section, fit_column

say = Catalogue(__file__, "aid")

TEXT_AREA = Box(4, 4, WIDTH - 8, HEIGHT - 8.6)

_LARGEST_TEXT = 8.5


def draw_turn_aid(pen: Pen, style: Style) -> None:
    _draw_aid(pen, style, _turn)


def draw_roles_aid(pen: Pen, style: Style) -> None:
    _draw_aid(pen, style, sections.roles)


def fit_on_card(style: Style, section: Section) -> Column:
    if column := fit_column(style, section, TEXT_AREA, sizes_from(_LARGEST_TEXT)):
        return column
    raise UnprintableError(say("too-long"))


def _turn(blocks: Blocks) -> Column:
    style = blocks.style
    words = {a: blocks.span(say(f"short-{a}", **sections.LIMITS)) for a in sections.ACTIONS}
    ends = style.rules.cards_have_ends
    return [
        blocks.heading(say("turn"), 2),
        *(sections.action_row(blocks, action, 1.9, span) for action, span in words.items()),
        blocks.text(blocks.span(say("couple-sides")) if ends else blocks.rule("sides")),
        *sections.couple_picture(blocks, 25),
        blocks.text(blocks.rule("win", BOLD), blocks.span(sections.colour_counts(style))),
    ]


def _draw_aid(pen: Pen, style: Style, section: Section) -> None:
    """Its edges are those of the cards' backs, which may drift onto it, or it onto them."""
    column = fit_on_card(style, section)
    palette = style.palette()
    draw_pattern(pen, style)
    pen.shape(rounded(*CARD.grown(-2.3), 2.4), palette.paper, palette.line or NIGHT, 0.4)
    draw_column(pen, column, TEXT_AREA)
