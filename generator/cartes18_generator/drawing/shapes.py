"""Outlines, as PDF path operators, which the SVG pen translates. Two outlines add up to one."""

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
    """An upright rectangle."""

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


def cross(x: float, y: float, arm: float) -> Outline:
    return line((x - arm, y), (x + arm, y)) + line((x, y - arm), (x, y + arm))


def polygon(points: Iterable[Point]) -> Outline:
    return line(*points) + "h "


@cache
def rectangle(left: float, top: float, width: float, height: float) -> Outline:
    return f"{left:.3f} {top:.3f} {width:.3f} {height:.3f} re "


@cache
def rounded(left: float, top: float, width: float, height: float, radius: float) -> Outline:
    return _round_cornered(Box(left, top, width, height), radius, radius)


def ellipse(x: float, y: float, across: float, down: float) -> Outline:
    return _round_cornered(Box(x - across, y - down, 2 * across, 2 * down), across, down)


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


def _round_cornered(box: Box, across: float, down: float) -> Outline:
    """Clockwise. Each corner is a quarter of an ellipse, which leaves one side to join the next."""
    corners = (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom), box[:2]
    sides = [(across, 0), (0, down), (-across, 0), (0, -down)]
    steps, pen_at, handle = "", "", 1 - _ARC
    for (x, y), (dx, dy), (ex, ey) in zip(corners, sides, sides[1:] + sides[:1], strict=True):
        if (start := f"{x - dx:.3f} {y - dy:.3f} ") != pen_at:
            steps += start + ("l " if steps else "m ")
        pen_at = f"{x + ex:.3f} {y + ey:.3f} "
        handles = (x - dx * handle, y - dy * handle, x + ex * handle, y + ey * handle)
        steps += "{:.3f} {:.3f} {:.3f} {:.3f} ".format(*handles) + pen_at + "c "
    return steps + "h "
