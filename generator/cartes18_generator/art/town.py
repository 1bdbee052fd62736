"""Each colour is a street of the town: the market, the gardens, the harbour, the old town."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, starmap

from cartes18.deck.model import WILD, Colour
from cartes18_generator.art.buildings import Building, Kind, draw_building, draw_silhouette
from cartes18_generator.art.palette import Palette
from cartes18_generator.drawing.colours import Ink
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Box, around, line, polygon, rectangle

_Row = list[tuple[Kind, float, float]]

# From the middle of the picture outwards, to the left and to the right. The left stays low,
# under the card's number.
_STREETS: dict[Colour, tuple[_Row, _Row]] = {
    "yellow": (
        [("shop", 6, 8), ("gable", 4.4, 5), ("shop", 7, 4.2), ("mansard", 5.5, 5)],
        [("shop", 6.4, 6), ("dome", 5.6, 9.6), ("shop", 6, 6), ("gable", 4.4, 7.2)],
    ),
    "green": (
        [("poplar", 3, 11), ("gable", 5.4, 5), ("tree", 5, 6.6), ("gable", 5, 3)],
        [("gable", 5.4, 5), ("poplar", 2.6, 8), ("mill", 5.2, 9), ("tree", 5.4, 7.6)],
    ),
    "blue": (
        [("bell", 4.4, 9.5), ("stepped", 4.6, 7.2), ("boat", 6.4, 7), ("bell", 4, 4.8)],
        [("stepped", 4.6, 7.2), ("bell", 4.2, 5), ("lighthouse", 4.6, 10), ("boat", 6, 8)],
    ),
    "red": (
        [("spire", 3.6, 8), ("gable", 5, 5), ("keep", 5.4, 4.8), ("gable", 4.6, 3)],
        [("gable", 4.8, 5), ("keep", 5, 9.5), ("spire", 3.6, 9.5), ("keep", 6, 5)],
    ),
    "wild": (
        [("spire", 3.6, 8), ("stepped", 4.6, 7.2), ("tree", 4.6, 6), ("shop", 6, 4.2)],
        [("shop", 6, 6), ("lighthouse", 4.2, 9.6), ("gable", 4.4, 5), ("dome", 5, 7.2)],
    ),
}
_FAR_ROOFS: _Row = [
    ("gable", 5, 10), ("mansard", 6, 8), ("spire", 3, 10), ("stepped", 5, 8), ("dome", 5, 7)
]  # fmt: skip


def draw_street(pen: Pen, colour: Colour, palette: Palette, gap: float, reach: float) -> None:
    """A street on y = 0, from `gap` to `reach` on each side of x = 0."""
    far_roofs = not palette.line and colour != WILD  # They would hide the wild's four colours.
    for side, row in zip((-1, 1), _STREETS[colour], strict=True):
        for _, x, building in _spread(_FAR_ROOFS, gap - 1.5, reach) if far_roofs else ():
            with pen.at(side * x, 0):
                draw_silhouette(pen, building, palette)
        for position, x, building in _spread(row, gap, reach):
            with pen.at(side * x, 0):
                draw_building(pen, building, palette, shaded=position % 2 == 0 and colour != WILD)


def draw_panorama(pen: Pen, box: Box, palettes: Mapping[Colour, Palette], scale: float = 1) -> None:
    """The four streets side by side, each under its own sky."""
    width = box.width / len(palettes)
    for index, (colour, palette) in enumerate(palettes.items()):
        left = box.left + index * width
        sky = rectangle(left, box.top, width + 0.05 * (index < len(palettes) - 1), box.height)
        with pen.inside(sky):
            if not palette.line:
                pen.shape(sky, palette.ink)
                with pen.at(box.centre[0], box.bottom):
                    draw_rays(pen, [palette.glow, None], 48, box.width + box.height)
            # A narrow view shows the street's landmark, which stands to the right.
            reach = width / scale / 2
            with pen.at(left + width / 2 - scale * max(0, 20 - reach), box.bottom, scale=scale):
                draw_street(pen, colour, palette, 0, max(20, reach))
            if palette.line:
                pen.stroke(line((left, box.bottom), (left + width, box.bottom)), palette.ink, 0.5)


def draw_rays(pen: Pen, inks: Sequence[Ink | None], count: int, reach: float) -> None:
    """A sunburst round the origin, whose rays take the inks in turn. None leaves a gap."""
    step = 360 / count
    for first, ink in enumerate(inks):
        starts = (step * (ray - 0.5) for ray in range(first, count, len(inks)))
        ends = ((around(0, 0, reach, a), around(0, 0, reach, a + step)) for a in starts)
        if ink:
            pen.shape("".join(polygon([(0, 0), *pair]) for pair in ends), ink)


def _spread(row: _Row, start: float, end: float) -> Iterator[tuple[int, float, Building]]:
    """The row, repeated as far as needed, with the middle of each building."""
    for position, building in enumerate(starmap(Building, cycle(row))):
        if start >= end:
            return
        yield position, start + building.width / 2, building
        start += building.width
