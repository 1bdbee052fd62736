"""Sizes and places on the rendered sheets, for each layout on each paper."""

from functools import partial

import pytest
from PIL import ImageOps
from pypdf import PdfReader

from cartes18.deck.loading import load_deck
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.shapes import rectangle
from cartes18_generator.kit import make_kit
from cartes18_generator.sheets.paper import PAPERS, Margin, Paper
from cartes18_generator.sheets.pieces import Piece, Surface
from cartes18_generator.sheets.plan import SheetOptions, plan_sheet
from tests.generator.reading import MM, Area, brightness, cards_on_a4, difference, read, write_deck

COUNT = 3  # Leaves most sheets part-filled, and lopsided.
EVERY_PAPER = pytest.mark.parametrize(
    "paper", [*PAPERS.values(), Paper(200, 250)], ids=lambda paper: paper.name or "custom"
)
LAYOUTS = [("fronts", "long"), ("duplex", "long"), ("duplex", "short"), ("fold", "long")]


def colour(index, side, part):
    return f"#{40 + 60 * index:02X}{60 + 120 * side:02X}{30 + 170 * part:02X}"


def lopsided(pen, index, side):
    """A colour of its own up to the cut, and another in the top left corner."""
    pen.shape(rectangle(0, 0, 63, 88), colour(index, side, 0))
    pen.shape(rectangle(5, 5, 10, 10), colour(index, side, 1))


def print_lopsided(setup):
    sides = [[partial(lopsided, index=i, side=side) for side in (0, 1)] for i in range(COUNT)]
    pieces = [Piece(Surface("front", front), Surface("back", back)) for front, back in sides]
    return read(make_kit(Style(load_deck()), pieces, setup, rule_sheet=False).pdf)


def locate(pages, index, side):
    """The page, the card's edges to a fiftieth of a millimetre, and the middle of its corner."""
    ink = colour(index, side, 0)
    page, rough = next((page, area) for page in pages if (area := page.find(ink, 1)))
    x, y = rough.centre
    across = page.find(ink, 50, Area(rough.left - 3, y, rough.right + 3, y + 0.1))
    down = page.find(ink, 50, Area(x, rough.top - 3, x + 0.1, rough.bottom + 3))
    corner = page.find(colour(index, side, 1), 2, rough)
    return page, Area(across.left, down.top, across.right, down.bottom), corner.centre


def turned_over(point, axis, about):
    return tuple(2 * about - value if i == axis else value for i, value in enumerate(point))


@EVERY_PAPER
@pytest.mark.parametrize(("layout", "flip"), LAYOUTS)
def test_cards_are_true_to_size_with_their_backs_behind_them(paper, layout, flip):
    pages = print_lopsided(SheetOptions(layout, paper, flip=flip))
    assert (pages[0].width, pages[0].height) == pytest.approx(paper[:2], abs=0.01)
    for index in range(COUNT):
        page, front, front_corner = locate(pages, index, 0)
        assert sorted(front.size) == pytest.approx([63, 88], abs=0.1)
        if layout == "fronts":
            continue
        back_page, back, back_corner = locate(pages, index, 1)
        assert back.size == pytest.approx(front.size, abs=0.1)
        assert pages.index(back_page) - pages.index(page) == (layout == "duplex")
        if layout == "duplex":
            axis = int(flip == "short")
            about = page.area.centre[axis]
        else:
            axis, about = fold_line(page, front, back)
        assert turned_over(back.centre, axis, about) == pytest.approx(front.centre, abs=0.1)
        # Both are the same way up: the back's top left corner is behind the front's top right.
        short_side = front.size.index(min(front.size))
        top_right = turned_over(front_corner, short_side, front.centre[short_side])
        assert turned_over(back_corner, axis, about) == pytest.approx(top_right, abs=1)


def fold_line(page, front, back):
    """The dashed line, found in the gutter between a front and its back."""
    axis = int(abs(front.centre[0] - back.centre[0]) < 1)
    middle = (front.centre[axis] + back.centre[axis]) / 2
    x, y = front.centre
    gutter = (
        Area(x - 9, middle - 2, x + 9, middle + 2)
        if axis
        else Area(middle - 2, y - 9, middle + 2, y + 9)
    )
    return axis, page.inked(25, gutter).centre[axis]


@EVERY_PAPER
@pytest.mark.parametrize(
    "words",
    [
        ("--margin", "6.35"),
        ("--margin", "8x17", "--bleed", 3, "--low-ink"),
        ("--margin", "6.35", "--layout", "duplex", "--back-offset", "3,-3"),
        ("--margin", "13", "--layout", "duplex", "--flip", "short"),
        ("--margin", "7", "--layout", "fold"),
    ],
)
def test_everything_is_inside_the_margin_and_each_sheet_has_a_ruler(cartes18, paper, words):
    size = f"{paper.width}x{paper.height}"
    assert cartes18("print", "--paper", size, "--only", "1-9", "--rule-sheet", *words).status == 0
    sides, _, ends = words[1].partition("x")
    sides, ends = float(sides), float(ends or sides)
    pages = read()
    for page in (pages[0], pages[1], pages[-1]):
        room = Area(sides, ends, page.width - sides, page.height - ends)
        assert room.grown(0.34).holds(page.inked(3))
    assert "must measure" in pages[0].text
    for letter in pages[0].letters():  # Nothing was cropped to stay inside.
        assert room.holds(letter.area)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_back_offset_moves_the_backs_right_and_down_and_nothing_else(flip):
    plain, moved = (
        print_lopsided(SheetOptions("duplex", flip=flip, back_offset=offset))
        for offset in ((0, 0), (1.5, -3))
    )
    for side, shift in ((0, (0, 0)), (1, (1.5, -3))):
        (x0, y0), (x1, y1) = (locate(pages, 0, side)[1].centre for pages in (plain, moved))
        assert (x1 - x0, y1 - y0) == pytest.approx(shift, abs=0.05)


