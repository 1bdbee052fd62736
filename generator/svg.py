"""The printed cards and their pictures as SVG, for a page. Needs neither ReportLab nor Pillow.

    card_svg(Style(load_deck(), "fr"), card)

Each call gives its ids a new prefix, so any results can be inlined together. Pass `id_prefix`
for the same text every time. A page that shows many cards inlines `sprite_svg` once instead.
"""

from collections.abc import Callable
from functools import partial
from itertools import count

from cartes18.deck.model import WILD, Card, Colour, Role
from generator.art.town import draw_panorama
from generator.cards.back import draw_back
from generator.cards.face import draw_cut_out, draw_face
from generator.cards.geometry import CARD
from generator.cards.role_end import draw_role_picture
from generator.cards.style import Style
from generator.drawing.pen import Pen
from generator.drawing.shapes import Box
from generator.drawing.svg_pen import SvgPen

EMBLEM = Box(0, 0, 100, 100)
SKYLINE = Box(0, 0, 180, 20)

_Drawing = Callable[[Pen], None]
_calls = count()


def card_svg(style: Style, card: Card, id_prefix: str | None = None) -> str:
    """A card's face, role end up, cut out with round corners."""
    face = partial(_draw_card, style=style, card=card)
    return _image(face, CARD, id_prefix, style.describe(card))


def back_svg(style: Style, id_prefix: str | None = None) -> str:
    return _image(partial(_draw_card, style=style, card=None), CARD, id_prefix)


def emblem_svg(
    style: Style, role: Role, colour: Colour = WILD, id_prefix: str | None = None
) -> str:
    """A role's emblem, as it is on the cards of one colour."""
    return _image(partial(_draw_emblem, style=style, role=role, colour=colour), EMBLEM, id_prefix)


def skyline_svg(style: Style, view: Box = SKYLINE, id_prefix: str | None = None) -> str:
    """The four streets side by side. The roofs take the lowest 17 units of the view."""
    return _image(partial(draw_panorama, box=view, palettes=style.palettes), view, id_prefix)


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
            _draw_emblem(pen, style, role, WILD)
    with pen.named("skyline"):
        draw_panorama(pen, SKYLINE, style.palettes)
    return pen.finish_sprite()


def _image(draw: _Drawing, view: Box, id_prefix: str | None, label: str = "") -> str:
    pen = SvgPen(f"svg{next(_calls)}-" if id_prefix is None else id_prefix)
    draw(pen)
    return pen.finish(view, label)


def _draw_card(pen: Pen, style: Style, card: Card | None) -> None:
    draw = partial(draw_face, style=style, card=card) if card else partial(draw_back, style=style)
    with pen.at(*CARD.centre):
        draw_cut_out(pen, draw)


def _draw_emblem(pen: Pen, style: Style, role: Role, colour: Colour) -> None:
    draw_role_picture(pen, style, role, EMBLEM.centre, EMBLEM.width / 2, style.palette(colour))
