"""The PDF of `cartes18 print`: the card sheets, then the rule sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.cards.pieces import Piece
from generator.cards.style import Style
from generator.drawing.pdf_pen import PdfPen
from generator.drawing.pen import GAME
from generator.rulesheet.page import draw_rule_sheet
from generator.sheets.pages import draw_sheets, draw_single_pages
from generator.sheets.plan import SheetOptions, plan_sheet


class Kit(NamedTuple):
    pdf: bytes
    card_sheets: int
    rule_pages: int


def make_kit(style: Style, pieces: Sequence[Piece], options: SheetOptions, rule_sheet: bool) -> Kit:
    pen = PdfPen(GAME, style.lang, options.flip if options.layout == "duplex" else None)
    if options.layout == "single":
        draw_single_pages(pen, pieces, options.bleed)
        sheets = len(pieces)
    else:
        sheets = draw_sheets(pen, pieces, plan_sheet(options), options, style.lang)
    rule_pages = draw_rule_sheet(pen, style, options.paper, options.margin) if rule_sheet else 0
    return Kit(pen.finish(), sheets, rule_pages)
