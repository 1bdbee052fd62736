"""The rules on one side of one sheet, which folds into eight pages the size of a card."""

from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue
from cartes18_generator.art.town import draw_panorama
from cartes18_generator.cards.geometry import CARD, HEIGHT, WIDTH
from cartes18_generator.cards.role_end import draw_medallion
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import BLACK, GREY, WHITE, mix
from cartes18_generator.drawing.flow import Column, draw_column
from cartes18_generator.drawing.fonts import BODY, BOLD, SMALLEST
from cartes18_generator.drawing.pdf_pen import PdfPen
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Box, line, rectangle, rounded
from cartes18_generator.drawing.typesetting import Span, set_text
from cartes18_generator.rulesheet.first_page import FACTS
from cartes18_generator.rulesheet.masthead import draw_plate
from cartes18_generator.sheets.guides import draw_ruler
from cartes18_generator.sheets.paper import Margin, Paper, too_small
from cartes18_generator.sheets.plan import RULER_STRIP, frames
from cartes18_generator.teaching import sections
from cartes18_generator.teaching.aid import TEXT_AREA, fit_on_card

say = Catalogue(__file__, "leaflet")

# The pages as they lie on the sheet. The upper row is upside down.
_ROWS = ((5, 4, 3, 2), (6, 7, 8, 1))
_SIZE = (4 * WIDTH, 2 * HEIGHT)
_STEPS_HEIGHT = 8.0


def make_leaflet(style: Style, paper: Paper, margin: Margin) -> bytes:
    """On a page that lies sideways."""
    upright = paper.within(margin)
    area = Box(upright.top, upright.left, upright.height, upright.width)
    needed = (_SIZE[0], _SIZE[1] + _STEPS_HEIGHT)
    if not (frame := next((frame for frame in frames(area) if frame.holds(*needed)), None)):
        needed = (needed[1] + RULER_STRIP, needed[0])
        raise InputError(too_small(say("this-leaflet"), needed, paper, margin))
    block = frame.place(*needed)
    pages = [fit_on_card(style, section) for section in sections.LEAFLET_PAGES]
    pen = PdfPen(f"{style.title} · {style.words(say('title'))}", style.lang)
    with pen.page(paper.height, paper.width):
        draw_ruler(pen, frame, style.lang, say("title"))
        steps = set_text([Span(style.words(say("steps")))], 8, block.width)
        steps.draw(pen, block.left, block.top, style.text_ink)
        with pen.at(block.left, block.top + _STEPS_HEIGHT):
            _draw_pages(pen, style, pages)
            _draw_lines(pen)
    return pen.finish()


def _draw_pages(pen: Pen, style: Style, pages: list[Column]) -> None:
    for row, numbers in enumerate(_ROWS):
        for column, number in enumerate(numbers):
            centre = ((column + 0.5) * WIDTH, (row + 0.5) * HEIGHT)
            with pen.at(*centre, 0 if row else 180), pen.at(-WIDTH / 2, -HEIGHT / 2):
                pen.shape(rectangle(*CARD), style.palette().paper)
                if number == 1:
                    _draw_cover(pen, style)
                else:
                    draw_column(pen, pages[number - 2], TEXT_AREA)
                    pen.label((WIDTH / 2, HEIGHT - 2.4), str(number), BODY, SMALLEST, GREY)


def _draw_cover(pen: Pen, style: Style) -> None:
    sky = TEXT_AREA._replace(height=56)
    with pen.inside(rounded(*sky, 2)):
        draw_panorama(pen, sky, style.palettes, 1.15)
    draw_plate(pen, style, Box(sky.left + 3, 12, sky.width - 6, 20), say("how-to-play"))
    pitch = min(11, sky.width / len(style.roles))
    for place, (role, palette) in enumerate(style.roles.items()):
        x = WIDTH / 2 + (place - (len(style.roles) - 1) / 2) * pitch
        draw_medallion(pen, style, role, (x, 68), 0.46 * pitch, palette)
    pen.label((WIDTH / 2, 79), style.words(FACTS), BOLD, 9, style.text_ink)


def _draw_lines(pen: PdfPen) -> None:
    folds = [line((column * WIDTH, 0), (column * WIDTH, 2 * HEIGHT)) for column in (1, 2, 3)]
    folds += [line((left, HEIGHT), (left + WIDTH, HEIGHT)) for left in (0, 3 * WIDTH)]
    pen.dashes("".join(folds), mix(GREY, WHITE, 0.4), 0.15)
    pen.stroke(rectangle(0, 0, *_SIZE), BLACK, 0.15)
    pen.stroke(line((WIDTH, HEIGHT), (3 * WIDTH, HEIGHT)), BLACK, 0.35)
