"""`cartes18 calibrate`: the sheet from which to read `--back-offset`."""

from typing import Any

from cartes18.text.phrases import Catalogue
from cli.parsing.command import command
from cli.parsing.context import Context
from cli.printing import options
from cli.printing.output import write_pdf
from generator.calibration import make_calibration

say = Catalogue(__file__, "calibrate")


@command(say, deck=False, rules=False)
@options.output_option("calibration.pdf")
@options.paper_option
@options.margin_option
@options.flip_option
@options.offset_option
def run(context: Context, output: str, **sheet: Any) -> None:
    setup = options.sheet_options(layout="duplex", **sheet)
    write_pdf(context, output, make_calibration(setup, context.lang))
    context.show(say("wrote", file=output, paper=setup.paper.label))
