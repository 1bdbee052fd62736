"""The PDF of `cartes18 print`: the card sheets, then the rules."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cartes18.deck.model import Deck
from cartes18.rules.house import HouseRules, house_rules
from cartes18.text.language import Lang
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.pdf_pen import PdfPen
from cartes18_generator.rulesheet.pages import draw_rule_pages
from cartes18_generator.sheets.pages import draw_sheets, draw_single_pages
from cartes18_generator.sheets.paper import PAPERS, Margin
from cartes18_generator.sheets.pieces import Piece, choose_pieces
from cartes18_generator.sheets.plan import Layout, SheetOptions


class Kit(NamedTuple):
    """A finished PDF, and what it holds."""

    pdf: bytes
    card_sheets: int
    rule_pages: int


def deck_pdf(
    deck: Deck,
    lang: Lang,
    *,
    rules: HouseRules | None = None,
    paper: str = "a4",
    margin: float = Margin().sides,
    layout: Layout = "fronts",
    low_ink: bool = False,
    aids: int = 0,
) -> bytes:
    """The whole game from plain choices. `paper` is a key of `PAPERS`, `margin` in millimetres."""
    style = Style(deck, lang, rules or house_rules(deck), low_ink)
    options = SheetOptions(layout, PAPERS[paper], Margin(margin, margin))
    pieces = choose_pieces(style, aids=aids, backs=options.prints_backs)
    return make_kit(style, pieces, options, rule_sheet=True).pdf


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
