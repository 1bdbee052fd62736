"""Card lists in .xlsx, .xls and .ods files."""

import io
import zipfile
from pathlib import Path

import pytest
from xlsxwriter import Workbook

from cartes18 import load_deck
from cartes18.deck.copying import copy_deck
from cartes18.deck.loading import parse_deck, table_in
from tests.deck.test_spreadsheet import notes, problems, table

# One workbook with a sheet of ideas, a title, formulas, a total and a summary, as LibreOffice 7.4
# saved it in each format; and one with merged cells.
KEPT = Path(__file__).with_name("libreoffice")
ROWS = [line.split(";") for line in table(";").splitlines()]


def workbook(edit=lambda sheet: None, **sheets):
    file = io.BytesIO()
    with Workbook(file, {"strings_to_numbers": True, "in_memory": True}) as book:
        book.merged = book.add_format()
        for name, rows in (sheets or {"Cartes": ROWS}).items():
            sheet = book.add_worksheet(name)
            for index, row in enumerate(rows):
                sheet.write_row(index, 0, row)
        edit(sheet)
    return file.getvalue()


def with_part(data, name, edit):
    copy = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for part in source.namelist():
            target.writestr(part, edit(source.read(part)) if part == name else source.read(part))
    return copy.getvalue()


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods", "csv"])
def test_what_libreoffice_saves(suffix):
    deck = load_deck(KEPT / f"kept.{suffix}")
    assert deck == load_deck()
    assert "18 cards were read" in deck.notes[0].render("en")
    assert "'Remarque', 'Couleur' and 'Nombre' are not used" in deck.notes[0].render("en")


def test_a_mistake_gets_its_cell():
    data = workbook(lambda sheet: sheet.write("C4", "Voleurr"))
    assert problems(data, "fr")[0].startswith("ligne 4, cellule C4")


def test_a_formula_that_failed_is_no_empty_count():
    def add_counts(sheet):
        sheet.write_column("E1", ["Count", 1, 1])
        sheet.write_formula("E4", "=1/0", value="#DIV/0!")

    assert problems(workbook(add_counts))[0].startswith("line 4, cell E4: '#DIV/0!'")


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "yaml"])
def test_a_copy_of_a_french_list_stays_french(suffix):
    Path("mine.csv").write_text(table(";"), "utf-8")
    copy_deck(load_deck("mine.csv"), "mine.csv", f"copy.{suffix}", "en")
    data = Path(f"copy.{suffix}").read_bytes()
    assert b"couleur: " in data.lower() if suffix == "yaml" else table_in(data).is_in_french


def test_a_copy_of_a_deck_file_that_reads_like_a_header_is_that_file():
    Path("mine.yaml").write_text(text := "title: Des couleurs, des rôles, des zones\n", "utf-8")
    copy_deck(load_deck("mine.yaml"), "mine.yaml", "copy.yaml", "en")
    assert Path("copy.yaml").read_text("utf-8") == text


def test_a_merged_cell_speaks_for_all_its_rows():
    rows = [
        [row[0], row[1] if line not in (2, 3, 4) else "", *row[2:]] for line, row in enumerate(ROWS)
    ]
    data = workbook(lambda sheet: sheet.merge_range("B2:B5", "Jaune"), Cartes=rows)
    assert parse_deck(data) == load_deck()


@pytest.mark.parametrize("suffix", ["xls", "ods"])
def test_so_do_colours_and_counts_that_libreoffice_merged(suffix):
    deck = load_deck(KEPT / f"merged.{suffix}")
    colours = ["yellow"] * 8 + ["green"] * 4 + ["blue"] * 4 + ["red"] * 4 + ["wild"] * 2
    assert [card.colour for card in deck.cards] == colours


def test_a_legend_is_not_taken_for_the_cards():
    data = workbook(Légende=[row[1:] for row in ROWS[:6]], Cartes=ROWS)
    assert notes(data) == [
        "18 cards were read from the sheet 'Cartes'. The sheet 'Légende' is not used."
    ]


def test_two_lists_are_refused_until_one_is_hidden():
    assert "the sheets 'v2' and 'v1' each hold" in problems(workbook(v2=ROWS, v1=ROWS[:-1]))[0]
    assert parse_deck(workbook(lambda sheet: sheet.hide(), v2=ROWS, v1=ROWS[:-1])) == load_deck()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: workbook(Cartes=ROWS[1:]), "no sheet has a header"),
        (lambda: workbook()[:-99], "nor a workbook that can be opened"),
        (lambda: (KEPT / "kept.xls").read_bytes()[:999], "nor a workbook that can be opened"),
        (lambda: workbook(lambda sheet: sheet.write("ZZ90000", 1)), "limit of 200,000 cells"),
        (
            lambda: with_part(workbook(), "xl/styles.xml", lambda xml: xml + b" " * 2**21),
            "once unpacked, the workbook is over the limit of 2 MB",
        ),
        (
            lambda: with_part(
                (KEPT / "kept.ods").read_bytes(),
                "content.xml",
                lambda xml: xml.replace(
                    b"<table:table-row ",
                    b'<table:table-row table:number-rows-repeated="900000" ',
                    1,
                ),
            ),
            "limit of 200,000 cells",
        ),
    ],
)
def test_what_cannot_be_read(make, message):
    (problem,) = problems(make())
    assert message in problem


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_copy_has_lists_to_choose_from(cartes18, lang):
    assert cartes18("cards", "--copy", "my.xlsx", "--lang", lang).status == 0
    assert load_deck("my.xlsx") == load_deck()
    with zipfile.ZipFile("my.xlsx") as archive:
        sheet = archive.read("xl/worksheets/sheet1.xml").decode()
    assert (sheet.count('<dataValidation type="list"'), sheet.count("<f>")) == (3, 0)
    assert cartes18("cards", "--deck", "my.xlsx", "--copy", "my.yaml").status == 0
    assert load_deck("my.yaml") == load_deck()
