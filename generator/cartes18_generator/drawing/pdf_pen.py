"""The pen that writes a PDF, through ReportLab."""

import io
import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import cartes18_generator.drawing.optional_pillow  # noqa: F401

# isort: split
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from cartes18.files.bundled import FONTS_FOLDER
from cartes18.text.language import Lang
from cartes18_generator.drawing.colours import Ink, channels
from cartes18_generator.drawing.fonts import BODY, POINT, Font, kerned
from cartes18_generator.drawing.pen import Arguments, Bitmap, Pen
from cartes18_generator.drawing.shapes import Outline

_VERSION = (1, 7)  # The first with all the viewer preferences that are set here.
_STAMP_REACH = 400
_SIDES = {"one": "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}

rl_config.useA85 = 0  # It makes every stream a quarter bigger, and slowly.


class PdfPen(Pen):
    """Draws the pages of one PDF, which `finish` returns."""

    def __init__(self, title: str, lang: Lang, sides: str | None = None) -> None:
        """`sides` presets the print dialog: "one", or both with a "long" or "short" edge."""
        # Without a first font of ours, ReportLab refers to a Helvetica that it does not embed.
        first_font: Any = _registered(BODY)  # The stubs have its type wrong.
        self._file = io.BytesIO()
        self._canvas = Canvas(
            self._file, invariant=1, initialFontName=first_font, lang=lang, pdfVersion=_VERSION
        )
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("cartes18")
        self._canvas.setViewerPreference("PrintScaling", "None")
        if sides:
            self._canvas.setViewerPreference("Duplex", _SIDES[sides])
        self._write = self._canvas.addLiteral
        self._stamps: dict[Hashable, str] = {}

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    @contextmanager
    def page(self, width: float, height: float, bleed: float | None = None) -> Iterator[None]:
        """A new page. With a bleed, it tells a print shop to trim that much all round."""
        size = (width / POINT, height / POINT)
        self._canvas.setPageSize(size)
        for name, inset in (("trim", bleed or 0), ("bleed", 0)):
            edge = inset / POINT
            box = None if bleed is None else (edge, edge, size[0] - edge, size[1] - edge)
            self._canvas.setCropBox(box, name)
        self._write(f"{1 / POINT:.6f} 0 0 {-1 / POINT:.6f} 0 {size[1]:.4f} cm 1 J 1 j")
        yield
        self._canvas.showPage()

    @contextmanager
    def at(
        self, x: float, y: float, angle: float = 0, scale: float = 1, stretch: float = 1
    ) -> Iterator[None]:
        self._write(f"q {_matrix(angle, scale, stretch)} {x:.3f} {y:.3f} cm")
        yield
        self._write("Q")

    @contextmanager
    def inside(self, outline: Outline) -> Iterator[None]:
        self._write(f"q {outline}W n")
        yield
        self._write("Q")

    def shape(
        self, outline: Outline, fill: Ink | None, edge: Ink | None = None, weight: float = 0.2
    ) -> None:
        if not outline or not (fill or edge):
            return
        filling = f"{_numbers(fill)} rg " if fill else ""
        edging = f"{_numbers(edge)} RG {weight:.3f} w " if edge else ""
        self._write(filling + edging + outline + ("B" if fill and edge else "f" if fill else "S"))

    def dashes(self, outline: Outline, ink: Ink, weight: float = 0.2) -> None:
        self._write("q [1.4 1.2] 0 d")
        self.stroke(outline, ink, weight)
        self._write("Q")

    def letters(self, left: float, y: float, text: str, font: Font, size: float, ink: Ink) -> None:
        line = self._canvas.beginText()
        line.setFont(_registered(font), size)
        line.setTextTransform(POINT, 0, 0, -POINT, left, y)
        *first, (last, _) = kerned(text, font)
        for run, kern in first:
            line.setCharSpace(kern * size / 1000)
            line.textOut(run)
        if first:
            line.setCharSpace(0)
        line.textLine(last)
        self._write(f"{_numbers(ink)} rg")
        self._canvas.drawText(line)

    def picture(self, bitmap: Bitmap) -> None:
        def draw() -> None:
            file = bitmap.for_print
            image = ImageReader(io.BytesIO(file)) if isinstance(file, bytes) else str(file)
            self._canvas.drawImage(image, 0, 0, 1, 1)

        left, _, width, height = box = bitmap.box
        # ReportLab reads all of a picture each time that it is drawn, but not a form's.
        with self.at(left, box.bottom, scale=width, stretch=-height / width):
            self._reuse(bitmap.for_print, draw)

    def stamp(self, draw: Callable[[Pen, *Arguments], None], *arguments: *Arguments) -> None:
        self._reuse((draw, arguments, self.smallest_text), lambda: draw(self, *arguments))

    def _reuse(self, key: Hashable, draw: Callable[[], None]) -> None:
        if (name := self._stamps.get(key)) is None:
            self._stamps[key] = name = str(len(self._stamps))
            self._canvas.beginForm(name, -_STAMP_REACH, -_STAMP_REACH, _STAMP_REACH, _STAMP_REACH)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(name)


@cache
def _matrix(angle: float, scale: float, stretch: float) -> str:
    cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
    values = (cos, sin, -sin * stretch, cos * stretch)
    return " ".join(f"{value:.5f}".rstrip("0").rstrip(".") for value in values)


@cache
def _registered(font: Font) -> Font:
    registerFont(TTFont(font, str(FONTS_FOLDER / f"{font}.ttf"), asciiReadable=False))
    return font


@cache
def _numbers(ink: Ink) -> str:
    return "{:.3f} {:.3f} {:.3f}".format(*channels(ink))
