"""The roles' emblems, drawn within a radius of 50, and the symbols that tell colours apart."""

from collections.abc import Callable

from cartes18.deck.model import Role, Symbol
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
_SKIN = "#F8DDBE"


def draw_emblem(pen: Pen, x: float, y: float, radius: float, role: Role, accent: Ink) -> None:
    with pen.at(x, y, scale=radius / 50):
        pen.stamp(EMBLEMS[role], accent)


def _part(pen: Pen, outline: Outline, fill: Ink) -> None:
    pen.shape(outline, fill, NIGHT, _LINE)


def _sparkle(pen: Pen, x: float, y: float, size: float, ink: Ink = NIGHT) -> None:
    pen.shape(star(x, y, size, size * 0.3, 4), ink)


def _purse(pen: Pen, accent: Ink) -> None:
    neck = "M-17 -19 L-25 -34 C-19 -39 -15 -32 -9 -37 C-4 -41 0 -33 9 -36 L3 -19 Z"
    bag = "M-18 -17 C-32 -6 -40 9 -36 22 C-33 32 -23 35 -7 35 C9 35 19 32 22 22 C26 9 18 -6 4 -17 Z"
    _part(pen, path(neck), accent)
    pen.stroke(path("M-11 -22 L-13 -28 M-3 -22 L-1 -29"), NIGHT, 1.6)
    _part(pen, path(bag), accent)
    pen.stroke(path("M-21 -6 C-26 -1 -30 6 -30.5 13"), mix(accent, WHITE, 0.6), 2.6)
    _part(pen, rounded(-21, -22, 28, 7, 3.5), GOLD)
    _part(pen, circle(-8, 12, 13), WHITE)
    pen.stroke(circle(-13, 7.5, 2.7) + circle(-3, 16.5, 2.7) + path("M-3 5 L-13 19"), NIGHT, 2.1)
    for level, shift in enumerate((0, 1.5, -1, 1)):
        _part(pen, rounded(10 + shift, 28 - 6.5 * level, 24, 6.5, 2.4), GOLD)
    _part(pen, circle(29, -8, 10), GOLD)
    _sparkle(pen, 29, -8, 6.5)
    _sparkle(pen, 22, -29, 6)


def _top_hat(pen: Pen, accent: Ink) -> None:
    _part(pen, path("M-21 5 L21 5 L23 35 C12 42 -12 42 -23 35 Z"), NIGHT)
    _part(pen, path("M-21 6 L21 6 L22 19 C11 25 -11 25 -22 19 Z"), accent)
    pen.stroke(path("M-16 27 L-16.5 33"), _STEEL, 2)
    pen.shape(ellipse(0, 4, 34, 9), NIGHT, WHITE, 1.4)
    pen.shape(ellipse(0, 3, 20, 4.5), mix(NIGHT, WHITE, 0.35))
    for angle, pip in ((-33, NIGHT), (17, NIGHT), (-8, accent)):
        with pen.at(-1, 12, angle):
            _part(pen, rounded(-10, -48 if pip == accent else -45, 20, 29, 2.5), WHITE)
            pen.shape(path("M0 -41 L5.5 -33 L0 -25 L-5.5 -33 Z"), pip)
    with pen.at(25, -2, 25):
        _part(pen, rectangle(-2.2, -26, 4.4, 27), NIGHT)
        _part(pen, rectangle(-2.2, -26, 4.4, 7), WHITE)
    pen.shape(star(-36, -12, 7, 2.4, 4) + star(37, 17, 6, 2, 4), GOLD, NIGHT, 1.3)
    _sparkle(pen, -33, 21, 4.5)


def _masked_face(pen: Pen, accent: Ink) -> None:
    jersey = path("M-31 35 C-27 25 -16 22 0 22 C16 22 27 25 31 35 C14 51 -14 51 -31 35 Z")
    pen.shape(jersey, WHITE)
    with pen.inside(jersey):
        pen.stroke(path("M-36 24 C-14 36 14 36 36 24 M-36 33 C-14 45 14 45 36 33"), NIGHT, 4.2)
    pen.stroke(jersey, NIGHT, _LINE)
    _part(pen, path("M22 -4 C29 -13 35 -14 41 -11 C37 -4 31 -2 22 -4 Z"), NIGHT)
    _part(pen, path("M22 -3 C31 -2 36 3 37 10 C29 9 25 4 22 -3 Z"), NIGHT)
    _part(pen, path("M-23 -16 L23 -16 L23 3 C23 19 12 28 0 28 C-12 28 -23 19 -23 3 Z"), _SKIN)
    mask = "M-24 -10 L24 -10 L24 2 C18 9 8 9 0 3 C-8 9 -18 9 -24 2 Z"
    _part(pen, path(mask), NIGHT)
    eyes = "M-18 -4.5 L-5 -2 C-7 5 -17 4 -18 -4.5 Z M18 -4.5 L5 -2 C7 5 17 4 18 -4.5 Z"
    pen.shape(path(eyes), WHITE)
    pen.shape(circle(-9.2, -1, 2.6) + circle(13.6, -1.8, 2.6), NIGHT)
    pen.stroke(path("M-7 17 C-1 20.5 7 19 11 13.5"), NIGHT, _LINE)
    _part(pen, circle(0, -41, 4.6), WHITE)
    _part(pen, path("M-23 -20 C-23 -45 23 -45 23 -20 Z"), accent)
    _part(pen, rounded(-26, -23, 52, 10, 4), accent)
    pen.stroke("".join(path(f"M{x} -20 L{x} -16") for x in range(-18, 19, 6)), NIGHT, 1.5)


