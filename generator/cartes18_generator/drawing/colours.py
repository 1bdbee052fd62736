"""Colours as `#RRGGBB`. Tints are mixed, never transparent, so every printer shows the same."""

import colorsys
import math
import operator
from functools import cache

Ink = str

WHITE = "#FFFFFF"
BLACK = "#000000"
NIGHT = "#1E2238"
CREAM = "#FFF8E8"
GOLD = "#F4C552"
GREY = "#5F6373"

_READABLE = 4.6  # WCAG asks for 4.5.
_SRGB_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


@cache
def channels(ink: Ink) -> tuple[float, ...]:
    return tuple(byte / 255 for byte in bytes.fromhex(ink[1:]))


@cache
def mix(ink: Ink, other: Ink, share: float) -> Ink:
    """The ink with a share, from 0 to 1, of the other."""
    pairs = zip(channels(ink), channels(other), strict=True)
    return _written(*(a + (b - a) * share for a, b in pairs))


def lightened(ink: Ink, share: float) -> Ink:
    """A tint that stays fresh, where mixing in white would grey it."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*channels(ink))
    if 0.2 < hue < 0.5:  # Pale greens look fluorescent.
        saturation *= 1 - share / 2
    return _written(*colorsys.hls_to_rgb(hue, lightness + (1 - lightness) * share, saturation))


def contrast(one: Ink, other: Ink) -> float:
    """WCAG's contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def distance(one: Ink, other: Ink) -> float:
    """How different two inks look, in CIELAB: black and white are 100 apart."""
    return math.dist(_lab(one), _lab(other))


@cache
def readable_on(background: Ink) -> Ink:
    """An ink for text on this background."""
    inks = (WHITE, NIGHT, BLACK)
    return max(inks, key=lambda ink: min(contrast(ink, background), _READABLE))


@cache
def darkened_for(ink: Ink, background: Ink) -> Ink:
    """The ink, made just dark enough to be read on a light background."""
    shades = (mix(ink, NIGHT, step / 20) for step in range(20))
    return next((shade for shade in shades if contrast(shade, background) >= _READABLE), NIGHT)


def _written(*values: float) -> Ink:
    return "#" + bytes(round(255 * value) for value in values).hex().upper()


def _luminance(ink: Ink) -> float:
    return _xyz(ink)[1]


@cache
def _xyz(ink: Ink) -> list[float]:
    """CIE's three coordinates, each 1 for white."""
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(ink)]
    return [sum(map(operator.mul, row, linear)) for row in _SRGB_TO_XYZ]


def _lab(ink: Ink) -> tuple[float, float, float]:
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in _xyz(ink))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
