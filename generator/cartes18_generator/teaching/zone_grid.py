"""The zones in rows, each with its table for every number of players."""

from collections.abc import Iterator
from dataclasses import replace

from cartes18.deck.model import PLAYER_COUNTS, Zone
from cartes18_generator.cards.diagram import (
    DIAGRAM_WIDTH,
    PLAYERS,
    SIGN_RADIUS,
    draw_diagram,
    draw_player_count,
    draw_zone_sign,
)
from cartes18_generator.drawing.flow import Block
from cartes18_generator.drawing.fonts import BODY, BOLD, SMALLEST
from cartes18_generator.drawing.pen import RIGHT, Pen
from cartes18_generator.drawing.typesetting import Span
from cartes18_generator.teaching.blocks import Blocks

_WIDEST_PITCH = 14.0
_CAPTIONED_PITCH = 12.0  # Any less has room for the number of players, but not for the word.


def zone_grid(blocks: Blocks, with_texts: bool = False) -> Iterator[Block]:
    share = 0.58 if with_texts else 0.67
    pitch = min(_WIDEST_PITCH, share * blocks.width / len(PLAYER_COUNTS))
    left = blocks.width - pitch * len(PLAYER_COUNTS)
    places = {count: left + (index + 0.5) * pitch for index, count in enumerate(PLAYER_COUNTS)}
    names = replace(blocks, width=left - 0.5, size=blocks.size if with_texts else SMALLEST)
    scale = min((blocks.size - 2) / 9, pitch / (DIAGRAM_WIDTH + 1.2))
    yield _heads(blocks, places, pitch)
    for zone in blocks.style.deck.used_zones:
        spec = blocks.style.deck.zones[zone]
        spans = names.line(spec.name, BOLD), names.span(spec.text if with_texts else None)
        row = _with_tables(blocks, zone, zone_row(names, zone, *spans), places, scale)
        yield row._replace(space_above=blocks.em * (0.5 if with_texts else 0.25))


def zone_row(blocks: Blocks, zone: Zone, *spans: Span) -> Block:
    """Words beside the sign that the zone's cards have in their corner."""
    style, radius = blocks.style, 0.75 * blocks.em

    def draw(pen: Pen) -> None:
        with pen.at(0, 0, scale=radius / SIGN_RADIUS):
            draw_zone_sign(pen, style, zone, style.line_ink)

    return blocks.row(draw, 2.5 * radius, *spans)


def _heads(blocks: Blocks, places: dict[int, float], pitch: float) -> Block:
    style, ink = blocks.style, blocks.style.line_ink

    def draw(pen: Pen) -> None:
        for players, x in places.items():
            if pitch >= _CAPTIONED_PITCH:
                draw_player_count(pen, style, (x, 1.5), players, ink)
            else:
                pen.label((x, 1.5), str(players), BOLD, 9, ink)
        if pitch < _CAPTIONED_PITCH:
            end = (min(places.values()) - pitch / 2, 2.5)
            pen.text(end, style.words(PLAYERS), BODY, SMALLEST, ink, RIGHT)

    return Block(3.2, draw, blocks.em / 3)


def _with_tables(
    blocks: Blocks, zone: Zone, name: Block, places: dict[int, float], scale: float
) -> Block:
    style = blocks.style
    palette = replace(style.palette(), strong=style.line_ink)
    height = max(name.height, scale * DIAGRAM_WIDTH)

    def draw(pen: Pen) -> None:
        with pen.at(0, (height - name.height) / 2):
            name.draw(pen)
        for players, x in places.items():
            with pen.at(x, height / 2):
                draw_diagram(pen, style, zone, players, palette, scale, lettered=False)

    return Block(height, draw)
