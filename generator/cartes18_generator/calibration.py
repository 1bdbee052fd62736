"""The sheet that tells how far a printer's backs miss its fronts.

The front has a cross. The back has two rows of dashes, each dash half a millimetre on from the
last: against the light, the one that lies on the cross bears the correction to make.
"""

from cartes18.errors import InputError
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import NO_BREAK
from cartes18_generator.drawing.colours import BLACK
from cartes18_generator.drawing.fonts import BOLD, SMALLEST, TITLE
from cartes18_generator.drawing.pdf_pen import PdfPen
from cartes18_generator.drawing.pen import CENTRE, LEFT, RIGHT, Pen
from cartes18_generator.drawing.shapes import Box, cross, line
from cartes18_generator.drawing.typesetting import Span, set_text
from cartes18_generator.sheets.guides import draw_ruler
from cartes18_generator.sheets.paper import too_small
from cartes18_generator.sheets.plan import SheetOptions, Spot, behind, frames

say = Catalogue(__file__, "calibration")

_EXAMPLE = "--layout duplex --back-offset 1.5,-2".replace(" ", NO_BREAK)
_STEP, _STEPS = 0.5, 10
_PITCH = 4.4  # From one dash to the next, along the line.
_CLEAR = 4  # Places left empty each side of the centre, where the two rows cross.
_REACH = (_STEPS + _CLEAR) * _PITCH
_NEEDED = (2 * _REACH + 8, 2 * _REACH + 68)


def make_calibration(options: SheetOptions, lang: Lang) -> bytes:
    paper = options.paper
    area = paper.within(options.margin)
    if area.width < _NEEDED[0] or area.height < _NEEDED[1]:
        raise InputError(too_small(say("this-sheet"), _NEEDED, paper, options.margin))
    pen = PdfPen(say("title").render(lang), lang, options.flip)
    centre = Spot(*area.centre)
    with pen.page(paper.width, paper.height):
        _draw_words(
            pen, area, lang, say("front"), say("front-steps", edge=say(f"edge-{options.flip}"))
        )
        pen.stroke(cross(*area.centre, _REACH), BLACK, 0.4)
    with pen.page(paper.width, paper.height):
        _draw_words(pen, area, lang, say("back"), say("back-steps", flags=_EXAMPLE))
        with pen.at(*behind(centre, options)[:2]):
            _draw_dashes(pen, options)
    return pen.finish()


def _draw_words(pen: Pen, area: Box, lang: Lang, side: Text, steps: Text) -> None:
    x = area.centre[0]
    pen.text((x, area.top + 6), say("heading", side=side).render(lang), TITLE, 16, align=CENTRE)
    text = set_text([Span(steps.render(lang))], 9.5, min(area.width - 4, 150))
    text.draw(pen, x, area.top + 9, align=CENTRE)
    draw_ruler(pen, frames(area)[0], lang, side)


def _draw_dashes(pen: Pen, options: SheetOptions) -> None:
    """The numbers count from the offset in use, so what one reads is always what to type."""
    across, down = options.back_offset
    for step in range(-_STEPS, _STEPS + 1):
        shift = step * _STEP
        along = (step + (_CLEAR if step >= 0 else 1 - _CLEAR) - 0.5) * _PITCH
        start, end = along - 1.6, along + 1.6
        pen.stroke(
            line((shift, start), (shift, end)) + line((start, shift), (end, shift)), BLACK, 0.3
        )
        # The dashes fill two opposite quarters of the cross, and their numbers the other two.
        aside, align = (-2, RIGHT) if step >= 0 else (2, LEFT)
        pen.text((aside, along + 0.9), _label("X", across + shift), BOLD, SMALLEST, BLACK, align)
        with pen.at(along - 0.9, aside, 90):
            pen.text((0, 0), _label("Y", down + shift), BOLD, SMALLEST, BLACK, align)


def _label(axis: str, millimetres: float) -> str:
    return f"{axis} = {round(millimetres, 2) + 0:g}"
