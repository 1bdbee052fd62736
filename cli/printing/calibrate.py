"""`cartes18 calibrate`: the sheet from which to read `--back-offset`."""

import click

from cartes18.text.phrases import Catalogue
from cli.parsing.command import command
from cli.parsing.context import Context
from cli.printing import options
from cli.printing.output import write_pdf
from generator.calibration import make_calibration
from generator.drawing.shapes import Point
from generator.sheets.paper import Margin, Paper
from generator.sheets.plan import Flip, SheetOptions

say = Catalogue(__file__, "calibrate")


@command(say, deck=False, rules=False)
@click.option("-o", "--output", default="calibration.pdf", metavar="FILE")
@options.paper_option
@options.margin_option
@options.flip_option
@options.offset_option
def run(
    context: Context,
    output: str,
    paper: Paper,
    margin: Margin,
    flip: Flip | None,
    back_offset: Point | None,
) -> None:
    setup = SheetOptions(
        "duplex", paper, margin, flip=flip or "long", back_offset=back_offset or (0, 0)
    )
    write_pdf(context, output, make_calibration(setup, context.lang))
    context.show(say("wrote", file=output, paper=paper.label))
