"""How to fold the leaflet, in four small drawings."""

from cartes18.text.phrases import Catalogue
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import BLACK, GREY, WHITE, mix
from cartes18_generator.drawing.fonts import BOLD, SMALLEST
from cartes18_generator.drawing.pdf_pen import PdfPen
from cartes18_generator.drawing.shapes import Box, line, path, rectangle
from cartes18_generator.drawing.typesetting import Span, set_text
from cartes18_generator.teaching.props import draw_arrow

say = Catalogue(__file__, "folding")

USUAL_HEIGHT, LEAST_HEIGHT = 13.0, 8.0

_PICTURE = 22.0  # Its width. Each is drawn round the origin.
_SHADE = mix(GREY, WHITE, 0.75)


def draw_folding(pen: PdfPen, style: Style, box: Box) -> None:
    """In a row."""
    scale = box.height / USUAL_HEIGHT
    pitch, middle, picture = box.width / len(_STEPS), box.centre[1] - 0.5, scale * _PICTURE
    for place, draw in enumerate(_STEPS):
        left, number = box.left + place * pitch, place + 1
        with pen.at(left + picture / 2, middle, scale=scale):
            draw(pen)
        spans = [Span(f"{number}.", BOLD), Span(style.words(say(f"step-{number}")))]
        words = set_text(spans, SMALLEST, pitch - picture - 3, 1.1)
        words.draw(pen, left + picture + 1.5, middle - words.height / 2, style.text_ink)


def _creased(pen: PdfPen) -> None:
    pen.shape(rectangle(-8, -5.4, 16, 10.8), WHITE, BLACK)
    creases = "".join(line((x, -5.4), (x, 5.4)) for x in (-4, 0, 4)) + line((-8, 0), (8, 0))
    pen.stroke(creases, GREY, 0.12)


def _slit(pen: PdfPen) -> None:
    pen.shape(path("M-2 -4.8 L6.6 -5.6 L6.6 4.6 L-2 5.4 Z"), _SHADE, BLACK)
    pen.shape(rectangle(-2, -4.8, 8, 10.2), WHITE, BLACK)
    pen.stroke(line((2, -4.8), (2, 5.4)) + line((2, 0.3), (6, 0.3)), GREY, 0.12)
    pen.stroke(line((-2, 0.3), (2, 0.3)), BLACK, 0.6)
    draw_arrow(pen, (-8, 0.3), (-6, 0.3), (-3.6, 0.3), BLACK, 0.4)


def _pushed(pen: PdfPen) -> None:
    pen.shape(path("M-3.2 -2.6 L0 -4.6 L3.2 -2.6 L0 -0.8 Z"), _SHADE, BLACK)
    front = "M-7 -2.6 L-3.2 -2.6 L0 -0.8 L3.2 -2.6 L7 -2.6 L7 3 L3.2 3 L0 4.8 L-3.2 3 L-7 3 Z"
    pen.shape(path(front), WHITE, BLACK)
    pen.stroke(path("M-3.2 -2.6 L-3.2 3 M0 -0.8 L0 4.8 M3.2 -2.6 L3.2 3"), BLACK, 0.12)
    for side in (-1, 1):
        draw_arrow(pen, (10.6 * side, 0.2), (9 * side, 0.2), (8 * side, 0.2), BLACK, 0.4)


def _closed(pen: PdfPen) -> None:
    pen.shape(path("M-2.6 -2.8 L-0.4 -5.4 L-0.4 0.6 L-2.6 3.2 Z"), _SHADE, BLACK)
    pen.shape(rectangle(-7.4, -2.8, 9.6, 6), WHITE, BLACK)
    pen.shape(path("M-2.6 -2.8 L-5.2 -0.4 L-5.2 5.4 L-2.6 3.2 Z"), _SHADE, BLACK)
    draw_arrow(pen, (3.2, 0.2), (4, 0.2), (4.8, 0.2), BLACK, 0.3)
    pen.shape(rectangle(6.4, -3.2, 4.2, 6), _SHADE, BLACK)
    pen.shape(rectangle(5.9, -2.8, 4.2, 6), WHITE, BLACK)


_STEPS = (_creased, _slit, _pushed, _closed)
