"""The characters of the standard roles: busts round the origin, within a radius of 50.

Each wears the colour of its card, and has a hat of its own shape, to be known by in a corner.
"""

from collections.abc import Callable

from cartes18.deck.model import Role
from cartes18_generator.drawing.colours import GOLD, NIGHT, WHITE, Ink, mix
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import (
    Outline,
    circle,
    ellipse,
    path,
    rectangle,
    rounded,
    star,
)

_LINE = 2.3
_STEEL = "#C9CFDB"
_FAIR, _ROSY, _TAN, _BROWN = "#F8DDBE", "#F9D3BB", "#EDC096", "#CF9566"
_GINGER = "#C9692B"

_SHOULDERS = path("M-31 35 C-27 25 -16 22 0 22 C16 22 27 25 31 35 C14 51 -14 51 -31 35 Z")
_HEAD = path("M-23 -16 L23 -16 L23 3 C23 19 12 28 0 28 C-12 28 -23 19 -23 3 Z")


def _part(pen: Pen, outline: Outline, fill: Ink, weight: float = _LINE) -> None:
    pen.shape(outline, fill, NIGHT, weight)


def _lines(pen: Pen, steps: str, weight: float = _LINE, ink: Ink = NIGHT) -> None:
    pen.stroke(path(steps), ink, weight)


def _head(pen: Pen, skin: Ink) -> None:
    _part(pen, circle(-23.5, 2, 4.6) + circle(23.5, 2, 4.6), skin)
    _part(pen, _HEAD, skin)


def _sparkle(pen: Pen, x: float, y: float, size: float) -> None:
    _part(pen, star(x, y, size, size * 0.34, 4), GOLD, 1.3)


def _collector(pen: Pen, accent: Ink) -> None:
    _part(pen, _SHOULDERS, accent)
    _part(pen, path("M-13 24 L0 44 L13 24 Z"), WHITE, 1.8)
    pen.shape(path("M-3 28 L3 28 L3.5 38 L0 44 L-3.5 38 Z"), NIGHT)
    _part(pen, circle(-24, -8, 6) + circle(24, -8, 6), WHITE)
    _head(pen, _ROSY)
    _part(pen, circle(-10, -1.5, 7.2) + circle(10, -1.5, 7.2), WHITE, 2)
    pen.shape(circle(-8, -0.5, 2.7) + circle(12, -0.5, 2.7), NIGHT)
    _lines(pen, "M-2.8 -2.5 L2.8 -2.5 M-16 -4 L-4 -4 M4 -4 L16 -4", 1.8)
    whiskers = "M0 10 C-7 7 -14 11 -17 19 C-9 20 -3 19 0 15 C3 19 9 20 17 19 C14 11 7 7 0 10 Z"
    _part(pen, path(whiskers), WHITE, 2)
    _part(pen, ellipse(0, 7.5, 4.4, 3.7), "#EE9F86", 1.8)
    _lines(pen, "M-3 22.5 L3 22.5", 1.8)
    _part(pen, path("M-22 -18 C-25 -51 25 -51 22 -18 Z"), accent)
    pen.shape(path("M-22 -25 L22 -25 L22 -18 L-22 -18 Z"), NIGHT)
    _lines(pen, "M-15 -30 C-14 -33 -12 -35 -9 -36.5", 2.4, mix(accent, WHITE, 0.65))
    _part(pen, path("M-31 -22 C-22 -17 22 -17 31 -22 C32 -9 -32 -9 -31 -22 Z"), accent)
    for level, shift in enumerate((0, 1.2, -0.8)):
        _part(pen, rounded(-38 + shift, 26 - 5.6 * level, 19, 5.6, 2.2), GOLD, 2)
    _part(pen, circle(33, 17, 12), GOLD)
    pen.stroke(circle(29, 13, 2.2) + circle(37, 21, 2.2) + path("M37 11 L29 23"), NIGHT, 1.9)


