"""Brings printable/ up to date: `python scripts/printable.py`.

A PDF is rewritten only if it looks or reads differently, so that a new version of a library
changes nothing, and the repository gains no needless binary files.
"""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops

from cartes18.deck.loading import load_deck
from cartes18.deck.model import PLAYER_COUNTS
from cartes18.text.language import LANGUAGES
from cartes18_generator.box.net import Net
from cartes18_generator.box.page import make_box
from cartes18_generator.cards.style import Style
from cartes18_generator.kit import deck_pdf
from cartes18_generator.rulesheet.leaflet import make_leaflet
from cartes18_generator.sheets.paper import PAPERS, Margin

FOLDER = Path(__file__).parents[1] / "printable"
NAMES = {
    "en": ("cards", "cards-double-sided", "cards-low-ink", "leaflet", "box"),
    "fr": ("cartes", "cartes-recto-verso", "cartes-peu-d-encre", "depliant", "etui"),
}
AIDS = PLAYER_COUNTS[-1]
ROUNDING = 2  # Out of 255, in a pixel.


def fresh_files() -> Iterator[tuple[str, bytes]]:
    deck = load_deck()
    for lang, paper in product(LANGUAGES, ("a4", "letter")):
        style, net = Style(deck, lang), Net.for_cards(len(deck.cards) + AIDS, "bare")
        pdfs = (
            deck_pdf(deck, lang, paper=paper),
            deck_pdf(deck, lang, paper=paper, layout="duplex", aids=AIDS),
            deck_pdf(deck, lang, paper=paper, low_ink=True),
            make_leaflet(style, PAPERS[paper], Margin()),
            make_box(style, net, PAPERS[paper], Margin()),
        )
        for name, pdf in zip(NAMES[lang], pdfs, strict=True):
            yield f"{lang}-{paper}-{name}.pdf", pdf


def alike(one: bytes, other: bytes) -> bool:
    if one == other:
        return True
    (words, images), (other_words, other_images) = _read(one), _read(other)
    return words == other_words and all(map(_look_alike, images, other_images))


def stale_files() -> dict[str, bytes]:
    """What each missing or outdated file should hold."""
    return {
        name: pdf
        for name, pdf in fresh_files()
        if not ((FOLDER / name).exists() and alike((FOLDER / name).read_bytes(), pdf))
    }


def _read(pdf: bytes) -> tuple[list[list[str]], list[Image.Image]]:
    """Each page's words, in no order that a library could change, and its picture."""
    with pypdfium2.PdfDocument(pdf) as document:
        words = [sorted(page.get_textpage().get_text_range().split()) for page in document]
        return words, [page.render().to_pil().convert("RGB") for page in document]


def _look_alike(one: Image.Image, other: Image.Image) -> bool:
    beyond_rounding = ImageChops.difference(one, other).point(lambda value: value > ROUNDING)
    return one.size == other.size and beyond_rounding.getbbox() is None


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, pdf in stale_files().items():
        (FOLDER / name).write_bytes(pdf)
        print(f"Wrote printable/{name}")
