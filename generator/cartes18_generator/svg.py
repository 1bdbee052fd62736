"""The printed cards and their pictures as SVG, for a page. Needs neither ReportLab nor Pillow."""

from collections.abc import Iterable
from functools import partial

from cartes18.deck.model import WILD, Card
from cartes18_generator.art.town import draw_panorama
from cartes18_generator.cards.back import draw_back
from cartes18_generator.cards.face import draw_cut_out, draw_face
from cartes18_generator.cards.geometry import CARD
from cartes18_generator.cards.role_end import draw_role_picture
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Box
from cartes18_generator.drawing.svg_pen import SvgPen

_EMBLEM = Box(0, 0, 100, 100)
_SKYLINE = Box(0, 0, 180, 20)


def sprite_svg(style: Style, id_prefix: str = "") -> str:
    """Defines `card-N` for each card, `card-back`, `emblem-ROLE` and `skyline`, sharing parts.

    Show one with `<svg viewBox="0 0 63 88"><use href="#card-3"/></svg>`.
    """
    pen = SvgPen(id_prefix)
    for card in style.deck.cards:
        with pen.named(f"card-{card.number}"):
            _draw_card(pen, style, card)
    with pen.named("card-back"):
        _draw_card(pen, style, None)
    for role in style.roles:
        with pen.named(f"emblem-{role}"):
            draw_role_picture(
                pen, style, role, _EMBLEM.centre, _EMBLEM.width / 2, style.palette(WILD)
            )
    with pen.named("skyline"):
        draw_panorama(pen, _SKYLINE, style.palettes)
    return pen.finish()


def cards_svg(style: Style, cards: Iterable[Card], id_prefix: str) -> str:
    """Like `sprite_svg`, with only these cards."""
    pen = SvgPen(id_prefix)
    for card in cards:
        with pen.named(f"card-{card.number}"):
            _draw_card(pen, style, card)
    return pen.finish()


def _draw_card(pen: Pen, style: Style, card: Card | None) -> None:
    draw = partial(draw_face, style=style, card=card) if card else partial(draw_back, style=style)
    with pen.at(*CARD.centre):
        draw_cut_out(pen, draw)