@pytest.mark.parametrize(
    ("paper", "options", "count"),
    [
        ("a4", {}, 9),
        ("letter", {}, 9),
        ("legal", {}, 10),
        ("a3", {}, 18),
        ("a4", {"layout": "duplex"}, 9),
        ("letter", {"layout": "duplex"}, 8),
        ("letter", {"layout": "duplex", "margin": Margin(5, 5)}, 9),
        ("letter", {"bleed": 3}, 6),
        ("a4", {"margin": Margin(13, 13)}, 8),
        ("a4", {"margin": Margin(5, 16)}, 9),
        ("a4", {"layout": "fold"}, 4),
    ],
)
def test_cards_to_a_sheet(paper, options, count):
    assert len(plan_sheet(SheetOptions(paper=PAPERS[paper], **options)).fronts) == count


def test_each_cut_of_a_part_filled_sheet_is_marked_at_both_ends_of_every_card(cartes18):
    cartes18("print", "--deck", write_deck(13), "--no-rule-sheet")
    full, last = read()
    assert last.marks(Area(0, 12, 210, 14)) == pytest.approx([10.5, 73.5, 136.5, 199.5], abs=0.05)
    assert last.marks(Area(7, 0, 9, 284)) == pytest.approx([16.5, 104.5, 192.5], abs=0.05)
    # These arms lie along the card's own edges, so no earlier cut can take them away.
    for card in cards_on_a4(full)[:4]:
        for x, inwards in ((card.left, 1), (card.right, -1)):
            for y, downwards in ((card.top, 1), (card.bottom, -1)):
                for a, b in ((x + inwards, y), (x, y + downwards)):
                    assert brightness(last.image(50, Area(a, b, a, b).grown(0.04))) < 30


def test_no_mark_lies_in_a_safe_area(cartes18):
    cartes18("print", "--deck", write_deck(13), "--low-ink")
    sheet = read()[0]
    cartes18("print", "--deck", "my.yaml", "--low-ink", "--layout", "single", "--bleed", 0)
    for card, alone in zip(cards_on_a4(sheet), read()[::2], strict=False):
        safe = Area(*(round(value * 2) / 2 for value in card.grown(-2)))
        assert difference(sheet.image(4, safe), alone.image(4, alone.area.grown(-2))) < 0.1


def test_the_ruler_is_ten_centimetres(cartes18):
    cartes18("print")
    ticks = read()[0].marks(Area(0, 289.5, 109.8, 289.7))
    assert len(ticks) == 101
    assert ticks[-1] - ticks[0] == pytest.approx(100, abs=0.1)


def test_on_letter_paper_the_ruler_also_has_two_inches(cartes18):
    cartes18("print", "--only", 1, "--paper", "letter")
    ticks = read()[0].marks(Area(7.15, 133, 7.3, 186.5))
    assert [tick - ticks[0] for tick in ticks] == pytest.approx(
        [eighth * 25.4 / 8 for eighth in range(17)], abs=0.1
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_real_backs_run_two_millimetres_past_every_front(cartes18, paper):
    cartes18("print", "--layout", "duplex", "--paper", paper, "--only", "9-16,9")
    fronts, backs = read()[:2]
    plan = plan_sheet(SheetOptions("duplex", PAPERS[paper]))
    block = Area(plan.block.left, plan.block.top, plan.block.right, plan.block.bottom)
    assert fronts.inked(10, block.grown(-2)).size == pytest.approx(block.grown(-2).size, abs=0.2)
    behind = ImageOps.mirror(backs.image(5)).crop([round(v * 5) for v in block.grown(-0.3)])
    edges = [behind.crop((0, y, behind.width, y + 1)) for y in (0, behind.height - 1)]
    edges += [behind.crop((x, 0, x + 1, behind.height)) for x in (0, behind.width - 1)]
    assert all(edge.convert("L").getextrema()[1] < 230 for edge in edges)


def test_bleed_carries_the_picture_past_the_cut(cartes18):
    first, second = (locate(print_lopsided(SheetOptions(bleed=3)), index, 0)[1] for index in (0, 1))
    assert second.left - first.right == pytest.approx(6, abs=0.1)
    cartes18("print", "--layout", "single", "--bleed", 10, "--only", "13,17")
    for page in read():
        image = page.image(2).convert("L")
        corners = [image.getpixel((x, y)) for x in (1, -2) for y in (1, -2)]
        assert max(corners) < 230


def test_single_pages_tell_a_shop_where_to_trim(cartes18):
    cartes18("print", "--layout", "single")
    pages = PdfReader("deck.pdf").pages
    assert len(pages) == 36
    for page in pages:
        assert [v / MM for v in page["/TrimBox"]] == pytest.approx([3, 3, 66, 91], abs=0.01)
        assert [v / MM for v in page["/BleedBox"]] == pytest.approx([0, 0, 69, 94], abs=0.01)
    page, card, _ = locate(print_lopsided(SheetOptions("single", bleed=3)), 1, 1)
    assert card == pytest.approx((3, 3, 66, 91), abs=0.05)
