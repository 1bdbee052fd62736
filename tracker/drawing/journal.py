"""The story of the game, move by move."""

from collections.abc import Sequence

from rich.text import Text as Line

from cartes18.game.moment import Moment
from cartes18.game.story import tell
from tracker.drawing import palette
from tracker.drawing.lines import styled, wrapped
from tracker.drawing.pen import Pen


def draw_entry(
    pen: Pen, moments: Sequence[Moment], number: int, width: int, is_latest: bool
) -> list[Line]:
    """A move, then what it brought about, which stands out while the players must act on it."""
    deed, *consequences = tell(moments[number - 1], moments[number])
    words = pen.write(deed, palette.PLAIN if is_latest else palette.QUIET)
    lines = wrapped(words, width, styled(f"{number:>3}  ", palette.QUIET))
    style = palette.TURN if is_latest else palette.QUIET
    for consequence in consequences:
        lines += pen.paragraph(consequence, width, style, mark="   →")
    return lines


def draw_journal(pen: Pen, moments: Sequence[Moment], width: int, height: int) -> list[Line]:
    """The last move, or at least its end; before it, those that fit with a row to spare."""
    lines: list[Line] = []
    for number in range(len(moments) - 1, 0, -1):
        entry = draw_entry(pen, moments, number, width, is_latest=not lines)
        if len(entry) + len(lines) >= height:
            return lines or entry[max(0, len(entry) - height) :]
        lines[:0] = entry
    return lines
