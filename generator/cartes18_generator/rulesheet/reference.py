"""What the reference page says: the rulebook's rules and short rulings, with pictures."""

from collections.abc import Iterator

from cartes18.deck.model import Zone
from cartes18.rulebook.article import Article, Setting
from cartes18.rulebook.book import ZONES_BY_ID
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import NO_BREAK
from cartes18_generator.cards.diagram import draw_key
from cartes18_generator.drawing.flow import Block, Column
from cartes18_generator.drawing.fonts import BODY, BOLD
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.typesetting import Span
from cartes18_generator.teaching.blocks import Blocks
from cartes18_generator.teaching.sections import zoneless

say = Catalogue(__file__, "rulesheet")

_MARK = "◆"
_RULING_INK, _THRIFTY_RULING_INK = "#34508F", "#5673B8"
_LEFT_OUT = ("card-location",)  # It is about checking a game on a computer.


def reference_sections(blocks: Blocks) -> Iterator[Column]:
    style = blocks.style
    for index, topic in enumerate(style.book.topics):
        column = [block for article in topic.articles for block in _article(blocks, article)]
        if topic.id == "zones":
            column += [_key(blocks), blocks.text(_ruling(blocks, say("seats")))]
        yield [blocks.heading(topic.title, index), *column]
    settings = (Setting(*setting).summary for setting in vars(style.rules).items())
    lines = (blocks.text(_ruling(blocks, say("sentence", text=text))) for text in settings)
    yield [blocks.heading(say("house-rules"), len(style.book.topics)), *lines]


def legend(blocks: Blocks) -> list[Span]:
    code = blocks.style.deck.code
    spans = [blocks.span(say("legend-rule")), _ruling(blocks, say("legend-ruling"))]
    return [*spans, blocks.span(say("code", code=code), BOLD)] if code else spans


def _article(blocks: Blocks, article: Article) -> Column:
    style = blocks.style
    spans = [blocks.quote(article.rule)]
    if zone := ZONES_BY_ID.get(article.id):
        return [_zone(blocks, zone, spans[0])]
    if article.ruling:
        spans.append(_ruling(blocks, article.ruling))
    if article.id in style.roles:
        return [blocks.role_row(article.id, blocks.size * (0.5 if style.low_ink else 0.62), *spans)]
    if article.id in style.deck.roles or article.id in _LEFT_OUT:
        return []
    if article.id == "zoneless" and spans[0] != blocks.span(article.rule):
        return zoneless(blocks)  # The deck lacks a role that the article names.
    if article.id == "sides":
        reading = say("our-ends" if style.rules.cards_have_ends else "our-couples")
        spans.append(Span(style.words(reading), BOLD, spans[-1].ink))
    column = [blocks.text(blocks.run_in(article.title), *spans)]
    example = blocks.quote(article.example)
    if article.id == "couple" and example == blocks.span(article.example):
        column.append(blocks.text(blocks.run_in(say("example")), example))
    return column


def _ruling(blocks: Blocks, text: Text) -> Span:
    ink = _THRIFTY_RULING_INK if blocks.style.low_ink else _RULING_INK
    words = blocks.quote(text).text
    return Span(words and _MARK + NO_BREAK + words, BODY, ink)


def _zone(blocks: Blocks, zone: Zone, rule: Span) -> Block:
    row, diagrams = blocks.zone_row(zone, rule), blocks.diagrams(zone)

    def draw(pen: Pen) -> None:
        row.draw(pen)
        with pen.at(0, row.height + 0.4):
            diagrams.draw(pen)

    return Block(row.height + 0.4 + diagrams.height, draw, row.space_above * 1.3)


def _key(blocks: Blocks) -> Block:
    def draw(pen: Pen) -> None:
        draw_key(pen, blocks.style, blocks.width / 2, 1.5, blocks.style.palette())

    return Block(3, draw, blocks.em / 3)