def _conjurer(pen: Pen, accent: Ink) -> None:
    with pen.at(0, 4, scale=0.92):
        _part(pen, _SHOULDERS, NIGHT)
        pen.shape(path("M-14 23 L-6 46 L6 46 L14 23 Z"), WHITE)
        _head(pen, _FAIR)
        _part(pen, path("M0 35 L-12 29.5 L-12 41 Z M0 35 L12 29.5 L12 41 Z"), accent, 1.8)
        _part(pen, circle(0, 35, 2.8), accent, 1.8)
        pen.shape(ellipse(-9.5, 0, 2.8, 3.6), NIGHT)
        _lines(pen, "M5.5 1 C8 -2 12 -2 14.5 1 M-15 -6 C-13 -9.5 -8 -9.5 -5.5 -7.5")
        _part(pen, path("M-7 15.5 L7 15.5 C5 23.5 -5 23.5 -7 15.5 Z"), WHITE, 1.7)
        curl = "M0 9 C-6 5 -10 15 -18 7 C-17 17 -5 17 0 12.5 C5 17 17 17 18 7 C10 15 6 5 0 9 Z"
        _part(pen, path(curl), NIGHT, 1)
        with pen.at(0, -15, 5):
            _part(pen, path("M-19 0 L-21.5 -31 C-10 -35 10 -35 21.5 -31 L19 0 Z"), NIGHT)
            _part(pen, path("M-19 -2 L-20 -13 L20 -13 L19 -2 Z"), accent)
            _lines(pen, "M-15 -19 L-15.6 -27", 2.2, _STEEL)
            _part(pen, path("M-32 -4 C-20 0 20 0 32 -4 C30 6 -30 6 -32 -4 Z"), NIGHT)
    for angle, pip in ((-26, NIGHT), (2, accent)):
        with pen.at(-28, 31, angle):
            _part(pen, rounded(-7.5, -24, 15, 22, 2), WHITE, 2)
            pen.shape(path("M0 -19.5 L4.2 -13 L0 -6.5 L-4.2 -13 Z"), pip)
    with pen.at(27, 30, 24):
        _part(pen, rectangle(-2, -29, 4, 29), NIGHT, 1.8)
        _part(pen, rectangle(-2, -29, 4, 7), WHITE, 1.8)
    _sparkle(pen, 39, -8, 7)
    _sparkle(pen, -35, -20, 5.5)


def _thief(pen: Pen, accent: Ink) -> None:
    pen.shape(_SHOULDERS, WHITE)
    with pen.inside(_SHOULDERS):
        _lines(pen, "M-36 24 C-14 36 14 36 36 24 M-36 33 C-14 45 14 45 36 33", 4.2)
    pen.stroke(_SHOULDERS, NIGHT, _LINE)
    _part(pen, path("M22 -4 C29 -13 35 -14 41 -11 C37 -4 31 -2 22 -4 Z"), NIGHT)
    _part(pen, path("M22 -3 C31 -2 36 3 37 10 C29 9 25 4 22 -3 Z"), NIGHT)
    _part(pen, _HEAD, _FAIR)
    _part(pen, path("M-24 -10 L24 -10 L24 2 C18 9 8 9 0 3 C-8 9 -18 9 -24 2 Z"), NIGHT)
    eyes = "M-18 -4.5 L-5 -2 C-7 5 -17 4 -18 -4.5 Z M18 -4.5 L5 -2 C7 5 17 4 18 -4.5 Z"
    pen.shape(path(eyes), WHITE)
    pen.shape(circle(-9.2, -1, 2.6) + circle(13.6, -1.8, 2.6), NIGHT)
    _lines(pen, "M-7 17 C-1 20.5 7 19 11 13.5")
    _part(pen, circle(0, -41, 4.6), WHITE)
    _part(pen, path("M-23 -20 C-23 -45 23 -45 23 -20 Z"), accent)
    _part(pen, rounded(-26, -23, 52, 10, 4), accent)
    _lines(pen, "".join(f"M{x} -20 L{x} -16 " for x in range(-18, 19, 6)), 1.5)


def _renovator(pen: Pen, accent: Ink) -> None:
    _part(pen, path("M-20 -14 C-36 -12 -33 4 -41 13 C-33 20 -22 14 -19 4 Z"), NIGHT)
    _part(pen, _SHOULDERS, WHITE)
    bib = "M-19 25 L-12 23 L-10 34 L10 34 L12 23 L19 25 L16 44 C6 48 -6 48 -16 44 Z"
    _part(pen, path(bib), accent, 2)
    _head(pen, _BROWN)
    pen.shape(ellipse(-9.5, 0, 2.9, 3.6) + ellipse(9.5, 0, 2.9, 3.6), NIGHT)
    _lines(pen, "M-11 0 L-15 -1 M11 0 L15 -1 M-2 7.5 C-1 9 1 9 2 7.5", 1.8)
    _part(pen, path("M-10.5 12.5 C-4 14 4 14 10.5 12.5 C8 24.5 -8 24.5 -10.5 12.5 Z"), WHITE, 2)
    pen.shape(path("M-23 -14 L23 -14 L23 -2 C19 -5 17 -8 15 -11 C4 -6 -14 -11 -23 -2 Z"), NIGHT)
    _part(pen, path("M-25 -17 C-26 -48 26 -48 25 -17 Z"), accent)
    _part(pen, path("M-6 -17 L-6 -41 C-4 -44.5 4 -44.5 6 -41 L6 -17 Z"), mix(accent, WHITE, 0.6))
    _lines(pen, "M-15 -24 L-14.5 -30 M15 -24 L14.5 -30", 1.8)
    _part(pen, rounded(-30, -19, 60, 7.5, 3.7), accent)
    with pen.at(29, 33, 12):
        _part(pen, rounded(-2.8, -30, 5.6, 31, 2.4), GOLD, 2)
        _part(pen, path("M-6 -34 L3 -35 C9 -35 12 -30 13 -24 C9 -28 7 -27 3 -26 L-6 -26 Z"), _STEEL)
        _part(pen, rounded(-11, -36, 6, 12, 1.5), _STEEL)


