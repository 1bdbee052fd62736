"""The pen that writes SVG. Whatever is drawn twice is written once."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from html import escape

from cartes18_generator.drawing.colours import Ink
from cartes18_generator.drawing.fonts import BODY, BOLD, POINT, TITLE, Font, text_width
from cartes18_generator.drawing.pen import Arguments, Bitmap, Pen
from cartes18_generator.drawing.shapes import Outline

# How each font differs from the defaults.
_FONTS: dict[Font, str] = {
    TITLE: ' font-family="Fraunces,serif"',
    BODY: ' font-weight="500"',
    BOLD: "",
}
# Text is set large and scaled down, since WebKit rounds each letter's width at the size given.
_FONT_SIZE = 100
_DEFAULTS = (
    'stroke-linecap="round" stroke-linejoin="round"'
    ' font-family="\'Source Sans 3\',sans-serif" font-weight="700"'
    f' font-size="{_FONT_SIZE}" text-rendering="geometricPrecision"'
)
# Where a group goes, until `finish` knows whether it is shared. No escaped text holds a "<".
_GROUP = re.compile(r"<(\d+)([^>]*)>")
_WORTH_SHARING = 90  # Characters: a shorter group is smaller than its references.
_STEP = re.compile(r"([-\d. ]*)(re|[mlch])")


class SvgPen(Pen):
    """Every id starts with `id_prefix`, which keeps apart the drawings inlined in one page."""

    def __init__(self, id_prefix: str) -> None:
        self._prefix = escape(id_prefix)
        self._elements: list[str] = []
        self._groups: dict[str, int] = {}
        self._clips: dict[Outline, int] = {}
        self._stamps: dict[Hashable, str] = {}

    def at(
        self, x: float, y: float, angle: float = 0, scale: float = 1, stretch: float = 1
    ) -> AbstractContextManager[None]:
        steps = f"translate({_numbers(x, y)})" if x or y else ""
        steps += f"rotate({_numbers(angle)})" if angle else ""
        steps += f"scale({scale:.4g} {scale * stretch:.4g})" if (scale, stretch) != (1, 1) else ""
        return self._group(f' transform="{steps}"' if steps else "")

    def inside(self, outline: Outline) -> AbstractContextManager[None]:
        clip = self._clips.setdefault(outline, len(self._clips))
        return self._group(f' clip-path="url(#{self._prefix}c{clip})"')

    def named(self, name: str) -> AbstractContextManager[None]:
        """Draw something that a page can show with `<use href="#PREFIXname">`."""
        return self._group(f' id="{self._prefix}{escape(name)}" {_DEFAULTS}')

    def shape(
        self, outline: Outline, fill: Ink | None, edge: Ink | None = None, weight: float = 0.2
    ) -> None:
        if outline and (fill or edge):
            stroke = f' stroke="{edge}" stroke-width="{_numbers(weight)}"' if edge else ""
            self._elements.append(f'<path d="{_path(outline)}" fill="{fill or "none"}"{stroke}/>')

    def letters(self, left: float, y: float, text: str, font: Font, size: float, ink: Ink) -> None:
        scale = size * POINT / _FONT_SIZE
        length = text_width(text, font, size) / scale
        # With its length given, a line stays in its place even in a stand-in font.
        self._elements.append(
            f'<text transform="translate({_numbers(left, y)})scale({scale:.4g})" fill="{ink}"'
            f'{_FONTS[font]} textLength="{length:.0f}">{escape(text)}</text>'
        )

    def picture(self, bitmap: Bitmap) -> None:
        x, y, width, height = map(_numbers, bitmap.box)
        with self._group(""):
            self._elements.append(
                f'<image x="{x}" y="{y}" width="{width}" height="{height}"'
                ' preserveAspectRatio="none"'
                f' href="data:image/jpeg;base64,{b64encode(bitmap.for_screen).decode()}"/>'
            )

    def stamp(self, draw: Callable[[Pen, *Arguments], None], *arguments: *Arguments) -> None:
        key = (draw, arguments, self.smallest_text)
        if key not in self._stamps:
            with self._group(""):
                draw(self, *arguments)
            self._stamps[key] = self._elements.pop()
        self._elements.append(self._stamps[key])

    @contextmanager
    def _group(self, attributes: str) -> Iterator[None]:
        outer, self._elements = self._elements, []
        yield
        index = self._groups.setdefault("".join(self._elements), len(self._groups))
        self._elements = outer
        outer.append(f"<{index}{attributes}>")

    def finish(self) -> str:
        """An image of no size, which only defines what was `named`."""
        body = "".join(self._elements)
        uses = Counter(int(index) for index, _ in _GROUP.findall("".join([body, *self._groups])))
        contents: list[str] = []
        shared: set[int] = set()

        def place(match: re.Match[str]) -> str:
            index, attributes = int(match[1]), match[2]
            if index in shared:
                return f'<use href="#{self._prefix}g{index}"{attributes}/>'
            return f"<g{attributes}>{contents[index]}</g>" if attributes else contents[index]

        for index, content in enumerate(self._groups):  # Inner groups come first.
            contents.append(_GROUP.sub(place, content))
            if uses[index] > 1 and len(contents[index]) > _WORTH_SHARING:
                shared.add(index)
        definitions = [f'<g id="{self._prefix}g{i}">{contents[i]}</g>' for i in sorted(shared)]
        definitions += (
            f'<clipPath id="{self._prefix}c{index}"><path d="{_path(outline)}"/></clipPath>'
            for outline, index in self._clips.items()
        )
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0" aria-hidden="true">'
            f"<defs>{''.join(definitions)}{_GROUP.sub(place, body)}</defs></svg>"
        )


@cache
def _path(outline: Outline) -> str:
    """In relative steps, which are shorter. Points are rounded first, so that no error adds up."""
    steps, here, start = [], (0.0, 0.0), (0.0, 0.0)
    for numbers, operator in _STEP.findall(outline):
        values = [round(float(number), 2) for number in numbers.split()]
        if operator == "h":
            steps.append("z")
            here = start
            continue
        moves = [value - here[index % 2] for index, value in enumerate(values)]
        if operator == "re":
            width, height = values[2:]
            steps.append(f"m{_numbers(*moves[:2])}h{_numbers(width)}v{_numbers(height)}")
            steps.append(f"h{_numbers(-width)}z")
            del values[2:]
        else:
            steps.append(operator + _numbers(*moves))
        here = values[-2], values[-1]
        start = here if operator in ("m", "re") else start
    return re.sub(r" (?=-)|(?<=\.\d) (?=\.)|(?<=\.\d\d) (?=\.)", "", "".join(steps))


def _numbers(*values: float) -> str:
    """To a hundredth of a millimetre, in as few characters as that takes."""
    return re.sub(r"\b0\.", ".", " ".join(f"{round(value, 2) + 0:g}" for value in values))
