"""What the rule sheet says: the rulebook's rules and short rulings, with pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from cartes18.deck.loading import load_deck
from cartes18.deck.model import PLAIN_COLOURS, PLAYER_COUNTS, Zone
from cartes18.rulebook.article import Article, Setting
from cartes18.rulebook.book import ZONES_BY_ID, Rulebook
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import NO_BREAK
from generator.art.emblems import draw_emblem
from generator.cards.diagram import DIAMETER, draw_diagram, draw_key
from generator.cards.face import draw_cut_out, draw_face
from generator.cards.style import Style
from generator.drawing.flow import Block, text_block
from generator.drawing.fonts import BODY, BOLD, POINT, TITLE, text_width
from generator.drawing.pen import Pen
from generator.drawing.shapes import line
from generator.drawing.typesetting import Paragraph, Span, set_text

say = Catalogue(__file__, "rulesheet")

RULING_MARK = "◆"
RULING_INK = "#34508F"
LEFT_OUT = ("card-location",)  # It is about checking a game on a computer.

_LEADING = 1.13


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
        if entry.id in self.style.deck.roles:
            if entry.id in self.style.roles:
                yield self._role(entry)
        elif entry.id in ZONES_BY_ID:
            yield self._zone(entry, ZONES_BY_ID[entry.id])
        elif entry.id not in LEFT_OUT:
            spans = self._spans(entry.title, entry.rule, entry.ruling)
            if entry.id == "sides":
                reading = say("our-ends" if self.style.rules.cards_have_ends else "our-couples")
                spans.append(Span(self.style.words(reading), BOLD, RULING_INK))
            yield self._text(spans)
            if entry.id == "sides":
                yield from self._example()

    def _spans(self, title: Text, rule: Text | None, ruling: Text | None) -> list[Span]:
        spans = [self.style.run_in(title)]
        spans += [Span(self.style.words(rule))] if rule else []
        return spans + ([self._ruling(ruling)] if ruling else [])

    def _ruling(self, text: Text) -> Span:
        return Span(RULING_MARK + NO_BREAK + self.style.words(text), BODY, RULING_INK)

    def _set(self, spans: Sequence[Span], indent: float = 0) -> Paragraph:
        return set_text(spans, self.size, self.width - indent, _LEADING, break_words=True)

    def _text(self, spans: Sequence[Span]) -> Block:
        return text_block(self._set(spans), self._space)

    def _heading(self, title: Text, index: int) -> Block:
        words = self.style.words(title)
        size = min(self.size * 1.5, self.width / text_width(words, TITLE, 1))
        height = size * POINT * 1.15
        ink = self.style.palette(PLAIN_COLOURS[index % len(PLAIN_COLOURS)]).accent

        def draw(pen: Pen) -> None:
            pen.text((0, height * 0.66), words, TITLE, size)
            pen.stroke(line((0.25, height), (self.width - 0.25, height)), ink, 0.5)

        return Block(height + 0.4, draw, self._space * 3)

    def _role(self, entry: Article) -> Block:
        role = entry.id
        title = self._name(self.style.deck.roles[role].name, load_deck().roles[role].name)
        radius = self.size * 0.74
        text = self._set(self._spans(title, entry.rule, entry.ruling), 2 * radius + 1)
        accent = self.style.roles[role].accent
        emblem = partial(draw_emblem, x=0, y=0, radius=radius, role=role, accent=accent)
        return text_block(text, self._space * 1.3, emblem, 2 * radius + 1)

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

    def _example(self) -> Iterator[Block]:
        """The rulebook's example, under two cards that bear the role and the zone it names."""
        style, example = self.style, self.book["couple"].example
        words = style.words(example) if example else ""
        cards, roles, zones = style.deck.cards, style.deck.roles, style.deck.zones
        role = next((c for c in cards[::-1] if style.words(roles[c.role].name) in words), None)
        zone = next((c for c in cards if style.words(zones[c.zone].name) in words), None)

        if not (role and zone):
            return
        laid = ((role, -15, 0), (zone, 15, 180 * style.rules.cards_have_ends))

        def draw(pen: Pen) -> None:
            pen.label((self.width / 2, 15), "+", BOLD, 20)
            for card, x, angle in laid:
                with pen.at(self.width / 2 + x, 15, angle):
                    draw_cut_out(pen, partial(draw_face, style=style, card=card), 0.34)

        yield Block(30, draw, self._space * 1.5)
        yield self._text(self._spans(say("example"), example, None))

    def _draw_key(self, pen: Pen) -> None:
        draw_key(pen, self.style, self.width / 2, 1.5, self.style.palette())
