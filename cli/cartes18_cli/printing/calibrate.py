"""`cartes18 calibrate`: the sheet from which to read `--back-offset`."""

from typing import Any

from cartes18.text.phrases import Catalogue
from cartes18_cli.parsing.command import command
from cartes18_cli.parsing.context import Context
from cartes18_cli.printing import options
from cartes18_cli.printing.output import write_pdf
from cartes18_generator.calibration import make_calibration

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
