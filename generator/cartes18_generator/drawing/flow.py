"""Stacking blocks of text and pictures in columns."""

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
        text.draw(pen, side, (height - text.height) / 2)
        if icon:
            with pen.at(0.43 * side, height / 2):
                icon(pen)

    return Block(height, draw, space_above)


def fill_columns(
    sections: Iterable[Sequence[Block]], height_of: Callable[[int], float], whole_sections: bool
) -> list[Column]:
    """Fill each column in turn. A section's first block is its heading, never left on its own."""
    columns: list[Column] = [[]]
    for section in sections:
        for index, block in enumerate(section):
            together = [block] if index else section if whole_sections else section[:2]
            column = columns[-1]
            fits = column_height([*column, *together]) <= height_of(len(columns) - 1)
            if fits or not column or index == 1:
                column.append(block)
            else:
                columns.append([block])
    return columns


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
