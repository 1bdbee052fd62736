"""The leaflet, measured and folded."""

import re
from itertools import combinations, groupby

import pytest
from PIL import Image

from cartes18.deck.loading import load_deck
from tests.generator.reading import Area, brightness, difference, read

HEADINGS = ["Howtoplay", "Thegoal", "Onyourturn", "Arole+azone", "Theeffects", "Theroles"]
HEADINGS += ["Thezones", "Goodtoknow"]


def frame(page):
    """From the lines that cross the empty margins of the pages."""
    _, y = page.area.centre
    left, *_, right = page.marks(Area(12, y + 6, page.width - 11, y + 6.2), 40)
    top, *_ = (mark for mark in page.marks(Area(left + 1, 0, left + 1.2, y), 40)[::-1])
    return Area(left, top, right, top + 176)


def panels(page):
    """By row and column: where each is, and its letters."""
    left, top, right, _ = frame(page)
    assert right - left == pytest.approx(4 * 63, abs=0.1)
    letters = list(page.letters())
    found = {}
    for row in (0, 1):
        for column in range(4):
            x, y = left + 63 * column, top + 88 * row
            area = Area(x, y, x + 63, y + 88)
            found[row, column] = area, [letter for letter in letters if area.holds(letter.area)]
    return found


def words(letters):
    return "".join(letter.character for letter in letters)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_folded_with_one_cut_the_pages_come_in_order_and_upright(cartes18, paper):
    assert cartes18("leaflet", "--paper", paper, "--low-ink").status == 0
    (page,) = read("leaflet.pdf")
    found = panels(page)
    middle = found[1, 0][0].top

    def is_cut(column):
        x = found[0, column][0].left
        line = page.image(20, Area(x + 5, middle - 0.05, x + 58, middle + 0.05))
        return brightness(line) < 30

    assert [is_cut(column) for column in range(4)] == [False, True, True, False]
    # With that slit the panels are a ring. A reader goes rightwards from each page to the next,
    # which in an upside-down row is leftwards, and crosses over only where the rows are joined.
    place = next(key for key, (_, letters) in found.items() if HEADINGS[0] in words(letters))
    for heading in HEADINGS:
        (row, column), letters = place, found[place][1]
        assert heading in words(letters)
        assert all(letter.upright == bool(row) for letter in letters)
        following = column + (1 if row else -1)
        place = (row, following) if following in range(4) else (1 - row, column)


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("rule", ["couples=sides", "couples=crossed"])
def test_every_letter_is_readable_and_clear_of_the_folds(cartes18, lang, rule):
    cartes18("leaflet", "--lang", lang, "--rule", rule, "--low-ink")
    (page,) = read("leaflet.pdf")
    text = ""
    for area, letters in panels(page).values():
        assert all(letter.size >= 6.99 for letter in letters)
        *body, number = sorted(letters, key=lambda letter: not area.grown(-3).holds(letter.area))
        assert all(area.grown(-3).holds(letter.area) for letter in body)
        assert area.grown(-1.3).holds(number.area)
        text += words(letters)
    for role in load_deck().roles.values():
        assert re.sub(r"\s", "", role.text.render(lang)) in text


def test_it_shows_its_folds_and_the_seats_of_all_six_zones(cartes18):
    cartes18("leaflet", "--paper", "a4")
    (page,) = read("leaflet.pdf")
    left, top, _, _ = frame(page)
    starts = (round(left) + 63 * step for step in range(4))
    drawings = [page.image(4, Area(x, top - 13, x + 22, top - 1)) for x in starts]
    assert all(difference(a, b) > 3 for a, b in combinations(drawings, 2))
    letters = next(found for _, found in panels(page).values() if "Thezones" in words(found))
    for zone in load_deck().zones.values():
        assert zone.name.en.replace(" ", "") in words(letters)
    head = next(letter.area for letter in letters if letter.character == "3")
    key = letters[words(letters).index("youtarget")].area
    x, top_of_rows, end_of_rows = head.centre[0], head.bottom + 0.5, key.top - 1.5
    column = page.image(4, Area(x - 4, top_of_rows, x + 4, end_of_rows)).convert("L")
    rows = column.resize((1, column.height), Image.Resampling.BOX).tobytes()
    assert sum(is_inked for is_inked, _ in groupby(grey < 254 for grey in rows)) == 6


def test_it_marks_the_two_ends_as_our_reading(cartes18):
    cartes18("leaflet")
    (page,) = read("leaflet.pdf")
    text = "".join(letter.character for letter in page.letters())
    assert "◆" in text
    assert "ourreading" in text


def test_wide_margins_shrink_the_drawings_of_the_folds(cartes18):
    assert cartes18("leaflet", "--paper", "a4", "--margin", 13, "--lang", "fr").status == 0
    (page,) = read("leaflet.pdf")
    assert page.area.grown(-12.7).holds(page.inked())


def test_paper_too_small_is_refused(cartes18):
    status, _, err = cartes18("leaflet", "--paper", "a5")
    assert status == 2
    assert "the leaflet needs" in err
