"""Colours for terminals that have only 256, where Rich's own rounding turns a red into brown."""

import math
from functools import cache, lru_cache

from rich.color import Color as RichColor
from rich.color import ColorType
from rich.segment import Segment
from rich.style import Style
from textual.color import Color, Lab, rgb_to_lab
from textual.filter import LineFilter

_FIXED_COLOURS = range(16, 256)  # The first sixteen depend on the terminal's theme.


class NearestColours(LineFilter):
    """Replaces each colour by the one of the 256 that looks most like it."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _restyled(style), code) for text, style, code in segments]


@lru_cache(maxsize=1024)
def _restyled(style: Style) -> Style:
    return style + Style(color=nearest(style.color), bgcolor=nearest(style.bgcolor))


@cache
def nearest(colour: RichColor | None) -> RichColor | None:
    if colour is None or colour.type != ColorType.TRUECOLOR:
        return colour
    candidates = map(RichColor.from_ansi, _FIXED_COLOURS)
    return min(candidates, key=lambda each: math.dist(_lab(each), _lab(colour)))


@cache
def _lab(colour: RichColor) -> Lab:
    return rgb_to_lab(Color.from_rich_color(colour))
