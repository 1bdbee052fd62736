"""`cartes18 print`: the cards and the rule sheet, as a PDF."""

from collections.abc import Iterator
from typing import Any, get_args

import click

from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue, Text
from cartes18_cli.parsing.command import command
from cartes18_cli.parsing.context import Context
from cartes18_cli.parsing.printable_deck import styled
from cartes18_cli.parsing.values import OneOf
from cartes18_cli.printing import options
from cartes18_cli.printing.output import on_each_save, write_pdf
from cartes18_cli.terminal.progress import progress_bar
from cartes18_generator.cards.geometry import CARD, LARGEST_BLEED
from cartes18_generator.kit import Kit, make_kit
from cartes18_generator.sheets.paper import dimensions
from cartes18_generator.sheets.pieces import choose_pieces
from cartes18_generator.sheets.plan import SHOP_BLEED, Layout, SheetOptions

say = Catalogue(__file__, "print")

_MANY_CARDS = 1000


@command(say)
@options.output_option("deck.pdf")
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
    only: str | None,
    copies: int,
    aids: int,
    rule_sheet: bool | None,
    watch: bool,
    **sheet: Any,
) -> None:
    if sheet["layout"] != "duplex" and (sheet["flip"] or sheet["back_offset"]):
        raise InputError(say("duplex-only", option="--flip" if sheet["flip"] else "--back-offset"))
    if sheet["layout"] == "single" and sheet["bleed"] is None:
        sheet["bleed"] = SHOP_BLEED
    setup = options.sheet_options(**sheet)
    # A replacement card needs no rules, and a shop wants pages of one size.
    with_rules = (only is None and setup.layout != "single") if rule_sheet is None else rule_sheet

    def build() -> None:
        with styled(context, low_ink) as style:
            chosen = options.chosen_cards(style.deck, only)
            pieces = choose_pieces(style, chosen, copies, aids, setup.prints_backs)
            if len(pieces) >= _MANY_CARDS:
                context.note(say("many-cards", cards=len(pieces)))
            with progress_bar(context.words(say("drawing")), len(pieces)) as advance:
                kit = make_kit(style, pieces, setup, with_rules, advance)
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
