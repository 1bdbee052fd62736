"""The deck's credits and the site's address, read back from the paper as a phone would."""

from pathlib import Path

import pytest
import zxingcpp

from cartes18.deck.loading import load_deck
from cartes18_generator.box.net import Net
from cartes18_generator.box.page import make_box
from cartes18_generator.cards.style import Style
from cartes18_generator.kit import make_kit
from cartes18_generator.rulesheet.leaflet import make_leaflet
from cartes18_generator.sheets.paper import PAPERS, Margin
from cartes18_generator.sheets.pieces import choose_pieces
from cartes18_generator.sheets.plan import SheetOptions
from tests.generator.reading import read

LINK, SITE = "https://example.org/jeu", "https://example.com/18/index.html#online"
PHONE = 8  # Pixels to a millimetre: a whole page in a photograph of 4 megapixels.


def pages_of(style):
    """The first page of rules, the leaflet and the box."""
    rules = make_kit(style, choose_pieces(style)[:1], SheetOptions(), rule_sheet=True).pdf
    leaflet = make_leaflet(style, PAPERS["a4"], Margin())
    box = make_box(style, Net.for_cards(18, "bare"), PAPERS["a4"], Margin())
    return read(rules)[1], *read(leaflet), *read(box)


def scanned(page):
    found = zxingcpp.read_barcodes(page.image(PHONE), zxingcpp.BarcodeFormat.QRCode)
    return sorted(code.text for code in found)


def deck_with(credits):
    Path("my.yaml").write_text(f"credits: {credits}", "utf-8")
    return load_deck("my.yaml")


@pytest.mark.parametrize("site", [None, SITE])
def test_the_rules_the_leaflet_and_the_box_bear_the_credits_and_the_codes(site):
    deck = deck_with(f"{{author: Les Amis du Jeu, age: 8, link: '{LINK}'}}")
    for page in pages_of(Style(deck, "fr", site=site)):
        for words in ("Les Amis du Jeu", "dès 8 ans", "example.org/jeu"):
            assert words in page.text
        assert scanned(page) == sorted(filter(None, [LINK, site]))


def test_the_longest_credits_still_scan_and_stay_on_the_page():
    link = "https://example.org/" + "é&x=%20" * 14
    deck = deck_with(f"{{author: {'Wolfgang ' * 13}, link: '{link}'}}")
    for page in pages_of(Style(deck, site=SITE)):
        assert scanned(page) == [SITE, link]
        assert page.text.count("Wolfgang") == 13
        assert page.area.grown(-6.3).holds(page.inked())


def test_the_standard_deck_names_nobody_and_no_address():
    for page in pages_of(Style(load_deck())):
        assert "A game by" not in page.text
        assert scanned(page) == []


def test_an_author_that_cannot_be_printed_is_refused_with_its_line(cartes18):
    Path("my.yaml").write_text("title: Mine\ncredits:\n  author: 泥棒\n", "utf-8")
    status, _, err = cartes18("print", "--deck", "my.yaml")
    assert status == 2
    assert err.startswith("my.yaml, line 3: credits: ")
