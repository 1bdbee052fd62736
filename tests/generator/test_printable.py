"""The PDFs of printable/ are those that the product makes today."""

import io
from pathlib import Path

from pypdf import PdfWriter

from cartes18.deck.loading import load_deck
from cartes18.rules.house import HouseRules
from cartes18_generator.kit import deck_pdf
from scripts.printable import FOLDER, alike, stale_files


def test_no_file_is_stale():
    assert not list(stale_files()), "Run: make printable"


def test_the_folder_is_small_and_holds_nothing_else():
    files = list(FOLDER.glob("*.pdf"))
    assert len(files) == 20
    assert sum(file.stat().st_size for file in files) < 3_000_000


def test_other_bytes_are_no_change_but_other_words_or_inks_are():
    pdf, rewritten = deck_pdf(load_deck(), "en"), io.BytesIO()
    PdfWriter(clone_from=io.BytesIO(pdf)).write(rewritten)
    assert rewritten.getvalue() != pdf
    assert alike(pdf, rewritten.getvalue())
    assert not alike(pdf, deck_pdf(load_deck(), "en", rules=HouseRules(effects="optional")))
    Path("my.yaml").write_text('colours: {red: {ink: "#C8392B"}}')
    assert not alike(pdf, deck_pdf(load_deck("my.yaml"), "en"))
