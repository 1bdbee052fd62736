"""The PDF of `cartes18 print`: the card sheets, then the rule sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.cards.pieces import Piece
from generator.cards.style import Style
from generator.drawing.pen import GAME, Pen
from generator.rulesheet.page import draw_rule_sheet
from generator.sheets.pages import draw_sheets, draw_single_pages
from generator.sheets.plan import Setup, plan_sheet


class Kit(NamedTuple):
    pdf: bytes
    card_sheets: int
    rule_pages: int


def make_kit(style: Style, pieces: Sequence[Piece], setup: Setup, rule_sheet: bool) -> Kit:
    pen = Pen(GAME, style.lang)
    if setup.layout == "single":
        draw_single_pages(pen, pieces, setup.bleed)
        sheets = len(pieces)
    else:
        sheets = draw_sheets(pen, pieces, plan_sheet(setup), setup, style.lang)
    if setup.layout == "duplex":
        pen.ask_for_duplex(long_edge=setup.flip == "long")
    rule_pages = draw_rule_sheet(pen, style, setup.paper, setup.margin) if rule_sheet else 0
    return Kit(pen.finish(), sheets, rule_pages)
