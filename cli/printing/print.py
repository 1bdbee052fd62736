"""`cartes18 print`: the cards and the rule sheet, as a PDF."""

from collections.abc import Iterator
from typing import get_args

import click

from cartes18.errors import InputError
from cartes18.files.bundled import INSTALLED, STANDARD_DECK_FILE
from cartes18.text.phrases import Catalogue, Text
from cli.parsing.command import command
from cli.parsing.context import Context
from cli.parsing.values import OneOf
from cli.printing import options
from cli.printing.output import styled, write_pdf
from generator.cards.geometry import CARD, LARGEST_BLEED
from generator.cards.pieces import choose_pieces
from generator.drawing.shapes import Point
from generator.kit import Kit, make_kit
from generator.sheets.paper import Margin, Paper, dimensions
from generator.sheets.plan import Flip, Layout, SheetOptions

say = Catalogue(__file__, "print")

_SHOP_BLEED = 3.0


@command(say)
@click.option("-o", "--output", default="deck.pdf", metavar="FILE")
@options.paper_option
@click.option("--layout", type=OneOf(get_args(Layout)), default="fronts")
@options.low_ink_option
@options.only_option
@options.copies_option
@options.aids_option
@click.option("--rule-sheet/--no-rule-sheet", default=None)
@options.margin_option
@click.option("--bleed", type=options.Length(LARGEST_BLEED))
@options.flip_option
@options.offset_option
@click.option("--watch", is_flag=True)
def run(
    context: Context,
    output: str,
    paper: Paper,
    layout: Layout,
    low_ink: bool,
    only: list[range] | None,
    copies: int,
    aids: int,
    rule_sheet: bool | None,
    margin: Margin,
    bleed: float | None,
    flip: Flip | None,
    back_offset: Point | None,
    watch: bool,
) -> None:
    if layout != "duplex" and (flip or back_offset):
        raise InputError(say("duplex-only", option="--flip" if flip else "--back-offset"))
    if bleed is None:
        bleed = _SHOP_BLEED if layout == "single" else 0
    setup = SheetOptions(layout, paper, margin, bleed, flip or "long", back_offset or (0, 0))
    # A replacement card needs no rules, and a shop wants pages of one size.
    with_rules = (not only and layout != "single") if rule_sheet is None else rule_sheet

    def build() -> None:
        with styled(context, low_ink) as style:
            pieces = choose_pieces(style, only or (), copies, aids)
            kit = make_kit(style, pieces, setup, with_rules)
        write_pdf(context, output, kit.pdf)
        for text in _report(output, kit, len(pieces), setup):
            context.show(text)
        if style.deck.code:
            context.show(say("code", code=style.deck.code))

    if not watch:
        build()
        return
    if INSTALLED and context.deck_file is None:
        raise InputError(say("watch-what"))
    from cli.printing.watch import on_each_save

    context.deck_file = context.deck_file or str(STANDARD_DECK_FILE)
    on_each_save(context, context.deck_file, build)


def _report(file: str, kit: Kit, cards: int, setup: SheetOptions) -> Iterator[Text]:
    if setup.layout == "single":
        page = CARD.grown(setup.bleed)
        size = dimensions(page.width, page.height)
        contents = say("pages", cards=cards, pages=2 * cards, size=size)
    else:
        contents = say("sheets", cards=cards, sheets=kit.card_sheets, paper=setup.paper.label)
    if kit.rule_pages:
        contents = say("and-rules", cards=contents, pages=kit.rule_pages)
    yield say("wrote", file=file, contents=contents)
    card = dimensions(CARD.width, CARD.height)
    edge = say(f"edge-{setup.flip}")
    yield say(f"how-{setup.layout}", edge=edge, bleed=setup.bleed, card=card)
    if setup.layout != "single":
        yield say("actual-size")
