"""One image for each card and each back, at the size that a print shop asks for."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from cartes18.text.language import Lang
from generator.cards.pieces import Piece, Surface
from generator.export.images import File, Pixels, png, render

SHOP_SIZES: dict[str, Pixels] = {"mpc": (822, 1122), "gamecrafter": (825, 1125)}

_POKER_CUT = (750, 1050)
_WORKERS = 3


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
