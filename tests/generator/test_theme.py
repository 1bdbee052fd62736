"""A deck's own title, names, pictures and inks."""

import io
import json
import re
from pathlib import Path

import pytest
from PIL import Image, ImageCms
from pypdf import PdfReader

from cartes18.deck.loading import load_deck
from cartes18_generator.cards.style import Style
from cartes18_generator.svg import sprite_svg
from tests.generator.reading import Area, read
from tests.generator.test_svg import SCALE, rendered, worst_difference

PIRATES = Path(__file__).parents[2] / "themes" / "pirates" / "pirates.yaml"
RED, BLUE = (220, 30, 30), (30, 30, 220)
SINGLE = ("--layout", "single", "--bleed", 0, "--only", 3)


def halves(size=(1000, 1400)):
    """Red above and blue below."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


def write_theme(name):
    Path("my.yaml").write_text(f"roles:\n  thief:\n    picture: {name}\nback:\n  picture: {name}\n")
    return ("--deck", "my.yaml")


def colour_at(page, x, y):
    return page.image(4, Area(x, y, x + 1, y + 1)).getpixel((1, 1))


def turned_by_its_tag(file):
    tags = Image.Exif()
    tags[0x0112] = 6
    halves().rotate(90, expand=True).save(file, exif=tags)


def with_a_profile(file):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    halves().save(file, icc_profile=profile)


KINDS = {
    "plain.png": lambda file: halves().save(file),
    "palette.png": lambda file: halves().quantize(4).save(file),
    "alpha.png": lambda file: halves().convert("RGBA").save(file),
    "progressive.jpg": lambda file: halves().save(file, progressive=True),
    "cmyk.jpg": lambda file: halves().convert("CMYK").save(file),
    "turned.jpg": turned_by_its_tag,
    "profile.jpg": with_a_profile,
    "bad-profile.jpg": lambda file: halves().save(file, icc_profile=b"nonsense"),
    "large.jpg": lambda file: halves((4000, 6000)).save(file),
    "wide.png": lambda file: halves((3000, 1100)).save(file),
}


@pytest.mark.parametrize("name", KINDS)
def test_any_ordinary_picture_prints_upright_in_its_colours(cartes18, name):
    KINDS[name](name)
    status, _, err = cartes18("print", *write_theme(name), *SINGLE)
    assert (status, err) == (0, "")
    face, back = read()
    for page, x, above, below in ((face, 31, 8, 20), (face, 7.2, 15, 19), (back, 31, 10, 78)):
        assert colour_at(page, x, above) == pytest.approx(RED, abs=12)
        assert colour_at(page, x, below) == pytest.approx(BLUE, abs=12)
    assert Path("deck.pdf").stat().st_size < 300_000


def test_sixteen_bit_grey_keeps_its_shade(cartes18):
    Image.new("I;16", (800, 1100), 0x4040).save("grey.png")
    cartes18("print", *write_theme("grey.png"), *SINGLE)
    assert colour_at(read()[1], 30, 40) == pytest.approx((64, 64, 64), abs=2)


def test_a_cut_out_figure_shows_whole_on_the_paper_with_no_transparency(cartes18):
    figure = Image.new("RGBA", (1200, 1200))
    figure.paste((*RED, 255), (100, 500, 1100, 700))
    figure.paste((*BLUE, 255), (1040, 500, 1100, 700))
    figure.save("figure.png")
    cartes18("print", *write_theme("figure.png"), *SINGLE)
    face = read()[0]
    assert face.find(BLUE, 8, Area(21, 4, 42, 25)).size == pytest.approx((1.1, 3.8), abs=0.5)
    assert min(colour_at(face, 31, 7)) > 230
    assert b"/SMask" not in Path("deck.pdf").read_bytes()


def test_each_picture_is_embedded_once_and_the_back_bleeds(cartes18):
    words = ("--deck", PIRATES, "--aids", "--copies", 2, "--layout", "single", "--rule-sheet")
    assert cartes18("print", *words, "--bleed", 10)[::2] == (0, "")
    assert Path("deck.pdf").read_bytes().count(b"/Subtype /Image") == 7
    assert read()[1].image(2).convert("L").crop((0, 0, 10, 200)).getextrema()[1] < 200
    assert sprite_svg(Style(load_deck(PIRATES))).count("<image") == 7


def test_both_pens_draw_the_same_picture(cartes18):
    deck = load_deck(PIRATES)
    cartes18("print", "--deck", PIRATES, *SINGLE)
    assert worst_difference(rendered(sprite_svg(Style(deck)), 3), read()[0].image(SCALE)) < 70


@pytest.mark.parametrize("command", ["print", "cards"])
def test_a_small_picture_gets_a_note_where_it_will_blur(cartes18, command):
    halves((200, 280)).save("small.png")
    status, _, err = cartes18(command, *write_theme("small.png"))
    assert status == 0
    assert re.findall(r"line (\d): the picture 'small.png' will print blurred", err) == ["5"]


@pytest.mark.parametrize("command", ["print", "box", "leaflet", "cards"])
def test_a_missing_or_damaged_picture_is_refused_with_its_line(cartes18, command):
    whole = io.BytesIO()
    halves().save(whole, "PNG")
    Path("cut.png").write_bytes(whole.getvalue()[:400])
    for name in ("cut.png", "nowhere.png"):
        status, _, err = cartes18(command, *write_theme(name))
        assert status == 2
        assert err.startswith("my.yaml, line 3")
        assert name in err
    assert not list(Path().glob("*.pdf"))


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize(
    "words",
    [("print", "--aids", "--layout", "duplex"), ("print", "--paper", "a5"), ("leaflet",), ("box",)],
)
def test_new_names_are_everywhere_and_replaced_ones_nowhere(cartes18, lang, words):
    assert cartes18(*words, "--deck", PIRATES, "--lang", lang, "-o", "out.pdf").status == 0
    text = " ".join(page.text for page in read("out.pdf")) + str(PdfReader("out.pdf").metadata)
    theme = load_deck(PIRATES)
    assert theme.title.render(lang) in text
    assert "18 Cartes" not in text
    for id_, role in load_deck().roles.items():
        assert role.name.render(lang).lower() not in text.lower()
        assert theme.roles[id_].name.render(lang) in text or words == ("box",)


@pytest.mark.parametrize("title", ["Ô", "Le très grand jeu de la famille Dupontel", "Пираты"])
@pytest.mark.parametrize("words", [("print", "--layout", "duplex"), ("leaflet",), ("box",)])
def test_any_title_stays_readable_and_whole(cartes18, title, words):
    Path("my.yaml").write_text(json.dumps({"title": title}))
    assert cartes18(*words, "--deck", "my.yaml", "-o", "out.pdf").status == 0
    for page in read("out.pdf")[-3:]:
        assert title in page.text
        assert min(letter.size for letter in page.letters()) >= 6.99


@pytest.mark.parametrize("command", ["print", "cards"])
@pytest.mark.parametrize(
    ("ink", "note"), [("#C84030", "too close"), ("#FFFBE0", "too pale"), ("#8E44AD", "")]
)
def test_inks_too_close_or_too_pale_get_a_note(cartes18, command, ink, note):
    Path("my.yaml").write_text(f'colours:\n  green:\n    ink: "{ink}"')
    status, _, err = cartes18(command, "--deck", "my.yaml")
    assert status == 0
    assert note in err
    assert ("Green" in err) == bool(note)


@pytest.mark.parametrize("deck", ["title: 海賊", "colours: {red: {name: 赤}}"])
def test_a_title_or_a_colour_that_no_font_can_print_is_refused(cartes18, deck):
    Path("my.yaml").write_text(f"\n{deck}", encoding="utf-8")
    status, _, err = cartes18("print", "--deck", "my.yaml")
    assert status == 2
    assert err.startswith("my.yaml, line 2")


def test_renamed_colours_leave_no_trace_of_the_old_names(cartes18):
    Path("my.yaml").write_text("colours: {wild: {name: Arc-en-ciel}, red: {name: Rubis}}")
    for command in ("print", "leaflet"):
        cartes18(command, "--deck", "my.yaml", "--lang", "fr", "-o", "out.pdf")
        text = " ".join(page.text for page in read("out.pdf"))
        assert "Arc-en-ciel" in text
        assert not re.search("quadricolore|rouge", text, re.I)
