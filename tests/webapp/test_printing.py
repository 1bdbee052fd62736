"""The page's printing gives the file that its answers describe."""

import io

import pytest
import zxingcpp
from pypdf import PdfReader
from starlette.testclient import TestClient

from cartes18.companion.companion import Companion
from cartes18.storage.memory import MemoryStorage
from cartes18_webapp.app import create_app
from tests.generator.reading import read

RULE_PAGES = 2


def pdf(app, **answers):
    return PdfReader(io.BytesIO(app.get("print/pdf", params={"paper": "a4", **answers}).content))


def preset(reader):
    return reader.root_object["/ViewerPreferences"].get("/Duplex")


@pytest.mark.parametrize("backs", ["none", "printed"])
@pytest.mark.parametrize("edge", ["long", "short"])
def test_a_two_sided_printer_never_puts_a_card_behind_another(app, edge, backs):
    reader = pdf(app, printer=edge, backs=backs)
    texts = [page.extract_text() for page in reader.pages[:-RULE_PAGES]]
    assert ["Thief" in text for text in texts] == [True, False, True, False]
    assert [bool(text) for text in texts[1::2]] == [backs == "printed"] * 2
    assert preset(reader) == f"/DuplexFlip{edge.title()}Edge"


@pytest.mark.parametrize(("backs", "sheets"), [("none", 2), ("printed", 5)])
def test_a_one_sided_printer_gets_cards_on_every_page(app, backs, sheets):
    reader = pdf(app, printer="one-side", backs=backs)
    pages = reader.pages[:-RULE_PAGES]
    assert ["ROLE" in page.extract_text() for page in pages] == [True] * sheets
    assert preset(reader) == "/Simplex"


@pytest.mark.parametrize(("backs", "pages"), [("none", 18), ("printed", 36)])
def test_a_shop_gets_backs_only_if_they_are_wanted(app, backs, pages):
    assert len(pdf(app, printer="shop", backs=backs).pages) == pages
    panel = app.get("panels/print", params={"printer": "shop", "backs": backs}).text
    assert ("#print-card-back" in panel) == (backs == "printed")


def test_a_published_site_prints_the_code_of_its_own_address():
    links = {"fr": "https://example.org/index.html#play", "en": "https://example.org/en.html#play"}
    page = TestClient(create_app(Companion(MemoryStorage()), site_links=links))
    rules = read(page.get("print/pdf?language=fr").content)[-RULE_PAGES]
    assert [code.text for code in zxingcpp.read_barcodes(rules.image(8))] == [links["fr"]]


def test_the_pdf_speaks_the_pages_language_unless_another_is_chosen(app):
    assert "Voleur" in pdf(app, lang="fr").pages[0].extract_text()
    assert "Thief" in pdf(app, lang="fr", language="en").pages[0].extract_text()
    answer = app.get("print/pdf?lang=en&language=fr")
    assert "18-cartes-fr.pdf" in answer.headers["content-disposition"]
    assert "Voleur" in app.get("print/sprite?lang=en&language=fr").text
