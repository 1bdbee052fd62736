"""A table seen from above, with you at the bottom and your left on the left."""

from collections.abc import Collection, Sequence

import click
from rich.cells import set_cell_size

from cartes18_cli.terminal import layout

REACHED, SPARED = "●", "○"

_MARGIN = 2
_TABLE_WIDTH = 17
_GAP = "    "


def draw_table(names: Sequence[str], reached: Collection[int]) -> str:
    """`names` go round from your seat (0) towards your left, and may be empty."""
    count = len(names)
    room = (layout.width() - _MARGIN - _TABLE_WIDTH) // 2 - len(" ● 0 ")
    per_side = (count - 2) // 2  # One seat faces you, or two when the players are odd.
    left = range(per_side, 0, -1)
    across = range(per_side + 1, count - per_side)

    def label(seat: int) -> str:
        words = [REACHED if seat in reached else SPARED, str(seat), _shorten(names[seat], room)]
        text = " ".join(filter(None, words[::-1] if seat in left else words))
        return click.style(text, bold=True, fg="yellow") if seat in reached else text

    top, bottom = _GAP.join(map(label, across)), label(0)
    overhangs = [(layout.cell_width(row) - _TABLE_WIDTH) // 2 for row in (top, bottom)]
    start = _MARGIN + max(0, *overhangs, *(layout.cell_width(label(seat)) + 1 for seat in left))

    def beside(west: str = "", east: str = "") -> str:
        padding = " " * (start - layout.cell_width(west) - 1)
        return f"{padding}{west} │{' ' * (_TABLE_WIDTH - 2)}│ {east}".rstrip()

    sides = [beside()]
    for seat in left:
        sides += [beside(label(seat), label(count - seat)), beside()]
    edge = "─" * (_TABLE_WIDTH - 2)
    return "\n".join(
        [
            " " * (start - overhangs[0]) + top,
            " " * start + f"╭{edge}╮",
            *sides,
            " " * start + f"╰{edge}╯",
            " " * (start - overhangs[1]) + bottom,
        ]
    )


def _shorten(name: str, room: int) -> str:
    return name if layout.cell_width(name) <= room else set_cell_size(name, room - 1).rstrip() + "…"
