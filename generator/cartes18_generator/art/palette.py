"""All the tones of a card, from its one ink."""

from dataclasses import dataclass
from functools import cache

from cartes18_generator.drawing.colours import (
    CREAM,
    NIGHT,
    WHITE,
    Ink,
    channels,
    darkened_for,
    lightened,
    mix,
    readable_on,
)

_AMBER = "#B8500A"
_SOOT = "#0A0614"


@dataclass(frozen=True)
class Palette:
    """The tones in which one colour of card is drawn."""

    ink: Ink
    glow: Ink  # The rays in the sky.
    distance: Ink  # Roofs far away.
    wall: Ink
    side_wall: Ink
    roof: Ink
    ground: Ink  # Behind the role's name and text.
    paper: Ink  # Behind the diagrams.
    table: Ink
    strong: Ink  # Dark enough for text on the paper.
    line: Ink | None  # Low ink draws outlines where there would be areas.

    @property
    def accent(self) -> Ink:
        """For the coloured parts of a picture."""
        return self.roof if self.line else self.ink

    @property
    def sign(self) -> Ink:
        """Behind a heading."""
        return WHITE if self.line else self.strong


@cache
def palette_of(ink: Ink, low_ink: bool = False) -> Palette:
    light = readable_on(ink) != WHITE
    red, green, blue = channels(ink)
    # Yellow mixed with a dark ink turns to mud, so its shadows are warm instead.
    shadow = _AMBER if light and red > green > blue else _SOOT
    paper = WHITE if low_ink else mix(CREAM, WHITE, 0.35)
    strong = NIGHT if light else darkened_for(mix(ink, shadow, 0.2), paper)
    if low_ink:
        line = mix(ink, shadow, 0.3)
        roof = lightened(ink, 0.8)
        strong = mix(NIGHT, WHITE, 0.18) if light else strong
        return Palette(ink, WHITE, WHITE, WHITE, WHITE, roof, WHITE, paper, WHITE, strong, line)
    return Palette(
        ink=ink,
        glow=lightened(ink, 0.3 if shadow == _AMBER else 0.14),
        distance=mix(ink, shadow, 0.25),
        wall=mix(ink, CREAM, 0.94),
        side_wall=mix(lightened(ink, 0.55), CREAM, 0.25),
        roof=mix(ink, shadow, 0.85 if shadow == _AMBER else 0.58),
        ground=lightened(ink, 0.14) if light else mix(ink, shadow, 0.16),
        paper=paper,
        table=lightened(ink, 0.5 if shadow == _AMBER else 0.72),
        strong=strong,
        line=None,
    )
