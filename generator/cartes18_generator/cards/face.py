"""The face of a card. Every sheet and every image gets it from `draw_face`."""

from collections.abc import Callable

from cartes18.deck.model import WILD, Card, Colour
from cartes18_generator.art.town import draw_rays
from cartes18_generator.cards.banner import draw_banner
from cartes18_generator.cards.geometry import (
    BORDER,
    CARD,
    CORNER_RADIUS,
    HEIGHT,
    LARGEST_BLEED,
    WIDTH,
)
from cartes18_generator.cards.role_end import SUN, draw_role_end
from cartes18_generator.cards.style import Style
from cartes18_generator.cards.zone_end import draw_zone_end
from cartes18_generator.drawing.fonts import SMALLEST
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import rectangle, rounded


def draw_face(pen: Pen, style: Style, card: Card) -> None:
    """Role end up. The background runs past the cut, for the caller to clip to its bleed."""
    _draw_background(pen, style, card.colour)
    draw_role_end(pen, style, card)
    draw_zone_end(pen, style, card.colour, card.zone)
    draw_banner(pen, style, card, on_paper=False)
    with pen.at(WIDTH, HEIGHT, 180):
        draw_banner(pen, style, card, on_paper=True)


def draw_cut_out(pen: Pen, draw: Callable[[Pen], None], scale: float = 1) -> None:
    """A card with round corners, centred on the origin. Its small print becomes strokes."""
    outline = rounded(*CARD, CORNER_RADIUS)
    pen.smallest_text = SMALLEST / scale
    with pen.at(-scale * WIDTH / 2, -scale * HEIGHT / 2, scale=scale), pen.inside(outline):
        draw(pen)
    pen.smallest_text = 0


def _draw_background(pen: Pen, style: Style, colour: Colour) -> None:
    palette = style.palette(colour)
    if not style.low_ink:
        pen.shape(rectangle(*CARD.grown(LARGEST_BLEED)), palette.ink)
    if colour == WILD and not style.low_ink:
        with pen.at(*SUN):
            draw_rays(pen, style.inks, 24, HEIGHT + 2 * LARGEST_BLEED)
    if style.low_ink:
        inks = style.inks if colour == WILD else [palette.ink]
        for index, ink in enumerate(inks):
            band = HEIGHT / len(inks)
            with pen.inside(rectangle(0, index * band, WIDTH, band)):
                pen.stroke(rounded(*CARD.grown(-BORDER), 2.2), ink, 0.25)
