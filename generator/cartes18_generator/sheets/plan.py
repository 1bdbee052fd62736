"""Where the fronts, the backs and the ruler go on a sheet, for each way of making the cards."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue
from cartes18_generator.cards.geometry import HEIGHT, WIDTH
from cartes18_generator.drawing.shapes import Box, Outline, Point, line
from cartes18_generator.sheets.paper import PAPERS, Margin, Paper, too_small

say = Catalogue(__file__, "sheets")

Layout = Literal["fronts", "duplex", "fold", "single"]
Flip = Literal["long", "short"]

SHOP_BLEED = 3.0
DRIFT = 2.0  # How far the back may miss the front without showing bare paper.
RULER_BAND = 4.0
RULER_STRIP = RULER_BAND + 1.5  # The rest is for the cut marks.
_GUTTER = 6.0
_SLACK = 1e-6


@dataclass(frozen=True)
class SheetOptions:
    """The printer, the paper and the way the cards are made."""

    layout: Layout = "fronts"
    paper: Paper = PAPERS["a4"]
    margin: Margin = field(default_factory=Margin)
    bleed: float = 0
    flip: Flip = "long"
    back_offset: Point = (0, 0)  # To the right and downwards, as one looks at the backs.
    plain_backs: bool = False  # `duplex` then leaves the other side blank, and `single` omits it.

    @property
    def prints_backs(self) -> bool:
        return self.layout != "fronts" and not self.plain_backs

    @property
    def sides(self) -> str | None:
        """What the print dialog should be set to. A shop knows best."""
        return {"duplex": self.flip, "single": None}.get(self.layout, "one")


class Spot(NamedTuple):
    """The centre of something, and how far it is turned clockwise."""

    x: float
    y: float
    angle: float = 0

    def mirrored(self, pivot: Point, sideways: bool) -> "Spot":
        """The spot behind this one, once the paper is turned over about a line through `pivot`."""
        if sideways:
            return Spot(2 * pivot[0] - self.x, self.y, -self.angle)
        return Spot(self.x, 2 * pivot[1] - self.y, 180 - self.angle)


class Frame(NamedTuple):
    """The printable part of a page, shared between the work and a ruler along one edge."""

    area: Box
    room: Box
    ruler: Spot
    ruler_length: float

    def holds(self, width: float, height: float) -> bool:
        return width <= self.room.width + _SLACK and height <= self.room.height + _SLACK

    def place(self, width: float, height: float) -> Box:
        """In the middle of the page, or as near as the ruler allows."""
        x, y = self.area.centre
        left = max(x - width / 2, self.room.left)
        return Box(left, min(y - height / 2, self.room.bottom - height), width, height)


@dataclass(frozen=True)
class SheetPlan:
    """Where everything goes on each sheet. `block` holds all the cards."""

    frame: Frame
    block: Box
    fronts: tuple[Spot, ...]
    backs: tuple[Spot, ...] = ()
    fold: Outline = ""


def frames(area: Box) -> tuple[Frame, Frame]:
    """With the ruler at the foot of the page, and along its left side."""
    x, y = area.centre
    above = area._replace(height=area.height - RULER_STRIP)
    beside = area._replace(left=area.left + RULER_STRIP, width=area.width - RULER_STRIP)
    return (
        Frame(area, above, Spot(x, area.bottom - RULER_BAND / 2), area.width),
        Frame(area, beside, Spot(area.left + RULER_BAND / 2, y, 90), area.height),
    )


def plan_sheet(options: SheetOptions) -> SheetPlan:
    """The plan with the most cards; of those, the first that stays nearest the middle."""
    area = options.paper.within(options.margin)
    grids = list(_grids(options))
    plans = [
        plan for grid in grids for frame in frames(area) if (plan := _plan(options, grid, frame))
    ]
    if not plans:
        width, height = min((sorted(grid.size(1, 1)) for grid in grids), key=sum)
        what = say("a-folded-card" if options.layout == "fold" else "a-card")
        needed = (width, height + RULER_STRIP)
        raise InputError(too_small(what, needed, options.paper, options.margin))
    plans.sort(key=lambda plan: round(math.dist(plan.block.centre, area.centre), 3))
    return max(plans, key=lambda plan: len(plan.fronts))


class _Grid(NamedTuple):
    """One way of setting cards in rows and columns."""

    angle: float
    cell: Point  # A card and its bleed.
    spare: Point  # Room to leave round the block, for the backs.
    halves: tuple[int, int]  # 2 in the direction in which the sheet is folded.

    def size(self, columns: int, rows: int) -> Point:
        return self._length(0, columns), self._length(1, rows)

    def most(self, axis: int, room: float) -> int:
        return int((room + _SLACK - self._length(axis, 0)) / self.cell[axis] / self.halves[axis])

    def _length(self, axis: int, count: int) -> float:
        halves = self.halves[axis]
        return halves * count * self.cell[axis] + (halves - 1) * _GUTTER + 2 * self.spare[axis]


def _grids(options: SheetOptions) -> Iterator[_Grid]:
    cell = (WIDTH + 2 * options.bleed, HEIGHT + 2 * options.bleed)
    across, down = (
        max(0, max(DRIFT, abs(shift)) - options.bleed) if options.prints_backs else 0
        for shift in options.back_offset
    )
    for halves in ((2, 1), (1, 2)) if options.layout == "fold" else ((1, 1),):
        yield _Grid(0, cell, (across, down), halves)
        yield _Grid(90, (cell[1], cell[0]), (across, down), halves)


def _plan(options: SheetOptions, grid: _Grid, frame: Frame) -> SheetPlan | None:
    columns, rows = grid.most(0, frame.room.width), grid.most(1, frame.room.height)
    if columns < 1 or rows < 1:
        return None
    block = frame.place(*grid.size(columns, rows))
    left, top = block.left + grid.spare[0], block.top + grid.spare[1]
    fronts = tuple(
        Spot(left + (column + 0.5) * grid.cell[0], top + (row + 0.5) * grid.cell[1], grid.angle)
        for row in range(rows)
        for column in range(columns)
    )
    if options.layout == "duplex" and options.prints_backs:
        return SheetPlan(frame, block, fronts, tuple(behind(spot, options) for spot in fronts))
    if options.layout == "fold":
        sideways = grid.halves[0] == 2
        x, y = block.centre
        start = (x, block.top) if sideways else (block.left, y)
        fold = line(start, (x, block.bottom) if sideways else (block.right, y))
        backs = tuple(spot.mirrored(block.centre, sideways) for spot in fronts)
        return SheetPlan(frame, block, fronts, backs, fold)
    return SheetPlan(frame, block, fronts)


def behind(spot: Spot, options: SheetOptions) -> Spot:
    """Where to print on the other side of the sheet, to land behind this spot."""
    middle = (options.paper.width / 2, options.paper.height / 2)
    x, y, angle = spot.mirrored(middle, sideways=options.flip == "long")
    return Spot(x + options.back_offset[0], y + options.back_offset[1], angle)
