"""`cartes18 leaflet`: the rules, to fold into the box."""

from cartes18.text.phrases import Catalogue
from cli.parsing.command import command
from cli.parsing.context import Context
from cli.parsing.printable_deck import styled
from cli.printing import options
from cli.printing.output import write_pdf
from generator.rulesheet.leaflet import make_leaflet
from generator.sheets.paper import Margin, Paper

say = Catalogue(__file__, "leaflet")


@command(say)
@options.output_option("leaflet.pdf")
@options.paper_option
@options.margin_option
@options.low_ink_option
def run(context: Context, output: str, paper: Paper, margin: Margin, low_ink: bool) -> None:
    with styled(context, low_ink) as style:
        write_pdf(context, output, make_leaflet(style, paper, margin))
    context.show(say("wrote", file=output, paper=paper.label))
