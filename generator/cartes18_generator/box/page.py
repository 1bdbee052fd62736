"""The box on a sheet of paper, with its lines and how to make it up."""

from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue
from cartes18_generator.box.artwork import draw_artwork
from cartes18_generator.box.net import Net
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import BLACK, GREY
from cartes18_generator.drawing.pdf_pen import PdfPen
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import line
from cartes18_generator.drawing.typesetting import Span, set_text
from cartes18_generator.sheets.guides import draw_ruler
from cartes18_generator.sheets.paper import Margin, Paper, too_small
from cartes18_generator.sheets.plan import RULER_STRIP, frames

say = Catalogue(__file__, "box")

_CUT_LINE = 0.15


def make_box(style: Style, net: Net, paper: Paper, margin: Margin) -> bytes:
    width, height = (length + _CUT_LINE for length in net.size)
    ways = [
        (frame, angle)
        for angle, size in ((0, (width, height)), (90, (height, width)))
        for frame in frames(paper.within(margin))
        if frame.holds(*size)
    ]
    if not ways:
        needed = (min(width, height), max(width, height) + RULER_STRIP)
        raise InputError(too_small(say("this-box"), needed, paper, margin))
    frame, angle = ways[0]
    block = frame.place(height, width) if angle else frame.place(width, height)
    pen = PdfPen(f"{style.title} · {style.words(say('title'))}", style.lang)
    with pen.page(paper.width, paper.height):
        draw_ruler(pen, frame, style.lang, say("title"))
        with pen.at(*block.centre, angle), pen.at(-net.size[0] / 2, -net.size[1] / 2):
            draw_artwork(pen, style, net)
            _draw_lines(pen, net)
            _draw_steps(pen, style, net)
    return pen.finish()


def _draw_lines(pen: PdfPen, net: Net) -> None:
    pen.dashes("".join(line(*ends) for ends in net.folds), GREY)
    pen.stroke(net.outline, BLACK, _CUT_LINE)


def _draw_steps(pen: Pen, style: Style, net: Net) -> None:
    """Below the front, in the part that is cut away."""
    front = net.panels["front"]
    steps = set_text([Span(style.words(say("steps")))], 7.5, front.width - 8)
    steps.draw(pen, front.left + 4, front.bottom + 2.5)
