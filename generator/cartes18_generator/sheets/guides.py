"""What a sheet carries besides the cards: cut guides and a ruler."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text
from cartes18_generator.cards.geometry import HEIGHT, WIDTH
from cartes18_generator.drawing.colours import BLACK, GREY, WHITE
from cartes18_generator.drawing.fonts import BODY, SMALLEST, text_width
from cartes18_generator.drawing.pen import RIGHT, Pen
from cartes18_generator.drawing.shapes import Outline, Point, cross, line, rectangle
from cartes18_generator.drawing.typesetting import tidy
from cartes18_generator.sheets.paper import INCH
from cartes18_generator.sheets.plan import RULER_BAND, RULER_STRIP, Frame, SheetPlan, Spot

say = Catalogue(__file__, "sheets")

_OVERRUN = 6.0
_ARM = 1.6
_GAP = 3.0


def draw_cut_lines(pen: Pen, plan: SheetPlan, spots: Sequence[Spot]) -> None:
    """Lines for the cards to cover, which stick out all round them."""
    corners = _corners(spots)
    reach = plan.block.grown(_OVERRUN)
    cuts = [line((x, reach.top), (x, reach.bottom)) for x in sorted({x for x, _ in corners})]
    cuts += [line((reach.left, y), (reach.right, y)) for y in sorted({y for _, y in corners})]
    with pen.inside(rectangle(*plan.frame.room.grown(RULER_STRIP - RULER_BAND - 0.2))):
        pen.stroke("".join(cuts), BLACK, 0.12)


def draw_crosses(pen: Pen, spots: Sequence[Spot]) -> None:
    """One on each corner of each card, so that whatever is cut first, the other cuts are marked."""
    crosses = "".join(cross(x, y, _ARM) for x, y in _corners(spots))
    pen.stroke(crosses, WHITE, 0.36)  # So that they show on a dark card too.
    pen.stroke(crosses, BLACK, 0.12)


def draw_ruler(pen: Pen, frame: Frame, lang: Lang, caption: Text) -> None:
    """A ruler to check the scale by, and as much explanation as there is room for."""
    room = frame.ruler_length - 2 * _GAP
    centimetres = 10 if room >= 170 else 5 if room >= 90 else 3
    with pen.at(*frame.ruler), pen.at(-room / 2, RULER_BAND / 2 - 0.7):
        x = _draw_scale(pen, centimetres, 10, 10) + 1
        check = tidy(say("ruler", length=centimetres).render(lang))
        if x + text_width(check, BODY, SMALLEST) > room:
            check = "cm"
        pen.text((x, 0), check, BODY, SMALLEST, BLACK)
        x += text_width(check, BODY, SMALLEST) + _GAP
        words = tidy(caption.render(lang))
        spare = room - x - text_width(words, BODY, SMALLEST)
        if spare >= 0:
            pen.text((room, 0), words, BODY, SMALLEST, GREY, RIGHT)
        if lang == "en" and spare >= 2 * INCH + 2 * _GAP:
            with pen.at(x, 0):
                pen.text((_draw_scale(pen, 2, INCH, 8) + 1, 0), "in", BODY, SMALLEST, BLACK)


def _draw_scale(pen: Pen, units: int, unit: float, parts: int) -> float:
    pen.stroke(_ticks(units, unit, parts), BLACK, 0.12)
    for number in range(1, units + 1):
        pen.text((number * unit - 0.4, -1), str(number), BODY, SMALLEST, BLACK, RIGHT)
    return units * unit


@cache
def _ticks(units: int, unit: float, parts: int) -> Outline:
    marks = line((0, 0), (units * unit, 0))
    for step in range(units * parts + 1):
        x = step * unit / parts
        height = 2.8 if step % parts == 0 else 0.6 if step % (parts / 2) else 1.2
        marks += line((x, 0), (x, -height))
    return marks


def _corners(spots: Sequence[Spot]) -> list[Point]:
    corners = set()
    for (x, y, angle), across, down in product(spots, (-0.5, 0.5), (-0.5, 0.5)):
        width, height = (HEIGHT, WIDTH) if angle % 180 else (WIDTH, HEIGHT)
        corners.add((round(x + across * width, 3), round(y + down * height, 3)))
    return sorted(corners)
