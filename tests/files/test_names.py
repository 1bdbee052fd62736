import pytest

from cartes18.files.typed.names import read_names

FOUR = ("Ana", "Bob", "Chloé", "Dan")


@pytest.mark.parametrize(
    "text", ["Ana,Bob,Chloé,Dan", " Ana , Bob, Chloé, Dan, ", "Ana\r\nBob\n\nChloé\nDan\n"]
)
def test_a_plain_list_needs_no_note(text):
    assert read_names(text) == (FOUR, ())


@pytest.mark.parametrize(
    "text",
    [
        "Ana, Bob, Chloé et Dan",
        "Ana, Bob, Chloé ET Dan.",
        "Ana, Bob, Chloé, and Dan",
        "Ana, Bob, Chloé & Dan",
        "Ana, Bob, Chloé; Dan",
        "Ana, Bob, Chloé puis Dan !",
        "« Ana, Bob, Chloé et Dan »",
        "[Ana, Bob, Chloé et Dan]",
        "Ana et Bob et Chloé et Dan",
        "Ana; Bob; Chloé et Dan",
        "Ana\tBob\tChloé\tDan",
        "- Ana - Bob - Chloé - Dan",
        "- Ana\n- Bob\n- Chloé\n- Dan",
        "• Ana\n•\tBob\n–Chloé\n* Dan",
        "1. Ana\n2) Bob\n3 - Chloé\n4.Dan",
        "“Ana”, «\xa0Bob\xa0», ‘Chloé’ et “Dan”",
    ],
)
def test_a_guess_is_noted(text):
    names, (note,) = read_names(text)
    assert names == FOUR
    assert "4 players: Ana, Bob, Chloé, Dan." in note.render("en")


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ('Ana, Bob, "Papi et Mamie"', "Papi et Mamie"),
        ("Ana, Bob et 'Papi et Mamie'", "Papi et Mamie"),
        ("Ana, Bob, « Papi et Mamie »", "Papi et Mamie"),
        ("Ana\nBob\nPapi et Mamie", "Papi et Mamie"),
        ("A, B, C, D, E, Papi et Mamie", "Papi et Mamie"),
        ("Ana, Bob, '- Dan'", "- Dan"),
        ("Ana, Papi et Mamie, Bob", "Bob"),
        *((f"Ana, Bob, {name}", name) for name in ("R&B", "Jean-Luc", "O'Neil", "007", "-1", "[/")),
        *((f"Ana, Bob, {name}", name) for name in ("Colette", "Ana B.", "2.0", "-", "Et")),
        *((f"Ana, Bob, {name}", name) for name in ("Prof.", "2.Pac", "4°B", "Zoe\u0301", "-Ana")),
    ],
)
def test_a_name_stays_whole(text, last):
    names = read_names(text).names
    assert names[-1] == last
    assert len(names) in (3, 6)
