"""The images for print shops and Tabletop Simulator."""

import json
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image

from tests.generator.reading import difference, read, write_deck

SMALL = (126, 176)


def small(image):
    return image.resize(SMALL, Image.Resampling.BOX)


def printed_sides(cartes18, *words):
    """Front, back, front, back, as they are in the PDF."""
    cartes18("print", "--layout", "single", "--bleed", 0, *words)
    return [small(page.image(6)) for page in read()]


def likest(image, candidates):
    differences = [difference(small(image), candidate) for candidate in candidates]
    assert min(differences) < 4
    return differences.index(min(differences))


@pytest.mark.parametrize(("shop", "size"), [("mpc", (822, 1122)), ("gamecrafter", (825, 1125))])
def test_each_png_is_its_card_at_the_shops_size(cartes18, shop, size):
    assert cartes18("export", shop, "-o", "new/folder", "--lang", "fr").status == 0
    sides = printed_sides(cartes18, "--lang", "fr")
    names = [*(f"card-{number:02}.png" for number in range(1, 19)), "back.png"]
    assert sorted(path.name for path in Path("new/folder").iterdir()) == sorted(names)
    x, y = (size[0] - 750) / 2, (size[1] - 1050) / 2
    for index, name in enumerate(names):
        with Image.open(Path("new/folder", name)) as image:
            assert (image.size, image.mode) == (size, "RGB")
            assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
            cut = image.resize(SMALL, Image.Resampling.BOX, (x, y, x + 750, y + 1050))
            assert likest(cut, [*sides[::2], sides[1]]) == index
            corners = [image.getpixel((a, b)) for a in (0, -1) for b in (0, -1)]
            assert (255, 255, 255) not in corners


def test_tabletop_simulator_finds_each_card_on_its_sheet(cartes18):
    assert cartes18("export", "tts", "-o", "mon jeu é", "--aids", 2).status == 0
    sides = printed_sides(cartes18, "--aids")
    deck, aids = json.loads(Path("mon jeu é/18-cartes.json").read_text())["ObjectStates"]
    assert deck["ContainedObjects"][2]["Nickname"] == "3 · Yellow · Thief · Left"
    for thing, fronts, back in ((deck, sides[:36:2], sides[1]), (aids, sides[36::2], sides[-1])):
        assert thing["DeckIDs"] == [card["CardID"] for card in thing["ContainedObjects"]]
        ((key, spec),) = thing["CustomDeck"].items()
        sheet, back_image = (
            Image.open(url2pathname(urlparse(spec[url]).path)) for url in ("FaceURL", "BackURL")
        )
        columns, rows = spec["NumWidth"], spec["NumHeight"]
        width, height = sheet.width // columns, sheet.height // rows
        slots = [
            sheet.crop((x, y, x + width, y + height))
            for y in range(0, sheet.height, height)
            for x in range(0, sheet.width, width)
        ]
        found = [likest(slots[id_ - 100 * int(key)], fronts) for id_ in thing["DeckIDs"]]
        assert found == list(range(len(fronts))) * (1 if thing is deck else 2)
        assert difference(small(slots[-1]), back) < 4
        assert difference(small(back_image), back) < 4


def test_69_cards_fit_the_sheet_and_70_are_refused(cartes18):
    assert cartes18("export", "tts", "-o", "out", "--deck", write_deck(69)).status == 0
    spec = json.loads(Path("out/18-cartes.json").read_text())["ObjectStates"][0]["CustomDeck"]["1"]
    assert (spec["NumWidth"], spec["NumHeight"]) == (10, 7)
    with Image.open("out/sheet.png") as sheet:
        assert sheet.mode == "RGB"
        assert max(sheet.size) <= 4096
    status, _, err = cartes18("export", "tts", "-o", "other", "--deck", write_deck(70))
    assert status == 2
    assert "at most 69 cards" in err
    assert not Path("other").exists()


def test_cards_left_by_an_earlier_export_are_kept_and_pointed_out(cartes18):
    Path("card-13.png").write_text("old")
    _, _, err = cartes18("export", "mpc", "-o", ".", "--deck", write_deck(12))
    assert "card-13.png" in err
    assert Path("card-13.png").read_text() == "old"


def test_a_file_in_place_of_the_folder_is_refused(cartes18):
    Path("out").write_text("old")
    status, _, err = cartes18("export", "mpc", "-o", "out", "--only", 1)
    assert status == 2
    assert "Give the name of a folder" in err


def test_one_card_is_a_card_and_not_a_deck(cartes18):
    cartes18("export", "tts", "-o", ".", "--only", 3, "--aids")
    card, aid = json.loads(Path("18-cartes.json").read_text())["ObjectStates"]
    for thing, key in ((card, "1"), (aid, "2")):
        assert (thing["Name"], thing["CardID"]) == ("Card", 100 * int(key))
        assert list(thing["CustomDeck"]) == [key]
        assert "ContainedObjects" not in thing
