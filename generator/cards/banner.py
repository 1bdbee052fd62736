"""The banner in the corner of a card, which shows its number and colour in a fanned hand."""

from cartes18.deck.model import WILD, Card, Colour
from generator.art.emblems import draw_symbol
from generator.cards.geometry import BORDER, LARGEST_BLEED
from generator.cards.style import Style
from generator.drawing.colours import NIGHT, WHITE, Ink, readable_on
from generator.drawing.fonts import BOLD, SMALLEST, TITLE, text_width
from generator.drawing.pen import Pen
from generator.drawing.shapes import Box, Outline, line, polygon, rectangle

_LEFT, _WIDTH, _LENGTH, _POINT = 3.2, 9.0, 16.2, 2.0
_AXIS = _LEFT + _WIDTH / 2
_NUMBER = Box(_LEFT + 0.6, 3.6, _WIDTH - 1.2, 4.6)
_SYMBOL_Y = 12.6
_SIZE = 16.0


def draw_banner(pen: Pen, style: Style, card: Card, on_paper: bool) -> None:
    """Light against the sky, and in the card's colour against the paper of the zone."""
    palette = style.palette(card.colour)
    coloured = on_paper and not style.low_ink and card.colour != WILD
    fill = palette.ink if coloured else WHITE
    _draw_ribbon(pen, style, card.colour, fill)
    digits = str(card.number)
    font = TITLE if len(digits) < 4 else BOLD
    size = max(SMALLEST, min(_SIZE, _NUMBER.width / text_width(digits, font, 1)))
    ink = readable_on(fill)
    pen.label(_NUMBER.centre, digits, font, size, ink)
    if _reads_upside_down(digits):
        half = text_width(digits, font, size) / 2
        pen.stroke(line((_AXIS - half, 8.75), (_AXIS + half, 8.75)), ink, 0.5)


def _reads_upside_down(digits: str) -> bool:
    turned = digits[::-1].translate(str.maketrans("69", "96"))
    return set(digits) <= set("0689") and turned != digits


def _draw_ribbon(pen: Pen, style: Style, colour: Colour, fill: Ink) -> None:
    top = BORDER if style.low_ink else -LARGEST_BLEED
    right = _LEFT + _WIDTH
    corners = [(right, top), (right, _LENGTH), (_AXIS, _LENGTH + _POINT), (_LEFT, _LENGTH)]
    outline = polygon([*corners, (_LEFT, top)])
    if style.low_ink:
        pen.shape(outline, fill, style.palette(colour).line)
    else:
        pen.shape(outline, fill, WHITE if colour == WILD else None, 1.1)
    if colour == WILD:
        _draw_quarters(pen, style, outline)
        return
    ink, symbol = style.marks[colour]
    if fill == ink:
        draw_symbol(pen, _AXIS, _SYMBOL_Y, 5.4, symbol, readable_on(ink))
    else:
        draw_symbol(pen, _AXIS, _SYMBOL_Y, 5.4, symbol, ink, style.palette(colour).strong)


def _draw_quarters(pen: Pen, style: Style, banner: Outline) -> None:
    side, depth = _WIDTH / 2, 4.0
    for index, (ink, symbol) in enumerate(style.marks.values()):
        row, column = divmod(index, 2)
        left, top = _LEFT + column * side, 9.1 + row * depth
        x, y = left + side / 2, top + depth / 2
        if style.low_ink:
            draw_symbol(pen, x, y, 3.2, symbol, ink, NIGHT)
            continue
        with pen.inside(banner):
            pen.shape(rectangle(left, top, side, depth + row * _POINT), ink)
        draw_symbol(pen, x, y, 2.7, symbol, readable_on(ink))
    if not style.low_ink:
        pen.stroke(banner, NIGHT, 0.3)
