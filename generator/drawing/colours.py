"""Colours as `#RRGGBB`. Tints are mixed, never transparent, so every printer shows the same."""

import colorsys
from functools import cache

Ink = str

WHITE = "#FFFFFF"
BLACK = "#000000"
NIGHT = "#1E2238"
CREAM = "#FFF8E8"
GOLD = "#F4C552"
GREY = "#5F6373"

_READABLE = 4.6  # WCAG asks for 4.5.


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
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in channels(ink)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
