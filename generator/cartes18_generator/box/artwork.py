"""What is printed on the panels of the box. The card shows through: only the town has ink."""

import math

from cartes18.rules.table import CARDS_TO_WIN
from cartes18.text.phrases import Catalogue
from cartes18_generator.art.emblems import draw_symbol
from cartes18_generator.art.town import draw_panorama
from cartes18_generator.box.net import Net
from cartes18_generator.cards.back import draw_title
from cartes18_generator.cards.role_end import draw_medallions
from cartes18_generator.cards.style import GAME, Style
from cartes18_generator.drawing.colours import GOLD, GREY, NIGHT, WHITE
from cartes18_generator.drawing.fonts import BODY, BOLD, SMALLEST, TITLE, font_for, text_width
from cartes18_generator.drawing.pen import CENTRE, Pen
from cartes18_generator.drawing.shapes import Box, circle, rounded, star
from cartes18_generator.drawing.typesetting import Span, set_text
from cartes18_generator.teaching.credits import CODE_HEIGHT, byline, codes, draw_codes, facts

say = Catalogue(__file__, "box")

_INSET = 4.0


def draw_artwork(pen: Pen, style: Style, net: Net) -> None:
    panels = net.panels
    _draw_front(pen, style, panels["front"].grown(-_INSET))
    _draw_back(pen, style, panels["back"].grown(-_INSET))
    for panel, angle in (("left", -90), ("right", 90), ("top", 180), ("bottom", 0)):
        with pen.at(*panels[panel].centre, angle):
            _draw_name(pen, style, (net.height if angle % 180 else net.width) - 6, net.depth)
    with pen.at(*panels["glue"].centre, 90):
        pen.label((0, 0), style.words(say("glue")), BODY, SMALLEST, GREY)


def _draw_name(pen: Pen, style: Style, length: float, depth: float) -> None:
    """Along an edge of the box. A title too long for it gives way to the deck's code."""
    code = style.deck.code or ""
    for name in (f"{style.title} · {code}" if code else style.title, code):
        font = font_for(name, TITLE)
        size = min(16, depth * 1.6, length / text_width(name or " ", font, 1))
        if size >= SMALLEST:
            pen.label((0, 0), name, font, size, style.line_ink)
            if (half := text_width(name, font, size) / 2) + 12 < length / 2:
                for x, (ink, symbol) in zip((-9, -4.5, 4.5, 9), style.marks.values(), strict=True):
                    draw_symbol(pen, x + math.copysign(half, x), 0, 2.8, symbol, ink)
            return


def _draw_front(pen: Pen, style: Style, area: Box) -> None:
    x, ink = area.centre[0], style.line_ink
    town = Box(area.left, area.bottom - 33, area.width, 26)
    if style.deck.title:
        role, palette = next(iter(style.roles.items()))
        draw_medallions(pen, style, {role: palette}, Box(x - 13, area.top + 4, 26, 26))
        draw_title(pen, style, Box(area.left, area.top + 31, area.width, 16), 34, ink)
    else:
        number, word = GAME.split()
        y = area.top + 18.5
        pen.shape(star(x, y, 15, 13, 24), None if style.low_ink else GOLD, GOLD, 0.6)
        pen.shape(circle(x, y, 11.4), WHITE, ink, 0.4)
        pen.label((x, y), number, TITLE, 42, ink)
        pen.text((x, town.top - 3.4), word, TITLE, 38, ink, CENTRE)
    with pen.inside(rounded(*town, 2)):
        draw_panorama(pen, town, style.palettes, 1.15)
    words = set_text([Span(style.words(facts(style)), BOLD)], 8, area.width)
    words.draw_centred(pen, Box(area.left, town.bottom + 1, area.width, 7), NIGHT)


def _draw_back(pen: Pen, style: Style, area: Box) -> None:
    """From the top down and from the foot up. The characters get what is left."""
    x, bottom = area.centre[0], area.bottom
    draw_title(pen, style, area._replace(height=10), 20, style.line_ink)
    blurb = set_text([Span(style.words(say("blurb", count=CARDS_TO_WIN)))], 8.5, area.width - 2)
    blurb.draw(pen, x, area.top + 10.5, align=CENTRE)
    if credit := byline(style.deck):
        words = set_text([Span(style.words(credit))], SMALLEST, area.width, break_words=True)
        bottom -= words.height
        words.draw(pen, x, bottom, align=CENTRE)
    if codes(style):
        bottom -= CODE_HEIGHT + 1
        draw_codes(pen, style, (x, bottom + CODE_HEIGHT / 2))
    top = area.top + 12 + blurb.height
    draw_medallions(pen, style, style.roles, Box(area.left, top, area.width, bottom - top - 2))
