"""What the rule sheet says: the rulebook's rules and short rulings, with pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from cartes18.deck.loading import load_deck
from cartes18.deck.model import PLAYER_COUNTS, Role, Zone
from cartes18.rulebook.article import Article, Setting
from cartes18.rulebook.book import ZONES_BY_ID, Rulebook
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import NO_BREAK
from generator.art.emblems import draw_emblem
from generator.art.seats import DIAMETER
from generator.cards.style import Style
from generator.cards.zone_end import draw_diagram, draw_key
from generator.drawing.fonts import BODY, BOLD, POINT, TITLE, text_width
from generator.drawing.pen import Pen
from generator.drawing.shapes import line
from generator.drawing.typesetting import Paragraph, Span, set_text
from generator.rulesheet.example import EXAMPLE_HEIGHT, draw_example
from generator.rulesheet.flow import Block

say = Catalogue(__file__, "rulesheet")

RULING_MARK = "◆"
RULING_INK = "#34508F"
LEFT_OUT = ("card-location",)  # It is about checking a game on a computer.

_LEADING = 1.13
_ROLES = list(load_deck().roles)


@dataclass(frozen=True)
class Content:
    """The sheet's blocks, for one size of text and one width of column."""

    style: Style
    book: Rulebook
    size: float
    width: float

    def sections(self) -> Iterator[list[Block]]:
        for index, topic in enumerate(self.book.topics):
            blocks = [block for entry in topic.entries for block in self._entry(entry)]
            if topic.id == "zones":
                blocks.append(Block(3, self._draw_key, self._space))
                blocks.append(self._text([self._ruling(say("seats"))]))
            yield [self._heading(topic.title, index), *blocks]
        settings = (Setting(*setting).summary for setting in vars(self.style.rules).items())
        lines = (self._text([self._ruling(say("sentence", text=text))]) for text in settings)
        yield [self._heading(say("house-rules"), len(self.book.topics)), *lines]

    @property
    def _space(self) -> float:
        return self.size * POINT * 0.36

    def _entry(self, entry: Article) -> Iterator[Block]:
        if entry.id in _ROLES:
            yield self._role(entry, entry.id)
        elif entry.id in ZONES_BY_ID:
            yield self._zone(entry, ZONES_BY_ID[entry.id])
        elif entry.id not in LEFT_OUT:
            spans = self._spans(entry.title, entry.rule, entry.ruling)
            if entry.id == "sides":
                reading = say("our-ends" if self.style.rules.cards_have_ends else "our-couples")
                spans.append(Span(self.style.words(reading), BOLD, RULING_INK))
            yield self._text(spans)
            if entry.id == "sides":
                yield self._example()

    def _spans(self, title: Text, rule: Text | None, ruling: Text | None) -> list[Span]:
        spans = [Span(self.style.words(say("sentence", text=title)), BOLD)]
        spans += [Span(self.style.words(rule))] if rule else []
        return spans + ([self._ruling(ruling)] if ruling else [])

    def _ruling(self, text: Text) -> Span:
        return Span(RULING_MARK + NO_BREAK + self.style.words(text), BODY, RULING_INK)

    def _set(self, spans: Sequence[Span], indent: float = 0) -> Paragraph:
        return set_text(spans, self.size, self.width - indent, _LEADING, break_words=True)

    def _text(self, spans: Sequence[Span]) -> Block:
        text = self._set(spans)
        return Block(text.height, partial(text.draw, x=0, top=0), self._space)

    def _heading(self, title: Text, index: int) -> Block:
        words = self.style.words(title)
        size = min(self.size * 1.5, self.width / text_width(words, TITLE, 1))
        height = size * POINT * 1.15

        def draw(pen: Pen) -> None:
            pen.text(0, height * 0.66, words, TITLE, size)
            pen.stroke(
                line((0.25, height), (self.width - 0.25, height)), self.style.accent(index), 0.5
            )

        return Block(height + 0.4, draw, self._space * 3)

    def _role(self, entry: Article, role: Role) -> Block:
        title = self._name(self.style.deck.roles[role].name, load_deck().roles[role].name)
        radius = self.size * 0.74
        text = self._set(self._spans(title, entry.rule, entry.ruling), 2 * radius + 1)
        height = max(text.height, 1.8 * radius)

        def draw(pen: Pen) -> None:
            draw_emblem(
                pen, radius - 0.3, height / 2, radius, role, self.style.accent(_ROLES.index(role))
            )
            text.draw(pen, 2 * radius + 1, (height - text.height) / 2)

        return Block(height, draw, self._space * 1.3)

    def _zone(self, entry: Article, zone: Zone) -> Block:
        title = self._name(self.style.deck.zones[zone].name, load_deck().zones[zone].name)
        text = self._set(self._spans(title, entry.rule, None))
        pitch = self.width / len(PLAYER_COUNTS)
        scale = min(self.size / 9.6, pitch / (DIAMETER + 1.5))

        def draw(pen: Pen) -> None:
            text.draw(pen, 0, 0)
            for index, players in enumerate(PLAYER_COUNTS):
                with pen.at((index + 0.5) * pitch, text.height + 0.4 + DIAMETER * scale / 2):
                    draw_diagram(pen, self.style, zone, players, self.style.palette(), scale)

        return Block(text.height + 0.4 + DIAMETER * scale, draw, self._space * 1.3)

    def _name(self, name: Text, standard: Text) -> Text:
        """The other rules speak of the standard name, so a new one comes with it."""
        same = self.style.words(name) == self.style.words(standard)
        return name if same else say("renamed", name=name, standard=standard)

    def _example(self) -> Block:
        caption = self._set(self._spans(say("example"), self.book["couple"].example, None))

        def draw(pen: Pen) -> None:
            with pen.at(self.width / 2, 0):
                draw_example(pen, self.style)
            caption.draw(pen, 0, EXAMPLE_HEIGHT + 1)

        return Block(EXAMPLE_HEIGHT + 1 + caption.height, draw, self._space * 1.5)

    def _draw_key(self, pen: Pen) -> None:
        draw_key(pen, self.style, self.width / 2, 1.5, self.style.palette())
