"""Outlines, as PDF path operators. Adding two outlines gives one with both."""

import math
import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

Outline = str
Point = tuple[float, float]

_ARC = 0.5523  # A Bézier curve with handles of this length draws a quarter circle.
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)


@cache
def path(steps: str) -> Outline:
    """An outline written with SVG's absolute M, L, C and Z, one letter for each step."""
    found = re.findall("([MLCZ])([^MLCZ]*)", steps)
    return "".join(f"{numbers.strip()} {_OPERATORS[letter]} " for letter, numbers in found)


def line(*points: Point) -> Outline:
    return "".join(f"{x:.3f} {y:.3f} {'l' if i else 'm'} " for i, (x, y) in enumerate(points))


def polygon(points: Iterable[Point]) -> Outline:
    return line(*points) + "h "


@cache
def rectangle(left: float, top: float, width: float, height: float) -> Outline:
    return f"{left:.3f} {top:.3f} {width:.3f} {height:.3f} re "


@cache
def rounded(left: float, top: float, width: float, height: float, radius: float) -> Outline:
    right, bottom, handle = left + width, top + height, radius * (1 - _ARC)
    return (
        f"{left + radius:.3f} {top:.3f} m {right - radius:.3f} {top:.3f} l "
        + _curve(right - handle, top, right, top + handle, right, top + radius)
        + f"{right:.3f} {bottom - radius:.3f} l "
        + _curve(right, bottom - handle, right - handle, bottom, right - radius, bottom)
        + f"{left + radius:.3f} {bottom:.3f} l "
        + _curve(left + handle, bottom, left, bottom - handle, left, bottom - radius)
        + f"{left:.3f} {top + radius:.3f} l "
        + _curve(left, top + handle, left + handle, top, left + radius, top)
        + "h "
    )


def ellipse(x: float, y: float, across: float, down: float) -> Outline:
    dx, dy = across * _ARC, down * _ARC
    return (
        f"{x:.3f} {y - down:.3f} m "
        + _curve(x + dx, y - down, x + across, y - dy, x + across, y)
        + _curve(x + across, y + dy, x + dx, y + down, x, y + down)
        + _curve(x - dx, y + down, x - across, y + dy, x - across, y)
        + _curve(x - across, y - dy, x - dx, y - down, x, y - down)
        + "h "
    )


@cache
def circle(x: float, y: float, radius: float) -> Outline:
    return ellipse(x, y, radius, radius)


@cache
def star(x: float, y: float, outer: float, inner: float, points: int) -> Outline:
    radii = (outer, inner) * points
    return polygon(around(x, y, radius, 180 * i / points) for i, radius in enumerate(radii))


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """A point of a circle, clockwise from its top."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def _curve(*numbers: float) -> Outline:
    return "{:.3f} {:.3f} {:.3f} {:.3f} {:.3f} {:.3f} c ".format(*numbers)
