"""A site built for another deck: a theme with pictures, a new role, and cards without ends."""

import io
import shutil

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.tables import ROOT
from tests.website.hosting import Host
from website.__main__ import main

MORE = """
rules: {couples: forward}
cards:
  - {colour: red, role: thief, zone: left, count: 6}
  - {colour: blue, role: bosun, zone: right, count: 6}
"""
BOSUN = "roles:\n  bosun: {name: Bosco, effect: {take: district, to: owner}}\n"


def test_everything_follows_the_deck(site, new_phone, tmp_path, monkeypatch):
    deck = shutil.copytree(ROOT / "themes/pirates", tmp_path / "theme") / "pirates.yaml"
    deck.write_text(deck.read_text("utf-8").replace("roles:\n", BOSUN) + MORE, "utf-8")
    monkeypatch.setenv("CARTES18_DECK", str(deck))
    main([str(folder := tmp_path / "site")])

    home = (folder / "index.html").read_text("utf-8")
    for words in (
        "<h1>Pavillon noir",
        "Bosco",
        "Voir les 12 cartes",
        "data:image/jpeg",
        "l’endroit",
    ):
        assert words in home
    assert "notre reconstitution" not in home
    assert "Bosco" in (folder / "rules.html").read_text("utf-8")
    ready_made = PdfReader(folder / "printable/en-a4-cards.pdf").pages
    assert "Bosco" in "".join(page.extract_text() for page in ready_made)

    with Host(folder, missing=["service-worker.js"]) as host:
        phone = new_phone(f"{host.url}play.html#print")
        expect(phone.panel("print")).to_contain_text("12 cards")
        _, pdf = phone.download("[data-download='print/pdf']")
        pages = PdfReader(io.BytesIO(pdf)).pages
        assert "Bosco" in "".join(page.extract_text() for page in pages)
        assert b"/DCTDecode" in pdf
        phone.page.goto(f"{host.url}play.html?solo")
        expect(phone.page.locator(".lessons")).to_contain_text("Bosco")
