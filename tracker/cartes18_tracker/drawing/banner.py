"""The bar at the top of every screen, and the town above the menus."""

from collections.abc import Iterable, Sequence

from rich.style import Style
from rich.text import Text as Line

from cartes18.deck.model import PLAIN_COLOURS, Deck
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import (
    cropped,
    fitted,
    joined,
    side_by_side,
    spread,
    styled,
    with_base_style,
)
from cartes18_tracker.drawing.painter import Painter, Words

# One street for each colour; its symbol stands at the asterisk.
_STREETS = (
    ("     ▄       ", " ▄▄ ███ ▄██▄ ", "     *       "),
    ("        ▄▄   ", "▄██▄ ▄▄ ██ ▄ ", "      *      "),
    ("  ▄ ▄ ▄      ", "  █████  ▄█▄ ", "    *        "),
    ("        ▄    ", " ▄█▄  ▄███▄▄ ", "        *    "),
)


def draw_bar(
    painter: Painter, titles: Sequence[Words], asides: Iterable[Words], width: int
) -> Line:
    left = Line()
    for colour in PLAIN_COLOURS:
        look = painter.deck.colours[colour]
        left.append(f"{look.glyph} ", palette.on_ink(look.ink or ""))
    left.append(" 18 Cartes", palette.STRONG)
    for title in titles:
        left.append(" · ").append_text(painter.write(title))
    right, room = Line(), width - left.cell_len - 1
    for aside in asides:
        if (right := joined("  ", painter.write(aside))).cell_len <= room:
            break
    return with_base_style(spread(left, joined(cropped(right, room), " "), width), palette.BAR)


def draw_town(deck: Deck, width: int) -> list[Line]:
    streets = []
    for colour, (*roofs, ground) in zip(PLAIN_COLOURS, _STREETS, strict=True):
        look = deck.colours[colour]
        front = ground.replace("*", look.glyph)
        skyline = [styled(row, Style(color=look.ink)) for row in roofs]
        streets.append([*skyline, styled(front, palette.wall(look.ink or ""))])
    return [fitted(row, width, "centre") for row in side_by_side(streets, gap=0)]
