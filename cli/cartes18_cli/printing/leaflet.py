"""`cartes18 leaflet`: the rules, to fold into the box."""

from cartes18.text.phrases import Catalogue
from cartes18_cli.parsing.command import command
from cartes18_cli.parsing.context import Context
from cartes18_cli.parsing.printable_deck import styled
from cartes18_cli.printing import options
from cartes18_cli.printing.output import write_pdf
from cartes18_generator.rulesheet.leaflet import make_leaflet
from cartes18_generator.sheets.paper import Margin, Paper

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
