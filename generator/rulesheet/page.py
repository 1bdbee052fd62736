"""The rule sheet: one page in the largest text that fits, or several if the paper is small."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache, partial

from cartes18.errors import InputError
from cartes18.rulebook.book import Rulebook
from cartes18.text.phrases import Catalogue
from generator.art.town import draw_panorama
from generator.cards.style import Style
from generator.drawing.colours import NIGHT, readable_on
from generator.drawing.flow import Column, draw_column, fill_columns
from generator.drawing.fonts import BODY, BOLD, SMALLEST, TITLE
from generator.drawing.pdf_pen import PdfPen
from generator.drawing.pen import CENTRE, GAME, Pen
from generator.drawing.shapes import Box, rectangle, rounded
from generator.drawing.typesetting import Paragraph, Span, set_text, sizes_from
from generator.rulesheet.content import RULING_INK, RULING_MARK, Content
from generator.sheets.paper import Margin, Paper, dimensions

say = Catalogue(__file__, "rulesheet")

_LEAST_MARGIN = 8.0
_SMALLEST_AREA = (60.0, 90.0)
_NARROWEST_COLUMN, _MOST_COLUMNS, _GUTTER = 52.0, 3, 4.5
_BANNER = 17.0
_NAME_PLATE = 44.0
_LARGEST_TEXT, _BOOKLET_TEXT, _LOW_INK_TEXT = 12.0, 8.0, 7.5


def draw_rule_sheet(pen: PdfPen, style: Style, paper: Paper, margin: Margin) -> int:
    """Returns the number of pages."""
    area = paper.within(Margin(*(max(length, _LEAST_MARGIN) for length in margin)))
    if area.width < _SMALLEST_AREA[0] or area.height < _SMALLEST_AREA[1]:
        raise InputError(say("too-small", needed=dimensions(*_SMALLEST_AREA)))
    sheet = _Sheet(style, Rulebook(style.deck, style.rules), area, _legend(style, area.width))
    columns = (
        sheet.on_one_page(whole_sections=True)
        or sheet.on_one_page(whole_sections=False)
        or sheet.columns(_BOOKLET_TEXT, whole_sections=False)
    )
    starts = range(0, len(columns), sheet.across)
    for start in starts:
        with pen.page(paper.width, paper.height):
            if start == 0:
                _draw_banner(pen, style, area._replace(height=_BANNER))
                sheet.legend.draw(pen, area.centre[0], area.top + _BANNER + 1.2, NIGHT, CENTRE)
            for index, column in enumerate(columns[start : start + sheet.across], start):
                box = sheet.box(index)
                with pen.at(box.left, box.top):
                    draw_column(pen, column, box.height)
    return len(starts)


@dataclass(frozen=True)
class _Sheet:
    style: Style
    book: Rulebook
    area: Box
    legend: Paragraph

    @property
    def across(self) -> int:
        return min(_MOST_COLUMNS, int((self.area.width + _GUTTER) / (_NARROWEST_COLUMN + _GUTTER)))

    def box(self, column: int) -> Box:
        pitch = (self.area.width + _GUTTER) / self.across
        head = _BANNER + self.legend.height + 3.4 if column < self.across else 0
        left = self.area.left + column % self.across * pitch
        return Box(left, self.area.top + head, pitch - _GUTTER, self.area.height - head)

    def columns(self, size: float, whole_sections: bool) -> list[Column]:
        sections = Content(self.style, self.book, size, self.box(0).width).sections()
        return fill_columns(sections, lambda column: self.box(column).height, whole_sections)

    def on_one_page(self, whole_sections: bool) -> list[Column] | None:
        """In the largest text that allows it, if any does."""
        columns = cache(partial(self.columns, whole_sections=whole_sections))
        sizes = sizes_from(_LOW_INK_TEXT if self.style.low_ink else _LARGEST_TEXT)
        first = bisect_left(sizes, True, key=lambda size: len(columns(size)) <= self.across)
        return columns(sizes[first]) if first < len(sizes) else None


def _legend(style: Style, width: float) -> Paragraph:
    spans = [
        Span(style.words(say("legend-rule"))),
        Span(style.words(say("legend-ruling", mark=RULING_MARK)), BODY, RULING_INK),
    ]
    if style.deck.code:
        spans.append(Span(style.words(say("code", code=style.deck.code)), BOLD))
    return set_text(spans, SMALLEST + 0.5, width)


def _draw_banner(pen: Pen, style: Style, box: Box) -> None:
    with pen.inside(rounded(*box, 1.5)):
        draw_panorama(pen, box, style.palettes, 0.9)
    palette = style.palette()
    x, ink = box.centre[0], readable_on(palette.sign)
    plate = Box(x - _NAME_PLATE / 2, box.top + 1.6, _NAME_PLATE, box.height - 3.2)
    pen.shape(rounded(*plate, 1.6), palette.sign, palette.strong)
    pen.stroke(rectangle(*plate.grown(-0.9)), ink, 0.2)
    pen.text((x, plate.top + 7.6), GAME, TITLE, 21, ink, CENTRE)
    pen.text((x, plate.top + 11.4), style.words(say("subtitle")), BOLD, 8, ink, CENTRE)
