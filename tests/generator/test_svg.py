"""The SVG pen draws what the PDF pen draws, in few bytes, and safely for a page."""

import gzip
import io
import json
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter
from reportlab.pdfbase.ttfonts import TTFont

from cartes18.deck.loading import load_deck
from cartes18.files.bundled import FONTS_FOLDER
from cartes18.rules.house import HouseRules
from cartes18_generator.cards.style import Style
from cartes18_generator.cards.wording import with_plain_words
from cartes18_generator.drawing.fonts import BODY, BOLD, POINT, TITLE, missing_character, text_width
from cartes18_generator.svg import sprite_svg
from tests.generator.reading import read

SCALE = 6


def rendered(sprite, card):
    """One card of a sprite, as a page shows it."""
    svg = sprite.replace('width="0" height="0"', 'viewBox="0 0 63 88"').removesuffix("</svg>")
    svg += f'<use href="#card-{card}"/></svg>'
    fonts = [str(FONTS_FOLDER / f"{font}.ttf") for font in (TITLE, BODY, BOLD)]
    png = resvg_py.svg_to_bytes(
        svg, width=63 * SCALE, background="#FFFFFF", skip_system_fonts=True, font_files=fonts
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def worst_difference(one, other):
    """From 0 to 255, in any patch of about a millimetre, but for the round corners."""
    inner = (SCALE, SCALE, 62 * SCALE, 87 * SCALE)
    blurred = [image.crop(inner).filter(ImageFilter.BoxBlur(SCALE / 2)) for image in (one, other)]
    return max(high for _, high in ImageChops.difference(*blurred).getextrema())


@pytest.mark.parametrize(
    ("words", "options", "numbers"),
    [
        (("--lang", "fr"), {"lang": "fr"}, range(1, 19)),
        (("--low-ink",), {"low_ink": True}, (4, 17)),
        (("--rule", "couples=forward"), {"rules": HouseRules("forward")}, (9, 18)),
    ],
)
def test_both_pens_draw_the_same_cards(cartes18, words, options, numbers):
    sprite = sprite_svg(Style(load_deck(), **options))
    cartes18("print", "--layout", "single", "--bleed", 0, *words)
    pages = read()
    for number in numbers:
        face = rendered(sprite, number)
        assert worst_difference(face, pages[2 * number - 2].image(SCALE)) < 70, number
    assert worst_difference(rendered(sprite, "back"), pages[1].image(SCALE)) < 70
    assert worst_difference(face, pages[0].image(SCALE)) > 150


def test_the_whole_deck_and_its_fonts_are_light():
    sprite = sprite_svg(Style(load_deck(), "fr")).encode()
    fonts = [(FONTS_FOLDER / f"{font}.woff2").stat().st_size for font in (TITLE, BODY, BOLD)]
    assert len(sprite) < 240_000
    assert len(gzip.compress(sprite)) + sum(fonts) < 70_000


def test_drawings_inlined_together_share_no_id_and_miss_none():
    style = Style(load_deck())
    drawings = [sprite_svg(style), sprite_svg(style, "other-")]
    ids = [re.findall(r' id="(.*?)"', svg) for svg in drawings]
    assert len(set().union(*ids)) == sum(map(len, ids))
    for svg, own in zip(drawings, ids, strict=True):
        assert set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)) <= set(own)


@pytest.mark.parametrize("name", ["<b>&amp;</b>", '"><0 a="{}"> \\1', "]]><!--"])
def test_a_name_stays_text(name):
    Path("my.yaml").write_text(json.dumps({"roles": {"thief": {"name": name}}}))
    assert name in ElementTree.fromstring(sprite_svg(Style(load_deck("my.yaml")))).itertext()


def test_a_deck_whose_words_cannot_print_is_drawn_with_plain_ones():
    Path("my.yaml").write_text(
        """
        roles: {ninja: {name: 忍者, effect: {take: hand, to: hand}}}
        zones: {self: {name: 自分, seats: {3: [0], 4: [0], 5: [0], 6: [0]}}}
        cards: [{colour: red, role: ninja, zone: self, count: 12}]
        """,
        "utf-8",
    )
    sprite = sprite_svg(Style(with_plain_words(load_deck("my.yaml"))))
    assert {"No. 7", "You alone"} <= set(ElementTree.fromstring(sprite).itertext())


def test_an_svg_needs_neither_reportlab_nor_pillow():
    program = (
        "import sys; sys.modules.update(reportlab=None, PIL=None, pypdfium2=None);"
        "from cartes18 import load_deck; from cartes18_generator.svg import Style, sprite_svg;"
        "assert 'card-18' in sprite_svg(Style(load_deck()))"
    )
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], check=True)


@pytest.mark.parametrize("font", [TITLE, BODY, BOLD])
def test_the_table_of_widths_is_that_of_the_fonts(font):
    face = TTFont(font, str(FONTS_FOLDER / f"{font}.ttf")).face
    for code in range(32, 0x2700):
        assert bool(face.charToGlyph.get(code)) != bool(missing_character(chr(code), font)), code
        if face.charToGlyph.get(code):
            assert text_width(chr(code), font, 1000 / POINT) == pytest.approx(face.charWidths[code])
