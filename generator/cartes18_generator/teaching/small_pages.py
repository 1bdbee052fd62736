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


def small_pages(style: Style, section: Section, head: int = 0) -> list[Column]:
    """On as few pages as it can take, in the largest text that allows.

    Its first `head` blocks are repeated on each page.
    """

    def pages_in(size: float) -> list[Column]:
        column = section(Blocks(style, size, TEXT_AREA.width))
        room = TEXT_AREA.height - sum(block.space_above + block.height for block in column[:head])
        return [column[:head] + page for page in fill_columns([column[head:]], lambda _: room)]

    fewest = len(pages_in(SMALLEST))
    return next(pages for pages in map(pages_in, sizes_from(_LARGEST_TEXT)) if len(pages) <= fewest)


def role_pages(style: Style) -> list[Column]:
    return small_pages(style, sections.roles, head=1)


def zone_pages(style: Style) -> list[Column]:
    return small_pages(style, sections.zones, head=2)


def leaflet_pages(style: Style) -> list[Column]:
    """The lessons, the roles, the zones and some questions.

    Where the deck needs the room, the questions go, and then the zones' tables.
    """
    pages = [page for lesson in sections.LESSONS for page in small_pages(style, lesson)]
    pages += role_pages(style)
    zones = zone_pages(style)
    if len(pages + zones) > _LEAFLET_PAGES:
        zones = small_pages(style, sections.zones_in_words, head=1)
    if len(pages + zones) > _LEAFLET_PAGES:
        raise UnprintableError(say("too-long"))
    return [*pages, *zones, _questions(style)][:_LEAFLET_PAGES]


def _questions(style: Style) -> Column:
    """As many of the most useful rulings as one page holds."""
    blocks = Blocks(style, SMALLEST, TEXT_AREA.width)
    rulings = [blocks.heading(say("questions"), 3), *map(blocks.ruling, style.book.most_useful)]
    legend = blocks.text(blocks.our_ruling(say("legend")))
    while column_height([*rulings, legend]) > TEXT_AREA.height:
        rulings.pop()
    return [*rulings, legend]
