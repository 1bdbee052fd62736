"""What a player sees on the printed cards."""

import math
from collections import Counter
from pathlib import Path

import pytest
from PIL import ImageStat

from cartes18.deck.loading import load_deck
from tests.deck.test_standard import SEATS
from tests.generator.reading import Area, brightness, cards_on_a4, difference, read, write_deck

ORBIT = 4.9
BESIDE_TABLE, BELOW_TABLE = 4.0, 8.8  # Where its number is.
FACE = Area(0, 0, 63, 88)


def single_pages(cartes18, *words):
    assert cartes18("print", "--layout", "single", "--bleed", 0, *words).status == 0
    return read()


def marked_seats(page, card, letters, turned):
    """Finds each table by its caption, and looks at the seats round it as the card's owner does."""
    left, top, right, bottom = card
    zone_end = Area(left, top + 44, right, bottom)
    letters = [letter for letter in letters if zone_end.holds(letter.area)]
    image = page.image(6, card).convert("L")
    way = -1 if turned else 1
    found = []
    for players in (3, 4, 5, 6):
        (digit,) = (c for c in letters if c.character == str(players) and round(c.size) == 11)
        assert digit.upright != turned
        x = digit.area.centre[0] + way * BESIDE_TABLE
        y = digit.area.centre[1] - way * BELOW_TABLE
        # Seat 0 is at the bottom, and seat 1 to its left.
        angles = (2 * math.pi * seat / players for seat in range(players))
        spots = [(x - way * ORBIT * math.sin(a), y + way * ORBIT * math.cos(a)) for a in angles]
        seats = [Area(x - left, y - top, x - left, y - top).grown(1.1) for x, y in spots]
        greys = [ImageStat.Stat(image.crop([6 * side for side in s])).median[0] for s in seats]
        assert all(grey < 120 or grey > 160 for grey in greys)
        found.append("".join(str(seat) for seat, grey in enumerate(greys) if grey < 120))
    return found


@pytest.mark.parametrize(
    ("words", "turned"),
    [((), True), (("--rule", "couples=forward"), False), (("--low-ink",), True)],
)
def test_all_72_diagrams_mark_the_seats_of_the_rules(cartes18, words, turned):
    cartes18("print", *words)
    seen = []
    for page in read()[:2]:
        letters = list(page.letters())
        for card in cards_on_a4(page):
            assert card.size == pytest.approx((63, 88), abs=0.1)
            seen.append(marked_seats(page, card, letters, turned))
    assert seen == [SEATS[card.zone] for card in load_deck().cards]


def test_the_diagrams_follow_the_deck_file(cartes18):
    Path("my.yaml").write_text("zones: {left: {seats: {5: [0, 4], 3: []}}}")
    page = single_pages(cartes18, "--deck", "my.yaml", "--only", 3)[0]
    assert marked_seats(page, FACE, list(page.letters()), True) == ["", "1", "04", "12"]
    assert page.text.count("nobody") == 1


@pytest.mark.parametrize(("lang", "initials"), [("en", "LR"), ("fr", "GD")])
def test_held_role_up_left_cannot_be_taken_for_right(cartes18, lang, initials):
    deck = load_deck()
    for card, page in zip(deck.cards, single_pages(cartes18, "--lang", lang)[::2], strict=True):
        letters = list(page.letters())
        upright = "".join(letter.character for letter in letters if letter.upright)
        assert "".join(deck.zones[card.zone].name.render(lang).split()) in upright
        tables = Area(0, 50, 63, 64)
        in_seats = [c.character for c in letters if tables.holds(c.area) and c.character.isupper()]
        side = dict(zip(("left", "right"), initials, strict=True)).get(card.zone, "")
        assert "".join(in_seats) == 6 * side


def test_each_copy_of_a_deck_has_its_mark_on_its_faces_alone(cartes18):
    plain = single_pages(cartes18, "--only", 3)
    pages = single_pages(cartes18, "--only", "3,7", "--copies", 28)
    corner = Area(3, 74, 13, 83)
    marks = [
        "".join(letter.character for letter in page.letters() if corner.holds(letter.area))
        for page in [plain[0], *pages[::2]]
    ]
    assert marks[:5] == ["", "A", "A", "B", "B"]
    assert len(set(marks)) == 29
    assert difference(pages[-1].image(), plain[1].image()) == 0


def luminance(colour):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return sum(map(math.prod, zip((0.2126, 0.7152, 0.0722), linear, strict=True)))


def contrast(*colours):
    darker, lighter = sorted(luminance([value / 255 for value in colour]) for colour in colours)
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(
    "words",
    [
        ("--lang", "fr"),
        ("--rule", "couples=crossed", "--deck", "my.yaml"),
        ("--low-ink", "--lang", "fr", "--deck", "my.yaml"),
    ],
)
def test_every_letter_is_large_clear_and_safe_from_the_cut(cartes18, words):
    inks = 'colours: {red: {ink: "#777777"}, blue: {ink: "#FFFFFF"}, green: {ink: "#000000"}}'
    Path("my.yaml").write_text(inks + "\nzones: {left: {seats: {3: []}}}")
    pages = single_pages(cartes18, "--aids", *words)
    for page in [*pages[::2], pages[1], pages[-1]]:
        image = page.image(10)
        for letter in page.letters():
            assert letter.size >= 6.99, letter
            assert FACE.grown(-3).holds(letter.area), letter
            around = image.crop([round(value * 10) for value in letter.area.grown(0.3)])
            counts = Counter({colour: count for count, colour in around.getcolors(100_000)})
            del counts[letter.ink]
            assert contrast(letter.ink, counts.most_common(1)[0][0]) >= 4.5, letter


