"""`cartes18 print` as people type it."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from cartes18.deck.loading import load_deck
from cartes18_generator.cards.style import Style
from cartes18_generator.kit import deck_pdf, make_kit
from cartes18_generator.sheets.pieces import choose_pieces
from cartes18_generator.sheets.plan import SheetOptions
from tests.generator.reading import read, write_deck

ROOT = Path(__file__).parents[2]


def in_own_process(*words, **options):
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONHASHSEED": "random"}
    return subprocess.Popen(
        [sys.executable, "-m", "cartes18_cli", *words], env=environment, **options
    )


def test_it_says_what_it_wrote_and_how_to_print_it(cartes18):
    status, out, err = cartes18("print")
    assert (status, err) == (0, "")
    assert "Wrote deck.pdf: 18 cards on 2 sheets of A4, then the rules on 2 pages." in out
    assert "actual size (100%)" in out
    assert Path("deck.pdf").stat().st_size < 250_000
    assert "18 cartes sur 2 feuilles A4" in cartes18("print", "--lang", "fr").out


def test_the_same_input_gives_the_same_bytes(cartes18):
    cartes18("print", "--lang", "fr", "--low-ink")
    cartes18("print", "--aids", "--layout", "duplex")
    words = ("print", "--aids", "--layout", "duplex", "-o", "again.pdf")
    assert in_own_process(*words, stdout=subprocess.DEVNULL).wait() == 0
    assert Path("again.pdf").read_bytes() == Path("deck.pdf").read_bytes()


@pytest.mark.parametrize(
    "words", [("print", "--layout", "duplex", "--aids"), ("box",), ("calibrate",), ("leaflet",)]
)
def test_all_is_vector_and_opaque_with_embedded_fonts_and_no_scaling(cartes18, words):
    cartes18(*words, "-o", "out.pdf")
    pdf = PdfReader("out.pdf")
    assert pdf.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
    assert pdf.pdf_header == "%PDF-1.7"
    for page in pdf.pages:
        fonts = page["/Resources"]["/Font"].values()
        assert all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts)
        assert not page.images
    assert not re.search(rb"Helvetica|/ExtGState|/SMask", Path("out.pdf").read_bytes())


@pytest.mark.parametrize(
    ("variable", "locale", "width"),
    [("LANG", "en_US.UTF-8", 215.9), ("LANG", "fr_CA", 215.9), ("LC_PAPER", "es_US", 215.9)]
    + [("LANG", locale, 210) for locale in ("fr_FR.UTF-8", "en_GB", "ca_ES", "C")],
)
def test_the_default_paper_is_the_local_one(cartes18, monkeypatch, variable, locale, width):
    monkeypatch.setenv(variable, locale)
    cartes18("print", "--only", 1)
    assert read()[0].width == pytest.approx(width, abs=0.01)


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        ("LETTRE", (215.9, 279.4)),
        ("280x200", (200, 280)),
        ("20,5 × 28 cm", (205, 280)),
        ("8x10in", (203.2, 254)),
    ],
)
def test_papers_as_people_write_them(cartes18, paper, size):
    cartes18("print", "--only", 1, "--paper", paper)
    assert read()[0].area.size == pytest.approx(size, abs=0.01)


def test_offsets_as_people_write_them(cartes18):
    pdfs = set()
    for offset in ("-1.5,2", "-1,5;2", "-1,5 2", "−1.5mm, +2mm", "-1,5, 2"):
        assert cartes18("calibrate", "--back-offset", offset).status == 0
        pdfs.add(Path("calibration.pdf").read_bytes())
    assert len(pdfs) == 1


def test_only_and_copies_choose_the_cards(cartes18):
    cartes18("print", "--only", "17, 10-11", "--copies", 2, "--layout", "single")
    numbers = [re.search(r"\b1\d\b", page.text)[0] for page in read()[::2]]
    assert numbers == ["17", "10", "11"] * 2
    assert "24 cards on 3 sheets" in cartes18("print", "--aids", 3).out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--paper", "leter"), "did you mean 'letter'?"),
        (("--paper", "0x0"), "from 50 to 1500 mm"),
        (("--paper", "70x90"), "a card needs 63 × 93.5 mm"),
        (("--paper", "100x130", "--layout", "fold"), "a card beside its back"),
        (("--margin", "100"), "leaves 10 × 97 mm"),
        (("--margin", "-1"), "write a margin"),
        (("--margin", "1x2x3"), "write a margin"),
        (("--paper", "74x105", "--margin", "5"), "--no-rule-sheet"),
        (("--bleed", "nan"), "from 0 to 10 mm"),
        (("--only", "3,19"), "no card 19"),
        (("--only", ""), "such as 3,7"),
        (("--only", "٣"), "whole number"),
        (("--only", "thief"), "13"),
        (("--copies", "0"), "from 1 to 100"),
        (("--back-offset", "1,1"), "Add --layout duplex"),
        (("--layout", "duplex", "--back-offset", "1,5,2"), "two numbers"),
        (("--layout", "duplex", "--back-offset", "50,0"), "from -10 to 10"),
        (("-o", "nowhere/deck.pdf"), "no such file or folder"),
        (("--watch", "--deck", "nowhere/my.yaml"), "no such file or folder"),
    ],
)
def test_a_refusal_gives_its_reason_and_keeps_the_old_file(cartes18, words, cause):
    Path("deck.pdf").write_text("old")
    status, out, err = cartes18("print", *words)
    assert (status, out) == (2, "")
    assert cause in err
    assert Path("deck.pdf").read_text() == "old"


@pytest.mark.parametrize("name", ["print", "box"])
def test_the_deck_file_is_never_overwritten(cartes18, name):
    before = Path(write_deck(12)).read_text()
    assert cartes18(name, "--deck", "my.yaml", "-o", "./my.yaml").status == 2
    assert Path("my.yaml").read_text() == before


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("name", ["print", "box", "calibrate", "export", "leaflet"])
def test_every_option_has_its_help(cartes18, name, lang):
    status, out, _ = cartes18(name, "--help", "--lang", lang)
    assert status == 0
    assert "--output" in out


@pytest.mark.skipif(sys.platform == "win32", reason="stops the watch with a POSIX signal")
def test_watch_rebuilds_on_each_save_and_outlives_a_mistake():
    def report():
        lines = []
        while "Waiting" not in (line := process.stdout.readline()):
            assert line, lines
            lines.append(line)
        return "".join(lines)

    def save(text):
        Path("draft").write_text(text)
        Path("draft").replace("my.yaml")

    good = Path(write_deck(12)).read_text()
    process = in_own_process(
        *("print", "--watch", "--deck", "my.yaml"),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        assert "12 cards" in report()
        first = Path("deck.pdf").read_bytes()
        save(good.replace("thief", "theif", 1))
        assert "did you mean 'thief'?" in report()
        assert Path("deck.pdf").read_bytes() == first
        save(good + "roles: {thief: {name: Burglar}}")
        assert "12 cards" in report()
        assert "Burglar" in read()[0].text
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
    finally:
        process.kill()
        process.communicate()


@pytest.mark.parametrize("name", ["print", "box", "calibrate"])
def test_a_pdf_never_replaces_a_saved_game(cartes18, name):
    Path("game.yaml").write_text("players: [A, B, C]")
    assert cartes18(name, "-o", "game.yaml").status == 2
    assert Path("game.yaml").read_text() == "players: [A, B, C]"


def test_a_pdf_on_standard_output_is_alone_there(cartes18):
    words = [sys.executable, "-m", "cartes18_cli", "print", "--only", "3", "-o", "-"]
    done = subprocess.run(words, capture_output=True, check=True)
    cartes18("print", "--only", 3)
    assert done.stdout == Path("deck.pdf").read_bytes()
    assert b"actual size" in done.stderr


def test_an_installed_deck_is_not_offered_for_editing(cartes18, monkeypatch):
    monkeypatch.setattr("cartes18_cli.printing.output.INSTALLED", True)
    status, _, err = cartes18("print", "--watch")
    assert status == 2
    assert "cards --copy" in err


@pytest.mark.parametrize("words", ["10–12", "10 - 12", "10 à 12", "du 10 au 12", "10 to 12"])
def test_a_range_is_never_taken_for_its_two_ends(cartes18, words):
    assert "3 cards" in cartes18("print", "--only", words).out


def test_only_takes_cards_by_name(cartes18):
    cartes18("print", "--only", "le voleur rouge, 10-11; the wild collector", "--layout", "single")
    assert [re.search(r"\b1\d\b", page.text)[0] for page in read()[::2]] == ["13", "10", "11", "17"]


@pytest.mark.parametrize("command", ["print", "box", "calibrate", "leaflet"])
def test_a_pdf_is_not_written_under_the_name_of_another_type(cartes18, command):
    for name in ("x.png", "x.JPG", "x.docx", "x.svg", "x.csv", "x.html"):
        status, _, err = cartes18(command, "-o", name)
        assert status == 2
        assert "'x.pdf'" in err
        assert not Path(name).exists()
    for name in ("png", "x.v2", "x.PDF"):
        assert cartes18(command, "-o", name).status == 0
        assert Path(name).read_bytes().startswith(b"%PDF")


def test_a_long_print_says_so_and_counts_every_card(cartes18):
    status, _, err = cartes18("print", "--copies", 100, "--layout", "single")
    assert status == 0
    assert "1,800 cards takes a while" in err
    pages = PdfReader("deck.pdf", strict=True).pages
    assert len({page.indirect_reference.idnum for page in pages}) == 3600
    assert pages[3599].extract_text() == pages[35].extract_text() != pages[34].extract_text()
    style = Style(load_deck())
    for layout in ("single", "duplex"):
        steps = []
        make_kit(style, choose_pieces(style), SheetOptions(layout), False, steps.append)
        assert sum(steps) == 18 > max(steps)


def test_a_page_can_make_the_pdf_without_pillow():
    program = (
        "import sys; sys.modules['PIL'] = None;"
        "from cartes18 import load_deck; from cartes18_generator.kit import *;"
        "sys.stdout.buffer.write(deck_pdf(Style(load_deck(), 'fr'), SheetOptions('duplex')))"
    )
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, check=True
    )
    assert done.stdout == deck_pdf(Style(load_deck(), "fr"), SheetOptions("duplex"))
