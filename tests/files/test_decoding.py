import pytest

from cartes18 import InputError
from cartes18.files.decoding import decode

TEXTS = [
    "Chloé",
    "rôle: cœur d’été",
    "Prenez une carte déjà posée.",
    "CHLOÉ\xa0: «\xa0volé\xa0»",  # In Windows-1252, parts of it are valid UTF-8.
    "Éloignés, vis-à-vis",
    "maître Noël",
    "cœur",
    "Iñaki et Søren paient 5 €",
]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_usual_encoding_is_read_without_a_note(text, encoding):
    assert decode(text.encode(encoding)) == (text, ())


@pytest.mark.parametrize(
    ("text", "encoding", "name"),
    [
        *((text, "mac_roman", "Mac Roman") for text in TEXTS),
        ("Chloé a déjà", "cp850", "DOS 850"),
        ("Un cœur volé : 5 €", "iso8859_15", "8859-15"),
    ],
)
def test_an_old_code_page_is_read_with_a_note(text, encoding, name):
    read, (note,) = decode(text.encode(encoding))
    assert read == text
    assert name in note.render("en")


@pytest.mark.parametrize("text", [*TEXTS, "à", "Зина", "蛾咙", "Ana 😀"])
@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("stray", ["cp1252", "mac_roman"])
def test_a_stray_byte_garbles_nothing(text, mark, stray):
    read, (note,) = decode(mark + f"{text}\n".encode() + "# modifié\n".encode(stray))
    assert read == f"{text}\n# modifié\n"
    assert note.render("en").startswith("line 2: ")


def test_a_stray_last_byte_is_not_taken_for_a_cut():
    assert decode("posée\n# modifié".encode()[:-2] + b"\xe9").text == "posée\n# modifié"


def test_utf8_cut_inside_a_character_is_not_taken_for_windows_1252():
    assert decode("Chloé, Zoé".encode()[:-1]).text == "Chloé, Zo\N{REPLACEMENT CHARACTER}"


@pytest.mark.parametrize(
    "data", [b"PK\x03\x04abc", b"\xd0\xcf\x11\xe0abc", b"\x89PNG\r\n\x81\0abc"]
)
def test_what_is_no_text_is_refused(data):
    with pytest.raises(InputError, match="not a text file"):
        decode(data)


@pytest.mark.parametrize("text", ["À toi", "L’œil", "Müller", "n°1", "a – b", "« Volez »"])
@pytest.mark.parametrize("encoding", ["mac_roman", "cp1252"])
def test_one_sign_tells_mac_roman_from_windows(text, encoding):
    assert decode(f"name: {text}\n".encode(encoding)).text == f"name: {text}\n"


@pytest.mark.parametrize(
    "name",
    [
        *("McÉwan", "JeanÉric", "chloÉ", "MarieÈve", "O‘Neil", "Željko", "Tomáš", "Ali Ç."),
        *("Papi †", "invité•e", "Chloé™", "CAFÉ…", "ZOÉ\xa0", "RENÉ’S", "OÙ\xa0?", "É…"),
    ],
)
@pytest.mark.parametrize("rest", ["", "- Bob: pose 8 en rôle\n"])
def test_an_unusual_name_in_windows_1252(name, rest):
    text = f"- {name}: draw\n" * 9 + rest
    assert decode(text.encode("cp1252")).text == text


@pytest.mark.parametrize("text", ["Kɔfi", "Aɗo", "ȘTEFAN", "CAFɅ, Chloé", "مريم"])
def test_rare_letters_in_utf8(text):
    assert decode(text.encode()) == (text, ())


@pytest.mark.parametrize(
    "text", ["format: 1\nplayers: [CAFɅ]\nfirst: CAFɅ\ndeck: {}", '{"winner": "CAFɅ"}']
)
def test_our_own_files_are_never_taken_for_windows_1252(text):
    assert decode(text.encode()) == (text, ())


@pytest.mark.parametrize("text", ["a → b", "main −1", "3 × 4", "▶ cible"])
def test_a_stray_byte_garbles_no_symbol(text):
    assert decode(f"{text}\n".encode() + b"# soir\xe9e").text == f"{text}\n# soirée"
