"""Play the start of a game in the tracker, and save its screen as docs/images/tracker.svg.

Textual's own export loads a web font, which git hosts block, and its frames then fall apart. Here
each letter is placed in its cell and frames are drawn as lines, so any monospace font will do.
"""

import asyncio
import os
from collections.abc import Iterator
from html import escape
from pathlib import Path

from rich.cells import cell_len
from rich.color import Color
from rich.style import Style
from textual.strip import Strip

from cartes18.companion.client import Client
from cartes18.companion.companion import Companion
from cartes18.storage.memory import MemoryStorage
from cartes18_tracker.app import Tracker

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "tracker.svg"
PLAYERS = ("Ana", "Bob", "Chloé", "Dan", "Eve", "Farid")
KEYS = "1r13z16z17r4r2r12r10\r15r\r8r6\r7r5z11r\r18r13d3r"
SIZE = (128, 36)
DARK = ("#E6E6E6", "#14171C")

WIDTH, HEIGHT, MARGIN = 9, 19, 14
FONTS = "Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace"
# From the top left of a cell: the path of each piece of a frame.
EDGE, SIDE = "m0 9.5h9", "m4.5 0v19"
CORNERS = ("m4.5 19v-9.5h4.5", "m0 9.5h4.5v9.5", "m4.5 0v9.5h-4.5", "m4.5 0v9.5h4.5")
ROUND = (
    "m4.5 19v-5q0-4.5 4.5-4.5",
    "m0 9.5q4.5 0 4.5 4.5v5",
    "m4.5 0v5q0 4.5-4.5 4.5",
    "m4.5 0v5q0 4.5 4.5 4.5",
)
STROKES = {
    **dict(zip("╭╮╯╰─│╌╎", (*ROUND, EDGE, SIDE, "m2 9.5h5", "m4.5 4v11"), strict=True)),
    **dict(zip("┏┓┛┗━┃╔╗╝╚═║", (*CORNERS, EDGE, SIDE) * 2, strict=True)),
}
HEAVY, DOUBLE = "┏┓┛┗━┃", "╔╗╝╚═║"
BLOCKS = {"█": (0, HEIGHT), "▀": (0, HEIGHT / 2), "▄": (HEIGHT / 2, HEIGHT / 2)}


def strips_of(app: Tracker) -> list[Strip]:
    """The rows of the screen. Textual's only public export is its own SVG."""
    return app.screen._compositor.render_strips()


def svg_of(app: Tracker, colours: tuple[str, str] = DARK) -> str:
    """The screen, in a terminal with this ink and paper."""
    width, height = app.size.width * WIDTH + 2 * MARGIN, app.size.height * HEIGHT + 2 * MARGIN
    shapes = []
    for row, strip in enumerate(strips_of(app)):
        x = MARGIN
        for segment in strip.simplify():
            shapes += _shapes(segment.text, segment.style or Style(), x, row, colours)
            x += segment.cell_length * WIDTH
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
            f' width="{width}" font-family="{FONTS}" font-size="15">',
            f'<rect width="{width}" height="{height}" rx="10" fill="{colours[1]}"/>',
            *sorted(shapes, key=lambda shape: not shape.startswith("<rect")),
            "</svg>\n",
        ]
    )


def _shapes(text: str, style: Style, x: int, row: int, colours: tuple[str, str]) -> Iterator[str]:
    ink, paper = _hex(style.color, colours[0]), _hex(style.bgcolor, colours[1])
    ink, paper = (paper, ink) if style.reverse else (ink, paper)
    y, width = MARGIN + row * HEIGHT, cell_len(text) * WIDTH
    if paper != colours[1]:
        yield _box(x, y, width, HEIGHT, paper)
    if style.underline:
        yield _box(x, y + HEIGHT - 2, width, 1, ink)
    weight = ' font-weight="bold"' if style.bold else ""
    letters, paths = "", ""
    for character in text:
        if character in STROKES:
            paths += f"M{x} {y}{STROKES[character]}"
        elif character in BLOCKS:
            yield _box(x, y + BLOCKS[character][0], WIDTH, BLOCKS[character][1], ink)
        elif not character.isspace():
            letters += f'<tspan x="{x}">{escape(character)}</tspan>'
        x += cell_len(character) * WIDTH
    if letters:
        yield f'<text y="{y + 14}" fill="{ink}"{weight}>{letters}</text>'
    if paths:
        thickness = 4 if set(text) & set(DOUBLE) else 3 if set(text) & set(HEAVY) else 1
        yield f'<path d="{paths}" fill="none" stroke="{ink}" stroke-width="{thickness}"/>'
        if set(text) & set(DOUBLE):
            yield f'<path d="{paths}" fill="none" stroke="{paper}" stroke-width="2"/>'


def _box(x: float, y: float, width: float, height: float, fill: str) -> str:
    place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<rect {place} fill="{fill}" shape-rendering="crispEdges"/>'


def _hex(colour: Color | None, default: str) -> str:
    return default if colour is None or colour.is_default else colour.get_truecolor().hex


async def picture() -> str:
    companion = Companion(MemoryStorage())
    companion.open(None, PLAYERS)
    app = Tracker(Client(companion, "en"))
    async with app.run_test(size=SIZE) as pilot:
        await pilot.press(*("enter" if key == "\r" else key for key in KEYS))
        await app.inputs.join()
        await pilot.pause()
        return svg_of(app)


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    PICTURE.write_text(asyncio.run(picture()), encoding="utf-8")
