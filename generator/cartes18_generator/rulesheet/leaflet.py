"""The rules on one side of one sheet, which folds into eight pages the size of a card."""

from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue
from cartes18_generator.art.town import draw_panorama
from cartes18_generator.cards.geometry import HEIGHT, WIDTH
from cartes18_generator.cards.role_end import draw_medallions
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import BLACK, GREY, WHITE, mix
from cartes18_generator.drawing.flow import Column, draw_column
from cartes18_generator.drawing.fonts import BODY, BOLD, SMALLEST
from cartes18_generator.drawing.pdf_pen import PdfPen
from cartes18_generator.drawing.pen import CENTRE, Pen
from cartes18_generator.drawing.shapes import Box, line, rectangle, rounded
from cartes18_generator.rulesheet.folding import LEAST_HEIGHT, USUAL_HEIGHT, draw_folding
from cartes18_generator.rulesheet.masthead import draw_plate
from cartes18_generator.sheets.guides import draw_ruler
from cartes18_generator.sheets.paper import Margin, Paper, too_small
from cartes18_generator.sheets.plan import RULER_STRIP, frames
from cartes18_generator.teaching.blocks import Blocks
from cartes18_generator.teaching.credits import CODE_HEIGHT, byline, codes, draw_codes, facts
from cartes18_generator.teaching.small_pages import TEXT_AREA, leaflet_pages

say = Catalogue(__file__, "leaflet")

# The pages as they lie on the sheet. The upper row is upside down.
_ROWS = ((5, 4, 3, 2), (6, 7, 8, 1))
_SIZE = (4 * WIDTH, 2 * HEIGHT)
_CHARACTERS = 11.0  # The height of their row.


def make_leaflet(style: Style, paper: Paper, margin: Margin) -> bytes:
    """On a page that lies sideways."""
    upright = paper.within(margin)
    area = Box(upright.top, upright.left, upright.height, upright.width)
    least = (_SIZE[0], _SIZE[1] + LEAST_HEIGHT)
    if not (fitting := [frame for frame in frames(area) if frame.holds(*least)]):
        needed = (least[1] + RULER_STRIP, least[0])
        raise InputError(too_small(say("this-leaflet"), needed, paper, margin))
    frame = max(fitting, key=lambda frame: _folding_height(frame.room))
    folding = _folding_height(frame.room)
    block = frame.place(_SIZE[0], _SIZE[1] + folding)
    pages = leaflet_pages(style)
    pen = PdfPen(f"{style.title} · {style.words(say('title'))}", style.lang)
    with pen.page(paper.height, paper.width):
        draw_ruler(pen, frame, style.lang, say("title"))
        draw_folding(pen, style, block._replace(height=folding))
        with pen.at(block.left, block.top + folding):
            _draw_pages(pen, style, pages)
            _draw_lines(pen)
    return pen.finish()


def _folding_height(room: Box) -> float:
    return min(USUAL_HEIGHT, room.height - _SIZE[1])


def _draw_pages(pen: Pen, style: Style, pages: list[Column]) -> None:
    for row, numbers in enumerate(_ROWS):
        for column, number in enumerate(numbers):
            centre = ((column + 0.5) * WIDTH, (row + 0.5) * HEIGHT)
            with pen.at(*centre, 0 if row else 180), pen.at(-WIDTH / 2, -HEIGHT / 2):
                if number == 1:
                    _draw_cover(pen, style)
                else:
                    draw_column(pen, pages[number - 2], TEXT_AREA)
                    pen.label((WIDTH / 2, HEIGHT - 2.4), str(number), BODY, SMALLEST, GREY)


def _draw_cover(pen: Pen, style: Style) -> None:
    """From the foot up. The town gets what is left."""
    blocks, x = Blocks(style, SMALLEST + 0.5, TEXT_AREA.width), WIDTH / 2
    bottom = TEXT_AREA.bottom
    for span in (blocks.span(byline(style.deck)), blocks.span(facts(style), BOLD)):
        words = blocks.paragraph([span])
        bottom -= words.height
        words.draw(pen, x, bottom, align=CENTRE)
    if codes(style):
        bottom -= CODE_HEIGHT + 1.5
        draw_codes(pen, style, (x, bottom + CODE_HEIGHT / 2))
    else:
        bottom -= _CHARACTERS + 1.5
        draw_medallions(pen, style, style.roles, TEXT_AREA._replace(top=bottom, height=_CHARACTERS))
    sky = TEXT_AREA._replace(height=bottom - TEXT_AREA.top - 2.5)
    with pen.inside(rounded(*sky, 2)):
        draw_panorama(pen, sky, style.palettes, min(1.15, sky.height / 44))
    plate = Box(sky.left + 3, sky.top + sky.height / 9, sky.width - 6, 19)
    draw_plate(pen, style, plate, say("how-to-play"))


def _draw_lines(pen: PdfPen) -> None:
    folds = [line((column * WIDTH, 0), (column * WIDTH, 2 * HEIGHT)) for column in (1, 2, 3)]
    folds += [line((left, HEIGHT), (left + WIDTH, HEIGHT)) for left in (0, 3 * WIDTH)]
    pen.dashes("".join(folds), mix(GREY, WHITE, 0.4), 0.15)
    pen.stroke(rectangle(0, 0, *_SIZE), BLACK, 0.15)
    pen.stroke(line((WIDTH, HEIGHT), (3 * WIDTH, HEIGHT)), BLACK, 0.35)
