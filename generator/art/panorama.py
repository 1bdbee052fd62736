"""The whole town: the four streets side by side, each under its own sky."""

from collections.abc import Mapping

from cartes18.deck.model import Colour
from generator.art.palette import Palette
from generator.art.town import draw_rays, draw_street
from generator.drawing.pen import Pen
from generator.drawing.shapes import Box, line, rectangle


def draw_panorama(pen: Pen, box: Box, palettes: Mapping[Colour, Palette], scale: float = 1) -> None:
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
                pen.stroke(line((left, box.bottom), (left + width, box.bottom)), palette.ink, 1)
