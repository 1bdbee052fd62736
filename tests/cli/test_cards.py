from pathlib import Path

from cartes18 import load_deck
from tests.tables import ROOT, card_lines, write


def test_it_lists_cards_and_seats(cartes18):
    status, out, err = cartes18("cards", "--lang", "fr")
    rows = [" ".join(line.split()) for line in out.splitlines()]
    assert (status, err) == (0, "")
    assert "14 ♥ Rouge Rénovateur Éloignés" in rows
    assert "Éloignés personne 2 2 3 2 3 4" in rows


def test_another_deck_shows_its_code_and_a_note(cartes18):
    status, out, err = cartes18("cards", "--deck", write(card_lines(12)))
    assert status == 0
    assert load_deck("file.yaml").code in out
    assert "0+0+0+12+0" in err


def test_copy_hands_out_the_file_and_never_overwrites(cartes18):
    assert cartes18("cards", "--copy", "my.yaml").status == 0
    assert Path("my.yaml").read_bytes() == (ROOT / "cards.yaml").read_bytes()
    Path("my.yaml").write_text("mine")
    status, _, err = cartes18("cards", "--copy", "my.yaml")
    assert (status, Path("my.yaml").read_text()) == (2, "mine")
    assert "already exists" in err


def test_a_deck_that_only_looks_different_is_not_called_the_standard_one(cartes18):
    file = write("roles: {thief: {name: Burglar}}")
    assert "with your own words" in cartes18("cards", "--deck", file).out
