"""The buildings and trees of the town. Each stands on y = 0, centred on x = 0."""

from typing import Literal, NamedTuple

from cartes18_generator.art.palette import Palette
from cartes18_generator.drawing.colours import Ink
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import (
    Outline,
    circle,
    ellipse,
    path,
    polygon,
    rectangle,
    rounded,
)

Kind = Literal[
    "gable", "mansard", "dome", "shop", "stepped", "bell", "spire", "keep",
    "lighthouse", "mill", "boat", "tree", "poplar",
]  # fmt: skip


class Building(NamedTuple):
    """A house, a tree or a boat of a street."""

    kind: Kind
    width: float
    height: float  # Up to the eaves.


class _Top(NamedTuple):
    """What stands on the walls, drawn for a width of 10 with the eaves at y = 0."""

    roof: Outline = ""
    wall: Outline = ""
    openings: Outline = ""
    lights: Outline = ""


_FLAG = "M-0.25 {0} L-0.25 {1} L4.5 {2} L0.25 {3} L0.25 {0} Z"
_MANSARD = _Top(
    roof=path("M-5.5 0 L-3.9 -4.4 L1.6 -4.4 L1.6 -6.4 L3 -6.4 L3 -4.4 L3.9 -4.4 L5.5 0 Z"),
    lights=rounded(-2.7, -3.1, 1.5, 2.1, 0.6) + rounded(1.2, -3.1, 1.5, 2.1, 0.6),
)
_TOPS: dict[Kind, _Top] = {
    "gable": _Top(
        roof=path("M-6 0.3 L0 -6.5 L2.2 -4 L2.2 -6 L3.7 -6 L3.7 -2.3 L6 0.3 Z"),
        lights=circle(0, -2.2, 0.95),
    ),
    "mansard": _MANSARD,
    "shop": _MANSARD,
    "dome": _Top(
        roof=path("M-5.5 0 L-5.5 -1 L-4.5 -1 C-4.5 -5 -2.5 -6.5 -0.9 -7 L-0.9 -8.8 L0 -11.5")
        + path("L0.9 -8.8 L0.9 -7 C2.5 -6.5 4.5 -5 4.5 -1 L5.5 -1 L5.5 0 Z"),
        lights=circle(0, -3.3, 1.4),
    ),
    "stepped": _Top(
        wall=path("M-5 0.1 L-5 -1.8 L-3.3 -1.8 L-3.3 -4.2 L-1.5 -4.2 L-1.5 -6.6 L1.5 -6.6")
        + path("L1.5 -4.2 L3.3 -4.2 L3.3 -1.8 L5 -1.8 L5 0.1"),
        openings=rounded(-0.9, -3.2, 1.8, 2.6, 0.8),
    ),
    "bell": _Top(
        wall=path("M-5 0.1 C-3 -0.5 -2.7 -2.5 -2.7 -4.2 C-2.7 -8 2.7 -8 2.7 -4.2")
        + path("C2.7 -2.5 3 -0.5 5 0.1"),
        openings=circle(0, -3.4, 1.1),
    ),
    "spire": _Top(
        roof=path("M-6.5 0.3 C-3 -3 -1.2 -8 0 -12.5 C1.2 -8 3 -3 6.5 0.3 Z")
        + path(_FLAG.format(-11, -16.5, -15.2, -13.9))
    ),
    "keep": _Top(
        wall=path("M-5 0.1 L-6 -1 L-6 -4 L-3.5 -4 L-3.5 -2.3 L-1.3 -2.3 L-1.3 -4 L1.3 -4")
        + path("L1.3 -2.3 L3.5 -2.3 L3.5 -4 L6 -4 L6 -1 L5 0.1"),
        openings=rectangle(-5, -0.4, 10, 0.5),
    ),
    "lighthouse": _Top(
        roof=path("M-4.8 0 L-4.8 -1.3 L-2.8 -1.3 L-2.8 -5.5 L-4 -5.5 L0 -9.5 L4 -5.5 L2.8 -5.5")
        + path("L2.8 -1.3 L4.8 -1.3 L4.8 0 Z"),
        lights=rectangle(-1.8, -5, 3.6, 3.2),
    ),
    "mill": _Top(roof=path("M-4.2 0.3 C-4 -3 -2 -4.6 0 -5.4 C2 -4.6 4 -3 4.2 0.3 Z")),
}
_LINE = 0.12
_STOREY = 2.3


