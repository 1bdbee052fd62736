"""Drawing pieces on the pages that a plan describes."""

import math
from collections.abc import Sequence
from dataclasses import replace

from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue
from generator.cards.geometry import CARD
from generator.cards.pieces import Piece, Surface, draw_surface
from generator.drawing.colours import BLACK
from generator.drawing.pdf_pen import PdfPen
from generator.drawing.pen import GAME, Pen
from generator.drawing.shapes import rectangle
from generator.sheets.guides import draw_crosses, draw_cut_lines, draw_ruler
from generator.sheets.plan import DRIFT, SheetOptions, SheetPlan, Spot, behind

say = Catalogue(__file__, "sheets")


def draw_sheets(
    pen: PdfPen, pieces: Sequence[Piece], plan: SheetPlan, options: SheetOptions, lang: Lang
) -> int:
    """Returns the number of sheets of paper."""
    size = len(plan.fronts)
    sheets = math.ceil(len(pieces) / size)
    paper, frame = options.paper, plan.frame
    for sheet in range(sheets):
        fronts, backs, _ = zip(*pieces[sheet * size : (sheet + 1) * size], strict=True)
        caption = say("caption", game=GAME, sheet=sheet + 1, sheets=sheets)
        with pen.page(paper.width, paper.height), pen.inside(rectangle(*frame.area)):
            draw_ruler(pen, frame, lang, caption)
            draw_cut_lines(pen, plan, plan.fronts[: len(fronts)])
            if plan.fold:
                pen.dashes(plan.fold, BLACK, 0.25)
                _draw_backs(pen, backs, plan.backs, options.bleed)
            _draw_surfaces(pen, fronts, plan.fronts, options.bleed)
            draw_crosses(pen, plan.fronts[: len(fronts)])
        if options.layout == "duplex":
            with pen.page(paper.width, paper.height), pen.inside(rectangle(*frame.area)):
                ruler = behind(frame.ruler, replace(options, back_offset=(0, 0)))
                draw_ruler(pen, frame._replace(ruler=ruler), lang, caption)
                _draw_backs(pen, backs, plan.backs, options.bleed)
    return sheets


def draw_single_pages(pen: PdfPen, pieces: Sequence[Piece], bleed: float) -> None:
    """Front, back, front, back: what a print shop's double-sided press expects."""
    page = CARD.grown(bleed)
    for piece in pieces:
        for surface in (piece.front, piece.back):
            with pen.page(page.width, page.height, bleed), pen.at(page.width / 2, page.height / 2):
                draw_surface(pen, surface, bleed)


def _draw_backs(pen: Pen, backs: Sequence[Surface], spots: Sequence[Spot], bleed: float) -> None:
    """Backs always have bleed. It goes down first, so that it never covers a neighbour."""
    if bleed < DRIFT:
        _draw_surfaces(pen, backs, spots, DRIFT)
    _draw_surfaces(pen, backs, spots, bleed)


def _draw_surfaces(
    pen: Pen, surfaces: Sequence[Surface], spots: Sequence[Spot], bleed: float
) -> None:
    for surface, spot in zip(surfaces, spots, strict=False):
        with pen.at(*spot):
            draw_surface(pen, surface, bleed)