def _snoop(pen: Pen, accent: Ink) -> None:
    _part(pen, _SHOULDERS, accent)
    _part(pen, path("M-27 14 L-22 34 L0 40 L22 34 L27 14 L0 26 Z"), mix(accent, WHITE, 0.6))
    _part(pen, path("M-21 -16 L-33 -7 L-27 -6 L-31 1 L-21 -1 Z"), _GINGER, 2)
    _head(pen, _FAIR)
    _lines(pen, "M-16 1 L-6.5 1.5 M-17 -6.5 L-6 -4 M-12 16.5 C-9 20 -4 21 0 20")
    pen.shape(circle(-10, 2.6, 2.2), NIGHT)
    pen.shape(circle(-17, 9, 1) + circle(-13.5, 11, 1) + circle(-11, 8, 1), _GINGER)
    cap = path("M-24 -16 C-25 -47 25 -47 24 -16 Z")
    _part(pen, path("M0 -39 C-8 -49 -15 -40 0 -39 C8 -49 15 -40 0 -39 Z"), accent, 2)
    pen.shape(cap, accent)
    with pen.inside(cap):
        checks = "M-13 -40 L-15 -16 M0 -40 L0 -16 M13 -40 L15 -16 M-25 -31 L25 -31 M-25 -23 L25 -23"
        _lines(pen, checks, 1.8, mix(accent, WHITE, 0.65))
    pen.stroke(cap, NIGHT, _LINE)
    brim = "M-24 -19 L24 -19 C31 -18 36 -15 39 -11 L-39 -11 C-36 -15 -31 -18 -24 -19 Z"
    _part(pen, path(brim), accent)
    with pen.at(13, 3):
        with pen.at(0, 0, -36):
            _part(pen, rounded(-3.6, 15, 7.2, 22, 3.2), NIGHT)
        _part(pen, circle(0, 0, 17.5), GOLD)
        _part(pen, circle(0, 0, 13), _FAIR, 1.8)
        _part(pen, path("M-11 0 C-6 -11 6 -11 11 0 C6 10.5 -6 10.5 -11 0 Z"), WHITE, 1.8)
        _part(pen, circle(0, 0, 6), accent, 1.4)
        pen.shape(circle(0, 0, 3.4), NIGHT)
        pen.shape(circle(2.2, -2.2, 1.6), WHITE)


def _seer(pen: Pen, accent: Ink) -> None:
    _part(pen, path("M-20 -20 C-36 -12 -30 10 -37 24 L37 24 C30 10 36 -12 20 -20 Z"), _STEEL)
    shawl = "M-35 30 C-30 20 -16 18 0 18 C16 18 30 20 35 30 C18 52 -18 52 -35 30 Z"
    _part(pen, path(shawl), accent)
    with pen.at(0, -4, scale=0.95):
        pen.stroke(circle(-25, 11, 5) + circle(25, 11, 5), NIGHT, 4.6)
        pen.stroke(circle(-25, 11, 5) + circle(25, 11, 5), GOLD, 2)
        _head(pen, _TAN)
        _lines(pen, "M-16 0 C-13 4.5 -8 4.5 -5 0 M16 0 C13 4.5 8 4.5 5 0")
        _lines(pen, "M-14.5 2.5 L-16.5 5 M-10.5 4 L-10.5 7 M14.5 2.5 L16.5 5 M10.5 4 L10.5 7", 1.5)
        _lines(pen, "M-6 14.5 C-3 18 3 18 6 14.5")
        turban = "M0 -15 C-8 -9 -17 -5 -25 -4 C-36 -22 -22 -43 0 -43 C22 -43 36 -22 25 -4"
        _part(pen, path(turban + " C17 -5 8 -9 0 -15 Z"), accent)
        _lines(pen, "M-27 -17 C-18 -17 -8 -20 0 -24 C8 -20 18 -17 27 -17", 1.6)
        _lines(pen, "M-22 -31 C-14 -28 -8 -26 0 -24 C8 -26 14 -28 22 -31", 1.6)
        _part(pen, circle(0, -23, 8), GOLD, 2)
        pen.shape(star(0, -23, 6, 2, 4), NIGHT)
    _part(pen, circle(0, 32.5, 14.5), mix(accent, WHITE, 0.82))
    _part(pen, path("M0 24 C-11 25 -11 40 0 41 C3 41 5 40 7 37.5 C-2 38 -5 29 0 24 Z"), GOLD, 1.5)
    pen.shape(star(6, 29, 4.2, 1.4, 4), NIGHT)
    _part(pen, ellipse(-16.5, 35, 4, 6) + ellipse(16.5, 35, 4, 6), _TAN, 2)
    _sparkle(pen, -40, -6, 6)
    _sparkle(pen, 40, -6, 6)


CHARACTERS: dict[Role, Callable[[Pen, Ink], None]] = {
    "collector": _collector,
    "conjurer": _conjurer,
    "thief": _thief,
    "renovator": _renovator,
    "snoop": _snoop,
    "seer": _seer,
}
