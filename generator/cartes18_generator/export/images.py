"""Cards as pixels. They come from the same drawing as the PDF's, rendered by PDFium."""

import io
import zlib
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import pypdfium2
from PIL import Image

from cartes18.text.language import Lang
from cartes18_generator.cards.geometry import HEIGHT, WIDTH
from cartes18_generator.drawing.pdf_pen import PdfPen
from cartes18_generator.sheets.pieces import Piece, Surface, draw_surface

Pixels = tuple[int, int]

DPI = 300
SHOP_SIZES: dict[str, Pixels] = {"mpc": (822, 1122), "gamecrafter": (825, 1125)}

_POKER_CUT = (750, 1050)
_WORKERS = 3
_SPARE_BLEED = 5.0  # More than any image shows.


class File(NamedTuple):
    """A file to write, by its name in the folder."""

    name: str
    data: bytes


def render(
    surfaces: Sequence[Surface], lang: Lang, size: Pixels, cut: Pixels
) -> Iterator[Image.Image]:
    """Images of exactly `size`, with the card filling `cut` in their middle and bleed round it."""
    pen = PdfPen("", lang)
    width, height = size[0] * WIDTH / cut[0], size[1] * HEIGHT / cut[1]
    for surface in surfaces:
        with pen.page(width, height), pen.at(width / 2, height / 2):
            draw_surface(pen, surface, _SPARE_BLEED)
    # Everything is drawn by now, so a text that cannot be printed is refused before any image.
    return _pages(pen.finish(), size)


def png(name: str, image: Image.Image) -> File:
    stream = io.BytesIO()
    # On flat colours, run lengths compress as well as the usual search, and sooner.
    image.save(stream, "PNG", dpi=(DPI, DPI), compress_level=1, compress_type=zlib.Z_RLE)
    return File(f"{name}.png", stream.getvalue())


def _pages(pdf: bytes, size: Pixels) -> Iterator[Image.Image]:
    # `PdfPage.render` takes a scale and rounds the size up; this call takes the size itself.
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            bitmap = pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_BGRx)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
            pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
            yield Image.frombytes("RGB", size, bitmap.buffer, "raw", "BGRX")
            page.close()


def surfaces_of(pieces: Sequence[Piece]) -> list[Surface]:
    """Each front, then each back, once."""
    return list(dict.fromkeys([*(p.front for p in pieces), *(p.back for p in pieces)]))


def shop_files(shop: str, surfaces: Sequence[Surface], lang: Lang) -> Iterator[File]:
    images = render(surfaces, lang, SHOP_SIZES[shop], _POKER_CUT)
    # Pillow compresses one image while PDFium, which allows only one thread, renders the next.
    with ThreadPoolExecutor(_WORKERS) as pool:
        waiting: deque[Future[File]] = deque()
        for surface, image in zip(surfaces, images, strict=True):
            waiting.append(pool.submit(png, surface.name, image))
            if len(waiting) > _WORKERS:
                yield waiting.popleft().result()
        yield from (file.result() for file in waiting)
