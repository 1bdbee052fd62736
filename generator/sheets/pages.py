"""Drawing pieces on the pages that a plan describes."""

import math
from collections.abc import Sequence
from dataclasses import replace

from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue
from generator.cards.geometry import CARD
from generator.cards.pieces import Piece, Side, draw_side
from generator.drawing.colours import BLACK
from generator.drawing.pen import GAME, Pen
from generator.drawing.shapes import line, rectangle
from generator.sheets.guides import draw_crosses, draw_cut_lines, draw_ruler
from generator.sheets.plan import DRIFT, Plan, Setup, Spot, behind

say = Catalogue(__file__, "sheets")


def draw_sheets(pen: Pen, pieces: Sequence[Piece], plan: Plan, setup: Setup, lang: Lang) -> int:
    """Returns the number of sheets of paper."""
    size = len(plan.fronts)
    sheets = math.ceil(len(pieces) / size)
    paper, frame = setup.paper, plan.frame
    for sheet in range(sheets):
        fronts, backs, _ = zip(*pieces[sheet * size : (sheet + 1) * size], strict=True)
        caption = say("caption", game=GAME, sheet=sheet + 1, sheets=sheets)
        with pen.page(paper.width, paper.height), pen.inside(rectangle(*frame.area)):
            draw_ruler(pen, frame, lang, caption)
            draw_cut_lines(pen, plan, plan.fronts[: len(fronts)])
            if plan.fold:
                pen.dashes(line(*plan.fold), BLACK, 0.25)
                _draw_backs(pen, backs, plan.backs, setup.bleed)
            _draw_sides(pen, fronts, plan.fronts, setup.bleed)
            draw_crosses(pen, plan.fronts[: len(fronts)])
        if setup.layout == "duplex":
            with pen.page(paper.width, paper.height), pen.inside(rectangle(*frame.area)):
                ruler = behind(frame.ruler, replace(setup, back_offset=(0, 0)))
                draw_ruler(pen, frame._replace(ruler=ruler), lang, caption)
                _draw_backs(pen, backs, plan.backs, setup.bleed)
    return sheets


def draw_single_pages(pen: Pen, pieces: Sequence[Piece], bleed: float) -> None:
    """Front, back, front, back: what a print shop's double-sided press expects."""
    page = CARD.grown(bleed)
    for piece in pieces:
        for side in (piece.front, piece.back):
            with pen.page(page.width, page.height, bleed), pen.at(page.width / 2, page.height / 2):
                draw_side(pen, side, bleed)


def _draw_backs(pen: Pen, backs: Sequence[Side], spots: Sequence[Spot], bleed: float) -> None:
    """Backs always have bleed. It goes down first, so that it never covers a neighbour."""
    if bleed < DRIFT:
        _draw_sides(pen, backs, spots, DRIFT)
    _draw_sides(pen, backs, spots, bleed)


def _draw_sides(pen: Pen, sides: Sequence[Side], spots: Sequence[Spot], bleed: float) -> None:
    for side, spot in zip(sides, spots, strict=False):
        with pen.at(*spot):
            draw_side(pen, side, bleed)
