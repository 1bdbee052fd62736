"""Whom a zone reaches, on a table seen from above: you at the bottom, your left on the left."""

from functools import cache

from cartes18.deck.model import PLAYER_COUNTS, Zone
from cartes18.text.phrases import Catalogue
from cartes18_generator.art.palette import Palette
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import GREY, NIGHT, WHITE, Ink, mix
from cartes18_generator.drawing.fonts import BODY, BOLD, SMALLEST, text_width
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Box, Outline, around, circle, path, polygon, rounded

say = Catalogue(__file__, "face")

# More players get a larger table, so that the seats stay as far apart.
ORBITS = {3: 4.9, 4: 5.1, 5: 5.7, 6: 6.7}
REACHED_SEAT = 1.7
SIGN_RADIUS = 2.5

_OTHER_SEAT = 1.0
_PAWN = path(
    "M-1.9 1.7 C-1.9 0.5 -1.5 -0.1 -0.75 -0.4 C-1.7 -1.2 -1.1 -2.3 0 -2.3"
    "C1.1 -2.3 1.7 -1.2 0.75 -0.4 C1.5 -0.1 1.9 0.5 1.9 1.7 Z"
)


def draw_diagram(
    pen: Pen, style: Style, zone: Zone, players: int, palette: Palette, scale: float = 1
) -> None:
    """The diagram round the origin. Its text does not shrink below what can be read."""
    reached, orbit = style.deck.seats(zone, players), ORBITS[players]
    with pen.at(0, 0, scale=scale):
        pen.shape(circle(0, 0, orbit - 1.2), palette.table, palette.line, 0.12)
        dark, hollow = _seats(players, reached)
        pen.shape(dark, palette.strong, palette.strong)
        pen.shape(hollow, WHITE, palette.strong)
        with pen.at(0, orbit):
            pen.shape(_PAWN, palette.strong if 0 in reached else WHITE, palette.strong)
    pen.label((0, 0), str(players), BOLD, max(SMALLEST, scale * (7 + players)))
    if not reached:
        nobody = style.words(say("nobody"))
        width = text_width(nobody, BODY, SMALLEST) + 1.6
        tag = Box(-width / 2, max(-3.9 * scale - 3, -8.2 * scale), width, 3)
        pen.shape(rounded(*tag, 1.2), WHITE, palette.strong)
        pen.label((0, tag.centre[1] - 0.25), nobody, BODY, SMALLEST, NIGHT)


def draw_zone_sign(pen: Pen, style: Style, zone: Zone, ink: Ink) -> None:
    """A ring round the origin, dark on the sides that the zone reaches at the largest table."""
    pen.shape(circle(0, 0, SIGN_RADIUS), WHITE, mix(ink, WHITE, 0.35), 0.18)
    pen.shape("".join(map(_sector, style.deck.seats(zone, PLAYER_COUNTS[-1]))), ink, ink, 0.18)
    pen.shape(circle(0, 0, 1.3), WHITE, ink, 0.18)


def draw_key(pen: Pen, style: Style, x: float, y: float, palette: Palette) -> None:
    """What the pawn and a dark seat mean, centred on x, y."""
    labels = [style.words(say("you")), style.words(say("reached"))]
    widths = [text_width(label, BODY, SMALLEST) + 3.1 for label in labels]
    left = x - (sum(widths) + 1.6) / 2
    for label, width, you in zip(labels, widths, (True, False), strict=True):
        with pen.at(left + 1.2, y + 0.2 * you, scale=0.6):
            seat = _PAWN if you else circle(0, 0, REACHED_SEAT)
            pen.shape(seat, WHITE if you else palette.strong, palette.strong)
        pen.text((left + 3.1, y + 0.7), label, BODY, SMALLEST, GREY)
        left += width + 1.6


@cache
def _sector(seat: int) -> Outline:
    angles = (180 + 360 / PLAYER_COUNTS[-1] * (seat + part / 5 - 0.5) for part in range(6))
    return polygon([(0, 0), *(around(0, 0, SIGN_RADIUS, angle) for angle in angles)])


@cache
def _seats(players: int, reached: tuple[int, ...]) -> tuple[Outline, Outline]:
    """Of the others: large where they are reached and small where not, to tell from afar."""
    centres = {
        seat: around(0, 0, ORBITS[players], 180 + 360 * seat / players)
        for seat in range(1, players)
    }
    return (
        "".join(circle(*at, REACHED_SEAT) for seat, at in centres.items() if seat in reached),
        "".join(circle(*at, _OTHER_SEAT) for seat, at in centres.items() if seat not in reached),
    )