@pytest.mark.parametrize("rule", ["couples=sides", "couples=backward"])
def test_number_and_colour_show_in_a_fan_either_way_up(cartes18, rule):
    deck = load_deck()
    pages = single_pages(cartes18, "--rule", rule)[::2]
    for card, page in zip(deck.cards, pages, strict=True):
        looks = deck.colours.values() if card.colour == "wild" else [deck.colours[card.colour]]
        letters = list(page.letters())
        for corner, upright in ((Area(3, 3, 12.5, 17), True), (Area(50.5, 74, 60, 85), False)):
            digits = [letter for letter in letters if corner.holds(letter.area)]
            assert sorted(digit.character for digit in digits) == sorted(str(card.number))
            assert all(digit.upright == upright for digit in digits)
            assert all(page.find(look.ink, 8, corner) for look in looks if look.ink)


@pytest.mark.parametrize("turn", [0, 180])
def test_the_corner_also_tells_the_role_and_the_zone(cartes18, turn):
    cards = load_deck().cards
    faces = [page.image(8).rotate(turn).convert("L") for page in single_pages(cartes18)[::2]]
    for part, box in (("role", (32, 108, 92, 162)), ("zone", (40, 163, 84, 204))):
        signs = [face.crop(box).point(lambda grey: 255 * (grey > 150)) for face in faces]
        for card, sign in zip(cards, signs, strict=True):
            others = [(difference(sign, other), c) for c, other in zip(cards, signs, strict=True)]
            _, likest = min((pair for pair in others if pair[1] != card), key=lambda pair: pair[0])
            assert getattr(likest, part) == getattr(card, part)


@pytest.mark.parametrize(("lang", "words"), [("en", "any colour"), ("fr", "toutes couleurs")])
def test_only_a_wild_says_that_it_is_any_colour(cartes18, lang, words):
    pages = single_pages(cartes18, "--lang", lang)[::2]
    assert [page.text.count(words) for page in pages] == [0] * 16 + [2] * 2


def test_six_and_nine_are_underlined_and_eight_is_not(cartes18):
    pages = single_pages(cartes18, "--only", "6,9,8")[::2]
    assert [bool(page.inked(10, Area(7, 7.7, 8.4, 7.9))) for page in pages] == [True, True, False]


@pytest.mark.parametrize("words", [(), ("--low-ink",)])
def test_the_colours_differ_by_shape_in_black_and_white(cartes18, words):
    pages = single_pages(cartes18, "--only", "1,5,9,13,17", *words)[::2]
    shapes = []
    for page in pages:
        grey = page.image(8, Area(52.6, 74.8, 58, 80)).convert("L")
        ground = grey.getpixel((0, 24))
        shapes.append(grey.point(lambda value, ground=ground: 255 * (abs(value - ground) > 60)))
    assert all(difference(a, b) > 25 for i, a in enumerate(shapes) for b in shapes[:i])


def test_the_role_end_is_darker_than_the_zone_end(cartes18):
    for card, page in zip(load_deck().cards, single_pages(cartes18)[::2], strict=True):
        role, zone = (brightness(page.image(1, Area(0, y, 63, y + 44))) for y in (0, 44))
        assert zone - role > (10 if card.colour in ("yellow", "green") else 50)


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_each_card_bears_its_own_words(cartes18, lang):
    deck = load_deck()
    for card, page in zip(deck.cards, single_pages(cartes18, "--lang", lang)[::2], strict=True):
        role, zone = deck.roles[card.role], deck.zones[card.zone]
        words = set(page.text.replace("\ufffe", "-").split())
        for text in (role.name, role.text, zone.name, zone.text):
            assert set(text.render(lang).split()) <= words


def test_only_another_deck_bears_its_code(cartes18):
    standard = single_pages(cartes18, "--only", 3)[0].text
    code = load_deck(write_deck(12)).code
    pages = single_pages(cartes18, "--deck", "my.yaml")[::2]
    assert all(code in page.text for page in pages)
    assert sorted(pages[2].text.replace(code, "").split()) == sorted(standard.split())


@pytest.mark.parametrize("words", [(), ("--low-ink",)])
def test_backs_are_all_alike_either_way_up_but_aids_have_their_own(cartes18, words):
    *backs, aid_back = (page.image(4) for page in single_pages(cartes18, "--aids", *words)[1::2])
    assert all(difference(back, backs[0]) == 0 for back in backs)
    assert difference(backs[0], backs[0].rotate(180)) < 3
    assert difference(backs[0], aid_back) > 15


def test_the_back_is_dark_and_has_no_edge_that_would_show_a_drift(cartes18):
    cartes18("print", "--layout", "single", "--only", 1, "--bleed", 2)
    image = read()[1].image(8)
    assert brightness(image) < 90
    width, height = image.size
    # What lies 2 mm beyond one edge is what lies just inside the opposite one.
    beside = [image.crop((x, 0, x + 16, height)) for x in (0, 63 * 8)]
    above = [image.crop((0, y, width, y + 16)) for y in (0, 88 * 8)]
    assert difference(*beside) < 3
    assert difference(*above) < 3


@pytest.mark.parametrize(
    "options", [(), ("--layout", "duplex", "--lang", "fr"), ("--paper", "letter", "--lang", "fr")]
)
def test_low_ink_takes_at_most_a_third_of_the_ink_on_every_page(cartes18, options):
    def inks(*words):
        cartes18("print", *options, *words)
        return [3 * 255 - sum(ImageStat.Stat(page.image()).mean) for page in read()]

    low, full = inks("--low-ink"), inks()
    assert sum(low) <= sum(full) / 3
    assert all(a <= b / 3 for a, b in zip(low, full, strict=True))
