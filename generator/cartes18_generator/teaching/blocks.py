"""Headings, paragraphs and pictured rows, for one size of text and one width of column."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from cartes18.deck.model import PLAIN_COLOURS, PLAYER_COUNTS, Role, Zone
from cartes18.text.phrases import Text
from cartes18_generator.cards.diagram import (
    DIAGRAM_WIDTH,
    SIGN_RADIUS,
    draw_diagram,
    draw_zone_sign,
)
from cartes18_generator.cards.role_end import draw_role_picture
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import WHITE, readable_on
from cartes18_generator.drawing.flow import Block, Column, column_height, text_block
from cartes18_generator.drawing.fonts import BODY, BOLD, POINT, SMALLEST, TITLE, Font, text_width
from cartes18_generator.drawing.pen import RIGHT, Pen
from cartes18_generator.drawing.shapes import Box, circle, line, rounded
from cartes18_generator.drawing.typesetting import Paragraph, Span, set_text

_LEADING = 1.14


@dataclass(frozen=True)
class Blocks:
    style: Style
    size: float
    width: float

    @property
    def em(self) -> float:
        return self.size * POINT

    def span(self, text: Text | None, font: Font = BODY) -> Span:
        return Span(self.style.words(text) if text else "", font, self.style.text_ink)

    def run_in(self, title: Text) -> Span:
        """A title that opens its paragraph."""
        return Span(self.style.words(title) + ".", BOLD, self.style.text_ink)

    def rule(self, id_: str, font: Font = BODY) -> Span:
        """What the rulebook says under this id: the rule, or for want of one the ruling."""
        article = self.style.book[id_]
        return self.quote(article.rule or article.ruling, font)

    def ruling(self, id_: str) -> Span:
        return self.quote(self.style.book[id_].ruling)

    def quote(self, text: Text | None, font: Font = BODY) -> Span:
        """From the rulebook, without the clauses about roles that are not in the deck."""
        span, style = self.span(text, font), self.style
        if len(style.roles) == len(style.deck.roles):
            return span
        absent = (spec for role, spec in style.deck.roles.items() if role not in style.roles)
        names = "|".join(re.escape(style.words(spec.name)) for spec in absent)
        clauses = re.split("(?<=[.;]) ", span.text)
        kept = (clause for clause in clauses if not re.search(rf"(?<!\w)({names})(?!\w)", clause))
        return span._replace(text=re.sub(r"\s?;$", ".", " ".join(kept)))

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

    def zone_row(self, zone: Zone, *spans: Span) -> Block:
        name, radius = self.style.deck.zones[zone].name, self.em * 0.75

        def draw(pen: Pen) -> None:
            with pen.at(0, 0, scale=radius / SIGN_RADIUS):
                draw_zone_sign(pen, self.style, zone, self.style.line_ink)

        return self.row(draw, 2 * radius + 1.6, self.run_in(name), *spans)

    def diagrams(self, zone: Zone) -> Block:
        """A table for each number of players."""
        pitch = self.width / len(PLAYER_COUNTS)
        diameter = DIAGRAM_WIDTH
        scale = min(self.size / 10.5, pitch / diameter)
        palette = replace(self.style.palette(), strong=self.style.line_ink)

        def draw(pen: Pen) -> None:
            for index, players in enumerate(PLAYER_COUNTS):
                with pen.at((index + 0.5) * pitch, diameter * scale / 2):
                    draw_diagram(pen, self.style, zone, players, palette, scale)

        return Block(diameter * scale, draw, self.em * 0.2)

    def step(self, number: int, *spans: Span) -> Block:
        return self.row(partial(self._draw_number, number=number), self.em * 1.8, *spans)

    def heading(self, title: Text, index: int, aside: Text | None = None) -> Block:
        """On a band of one of the four colours, taken in turn; with low ink, over a line."""
        words = self.style.words(title)
        size = min(self.size * 1.35, (self.width - 4) / text_width(words, TITLE, 1))
        size = max(size, SMALLEST)
        band = Box(0, 0, self.width, size * POINT * 1.45)
        ink = self.style.palette(PLAIN_COLOURS[index % len(PLAIN_COLOURS)]).ink
        inset, letters = (0, self.style.text_ink) if self.style.low_ink else (2, readable_on(ink))
        baseline, remark = band.height * 0.73, self.span(aside).text

        def draw(pen: Pen) -> None:
            if self.style.low_ink:
                pen.stroke(line((0.1, band.bottom), (band.right - 0.1, band.bottom)), ink, 0.2)
            else:
                pen.shape(rounded(*band, band.height / 5), ink)
            pen.text((inset, baseline), words, TITLE, size, letters)
            pen.text((band.right - inset, baseline), remark, BOLD, self.size, letters, RIGHT)

        return Block(band.height + self.em * 0.12, draw, self.em * 0.9)

    def _draw_number(self, pen: Pen, number: int) -> None:
        palette = self.style.palette()
        pen.shape(circle(0, 0, self.em * 0.64), palette.sign, palette.line)
        ink = self.style.text_ink if self.style.low_ink else WHITE
        pen.label((0, 0), str(number), BOLD, self.size, ink)


Section = Callable[[Blocks], Column]


def fit_column(style: Style, section: Section, box: Box, sizes: Iterable[float]) -> Column | None:
    """The section in the first size that keeps it inside the box, if any does."""
    columns = (section(Blocks(style, size, box.width)) for size in sizes)
    return next((column for column in columns if column_height(column) <= box.height), None)
