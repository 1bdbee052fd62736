import re
from pathlib import Path

import pytest
import yaml
from PIL import Image

from cartes18 import Game, InputError, load_deck
from cartes18.deck.loading import line_of_wording, parse_deck
from cartes18.record.reading import parse_record, read_record
from tests.tables import NAMES, write

THEME = """\
title: {fr: Les Pirates, en: Pirates}
back: {picture: art/dos.jpg}
roles:
  thief:
    name: Pirate
    picture: art/thief.png
    text: |
      Abordez.
      Pillez.
cards:
  - {number: 3, colour: red, role: thief, zone: left, count: 11}
  - {number: 20, colour: blue, role: seer, zone: left}
"""


@pytest.fixture
def theme():
    Path("deck/art").mkdir(parents=True)
    Image.new("RGBA", (30, 20)).save("deck/art/thief.png")
    Image.new("CMYK", (40, 50)).save("deck/art/dos.jpg", progressive=True, comment=b"\xff\xc0" * 9)
    return lambda old="", new="": write(THEME.replace(old, new), "deck/pirates.yaml")


def test_a_theme(theme):
    deck = load_deck(theme())
    assert (deck.title.fr, deck.title.en, load_deck().title) == ("Les Pirates", "Pirates", None)
    assert [(p.name, p.width, p.height, p.line) for p in deck.pictures] == [
        ("art/thief.png", 30, 20, 6),
        ("art/dos.jpg", 40, 50, 2),
    ]
    assert deck.roles["thief"].picture.data == Path("deck/art/thief.png").read_bytes()
    assert [card.number for card in deck.cards] == [*range(3, 14), 20]
    assert [line_of_wording(deck, key, "fr") for key in ("title", "roles.thief.name")] == [1, 5]


def test_a_title_in_one_language_serves_for_both():
    assert parse_deck("titre: {fr: Les Pirates}").title.en == "Les Pirates"


@pytest.mark.parametrize(
    "name", [r"Art\Thief.PNG", r'"art\thief.png"', r'"Art\Thief.PNG"', r'"art\\thi\u0065f.png"']
)
def test_a_picture_as_windows_names_it(theme, name):
    assert load_deck(theme("art/thief.png", name)) == load_deck(theme())


@pytest.mark.parametrize("name", ["thief.webp", "thief.gif", "thief.bmp", "thief.tiff"])
def test_a_picture_is_whatever_pillow_opens(theme, name):
    Image.new("RGB", (30, 20)).save(f"deck/art/{name}")
    picture = load_deck(theme("thief.png", name)).roles["thief"].picture
    assert (picture.width, picture.height) == (30, 20)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("thief.png", "theif.png", "line 6: there is no picture 'art/theif.png'; .*'thief.png'"),
        ("art/dos.jpg", "art", "line 2: there is no picture"),
        ("art/dos.jpg", '"a\\0b"', "line 2: there is no picture"),
        ("art/dos.jpg", "pirates.yaml", "line 2: .*not a picture"),
        ("{picture:", "{pictur:", "line 2: .*did you mean 'picture'"),
        ("count: 11", "count: -1", "line 11: .*from 0 to 360"),
        ("count: 11", "count: 999999999999", "line 11: .*from 0 to 360"),
        ("count: 11", "count: 360", "361 cards"),
        ("count: 11", "count: 18", "line 12: number 20 is already on line 11"),
        ("number: 3,", "number: 9990,", "line 11: .*from 0 to 9989"),
    ],
)
def test_a_mistake_gets_its_line(theme, old, new, message):
    with pytest.raises(InputError, match=message) as raised:
        load_deck(theme(old, new))
    assert len(raised.value.problems) == 1


def test_the_limit_on_pixels(theme):
    Image.new("1", (8000, 5001)).save("deck/art/thief.png")
    with pytest.raises(InputError, match=r"line 6: .*limit of 40 megapixels"):
        load_deck(theme())


def test_an_upload_reaches_no_file(theme):
    theme()
    for name in ("deck/art/thief.png", Path("deck/art/thief.png").absolute(), "absent.png"):
        with pytest.raises(InputError, match="line 1: a picture cannot be used here"):
            parse_deck(f"back: {{picture: {name}}}".encode())
        record = parse_record(f"players: [A, B, C]\ndeck: {{back: {{picture: {name}}}}}")
        assert record.setup.deck.pictures == ()


def test_a_save_holds_the_words_but_none_of_the_four_keys(theme):
    deck = load_deck(theme())
    Game(NAMES, deck=deck).save("game.yaml")
    text = Path("game.yaml").read_text(encoding="utf-8")
    assert not any(re.search(rf"\b{key}:", text) for key in ("title", "picture", "back", "count"))
    assert yaml.safe_load(text)["deck"]["roles"]["thief"]["text"] == "Abordez.\nPillez."
    assert Game.load("game.yaml").deck == deck.as_saved()
    resumed = read_record("game.yaml", deck)
    assert (resumed.setup.deck.title, resumed.overrides(deck, {})) == (deck.title, [])
