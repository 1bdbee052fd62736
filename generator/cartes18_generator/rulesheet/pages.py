"""The pages of rules: one that teaches, then the reference. Small paper takes more of each."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue, Text
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.flow import Column, draw_column, fill_columns
from cartes18_generator.drawing.fonts import BOLD, SMALLEST
from cartes18_generator.drawing.pdf_pen import PdfPen
from cartes18_generator.drawing.pen import CENTRE
from cartes18_generator.drawing.shapes import Box
from cartes18_generator.drawing.typesetting import Paragraph, sizes_from
from cartes18_generator.rulesheet.first_page import FACTS, lay_out_first_page
from cartes18_generator.rulesheet.masthead import draw_masthead
from cartes18_generator.rulesheet.reference import legend, reference_sections
from cartes18_generator.sheets.paper import PAPERS, Margin, Paper, dimensions
from cartes18_generator.teaching import sections
from cartes18_generator.teaching.blocks import Blocks

say = Catalogue(__file__, "rulesheet")

_LEAST_MARGIN = 8.0
_SMALLEST_AREA = (60.0, 90.0)
_NARROWEST_COLUMN, _GUTTER = 52.0, 4.5
_MASTHEAD = 17.0
_BOOKLET_TEXT = 8.0  # When one page will not do.
_LESSONS = (sections.goal, sections.set_up, sections.turn, sections.couple, sections.effects)


def draw_rule_pages(pen: PdfPen, style: Style, paper: Paper, margin: Margin) -> int:
    """Returns the number of pages."""
    area = paper.within(Margin(*(max(length, _LEAST_MARGIN) for length in margin)))
    if area.width < _SMALLEST_AREA[0] or area.height < _SMALLEST_AREA[1]:
        raise InputError(say("too-small", needed=dimensions(*_SMALLEST_AREA)))
    note = Blocks(style, SMALLEST + 0.5, area.width)
    reference = _Columns(style, area, reference_sections, note.paragraph(legend(note)), 3)
    first_pages = _draw_first_page(pen, style, paper, area)
    # The area tells what size of text may fit: 8.5 pt on A4.
    largest = SMALLEST if style.low_ink else min(12, area.width * area.height / 6400)
    return first_pages + reference.draw(pen, paper, say("reference"), max(largest, SMALLEST))


def _draw_first_page(pen: PdfPen, style: Style, paper: Paper, area: Box) -> int:
    a4 = PAPERS["a4"].within(Margin(_LEAST_MARGIN, _LEAST_MARGIN))
    scale = max(1, min(area.width / a4.width, area.height / a4.height))
    height = min(area.height / scale, 1.05 * a4.height)
    if draw := lay_out_first_page(style, area.width / scale, height):
        with pen.page(paper.width, paper.height), pen.at(area.left, area.top, scale=scale):
            draw(pen)
        return 1
    note = Blocks(style, 10, area.width)
    facts = note.paragraph([note.span(FACTS, BOLD)])
    lessons = _Columns(style, area, lambda blocks: (each(blocks) for each in _LESSONS), facts, 2)
    return lessons.draw(pen, paper, say("how-to-play"), _BOOKLET_TEXT if style.low_ink else 13)


@dataclass(frozen=True)
class _Columns:
    """Sections that run down the columns of one page or more, under a masthead and a note."""

    style: Style
    area: Box
    sections: Callable[[Blocks], Iterable[Column]]
    note: Paragraph
    most_across: int

    def draw(self, pen: PdfPen, paper: Paper, subtitle: Text, largest: float) -> int:
        columns = (
            self._on_one_page(largest, whole_sections=True)
            or self._on_one_page(largest, whole_sections=False)
            or self._fill(min(largest, _BOOKLET_TEXT), whole_sections=False)
        )
        area, starts = self.area, range(0, len(columns), self._across)
        for start in starts:
            with pen.page(paper.width, paper.height):
                if start == 0:
                    draw_masthead(pen, self.style, area._replace(height=_MASTHEAD), subtitle)
                    self.note.draw(pen, area.centre[0], area.top + _MASTHEAD + 1.2, align=CENTRE)
                for index, column in enumerate(columns[start : start + self._across], start):
                    draw_column(pen, column, self._box(index))
        return len(starts)

    @property
    def _across(self) -> int:
        fitting = (self.area.width + _GUTTER) / (_NARROWEST_COLUMN + _GUTTER)
        return min(self.most_across, int(fitting))

    def _box(self, column: int) -> Box:
        pitch = (self.area.width + _GUTTER) / self._across
        head = _MASTHEAD + self.note.height + 3.4 if column < self._across else 0
        left = self.area.left + column % self._across * pitch
        return Box(left, self.area.top + head, pitch - _GUTTER, self.area.height - head)

    def _fill(self, size: float, whole_sections: bool, share: float = 1) -> list[Column]:
        """`share` is how much of a column's height may be used."""
        sections = self.sections(Blocks(self.style, size, self._box(0).width))
        return fill_columns(sections, lambda index: share * self._box(index).height, whole_sections)

    def _on_one_page(self, largest: float, whole_sections: bool) -> list[Column] | None:
        """In the largest text that allows it, if any does."""
        fill = partial(self._fill, whole_sections=whole_sections)
        for size in sizes_from(largest):
            if len(columns := fill(size)) == self._across:
                return columns
            if len(columns) < self._across:  # Shorter columns, rather than an empty one.
                shorter = (fill(size, share=tenths / 10) for tenths in range(5, 10))
                return next((found for found in shorter if len(found) <= self._across), columns)
        return None
