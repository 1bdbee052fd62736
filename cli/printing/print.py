"""`cartes18 print`: the cards and the rule sheet, as a PDF."""

from collections.abc import Iterator
from typing import Any, get_args

import click

from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue, Text
from cli.parsing.command import command
from cli.parsing.context import Context
from cli.parsing.values import OneOf
from cli.printing import options
from cli.printing.output import on_each_save, styled, write_pdf
from generator.cards.geometry import CARD, LARGEST_BLEED
from generator.cards.pieces import choose_pieces
from generator.kit import Kit, make_kit
from generator.sheets.paper import dimensions
from generator.sheets.plan import Layout, SheetOptions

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
    low_ink: bool,
    only: list[range] | None,
    copies: int,
    aids: int,
    rule_sheet: bool | None,
    watch: bool,
    **sheet: Any,
) -> None:
    if sheet["layout"] != "duplex" and (sheet["flip"] or sheet["back_offset"]):
        raise InputError(say("duplex-only", option="--flip" if sheet["flip"] else "--back-offset"))
    if sheet["layout"] == "single" and sheet["bleed"] is None:
        sheet["bleed"] = _SHOP_BLEED
    setup = options.sheet_options(**sheet)
    # A replacement card needs no rules, and a shop wants pages of one size.
    with_rules = (not only and setup.layout != "single") if rule_sheet is None else rule_sheet

    def build() -> None:
        with styled(context, low_ink) as style:
            pieces = choose_pieces(style, only or (), copies, aids)
            kit = make_kit(style, pieces, setup, with_rules)
        write_pdf(context, output, kit.pdf)
        for text in _report(output, kit, len(pieces), setup):
            context.show(text)
        if style.deck.code:
            context.show(say("code", code=style.deck.code))

    if watch:
        on_each_save(context, build)
    else:
        build()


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
