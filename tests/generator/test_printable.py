"""The PDFs of printable/ are those that the product makes today."""

import io
import re
from pathlib import Path

from pypdf import PdfWriter

from cartes18.deck.loading import load_deck
from cartes18.rules.house import HouseRules
from cartes18_generator.cards.style import Style
from cartes18_generator.kit import deck_pdf, upright_pdf
from cartes18_generator.sheets.plan import SheetOptions
from scripts import printable
from scripts.printable import FOLDER, alike, stale_files
from tests.generator.reading import read


def test_no_file_is_stale():
    assert not list(stale_files(load_deck())), "Run: make printable"


def test_the_folder_is_small_and_its_readme_links_to_every_file():
    files = list(FOLDER.glob("*.pdf"))
    linked = re.findall(r"\(([\w-]+\.pdf)\)", (FOLDER / "README.md").read_text("utf-8"))
    assert sorted(linked) == sorted(file.name for file in files)
    assert sum(file.stat().st_size for file in files) < 4_000_000


def test_upright_cards_come_with_the_rules_of_each_reading_where_the_readme_says():
    pages = read(upright_pdf(Style(load_deck()), SheetOptions()))
    assert all(letter.upright or letter.character.isdigit() for letter in pages[0].letters())
    readings = [re.search(r"· (\w+) couples", page.text)[1] for page in pages[2:]]
    assert readings == ["forward", "forward", "backward", "backward", "crossed", "crossed"]


def test_the_files_follow_the_deck_that_the_environment_names(monkeypatch, tmp_path):
    Path("my.yaml").write_text("rules: {hand: 4}\nroles: {thief: {name: Pirate}}")
    monkeypatch.setenv("CARTES18_DECK", "my.yaml")
    monkeypatch.setattr(printable, "FOLDER", tmp_path)
    monkeypatch.setattr(printable, "LANGUAGES", ["en"])
    monkeypatch.setattr(printable, "PAPER_NAMES", ["a4"])
    printable.main()
    text = " ".join(page.text for page in read(tmp_path / "en-a4-cards.pdf"))
    assert ("Pirate" in text, "4 cards in hand" in text, "Thief" in text) == (True, True, False)


def test_other_bytes_are_no_change_but_other_words_or_inks_are():
    pdf, rewritten = deck_pdf(Style(load_deck()), SheetOptions()), io.BytesIO()
    PdfWriter(clone_from=io.BytesIO(pdf)).write(rewritten)
    assert rewritten.getvalue() != pdf
    assert alike(pdf, rewritten.getvalue())
    optional = Style(load_deck(), rules=HouseRules(effects="optional"))
    assert not alike(pdf, deck_pdf(optional, SheetOptions()))
    Path("my.yaml").write_text('colours: {red: {ink: "#C8392B"}}')
    assert not alike(pdf, deck_pdf(Style(load_deck("my.yaml")), SheetOptions()))
