"""The story of the game, move by move."""

from rich.text import Text as Line

from cartes18.companion.views import HistoryView, LogEntry
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import (
    clickable,
    fitted,
    joined,
    styled,
    with_base_style,
    wrapped,
)
from cartes18_tracker.drawing.painter import Painter


def draw_log(painter: Painter, log: list[LogEntry], width: int, height: int) -> list[Line]:
    """The last move, or its last whole sentences; before it, those that fit with a row to spare."""
    lines: list[Line] = []
    for entry in reversed(log):
        # What the last move brought about stands out, as the players must act on it.
        styles = (palette.QUIET, palette.QUIET) if lines else (palette.PLAIN, palette.TURN)
        number = styled(f"{entry.number:>3}  ", palette.QUIET)
        told = [wrapped(styled(entry.sentence, styles[0]), width, number)]
        told += [painter.paragraph(it, width, styles[1], mark="   →") for it in entry.consequences]
        rows = [row for sentence in told for row in sentence]
        if len(rows) + len(lines) >= height:
            return lines or _ending(told, width, height)
        lines[:0] = rows
    return lines


def _ending(sentences: list[list[Line]], width: int, height: int) -> list[Line]:
    """The last sentences that fit whole; failing any, the start of the last."""
    rows = sentences[-1]
    if len(rows) > height > 0:
        return [*rows[: height - 1], fitted(joined(rows[height - 1], " …"), width)]
    for sentence in reversed(sentences[:-1]):
        if len(sentence + rows) > height:
            break
        rows = sentence + rows
    return rows[:height]


def draw_history(history: HistoryView, width: int, height: int) -> list[Line]:
    """The chosen move is told in full, in the middle, and each of the others in one line."""
    lines: list[Line] = []
    middle = 0
    for entry in history.log:
        story = " ".join([entry.sentence, *entry.consequences])
        if entry.number == history.number:
            rows = wrapped(Line(story), width, Line(f"▶{entry.number:>3}  "))[:height]
            middle = len(lines) + len(rows) // 2
            lines += [with_base_style(fitted(row, width), palette.GOOD_TAB) for row in rows]
        else:
            row = fitted(Line(f" {entry.number:>3}  {story}"), width)
            lines.append(clickable(row, f"step({entry.number - history.number})"))
    return lines[max(0, min(middle - height // 2, len(lines) - height)) :][:height]
