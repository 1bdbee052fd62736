"""Brings printable/ up to date: `python scripts/printable.py`.

The deck is the file that CARTES18_DECK names, or else cards.yaml.

A PDF is rewritten only if it looks or reads differently, so that a new version of a library
changes nothing, and the repository gains no needless binary files.
"""

import os
import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops

from cartes18.deck.loading import load_deck
from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.errors import Cartes18Error
from cartes18.rules.house import house_rules
from cartes18.text.language import LANGUAGES, Lang
from cartes18_generator.box.net import Net
from cartes18_generator.box.page import make_box
from cartes18_generator.cards.style import Style
from cartes18_generator.kit import deck_pdf, upright_pdf
from cartes18_generator.rulesheet.leaflet import make_leaflet
from cartes18_generator.sheets.paper import PAPERS
from cartes18_generator.sheets.pieces import choose_pieces
from cartes18_generator.sheets.plan import SheetOptions

FOLDER = Path(__file__).parents[1] / "printable"
NAMES: dict[str, dict[Lang, str]] = {
    "cards": {"en": "cards", "fr": "cartes"},
    "double-sided": {"en": "cards-double-sided", "fr": "cartes-recto-verso"},
    "low-ink": {"en": "cards-low-ink", "fr": "cartes-peu-d-encre"},
    "leaflet": {"en": "leaflet", "fr": "depliant"},
    "box": {"en": "box", "fr": "etui"},
    "upright": {"en": "cards-upright", "fr": "cartes-un-seul-sens"},
}
PAPER_NAMES = ("a4", "letter")
AIDS = PLAYER_COUNTS[-1]
ROUNDING = 2  # Out of 255, in a pixel.


def file_name(kind: str, lang: Lang, paper: str) -> str:
    return f"{lang}-{paper}-{NAMES[kind][lang]}.pdf"


def fresh_files(deck: Deck, site_links: Mapping[Lang, str]) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content. Where a language has a link, a QR code leads there."""
    for lang, paper in product(LANGUAGES, PAPER_NAMES):
        style = Style(deck, lang, house_rules(deck), site=site_links.get(lang))
        sheet = SheetOptions(paper=PAPERS[paper])
        net = Net.for_cards(len(choose_pieces(style, aids=AIDS)), "bare")
        pdfs = {
            "cards": deck_pdf(style, sheet),
            "double-sided": deck_pdf(style, replace(sheet, layout="duplex"), AIDS),
            "low-ink": deck_pdf(replace(style, low_ink=True), sheet),
            "leaflet": make_leaflet(style, sheet.paper, sheet.margin),
            "box": make_box(style, net, sheet.paper, sheet.margin),
            "upright": upright_pdf(style, sheet),
        }
        yield from ((file_name(kind, lang, paper), pdf) for kind, pdf in pdfs.items())


def alike(one: bytes, other: bytes) -> bool:
    if one == other:
        return True
    (words, images), (other_words, other_images) = _read(one), _read(other)
    return words == other_words and all(map(_look_alike, images, other_images))


def stale_files(deck: Deck) -> dict[str, bytes]:
    """What each missing or outdated file should hold."""
    return {
        name: pdf
        for name, pdf in fresh_files(deck, {})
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


def main() -> None:
    try:
        stale = stale_files(load_deck(os.environ.get("CARTES18_DECK") or None))
    except Cartes18Error as error:
        sys.exit(str(error))
    for name, pdf in stale.items():
        (FOLDER / name).write_bytes(pdf)
        print(f"Wrote printable/{name}")


if __name__ == "__main__":
    main()
