"""Stacking blocks of text and pictures in columns."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Box
from cartes18_generator.drawing.typesetting import Paragraph


class Block(NamedTuple):
    """Something that is never split. It draws itself below and to the right of the origin."""

    height: float
    draw: Callable[[Pen], None]
    space_above: float = 0


Column = list[Block]


def text_block(
    text: Paragraph, space_above: float, icon: Callable[[Pen], None] | None = None, side: float = 0
) -> Block:
    """A paragraph, to the right of a square of this side. The icon is drawn round its middle."""
    height = max(text.height, 0.85 * side)

    def draw(pen: Pen) -> None:
        if icon:
            with pen.at(0.43 * side, height / 2):
                icon(pen)
        text.draw(pen, side, (height - text.height) / 2)

    return Block(height, draw, space_above)


def fill_columns(
    sections: Iterable[Sequence[Block]], height_of: Callable[[int], float]
) -> list[Column]:
    """Fill each column in turn. A section's first block is its heading, never left on its own."""
    columns: list[Column] = [[]]
    used = 0.0
    for section in sections:
        for index, block in enumerate(section):
            needed = sum(b.space_above + b.height for b in ([block] if index else section[:2]))
            if columns[-1] and index != 1 and used + needed > height_of(len(columns) - 1):
                columns.append([])
            used = used + block.space_above + block.height if columns[-1] else block.height
            columns[-1].append(block)
    return columns


def even_columns(blocks: Sequence[Block], count: int) -> list[Column]:
    """So many columns, or fewer, and as short as they can be."""

    def filled_to(height: float) -> list[Column]:
        return fill_columns(([block] for block in blocks), lambda _: height)

    heights = itertools.count(column_height(blocks) / count)
    return next(columns for columns in map(filled_to, heights) if len(columns) <= count)


def stacked(column: Column) -> Block:
    """Blocks that are never parted, and whose spaces never stretch."""
    return beside([column], [0], 0)


def beside(columns: Sequence[Column], widths: Sequence[float], gutter: float) -> Block:
    """Columns that start level, and stretch to end level."""
    height = max(map(column_height, columns))

    def draw(pen: Pen) -> None:
        left = 0.0
        for column, width in zip(columns, widths, strict=True):
            draw_column(pen, column, Box(left, 0, width, height))
            left += width + gutter

    return Block(height, draw, max(column[0].space_above for column in columns))


def column_height(column: Sequence[Block]) -> float:
    return sum(block.space_above + block.height for block in column) - column[0].space_above


def draw_column(pen: Pen, column: Column, box: Box) -> None:
    """Spaces stretch, up to a point, so that the columns end level."""
    spaces = sum(block.space_above for block in column[1:])
    stretch = 1 + min(1.8, (box.height - column_height(column)) / spaces) if spaces else 1
    top = box.top - column[0].space_above * stretch
    for block in column:
        top += block.space_above * stretch
        with pen.at(box.left, top):
            block.draw(pen)
        top += block.height