def draw_building(pen: Pen, building: Building, palette: Palette, shaded: bool) -> None:
    wall = palette.side_wall if shaded else palette.wall
    if building.kind in ("tree", "poplar"):
        _draw_tree(pen, building, palette)
    elif building.kind == "boat":
        _draw_boat(pen, building, palette)
    else:
        tapers = building.kind in ("lighthouse", "mill")
        (_draw_tapered_walls if tapers else _draw_walls)(pen, building, palette, wall)
        _draw_top(pen, building, palette, wall)


def draw_silhouette(pen: Pen, building: Building, palette: Palette) -> None:
    """The building as it shows from far away."""
    kind, width, height = building
    pen.shape(rectangle(-width / 2, -height - 0.1, width, height + 0.1), palette.distance)
    with pen.at(0, -height, scale=width / 10):
        pen.shape(_TOPS[kind].roof + _TOPS[kind].wall, palette.distance)


def _draw_walls(pen: Pen, building: Building, palette: Palette, wall: Ink) -> None:
    kind, width, height = building
    pen.shape(rectangle(-width / 2, -height, width, height), wall, palette.line, _LINE)
    count = max(1, int(width / 1.75))
    across = [(column - (count - 1) / 2) * 1.55 for column in range(count)]
    tops = [-height + 0.8 + _STOREY * storey for storey in range(int((height - 2.4) / _STOREY))]
    windows = "".join(rectangle(x - 0.4, y, 0.8, 1.3) for x in across for y in tops)
    door = path("M-0.65 0 L-0.65 -1.4 C-0.65 -2.3 0.65 -2.3 0.65 -1.4 L0.65 0 Z")
    pen.shape(windows + door, palette.roof)
    if kind == "shop":
        stripe = width / 7
        for i in range(7):
            flap = rounded(-width / 2 + i * stripe, -3.1, stripe, 1.5, stripe / 2.5)
            pen.shape(flap, palette.accent if i % 2 else palette.roof)


def _draw_tapered_walls(pen: Pen, building: Building, palette: Palette, wall: Ink) -> None:
    kind, width, height = building
    half, top = width / 2, width * 0.33
    tower = polygon([(-half, 0), (-top, -height), (top, -height), (half, 0)])
    pen.shape(tower, wall, palette.line, _LINE)
    if kind == "mill":
        pen.shape(rounded(-0.6, -2, 1.2, 2.2, 0.5), palette.roof)
        return
    with pen.inside(tower):
        bands = (rectangle(-half, -height * share, width, height / 6) for share in (0.35, 0.75))
        pen.shape("".join(bands), palette.roof)


def _draw_top(pen: Pen, building: Building, palette: Palette, wall: Ink) -> None:
    top, scale = _TOPS[building.kind], building.width / 10
    with pen.at(0, -building.height, scale=scale):
        pen.shape(top.wall, wall, palette.line, _LINE / scale)
        pen.shape(top.roof, palette.roof, palette.line, _LINE / scale)
        pen.shape(top.openings, palette.roof)
        pen.shape(top.lights, palette.wall)
        for angle in range(35, 360, 90) if building.kind == "mill" else ():
            with pen.at(0, -1.5, angle):
                sail = path("M0 0 L0 -11 L3.2 -11 L2.6 -3 L0 -3")
                pen.shape(sail, palette.wall, palette.line or palette.roof, 0.45)


def _draw_tree(pen: Pen, tree: Building, palette: Palette) -> None:
    kind, width, height = tree
    half = width / 2
    if kind == "poplar":
        crown = ellipse(0, -height / 2 - 0.5, half, height / 2 - 0.5)
    else:
        lobes = ((0, 0.75, 0.75), (-0.45, 1.5, 0.65), (0.45, 1.5, 0.65))
        crown = "".join(circle(x * half, y * half - height, r * half) for x, y, r in lobes)
    pen.shape(crown, palette.roof if palette.line else palette.side_wall)
    fork = -height * 0.4
    branches = f"M0 0 L0 {fork - 1.2:.2f} M0 {fork:.2f} L0.6 {fork - 0.7:.2f}"
    pen.stroke(path(branches), palette.line or palette.roof, 0.3)


def _draw_boat(pen: Pen, boat: Building, palette: Palette) -> None:
    with pen.at(0, 0, scale=boat.width / 10, stretch=boat.height / boat.width):
        sails = "M0.3 -1.9 L0.3 -10 C3 -7.5 4.3 -4.5 4.5 -1.9 Z M-0.5 -1.9 L-0.5 -8.5 L-4.3 -1.9 Z"
        pen.shape(path(sails), palette.wall, palette.line, 0.25)
        pen.shape(path("M-5 -1.5 L5 -1.5 L3.5 0 L-3.5 0 Z"), palette.roof, palette.line, 0.25)
