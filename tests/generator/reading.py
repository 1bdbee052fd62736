"""Reading a PDF as a person with a ruler would: from its pixels, in millimetres."""

import ctypes
import math
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops, ImageStat
from pypdfium2 import raw

MM = 72 / 25.4


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    def grown(self, by):
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, other):
        inside_x = self.left <= other.left and other.right <= self.right
        return inside_x and self.top <= other.top and other.bottom <= self.bottom


class Letter(NamedTuple):
    character: str
    area: Area
    size: float
    ink: tuple
    upright: bool


class Page:
    def __init__(self, page):
        self._page = page
        self.width, self.height = (length / MM for length in page.get_size())
        self.area = Area(0, 0, self.width, self.height)

    def image(self, scale=4, area=None):
        """`scale` is in pixels to a millimetre."""
        left, top, right, bottom = (round(value * scale) for value in area or self.area)
        size = (right - left, bottom - top)
        bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        matrix = raw.FS_MATRIX(scale / MM, 0, 0, scale / MM, -left, -top)
        raw.FPDF_RenderPageBitmapWithMatrix(
            bitmap, self._page, matrix, raw.FS_RECTF(0, 0, *size), 0
        )
        return bitmap.to_pil().convert("RGB")

    def find(self, colour, scale=4, area=None):
        """Where exactly this colour is, or None."""
        difference = ImageChops.difference(
            image := self.image(scale, area), Image.new("RGB", image.size, colour)
        )
        red, green, blue = difference.split()
        worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        return self._area(worst.point(lambda value: 255 * (value < 2)), scale, area)

    def inked(self, scale=4, area=None):
        """Where there is anything but white, or None."""
        return self._area(ImageChops.invert(self.image(scale, area)), scale, area)

    def marks(self, area, scale=20):
        """The middles of the dark lines that cross a thin strip."""
        across = area.size[0] > area.size[1]
        image = self.image(scale, area).convert("L")
        strip = image.resize(
            (image.width, 1) if across else (1, image.height), Image.Resampling.BOX
        )
        start = round((area.left if across else area.top) * scale)
        runs = groupby(enumerate(strip.tobytes()), lambda pixel: pixel[1] < 128)
        spans = [[index for index, _ in run] for dark, run in runs if dark]
        return [(start + (span[0] + span[-1] + 1) / 2) / scale for span in spans]

    @property
    def text(self):
        return " ".join(self._page.get_textpage().get_text_range().split())

    def letters(self):
        text = self._page.get_textpage()
        for index in range(text.count_chars()):
            character = chr(raw.FPDFText_GetUnicode(text, index))
            if character.isspace():
                continue
            left, bottom, right, top = (value / MM for value in text.get_charbox(index))
            matrix, ink = raw.FS_MATRIX(), [ctypes.c_uint() for _ in range(4)]
            raw.FPDFText_GetMatrix(text, index, matrix)
            raw.FPDFText_GetFillColor(text, index, *ink)
            size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
            area = Area(left, self.height - top, right, self.height - bottom)
            yield Letter(character, area, size, tuple(c.value for c in ink[:3]), matrix.a > 0)

    @staticmethod
    def _area(mask, scale, area):
        if (box := mask.getbbox()) is None:
            return None
        x, y = (round(value * scale) for value in area[:2]) if area else (0, 0)
        return Area(*((a + b) / scale for a, b in zip(box, (x, y, x, y), strict=True)))


def read(pdf="deck.pdf"):
    data = pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()
    return [Page(page) for page in pypdfium2.PdfDocument(data)]


def difference(one, other):
    """The mean difference of two images, from 0 to 255."""
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / len(one.getbands())


def brightness(image):
    return ImageStat.Stat(image.convert("L")).mean[0]


def cards_on_a4(page):
    """The nine places of the default sheet, from the cut marks in its margins."""
    xs = page.marks(Area(0, 12, page.width, 14))
    ys = page.marks(Area(7, 0, 9, 284))
    return [Area(x0, y0, x1, y1) for y0, y1 in pairwise(ys) for x0, x1 in pairwise(xs)]


def write_deck(count, extra="", role="thief"):
    lines = [f"  - {{colour: red, role: {role}, zone: left}}"] * count
    Path("my.yaml").write_text("\n".join(["cards:", *lines, extra]), encoding="utf-8")
    return "my.yaml"
