"""`cartes18 box`: a tuck box the size of the deck."""

from dataclasses import asdict
from typing import Any, get_args

import click

from cartes18.text.phrases import Catalogue
from cartes18_cli.parsing.command import command
from cartes18_cli.parsing.context import Context
from cartes18_cli.parsing.printable_deck import styled
from cartes18_cli.parsing.values import OneOf
from cartes18_cli.printing import options
from cartes18_cli.printing.output import write_pdf
from cartes18_generator.box.net import Net, Stock
from cartes18_generator.box.page import make_box
from cartes18_generator.sheets.pieces import choose_pieces

say = Catalogue(__file__, "box")


@command(say, rules=False)
@options.output_option("box.pdf")
@click.option("--cards", type=OneOf(get_args(Stock)), default="bare")
@options.copies_option
@options.aids_option
@options.paper_option
@options.margin_option
@options.low_ink_option
def run(
    context: Context, output: str, cards: Stock, copies: int, aids: int, low_ink: bool, **sheet: Any
) -> None:
    with styled(context, low_ink) as style:
        count = len(choose_pieces(style, copies=copies, aids=aids, backs=False))
        net = Net.for_cards(count, cards)
        write_pdf(context, output, make_box(style, net, **sheet))
    kind = say(f"cards-{cards}", count=count)
    context.show(say("wrote", file=output, cards=kind, **asdict(net)))
    context.show(say("how", paper=sheet["paper"].label))
