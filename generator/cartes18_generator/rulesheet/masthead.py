"""The head of a page of rules: the game's name on a plate, over the town unless ink is short."""

from cartes18.text.phrases import Text
from cartes18_generator.art.town import draw_panorama
from cartes18_generator.cards.back import draw_title
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import readable_on
from cartes18_generator.drawing.fonts import BOLD, TITLE, font_for, text_width
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Box, rectangle, rounded
from cartes18_generator.teaching.credits import CODE_HEIGHT, CODE_WIDTH, codes, draw_codes

MASTHEAD_HEIGHT = 19.0

_NARROWEST_PLATE = 44.0
_SUBTITLE = 8.5


def draw_masthead(pen: Pen, style: Style, box: Box, subtitle: Text) -> None:
    """Any QR codes take its right end, if that leaves room for the name."""
    taken = CODE_WIDTH * len(codes(style))
    if taken and box.width - taken > _NARROWEST_PLATE:
        draw_codes(pen, style, (box.right - taken / 2, box.top + CODE_HEIGHT / 2))
        box = box._replace(width=box.width - taken - 1.5)
    if not style.low_ink:
        with pen.at(box.left, box.top):
            pen.stamp(_draw_town, style, box._replace(left=0, top=0))
    name = text_width(style.title, font_for(style.title, TITLE), 1.25 * box.height)
    least = text_width(style.words(subtitle), BOLD, _SUBTITLE) + 6
    width = min(box.width, max(_NARROWEST_PLATE, least, min(0.62 * box.width, name + 12)))
    plate = Box(box.centre[0] - width / 2, box.top + 1.2, width, box.height - 2.4)
    draw_plate(pen, style, plate, subtitle)


def _draw_town(pen: Pen, style: Style, box: Box) -> None:
    with pen.inside(rounded(*box, 1.5)):
        draw_panorama(pen, box, style.palettes)


def draw_plate(pen: Pen, style: Style, plate: Box, subtitle: Text) -> None:
    palette = style.palette()
    ink = style.text_ink if style.low_ink else readable_on(palette.sign)
    pen.shape(rounded(*plate, 1.6), palette.sign, style.line_ink)
    pen.stroke(rectangle(*plate.grown(-0.9)), ink, 0.15)
    name = Box(plate.left + 2.5, plate.top + 1.1, plate.width - 5, plate.height - 5.2)
    draw_title(pen, style, name, 1.45 * plate.height, ink)
    pen.label((plate.centre[0], plate.bottom - 3.2), style.words(subtitle), BOLD, _SUBTITLE, ink)
