"""The box, measured on its rendered page."""

from itertools import pairwise

import pytest
from PIL import Image, ImageDraw

from tests.generator.reading import Area, brightness, read, write_deck


def lines_across(page, area):
    """Thin lines, solid or dashed, that run the whole way across a strip."""
    across = area.size[0] > area.size[1]
    image = page.image(20, area).convert("L")
    strip = image.resize((image.width, 1) if across else (1, image.height), Image.Resampling.BOX)
    greys = strip.tobytes()
    dark = [
        i
        for i in range(6, len(greys) - 6)
        if greys[i] < 200 and min(greys[i - 6], greys[i + 6]) > 225
    ]
    starts = [b for a, b in pairwise([-9, *dark]) if b - a > 1]
    return [(area.left if across else area.top) + index / 20 for index in starts]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("words", "card", "stack"),
    [
        ((), (63, 88), 18 * 0.33),
        (("--cards", "sleeved"), (66, 91), 18 * 0.53),
        (("--cards", "folded", "--aids", 2), (63, 88), 22 * 0.6),
    ],
)
def test_the_panels_meet_round_the_deck(cartes18, paper, words, card, stack):
    assert cartes18("box", "--low-ink", "--paper", paper, *words).status == 0
    (page,) = read("box.pdf")
    net = page.inked(4, Area(0, 0, page.width, page.height - 20))
    y = net.centre[1]
    xs = lines_across(page, Area(0, y - 39, page.width, y + 39))
    left, front, right, back, glue = (b - a for a, b in pairwise(xs))
    ys = lines_across(page, Area(xs[3] + 10, 0, xs[4] - 10, page.height - 20))
    ys = [line for line in ys if abs(line - y) > 42]  # The others are in the emblems.
    top_tuck, top, height, bottom, bottom_tuck = (b - a for a, b in pairwise(ys))
    assert (front, height) == pytest.approx((card[0] + 2, card[1] + 2), abs=0.15)
    assert back == pytest.approx(front, abs=0.15)
    assert [right, top, bottom] == pytest.approx([left] * 3, abs=0.15)
    assert stack + 0.5 < left < stack + 2
    assert 4 < glue < left
    assert min(top_tuck, bottom_tuck) > 8


def test_the_cut_line_is_closed_and_inside_the_margin(cartes18):
    cartes18("box", "--low-ink", "--margin", 17)
    (page,) = read("box.pdf")
    assert page.area.grown(-17).holds(page.inked())
    image = page.image(6).convert("L").point(lambda grey: 255 * (grey > 235)).reduce(2)
    image = image.point(lambda grey: 255 * (grey == 255))
    ImageDraw.floodfill(image, (0, 0), 128)
    inside = image.point(lambda grey: 255 * (grey == 255)).histogram()[255] / 9
    assert inside > 0.8 * 2 * 65 * 90


def test_the_box_takes_little_ink(cartes18):
    cartes18("box")
    (page,) = read("box.pdf")
    net = page.inked(4, Area(0, 0, page.width, page.height - 20))
    assert brightness(page.image(4, net)) > 0.85 * 255


def test_a_wide_box_is_turned_and_one_too_big_is_refused(cartes18):
    assert cartes18("box", "--deck", write_deck(100)).status == 0
    (page,) = read("box.pdf")
    assert page.area.grown(-6.3).holds(page.inked())
    status, _, err = cartes18("box", "--deck", write_deck(200))
    assert status == 2
    assert "this box needs" in err
    assert cartes18("box", "--deck", "my.yaml", "--paper", "a3").status == 0
