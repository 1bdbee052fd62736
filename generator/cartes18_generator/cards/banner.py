"""The banner in a card's corner: all that shows of it in a fanned hand."""

from cartes18.deck.model import WILD, Card, Colour
from cartes18_generator.art.emblems import draw_symbol
from cartes18_generator.cards.diagram import draw_zone_sign
from cartes18_generator.cards.geometry import BORDER, LARGEST_BLEED
from cartes18_generator.cards.role_end import draw_role_picture
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import WHITE, Ink, readable_on
from cartes18_generator.drawing.fonts import BOLD, SMALLEST, TITLE, text_width
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import line, polygon, rectangle

_LEFT, _WIDTH, _POINT = 3.2, 9.0, 1.1
_AXIS = _LEFT + _WIDTH / 2
_NUMBER_Y, _UNDERLINE_Y, _SYMBOL_Y, _EMBLEM_Y, _ZONE_Y = 5.3, 7.8, 10.7, 16.9, 23.1
_HEAD, _LENGTH = 13.4, 25.0  # Down to the colour, and down to the zone.
_SIZE = 15.0


def draw_banner(pen: Pen, style: Style, card: Card, on_paper: bool) -> None:
    """Number, colour, role and zone. Its head is coloured where it lies on the zone's paper."""
    palette = style.palette(card.colour)
    # Without ends, the second banner hangs upside down into the diagrams, and must stay short.
    whole = style.rules.cards_have_ends or not on_paper
    coloured = on_paper and not style.low_ink and card.colour != WILD
    head = palette.ink if coloured else WHITE
    _draw_ribbon(pen, style, card.colour, head, _LENGTH if whole else _HEAD)
    _draw_number(pen, str(card.number), readable_on(head))
    if whole:
        draw_role_picture(pen, style, card.role, (_AXIS, _EMBLEM_Y), 3.45, palette)
        with pen.at(_AXIS, _ZONE_Y):
            draw_zone_sign(pen, style, card.zone, palette.strong)


def _draw_number(pen: Pen, digits: str, ink: Ink) -> None:
    font = TITLE if len(digits) < 4 else BOLD
    size = max(SMALLEST, min(_SIZE, (_WIDTH - 1.2) / text_width(digits, font, 1)))
    pen.label((_AXIS, _NUMBER_Y), digits, font, size, ink)
    turned = digits[::-1].translate(str.maketrans("69", "96"))
    if set(digits) <= set("0689") and turned != digits:
        half = text_width(digits, font, size) / 2
        pen.stroke(line((_AXIS - half, _UNDERLINE_Y), (_AXIS + half, _UNDERLINE_Y)), ink, 0.45)


def _draw_ribbon(pen: Pen, style: Style, colour: Colour, head: Ink, length: float) -> None:
    palette = style.palette(colour)
    top, right = BORDER if style.low_ink else -LARGEST_BLEED, _LEFT + _WIDTH
    tip = [(right, length), (_AXIS, length + _POINT), (_LEFT, length)]
    outline = polygon([(right, top), *tip, (_LEFT, top)])
    pen.shape(outline, WHITE if length > _HEAD else head)
    if head != WHITE:
        pen.shape(rectangle(_LEFT, top, _WIDTH, _HEAD - top), head)
    if colour == WILD:
        _draw_quarters(pen, style)
    elif head == WHITE:
        ink, symbol = style.marks[colour]
        draw_symbol(pen, _AXIS, _SYMBOL_Y, 4.6, symbol, ink, palette.strong)
    else:
        draw_symbol(pen, _AXIS, _SYMBOL_Y, 4.3, style.marks[colour][1], readable_on(head))
    pen.stroke(outline, palette.line or (palette.roof if head == WHITE else head), 0.2)


def _draw_quarters(pen: Pen, style: Style) -> None:
    width, height = _WIDTH / 2, 2.8
    for index, (ink, symbol) in enumerate(style.marks.values()):
        row, column = divmod(index, 2)
        left, top = _LEFT + column * width, _HEAD - (2 - row) * height
        if not style.low_ink:
            pen.shape(rectangle(left, top, width, height), ink)
        mark = ink if style.low_ink else readable_on(ink)
        draw_symbol(pen, left + width / 2, top + height / 2, 2.1, symbol, mark)
