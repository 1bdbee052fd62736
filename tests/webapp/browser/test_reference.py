"""The referee, the rules, the cards and printing, on one device."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.tables import NAMES
from tests.webapp.records import crowded

SPREADSHEET = "couleur;rôle;zone\n" + "rouge;voleur;gauche\nvert;voyant;droite\n" * 6


def test_the_referee_knows_the_table_and_a_case_records_nothing(phone):
    phone.load(crowded(NAMES))
    phone.open("referee")
    phone.top.get_by_role("searchbox").fill("play 8 as zone")
    expect(phone.top.locator(".verdict")).to_contain_text("Chloé")
    phone.top.get_by_role("searchbox").fill("how many cards can I hold?")
    expect(phone.top.locator("[data-rule]").first).to_have_attribute("data-rule", "hand-limit")
    phone.top.get_by_role("searchbox").fill("")
    phone.press("Start from this table")
    phone.tap(phone.panel("case").locator('.end[data-card="8"][data-side="zone"]'))
    expect(phone.top.locator(".placed .card")).to_have_count(2)
    expect(phone.screen).to_have_attribute("data-move", "1")


def test_the_rules_and_the_cards_need_no_game(phone):
    phone.open("rules")
    expect(phone.top.locator('[data-rule="win"]')).to_be_visible()
    seats = phone.top.locator(".rule-part:has(.of-seats)").first
    seats.evaluate("(part) => (part.closest('details').open = true)")
    assert "With 3, 4, 5 or 6 players: your two neighbours." in seats.inner_text()
    phone.page.go_back()
    expect(phone.panel("rules")).to_have_count(0)
    phone.open("cards")
    expect(phone.top.locator(".gallery button")).to_have_count(18)
    phone.press("13, Red, Thief, Everyone")
    expect(phone.panel("card").locator("dt")).to_have_text(["Thief", "Everyone"])


def test_printing_an_uploaded_deck_after_mending_it(phone):
    phone.open("print")
    for name, value in {"paper": "letter", "printer": "long", "backs": "printed"}.items():
        phone.top.locator(f"[name={name}][value={value}]").tap()  # It waits out a redraw.
    expect(phone.top.locator(".paper")).to_have_count(2)

    phone.upload("jeu.csv", SPREADSHEET.replace("voyant", "voyeur", 1).encode("cp1252"))
    expect(phone.panel("refusal")).to_contain_text("jeu.csv, line 3")
    phone.press("Got it")
    expect(phone.panel("refusal")).to_have_count(0)
    phone.upload("jeu.csv", SPREADSHEET.encode("cp1252"))
    expect(phone.top.locator(".preview")).to_contain_text("12 cards")
    expect(phone.page.locator("#print-card-1")).to_contain_text("Thief")

    name, content = phone.download(".actions [data-download]")
    front = PdfReader(io.BytesIO(content)).pages[0]
    assert (name, front.mediabox.width, front.mediabox.height) == ("18-cartes-en.pdf", 612, 792)
    assert "Seer" in front.extract_text()
    assert "Snoop" not in front.extract_text()


def test_a_file_past_the_limit_is_refused(phone):
    phone.open("print")
    phone.upload("photo.csv", bytes(2 * 1024 * 1024 + 1))
    expect(phone.page.locator("#toast")).to_contain_text("2 MB")
