import pytest

from cartes18 import InputError
from cartes18.files.decoding import decode

TEXTS = [
    "players: [Ana, Bob, Chloé]",
    "text: Prenez une carte déjà posée.",
    "Joueurs\xa0: Noël, Éric et «\xa0Zoé\xa0»",
    "Couleur;Rôle;Zone\nRouge;Rénovateur;Éloignés\nBleu;Voyant;Soi et vis-à-vis",
]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_a_usual_encoding_is_read_without_a_note(text, encoding):
    assert decode(text.encode(encoding)) == (text, ())


@pytest.mark.parametrize("text", TEXTS)
def test_mac_roman_is_read_with_a_note(text):
    read, (note,) = decode(text.encode("mac_roman"))
    assert read == text
    assert "Mac Roman" in note.render("en")


def test_a_save_that_is_cut_inside_a_character_keeps_its_accents():
    assert decode("Chloé, Zoé".encode()[:-1]).text == "Chloé, Zo\N{REPLACEMENT CHARACTER}"


@pytest.mark.parametrize(
    "data", [b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", b"\x89PNG\r\n\x1a\n\0", "abc".encode("utf-32")]
)
def test_what_is_no_text_is_refused(data):
    with pytest.raises(InputError, match="not a text file"):
        decode(data)


@pytest.mark.parametrize("text", ["Kɔfi", "ȘTEFAN", "CAFɅ", "مريم", "Ana 😀"])
def test_rare_letters_in_utf8(text):
    assert decode(text.encode()) == (text, ())
