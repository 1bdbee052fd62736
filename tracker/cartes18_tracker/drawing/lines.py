"""Cutting, wrapping and arranging styled lines. No text is ever read as markup."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from rich.console import Console
from rich.style import Style
from rich.text import Text as Line

from cartes18.text.spelling import tie_punctuation
from cartes18_tracker.drawing.palette import PLAIN

_CONSOLE = Console()
_NO_BREAK_SPACE = re.compile("[\xa0\u202f]")  # Rich would break a line at these too.
_GLUE = "\ue000"


def styled(text: str, style: Style = PLAIN) -> Line:
    """With the style as a span, which unlike a base style counts when lines are compared."""
    return Line().append(text, style)


def joined(*parts: Line | str) -> Line:
    return Line.assemble(*parts)


def with_base_style(line: Line, style: Style) -> Line:
    """The line, with a style under its own."""
    line = line.copy()
    line.stylize_before(style)
    return line


def clickable(line: Line, action: str) -> Line:
    """A click runs an action of the screen. Parts that were clickable already keep their own."""
    return with_base_style(line, _link(action))


def cropped(line: Line, width: int) -> Line:
    if line.cell_len <= width:
        return line
    line = line.copy()
    line.truncate(max(width, 1), overflow="ellipsis")
    return line


def fitted(line: Line, width: int, align: Literal["left", "centre"] = "left") -> Line:
    line = cropped(line, width)
    spare = width - line.cell_len
    before = spare // 2 if align == "centre" else 0
    return joined(" " * before, line, " " * (spare - before))


def spread(left: Line, right: Line, width: int, fill: str = " ", style: Style = PLAIN) -> Line:
    """One at each end of a line. The left one is cut if they do not both fit."""
    left = cropped(left, width - right.cell_len)
    spare = max(0, width - left.cell_len - right.cell_len)
    return joined(left, styled(fill * spare, style), right)


def banner(lines: Iterable[Line], width: int, style: Style) -> list[Line]:
    return [with_base_style(fitted(line, width, "centre"), style) for line in lines]


def wrapped(line: Line, width: int, opening: Line | None = None) -> list[Line]:
    """A paragraph, hanging from its `opening`. French punctuation stays with its word."""
    opening = opening or Line()
    room = max(1, width - opening.cell_len)
    rows = [line]
    if line.cell_len > room or "\n" in line.plain:
        glued = line.copy()
        glued.plain = _NO_BREAK_SPACE.sub(_GLUE, tie_punctuation(line.plain))
        rows = list(glued.wrap(_CONSOLE, room))
        for row in rows:
            row.plain = row.plain.replace(_GLUE, " ").rstrip()
    indent = " " * opening.cell_len
    return [joined(indent if index else opening, row) for index, row in enumerate(rows)]


def flowed(items: Iterable[Line], width: int, gap: int = 2) -> list[Line]:
    """Items side by side, on as many lines as it takes."""
    rows: list[Line] = []
    used = width
    for item in (cropped(item, width) for item in items):
        if rows and used + gap + item.cell_len <= width:
            rows[-1].append(" " * gap).append_text(item)
            used += gap + item.cell_len
        else:
            rows.append(item.copy())
            used = item.cell_len
    return rows


def side_by_side(blocks: Sequence[list[Line]], gap: int = 1) -> list[Line]:
    return [Line(" " * gap).join(row) for row in zip(*blocks, strict=True)]


@lru_cache(maxsize=1024)
def _link(action: str) -> Style:
    return Style(meta={"@click": f"screen.{action}"})
