"""The PDF of `cartes18 print`: the card sheets, then the rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cartes18.deck.settings import SETTINGS
from cartes18.rules.house import with_settings
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.pdf_pen import PdfPen
from cartes18_generator.rulesheet.pages import draw_rule_pages
from cartes18_generator.sheets.pages import draw_sheets, draw_single_pages
from cartes18_generator.sheets.pieces import Piece, choose_pieces
from cartes18_generator.sheets.plan import SheetOptions


class Kit(NamedTuple):
    """A finished PDF, and what it holds."""

    pdf: bytes
    card_sheets: int
    rule_pages: int


def deck_pdf(style: Style, options: SheetOptions, aids: int = 0) -> bytes:
    """The whole game. A shop wants pages of one size, and gets no rules."""
    pieces = choose_pieces(style, aids=aids, backs=options.prints_backs)
    return make_kit(style, pieces, options, rule_sheet=options.layout != "single").pdf


def upright_pdf(style: Style, options: SheetOptions) -> bytes:
    """Cards without ends, then the rules for each of the readings that use them."""
    readings = (with_settings(style.rules, {"couples": each}) for each in SETTINGS["couples"])
    styles = [replace(style, rules=rules) for rules in readings if not rules.cards_have_ends]
    pen = PdfPen(style.title, style.lang, options.sides)
    draw_sheets(pen, styles[0], choose_pieces(styles[0]), options, lambda count: None)
    for each in styles:
        draw_rule_pages(pen, each, options.paper, options.margin)
    return pen.finish()


def make_kit(
    style: Style,
    pieces: Sequence[Piece],
    options: SheetOptions,
    rule_sheet: bool,
    advance: Callable[[int], object] = lambda count: None,
) -> Kit:
    """`advance` is told of the pieces as they are drawn."""
    pen = PdfPen(style.title, style.lang, options.sides)
    if options.layout == "single":
        draw_single_pages(pen, pieces, options, advance)
        sheets = len(pieces)
    else:
        sheets = draw_sheets(pen, style, pieces, options, advance)
    rule_pages = draw_rule_pages(pen, style, options.paper, options.margin) if rule_sheet else 0
    return Kit(pen.finish(), sheets, rule_pages)
