"""Headings, paragraphs and pictured rows, for one size of text and one width of column."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from cartes18.deck.model import PLAIN_COLOURS, Role
from cartes18.rulebook.ruling import Ruling
from cartes18.text.phrases import Text
from cartes18.text.spelling import NO_BREAK
from cartes18_generator.cards.diagram import draw_key
from cartes18_generator.cards.role_end import draw_role_picture
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import WHITE, readable_on
from cartes18_generator.drawing.flow import Block, Column, beside, even_columns, text_block
from cartes18_generator.drawing.fonts import BODY, BOLD, POINT, SMALLEST, TITLE, Font, text_width
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Box, circle, rectangle, rounded
from cartes18_generator.drawing.typesetting import Paragraph, Span, set_text

_LEADING = 1.14
_MARK = "◆"
_RULING_INK, _THRIFTY_RULING_INK = "#34508F", "#5673B8"

Section = Callable[["Blocks"], Column]


@dataclass(frozen=True)
class Blocks:
    """Makes the blocks of a column of this width, in text of this size."""

    style: Style
    size: float
    width: float

    @property
    def em(self) -> float:
        return self.size * POINT

    def resized(self, factor: float) -> "Blocks":
        return replace(self, size=factor * self.size)

    def span(self, text: Text | None, font: Font = BODY) -> Span:
        return Span(self.style.words(text) if text else "", font, self.style.text_ink)

    def line(self, text: Text, font: Font = BODY) -> Span:
        """A span that ends its line."""
        return Span(self.style.words(text) + "\n", font, self.style.text_ink)

    def run_in(self, title: Text) -> Span:
        """A title that opens its paragraph."""
        return Span(self.style.words(title) + ".", BOLD, self.style.text_ink)

    def our_ruling(self, text: Text | None) -> Span:
        """What is our decision and not the game's rule: in blue, and marked for a grey print."""
        ink = _THRIFTY_RULING_INK if self.style.low_ink else _RULING_INK
        return Span(_MARK + NO_BREAK + self.style.words(text) if text else "", BODY, ink)

    def ruling(self, ruling: Ruling) -> Block:
        """A question and its answer."""
        answer = self.span(ruling.answer) if ruling.is_official else self.our_ruling(ruling.answer)
        block = self.text(self.line(ruling.question, BOLD), answer)
        return block._replace(space_above=0.65 * self.em)

    def paragraph(self, spans: Sequence[Span], indent: float = 0) -> Paragraph:
        return set_text(spans, self.size, self.width - indent, _LEADING, break_words=True)

    def text(self, *spans: Span) -> Block:
        return text_block(self.paragraph(spans), self.em * 0.36)

    def row(self, icon: Callable[[Pen], None], side: float, *spans: Span) -> Block:
        """A paragraph beside an icon, which is drawn round the origin."""
        return text_block(self.paragraph(spans, side), self.em * 0.36, icon, side)

    def role_row(self, role: Role, radius: float, *spans: Span) -> Block:
        name, palette = self.style.deck.roles[role].name, self.style.roles[role]

        def draw(pen: Pen) -> None:
            draw_role_picture(pen, self.style, role, (0, 0), radius, palette)

        return self.row(draw, 2 * radius + 1.4, self.run_in(name), *spans)

    def key(self) -> Block:
        def draw(pen: Pen) -> None:
            draw_key(pen, self.style, self.width / 2, 1.5, self.style.palette())

        return Block(3, draw, self.em / 3)

    def heading(self, title: Text, index: int) -> Block:
        """On a band of one of the four colours, taken in turn; with low ink, over a line."""
        words = self.style.words(title)
        size = min(self.size * 1.35, (self.width - 4) / text_width(words, TITLE, 1))
        size = max(size, SMALLEST)
        band = Box(0, 0, self.width, size * POINT * 1.4)
        ink = self.style.palette(PLAIN_COLOURS[index % len(PLAIN_COLOURS)]).ink
        inset, letters = (0, self.style.text_ink) if self.style.low_ink else (2, readable_on(ink))

        def draw(pen: Pen) -> None:
            if self.style.low_ink:
                pen.shape(rectangle(0, band.bottom, band.width, 0.2), ink)
            else:
                pen.shape(rounded(*band, band.height / 5), ink)
            pen.text((inset, band.height * 0.74), words, TITLE, size, letters)

        return Block(band.height, draw, self.em * 0.9)

    def side_by_side(
        self, sections: Sequence[Section], shares: Sequence[float], gutter: float = 5
    ) -> Block:
        """Columns that share the width, level at the top."""
        unit = (self.width - gutter * (len(shares) - 1)) / sum(shares)
        widths = [unit * share for share in shares]
        parts = zip(sections, widths, strict=True)
        return beside([section(replace(self, width=w)) for section, w in parts], widths, gutter)

    def in_columns(self, section: Section, count: int, gutter: float = 4.5) -> Block:
        """One section, shared out between columns of even length."""
        width = (self.width + gutter) / count - gutter
        columns = even_columns(section(replace(self, width=width)), count)
        return beside(columns, [width] * len(columns), gutter)

    def draw_number(self, pen: Pen, number: int) -> None:
        palette = self.style.palette()
        pen.shape(circle(0, 0, self.em * 0.72), palette.sign, palette.line)
        ink = self.style.text_ink if self.style.low_ink else WHITE
        pen.label((0, 0), str(number), BOLD, self.size, ink)
