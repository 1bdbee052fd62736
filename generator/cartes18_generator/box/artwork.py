"""What is printed on the panels of the box."""

import math

from cartes18.deck.model import PLAYER_COUNTS
from cartes18.text.phrases import Catalogue
from cartes18_generator.art.emblems import draw_symbol
from cartes18_generator.art.town import draw_panorama
from cartes18_generator.box.net import Net
from cartes18_generator.cards.back import draw_title
from cartes18_generator.cards.role_end import draw_medallion
from cartes18_generator.cards.style import GAME, Style
from cartes18_generator.drawing.colours import CREAM, GOLD, GREY, NIGHT, WHITE, Ink, readable_on
from cartes18_generator.drawing.fonts import BODY, BOLD, SMALLEST, TITLE, font_for, text_width
from cartes18_generator.drawing.pen import CENTRE, Pen
from cartes18_generator.drawing.shapes import Box, circle, rectangle
from cartes18_generator.drawing.typesetting import Span, set_text

say = Catalogue(__file__, "box")

BLEED = 1.5


def draw_artwork(pen: Pen, style: Style, net: Net) -> None:
    panels = net.panels
    if not style.low_ink:
        pen.shape(net.outline, NIGHT, NIGHT, 2 * BLEED)
    _draw_front(pen, style, panels["front"])
    _draw_back(pen, style, panels["back"])
    for panel, angle in (("left", -90), ("right", 90), ("top", 180), ("bottom", 0)):
        with pen.at(*panels[panel].centre, angle):
            _draw_name(pen, style, (net.height if angle % 180 else net.width) - 6, net.depth)
    glue = panels["glue"]
    pen.shape(
        rectangle(glue.left + 0.6, glue.top - BLEED, glue.width + BLEED, glue.height + 3), WHITE
    )
    with pen.at(*glue.centre, 90):
        pen.label((0, 0), style.words(say("glue")), BODY, SMALLEST, GREY)


def _draw_name(pen: Pen, style: Style, length: float, depth: float) -> None:
    """Along an edge of the box. A title too long for it gives way to the deck's code."""
    code = style.deck.code or ""
    for name in (f"{style.title} · {code}" if code else style.title, code):
        font = font_for(name, TITLE)
        size = min(16, depth * 1.6, length / text_width(name or " ", font, 1))
        if size >= SMALLEST:
            pen.label((0, 0), name, font, size, _trim(style))
            return


def _trim(style: Style) -> Ink:
    return NIGHT if style.low_ink else GOLD


def _draw_front(pen: Pen, style: Style, panel: Box) -> None:
    x, ink = panel.centre[0], NIGHT if style.low_ink else CREAM
    sky = Box(panel.left, panel.top - BLEED, panel.width, panel.height * 0.68)
    draw_panorama(pen, sky, style.palettes, 1.15)
    y = panel.top + 24
    pen.shape(circle(x, y, 14.5), WHITE if style.low_ink else NIGHT)
    pen.stroke(circle(x, y, 13.4), _trim(style), 0.6)
    if style.deck.title:
        role, palette = next(iter(style.roles.items()))
        draw_medallion(pen, style, role, (x, y), 12.4, palette)
        draw_title(pen, style, Box(panel.left + 4, sky.bottom + 1.5, panel.width - 8, 14), 34, ink)
    else:
        number, word = GAME.split()
        pen.label((x, y), number, TITLE, 50, _trim(style))
        pen.text((x, sky.bottom + 13.5), word, TITLE, 38, ink, CENTRE)
    for index, (colour, symbol) in enumerate(style.marks.values()):
        centre = (x + (index - 1.5) * 6.4, sky.bottom + 19.2)
        pen.shape(circle(*centre, 2.4), colour)
        draw_symbol(pen, *centre, 2.7, symbol, readable_on(colour))
    players = say("players", low=PLAYER_COUNTS[0], high=PLAYER_COUNTS[-1])
    pen.text((x, panel.bottom - 4.2), style.words(players), BOLD, 9, ink, CENTRE)


def _draw_back(pen: Pen, style: Style, panel: Box) -> None:
    x, ink = panel.centre[0], NIGHT if style.low_ink else CREAM
    draw_title(
        pen, style, Box(panel.left + 4, panel.top + 4, panel.width - 8, 11), 20, _trim(style)
    )
    blurb = set_text([Span(style.words(say("blurb")))], 9.5, panel.width - 11, 1.25)
    blurb.draw_centred(pen, Box(panel.left, panel.top + 15, panel.width, 28), ink)
    columns = math.ceil(len(style.roles) / 2)
    pitch = min(19, 57 / columns)
    for index, (role, palette) in enumerate(style.roles.items()):
        row, column = divmod(index, columns)
        centre = (x + (column - (columns - 1) / 2) * pitch, panel.bottom - 35 + row * 19.5)
        draw_medallion(pen, style, role, centre, 0.44 * pitch, palette)
