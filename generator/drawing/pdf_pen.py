"""The pen that writes a PDF, through ReportLab."""

import io
import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from cartes18.files.bundled import FONTS_FOLDER
from cartes18.text.language import Lang
from generator.drawing.colours import Ink, channels
from generator.drawing.fonts import BODY, POINT, Font, kerned
from generator.drawing.pen import GAME, Arguments, Pen
from generator.drawing.shapes import Outline

_STAMP_REACH = 400

rl_config.useA85 = 0  # It makes every stream a quarter bigger, and slowly.


class PdfPen(Pen):
    def __init__(self, title: str, lang: Lang, flip: str | None = None) -> None:
        """`flip` presets the print dialog to both sides, turned on the "long" or "short" edge."""
        # Without a first font of ours, ReportLab refers to a Helvetica that it does not embed.
        first_font: Any = _loaded(BODY).fontName  # The stubs have its type wrong.
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, invariant=1, initialFontName=first_font, lang=lang)
        self._canvas.setTitle(title)
        self._canvas.setAuthor(GAME)
        self._canvas.setSubject("")
        self._canvas.setCreator("cartes18")
        self._canvas.setViewerPreference("PrintScaling", "None")
        if flip:
            self._canvas.setViewerPreference("Duplex", f"DuplexFlip{flip.title()}Edge")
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
        cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
        matrix = f"{cos:.5f} {sin:.5f} {-sin * stretch:.5f} {cos * stretch:.5f} {x:.3f} {y:.3f}"
        self._write(f"q {matrix} cm")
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
        face, document = _loaded(font), vars(self._canvas)["_doc"]
        # The way that ReportLab's font module documents. Its text objects are four times slower.
        letters, in_use = "", None
        for run, kern in kerned(text, font):
            for subset, codes in face.splitString(run, document):
                if subset != in_use:
                    name = face.getSubsetInternalName(subset, document)
                    letters += f"{'] TJ ' if letters else ''}{name} {size:.2f} Tf ["
                    in_use = subset
                letters += f"<{codes.hex()}>{-kern or ''}"
        place = f"{POINT:.6f} 0 0 {-POINT:.6f} {left:.3f} {y:.3f} Tm"
        self._write(f"{_numbers(ink)} rg BT {place} {letters}] TJ ET")

    def stamp(self, draw: Callable[[Pen, *Arguments], None], *arguments: *Arguments) -> None:
        key = (draw, arguments, self.smallest_text)
        if key not in self._stamps:
            self._stamps[key] = name = str(len(self._stamps))
            self._canvas.beginForm(name, -_STAMP_REACH, -_STAMP_REACH, _STAMP_REACH, _STAMP_REACH)
            draw(self, *arguments)
            self._canvas.endForm()
        self._canvas.doForm(self._stamps[key])

    def _write(self, operators: str) -> None:
        self._canvas.addLiteral(operators)


@cache
def _loaded(font: Font) -> TTFont:
    face = TTFont(font, str(FONTS_FOLDER / f"{font}.ttf"))
    registerFont(face)
    return face


@cache
def _numbers(ink: Ink) -> str:
    return "{:.3f} {:.3f} {:.3f}".format(*channels(ink))
