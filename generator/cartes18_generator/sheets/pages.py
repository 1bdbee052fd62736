"""Drawing pieces on the pages that a plan describes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from cartes18.text.phrases import Catalogue
from cartes18_generator.cards.geometry import CARD
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import BLACK
from cartes18_generator.drawing.pdf_pen import PdfPen
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import rectangle
from cartes18_generator.sheets.guides import draw_crosses, draw_cut_lines, draw_ruler
from cartes18_generator.sheets.pieces import Piece, Surface, draw_surface
from cartes18_generator.sheets.plan import DRIFT, SheetOptions, Spot, behind, plan_sheet

say = Catalogue(__file__, "sheets")


def draw_sheets(
    pen: PdfPen,
    style: Style,
    pieces: Sequence[Piece],
    options: SheetOptions,
    advance: Callable[[int], object],
) -> int:
    """Returns the number of sheets of paper."""
    plan, lang = plan_sheet(options), style.lang
    size = len(plan.fronts)
    sheets = math.ceil(len(pieces) / size)
    paper, frame = options.paper, plan.frame
    for sheet in range(sheets):
        fronts, backs, _ = zip(*pieces[sheet * size : (sheet + 1) * size], strict=True)
        caption = say("caption", game=style.title, sheet=sheet + 1, sheets=sheets)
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
                if options.prints_backs:
                    draw_ruler(pen, frame._replace(ruler=ruler), lang, caption)
                    _draw_backs(pen, backs, plan.backs, options.bleed)
        advance(len(fronts))
    return sheets


def draw_single_pages(
    pen: PdfPen, pieces: Sequence[Piece], options: SheetOptions, advance: Callable[[int], object]
) -> None:
    """Front, back, front, back: what a print shop's double-sided press expects."""
    bleed = options.bleed
    page = CARD.grown(bleed)
    for piece in pieces:
        for surface in (piece.front, piece.back) if options.prints_backs else (piece.front,):
            with pen.page(page.width, page.height, bleed), pen.at(page.width / 2, page.height / 2):
                draw_surface(pen, surface, bleed)
        advance(1)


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
