"""The pages of rules: one that teaches, then the reference. Small paper takes more of each."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue, Joined, Text
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.flow import Column, column_height, draw_column, fill_columns
from cartes18_generator.drawing.fonts import BOLD, SMALLEST
from cartes18_generator.drawing.pdf_pen import PdfPen
from cartes18_generator.drawing.pen import CENTRE, Pen
from cartes18_generator.drawing.shapes import Box
from cartes18_generator.drawing.typesetting import Paragraph, Span, sizes_from
from cartes18_generator.rulesheet.first_page import first_page
from cartes18_generator.rulesheet.masthead import MASTHEAD_HEIGHT, draw_masthead
from cartes18_generator.rulesheet.reference import legend, reference_page, reference_sections
from cartes18_generator.sheets.paper import PAPERS, Margin, Paper, dimensions
from cartes18_generator.teaching import sections
from cartes18_generator.teaching.blocks import Blocks, Section
from cartes18_generator.teaching.credits import byline, facts
from cartes18_generator.teaching.examples import choose_couple

say = Catalogue(__file__, "rulesheet")

_LEAST_MARGIN = 8.0
_SMALLEST_AREA = (60.0, 90.0)
_NARROWEST_PAGE = 175.0
_DESCENDERS = 0.5  # Of the last line, which hang below its block.
_TEACHING_SIZES = (11, 10.5, 10, 9.5, 9, 8.5, 8)
_REFERENCE_SIZES = (9.5, 9, 8.5, 8, 7.5, 7)
_NARROWEST_COLUMN, _GUTTER = 52.0, 4.5
_LARGEST_FLOW, _NOTE_SIZE = 10, 8

_Sections = Callable[[Blocks], list[Column]]


def draw_rule_pages(pen: PdfPen, style: Style, paper: Paper, margin: Margin) -> int:
    """Returns the number of pages."""
    area = paper.within(Margin(*(max(length, _LEAST_MARGIN) for length in margin)))
    if area.width < _SMALLEST_AREA[0] or area.height < _SMALLEST_AREA[1]:
        raise InputError(say("too-small", needed=dimensions(*_SMALLEST_AREA)))
    couple = choose_couple(style)
    first = _Sheet(style, say("how-to-play"), _credits, paper, area)
    second = _Sheet(style, say("reference"), legend, paper, area)
    # Text is most of the ink of a page of rules.
    teaching, reference = (
        ((10, 9, 8), (7.5, 7)) if style.low_ink else (_TEACHING_SIZES, _REFERENCE_SIZES)
    )
    pages = first.draw(pen, partial(first_page, couple=couple), teaching, _lessons)
    return pages + second.draw(pen, reference_page, reference, reference_sections)


def _credits(blocks: Blocks) -> list[Span]:
    deck = blocks.style.deck
    return [blocks.span(Joined([*filter(None, [facts(blocks.style), byline(deck)])], " · "), BOLD)]


def _lessons(blocks: Blocks) -> list[Column]:
    return [lesson(blocks) for lesson in sections.LESSONS]


@dataclass(frozen=True)
class _Sheet:
    """One part of the rules, under a masthead and a note."""

    style: Style
    subtitle: Text
    note: Callable[[Blocks], list[Span]]
    paper: Paper
    area: Box

    def draw(self, pen: PdfPen, wide: Section, sizes: Sequence[float], narrow: _Sections) -> int:
        """As the `wide` page if one of the sizes fits it, else in columns. Returns the pages."""
        a4 = PAPERS["a4"].within(Margin(_LEAST_MARGIN, _LEAST_MARGIN))
        # Paper larger than A4 gets the same page, enlarged.
        scale = max(1, min(self.area.width / a4.width, self.area.height / a4.height))
        page = Box(0, 0, self.area.width / scale, min(self.area.height / scale, 1.05 * a4.height))
        body = self._under_head(page)
        for size in sizes if page.width >= _NARROWEST_PAGE else ():
            if column_height(column := wide(Blocks(self.style, size, page.width))) <= body.height:
                with pen.page(*self.paper[:2]), pen.at(*self.area[:2], scale=scale):
                    self._draw_head(pen, page)
                    draw_column(pen, column, body)
                return 1
        return self._draw_in_columns(pen, narrow)

    def _draw_in_columns(self, pen: PdfPen, sections: _Sections) -> int:
        across = min(3, int((self.area.width + _GUTTER) / (_NARROWEST_COLUMN + _GUTTER)))
        pitch, first_page = (self.area.width + _GUTTER) / across, self._under_head(self.area)

        def box(index: int) -> Box:
            area = first_page if index < across else self.area
            return area._replace(left=area.left + index % across * pitch, width=pitch - _GUTTER)

        def filled(size: float) -> list[Column]:
            blocks = Blocks(self.style, size, pitch - _GUTTER)
            return fill_columns(sections(blocks), lambda index: box(index).height)

        pages = math.ceil(len(filled(SMALLEST)) / across)
        flows = map(filled, sizes_from(SMALLEST + 1 if self.style.low_ink else _LARGEST_FLOW))
        columns = next(each for each in flows if len(each) <= pages * across)
        for start in range(0, len(columns), across):
            with pen.page(*self.paper[:2]):
                if start == 0:
                    self._draw_head(pen, self.area)
                for index, column in enumerate(columns[start : start + across], start):
                    draw_column(pen, column, box(index))
        return math.ceil(len(columns) / across)

    def _note(self, width: float) -> Paragraph:
        blocks = Blocks(self.style, _NOTE_SIZE, width)
        return blocks.paragraph(self.note(blocks))

    def _under_head(self, area: Box) -> Box:
        head = MASTHEAD_HEIGHT + self._note(area.width).height + 3
        return area._replace(top=area.top + head, height=area.height - head - _DESCENDERS)

    def _draw_head(self, pen: Pen, area: Box) -> None:
        rules, subtitle = self.style.rules, self.subtitle
        if not rules.cards_have_ends:  # The same cards go with three sets of pages.
            subtitle = say(f"reading-{rules.couples}", title=subtitle)
        draw_masthead(pen, self.style, area._replace(height=MASTHEAD_HEIGHT), subtitle)
        top = area.top + MASTHEAD_HEIGHT + 1.2
        self._note(area.width).draw(pen, area.centre[0], top, align=CENTRE)
