"""The flat shape of a tuck box: its panels, where to cut and where to fold."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from cartes18_generator.cards.geometry import HEIGHT, WIDTH
from cartes18_generator.drawing.shapes import Box, Outline, Point, around, polygon

Stock = Literal["bare", "sleeved", "folded"]

# The width, height and thickness of one card.
_CARDS: dict[Stock, tuple[float, float, float]] = {
    "bare": (WIDTH, HEIGHT, 0.33),
    "sleeved": (66, 91, 0.53),
    "folded": (WIDTH, HEIGHT, 0.6),
}
_EASE = 2.0
_DEPTH_EASE = 1.8  # Room for the leaflet too: eight layers of office paper.
_TUCK, _DUST, _THUMB = 15.0, 12.0, 9.0


@dataclass(frozen=True)
class Net:
    """From left to right: side, front, side, back, glue tab. Both lids hinge on the back."""

    width: float
    height: float
    depth: float

    @classmethod
    def for_cards(cls, count: int, stock: Stock) -> "Net":
        width, height, thickness = _CARDS[stock]
        return cls(width + _EASE, height + _EASE, round(count * thickness + _DEPTH_EASE, 1))

    @property
    def size(self) -> Point:
        return self.panels["glue"].right, self.height + 2 * (self.depth + _TUCK)

    @cached_property
    def panels(self) -> dict[str, Box]:
        widths = {"left": self.depth, "front": self.width, "right": self.depth, "back": self.width}
        widths["glue"] = min(self.depth - 0.8, 12)
        panels, left = {}, 0.0
        for name, width in widths.items():
            panels[name] = Box(left, _TUCK + self.depth, width, self.height)
            left += width
        back = panels["back"]
        panels["top"] = Box(back.left, _TUCK, self.width, self.depth)
        panels["bottom"] = Box(back.left, back.bottom, self.width, self.depth)
        return panels

    @property
    def folds(self) -> list[tuple[Point, Point]]:
        panels = self.panels
        upright = [panels[name] for name in ("front", "right", "back", "glue")]
        hinged = [panels[name] for name in ("left", "right", "top", "bottom")]
        return [((p.left, p.top), (p.left, p.bottom)) for p in upright] + [
            ((p.left, y), (p.right, y)) for p in hinged for y in (p.top, p.bottom)
        ]

    @property
    def outline(self) -> Outline:
        glue = self.panels["glue"]
        upper, lower = self._edge(glue.top, -1), self._edge(glue.bottom, 1)
        tab = [(glue.right, glue.top + 4), (glue.right, glue.bottom - 4)]
        return polygon([*upper, *tab, *reversed(lower)])

    def _edge(self, y: float, outwards: int) -> list[Point]:
        """The upper or the lower edge, from left to right. Its parts give how far they rise."""
        left, front, right, back = (self.panels[n] for n in ("left", "front", "right", "back"))
        notch = _thumb_notch(front) if outwards < 0 else []
        points = [*_dust_flap(left), *notch, *_dust_flap(right), *self._lid(back)]
        return [(x, y + outwards * rise) for x, rise in points]

    def _lid(self, panel: Box) -> list[Point]:
        """The lid and its tuck, which is a little narrower so that it slides in."""
        radius, inset = 9.0, 0.6
        rise = self.depth + _TUCK - radius
        turn = [around(0, 0, radius, angle) for angle in range(270, 361, 10)]
        half = [(0.0, 0.0), (0.0, self.depth), (inset, self.depth)]
        half += [(inset + radius + x, rise - y) for x, y in turn]
        mirrored = [(panel.width - x, y) for x, y in reversed(half)]
        return [(panel.left + x, y) for x, y in half + mirrored]


def _dust_flap(side: Box) -> list[Point]:
    taper = min(2.5, side.width / 4)
    tip = [(side.left + taper, _DUST), (side.right - taper, _DUST)]
    return [(side.left, 0), *tip, (side.right, 0)]


def _thumb_notch(front: Box) -> list[Point]:
    arc = (around(front.centre[0], 0, _THUMB, angle) for angle in range(270, 89, -10))
    return [(x, -0.7 * y) for x, y in arc]