def _tools(pen: Pen, accent: Ink) -> None:
    for left, top in ((-21, 32), (0, 32), (-10.5, 23)):
        _part(pen, rounded(left, top, 21, 9, 1), accent)
    with pen.at(0, -4, -44):
        _part(
            pen, path("M0 -46 C7 -36 14 -24 15 -13 L0 -7 L-15 -13 C-14 -24 -7 -36 0 -46 Z"), WHITE
        )
        pen.stroke(path("M0 -24 L0 10"), NIGHT, 4)
        _part(pen, rounded(-4.8, 12, 9.6, 29, 4.5), GOLD)
    with pen.at(0, -4, 44):
        _part(pen, rounded(-4, -30, 8, 68, 3), GOLD)
        _part(pen, rounded(-5.2, 16, 10.4, 25, 4), accent)
        head = "M-12 -36 L6 -38 C16 -38 23 -31 25 -21 C19 -27 13 -28 7 -26 L7 -21 L-7 -21 L-7 -25"
        _part(pen, path(head + "L-12 -26 Z"), _STEEL)
        _part(pen, rounded(-20, -39, 9, 16, 2), _STEEL)
    _sparkle(pen, 0, -38, 6)
    _sparkle(pen, -37, 3, 5)


def _magnifier(pen: Pen, accent: Ink) -> None:
    for x, y, angle in ((-21, 17, -32), (-8, 23, -6)):
        with pen.at(x, y, angle):
            _part(pen, rounded(-12, -17, 24, 34, 3), WHITE)
            pen.shape(rounded(-8, -13, 16, 26, 1.5), accent)
    with pen.at(-3, -10):
        with pen.at(0, 0, -42):
            _part(pen, rectangle(-3.5, 26, 7, 10), _STEEL)
            _part(pen, rounded(-5.5, 33, 11, 24, 4.5), NIGHT)
        _part(pen, circle(0, 0, 29), GOLD)
        _part(pen, circle(0, 0, 23), mix(accent, WHITE, 0.75))
        eye = path("M-19 1 C-10 -14 10 -14 19 1 C10 14 -10 14 -19 1 Z")
        pen.shape(eye, WHITE)
        _part(pen, circle(0, 0, 8.6), accent)
        pen.shape(circle(0, 0, 4.4), NIGHT)
        pen.shape(circle(3, -3, 2.2), WHITE)
        pen.stroke(eye + path("M0 -11 L0 -16 M-9 -8.5 L-12 -13 M9 -8.5 L12 -13"), NIGHT, _LINE)
    _sparkle(pen, 36, 2, 5.5)


def _crystal_ball(pen: Pen, accent: Ink) -> None:
    _part(pen, path("M-15 17 L15 17 C15 25 18 30 23 33 L-23 33 C-18 30 -15 25 -15 17 Z"), GOLD)
    _part(pen, rounded(-25, 32, 50, 7, 3), GOLD)
    ball = circle(0, -10, 29)
    pen.shape(ball, accent)
    with pen.inside(ball):
        mist = "M-30 3 C-20 -5 -12 9 0 4 C12 -1 18 -5 30 1 L30 22 L-30 22 Z"
        pen.shape(path(mist), mix(accent, WHITE, 0.6))
    pen.stroke(ball, NIGHT, _LINE)
    moon = "M1 -28 C-16 -27 -18 -3 -1 -2 C4 -2 8 -4 10 -8 C-3 -6 -8 -20 1 -28 Z"
    pen.shape(path(moon), WHITE, NIGHT, 1.6)
    pen.shape(star(12, -20, 7.5, 2.5, 4), WHITE, NIGHT, 1.3)
    pen.stroke(path("M-23 -12 C-23 -19 -20 -25 -15 -29"), WHITE, 2.4)
    _part(pen, path("M-21 11 C-10 18 10 18 21 11 L19 19 C9 25 -9 25 -19 19 Z"), GOLD)
    for x, y, size in ((-38, 6, 6), (38, 4, 7), (33, 21, 3.5), (-36, -21, 3.5), (35, -24, 4)):
        _sparkle(pen, x, y, size)


EMBLEMS: dict[Role, Callable[[Pen, Ink], None]] = {
    "collector": _purse,
    "conjurer": _top_hat,
    "thief": _masked_face,
    "renovator": _tools,
    "snoop": _magnifier,
    "seer": _crystal_ball,
}

_SYMBOLS: dict[Symbol, Outline] = {
    "star": star(0, 0.5, 5.5, 2.4, 5),
    "triangle": path("M0 -4.5 L4.9 4.1 L-4.9 4.1 Z"),
    "square": rectangle(-3.9, -3.9, 7.8, 7.8),
    "heart": path(
        "M0 4.6 C-2 2.6 -4.9 0.8 -4.9 -1.7 C-4.9 -4.9 -1 -5.2 0 -2.3"
        "C1 -5.2 4.9 -4.9 4.9 -1.7 C4.9 0.8 2 2.6 0 4.6 Z"
    ),
}


def draw_symbol(
    pen: Pen, x: float, y: float, size: float, symbol: Symbol, ink: Ink, edge: Ink | None = None
) -> None:
    with pen.at(x, y, scale=size / 10):
        pen.shape(_SYMBOLS[symbol], ink, edge or ink, 0.55)
