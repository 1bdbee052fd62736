"""Pages the size of a card, for the player aid and the leaflet."""

from cartes18.text.phrases import Catalogue
from cartes18_generator.cards.geometry import HEIGHT, WIDTH
from cartes18_generator.cards.style import Style
from cartes18_generator.cards.wording import UnprintableError
from cartes18_generator.drawing.flow import Column, column_height, fill_columns
from cartes18_generator.drawing.fonts import SMALLEST
from cartes18_generator.drawing.shapes import Box
from cartes18_generator.drawing.typesetting import sizes_from
from cartes18_generator.teaching import sections
from cartes18_generator.teaching.blocks import Blocks, Section

say = Catalogue(__file__, "small_pages")

TEXT_AREA = Box(4, 4, WIDTH - 8, HEIGHT - 8.6)

_LARGEST_TEXT = 8.5
_LEAFLET_PAGES = 7  # After the cover.


def small_pages(style: Style, section: Section) -> list[Column]:
    """On as few pages as it can take, in the largest text that allows."""

    def pages_in(size: float) -> list[Column]:
        column = section(Blocks(style, size, TEXT_AREA.width))
        return fill_columns([column], lambda _: TEXT_AREA.height)

    fewest = len(pages_in(SMALLEST))
    return next(pages for pages in map(pages_in, sizes_from(_LARGEST_TEXT)) if len(pages) <= fewest)


def leaflet_pages(style: Style) -> list[Column]:
    """The lessons, the roles and the zones. The questions, then the effects, give way to those."""
    *basics, effects = (small_pages(style, lesson) for lesson in sections.LESSONS)
    lists = small_pages(style, sections.roles) + small_pages(style, sections.zones)
    pages = [page for lesson in basics for page in lesson]
    if len(pages + lists) > _LEAFLET_PAGES:
        raise UnprintableError(say("too-long"))
    if len(pages + effects + lists) <= _LEAFLET_PAGES:
        pages += effects
    return (pages + lists + [_questions(style)])[:_LEAFLET_PAGES]


def _questions(style: Style) -> Column:
    """As many of the most useful rulings as one page holds."""
    blocks = Blocks(style, SMALLEST, TEXT_AREA.width)
    rulings = [blocks.heading(say("questions"), 3), *map(blocks.ruling, style.book.most_useful)]
    legend = blocks.text(blocks.our_ruling(say("legend")))
    while column_height([*rulings, legend]) > TEXT_AREA.height:
        rulings.pop()
    return [*rulings, legend]
