"""The table on one device: what fits, what is lit, and what a tap does."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from cartes18 import load_deck
from tests.webapp.phones import LAPTOP, ON_ITS_SIDE, PHONE, TABLET
from tests.webapp.records import crowded, record

# Whatever is scrolled, lies outside the window, or is too small for a finger.
MISFITS = """() => {
  const top = [...document.querySelectorAll("#screen, .panel")].at(-1);
  const scrolled = [document.documentElement, ...top.querySelectorAll(".play-area, .board, .side")]
    .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1);
  const misplaced = [...top.querySelectorAll("button, .seat, .prompt")].filter((e) => {
    const box = e.getBoundingClientRect();
    if (!e.getClientRects().length) return false; // Left out at this size.
    return Math.min(box.width, box.height) < 43.5 || box.left < 0 || box.top < 0
      || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5;
  });
  return [...scrolled, ...misplaced].map((e) => e.outerHTML.slice(0, 90));
}"""

KEEP_FILES = """const create = URL.createObjectURL;
window.files = {};
URL.createObjectURL = (file) => {
  const address = create(file);
  files[address] = file;
  return address;
};"""


def resize(phone, size):
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})


@pytest.mark.front_end_only
def test_six_long_names_fit_at_every_size_with_an_effect_waiting(new_phone, page_url):
    phone = new_phone(page_url, lang="fr")
    phone.load(crowded())
    phone.tap("[data-action=play]")
    expect(phone.panel("picker")).to_be_visible()
    assert phone.page.evaluate(MISFITS) == []
    phone.tap('.end[data-card="8"][data-side="zone"]')
    phone.expect_move(2)
    for size in (PHONE, (375, 600), (360, 560), ON_ITS_SIDE, TABLET, LAPTOP):
        resize(phone, size)
        assert phone.page.evaluate(MISFITS) == [], size


def test_each_end_says_what_it_sets_off_and_the_effect_lights_its_targets(phone):
    phone.load(crowded())
    board = phone.top.locator(".board").bounding_box()
    phone.tap("[data-action=play]")
    zone_end = phone.panel("picker").locator('[data-card="8"][data-side="zone"]')
    expect(zone_end.locator(".sets-off")).to_have_text("Thief (Left)")
    phone.tap(zone_end)
    phone.expect_move(2)
    seats = phone.top.locator(".is-target").evaluate_all("all => all.map(e => e.dataset.seat)")
    cards = phone.top.locator(".card.is-lit").evaluate_all("all => all.map(e => e.dataset.card)")
    assert (seats, cards) == (["2", "3"], ["9", "12", "13", "2", "7"])
    expect(phone.top.locator(".card.is-lit .mark")).to_have_count(5)  # Not by colour alone.
    assert phone.top.locator(".board").bounding_box() == board  # In spite of a longer prompt.

    phone.tap('.seat [data-card="5"]')
    expect(phone.panel("laid").locator(".why-not summary")).to_contain_text("Marie-Christine")
    phone.press("Close")
    phone.expect_move(2)
    phone.tap('.seat [data-card="13"]')
    phone.expect_move(3)


def test_a_card_that_is_not_offered_says_why(phone):
    phone.load(crowded())
    phone.tap("[data-action=play]")
    phone.tap(phone.panel("picker").locator('.is-off[data-card="13"][data-side="role"]'))
    expect(phone.panel("refusal").locator(".rule")).to_have_attribute("data-rule", "card-location")
    phone.press("Got it")
    expect(phone.panel("refusal")).to_have_count(0)
    expect(phone.panel("picker")).to_be_visible()
    expect(phone.screen).to_have_attribute("data-move", "1")


@pytest.mark.front_end_only
def test_a_second_tap_on_the_same_spot_is_ignored_though_the_page_was_redrawn(phone):
    phone.load(record())
    box = phone.top.locator("[data-action=draw]").bounding_box()
    session = phone.context.new_cdp_session(phone.page)
    start = phone.page.evaluate("Date.now() / 1000")

    def click_at(seconds):  # The events carry their own times, so a slow machine changes nothing.
        spot = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1}
        for kind in ("mousePressed", "mouseReleased"):
            session.send(
                "Input.dispatchMouseEvent", {"type": kind, "timestamp": start + seconds, **spot}
            )

    click_at(0)
    phone.expect_move(1)
    click_at(0.25)
    phone.play(5, "zone")
    phone.expect_move(2)
    expect(phone.top.locator('[data-seat="1"] .card')).to_have_count(1)
    click_at(0.35)
    phone.expect_move(3)


def test_undo_redo_and_the_memory_aid(phone):
    phone.load(record("Ana: play 3 as role", "Bob: draw"))
    phone.press("Undo")
    phone.expect_move(1)
    expect(phone.top.locator(".last-move")).to_have_text("Move 2 is undone.")
    phone.press("Redo")
    phone.expect_move(2)
    phone.open("menu")
    phone.tap(phone.top.get_by_role("switch", name="Memory aid"))
    expect(phone.screen.locator(".facts")).to_have_count(3)


@pytest.mark.front_end_only
def test_a_long_press_shows_a_card_large_and_enters_nothing(phone):
    phone.load(record())
    phone.tap("[data-action=play]")
    phone.panel("picker").locator('[data-card="6"][data-side="zone"]').hover()
    phone.page.mouse.down()
    expect(phone.panel("card").locator("h2")).to_contain_text("Card 6")
    phone.page.mouse.up()
    phone.page.keyboard.press("Escape")
    expect(phone.panel("card")).to_have_count(0)
    expect(phone.screen).to_have_attribute("data-move", "0")


@pytest.mark.front_end_only
def test_a_move_by_keyboard_alone(phone):
    phone.load(record())
    keyboard = phone.page.keyboard
    phone.top.locator("[data-action=draw]").focus()
    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(phone.panel("picker").locator("h2")).to_be_focused()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        keyboard.press(key)
    phone.expect_move(1)
    expect(phone.top.get_by_role("button", name="1, Yellow, as a zone: Neighbours")).to_be_visible()
    expect(phone.top.locator("[data-action=play]")).to_be_focused()
    keyboard.press("d")
    phone.expect_move(2)


def test_back_closes_the_top_panel_and_a_reload_loses_nothing(phone):
    phone.open("menu", "setup")
    phone.top.locator("[name=player]").first.fill("Zoé")
    resize(phone, ON_ITS_SIDE)
    phone.page.reload()
    expect(phone.panel("setup").locator("[name=player]").first).to_have_value("Zoé")
    phone.page.go_back()
    expect(phone.panel("setup")).to_have_count(0)
    expect(phone.panel("menu")).to_be_visible()
    phone.page.go_back()
    expect(phone.page.locator("dialog")).to_have_count(0)
    expect(phone.top.get_by_role("button", name="New game")).to_be_visible()


def test_language_and_theme_are_this_phones_and_outlive_a_reload(phone):
    phone.load(record())
    background = "getComputedStyle(document.body).backgroundColor"
    light = phone.page.evaluate(background)
    phone.open("menu")
    phone.press("Dark")
    phone.press("Français")
    expect(phone.top).to_contain_text("Cette partie")
    phone.page.add_init_script(KEEP_FILES)
    phone.page.reload()
    expect(phone.screen.locator("[data-action=draw]")).to_have_text("Piocher")
    address = phone.page.locator("image#card-3").get_attribute("href")
    drawing = phone.page.evaluate("(address) => files[address].text()", address)
    assert ("Voleur" in drawing, drawing.count("data:font/woff2")) == (True, 3)
    assert phone.page.locator("#sprites path").count() == 0  # Any panel would restyle them all.
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', drawing)) <= set(
        re.findall(r' id="(.+?)"', drawing)
    )
    assert phone.page.evaluate(background) != light


def test_names_stay_text(phone):
    players = ("<b>x</b>", "\"'><img src=x>", "{{7*7}} &amp; {}")
    phone.open("setup")
    for field, name in zip(phone.top.locator("[name=player]").all(), players, strict=False):
        field.fill(name)
    phone.press("Start")
    phone.expect_move(0)
    expect(phone.top.locator(".name")).to_have_text(list(players))
    phone.tap("[data-action=draw]")
    phone.expect_move(1)
    phone.open("menu", "correction")
    expect(phone.top.locator(".name")).to_have_text(list(players))
    assert phone.page.locator("img, .name b").count() == 0


@pytest.mark.front_end_only
def test_a_pasted_list_fills_the_chairs_and_a_name_can_move_up(phone):
    phone.open("setup")
    fields = phone.top.locator("[name=player]")
    fields.first.evaluate(
        """(field, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", text);
          field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        "Ana, Bob, Chloé et Dan",
    )
    expect(fields.nth(3)).to_have_value("Dan")
    phone.press("Move player 4 up")
    expect(fields.nth(2)).to_have_value("Dan")
    fields.nth(4).fill("ana")
    phone.press("Start")
    expect(phone.panel("refusal")).to_contain_text("ana")
    phone.press("Got it")
    expect(phone.panel("refusal")).to_have_count(0)
    fields.nth(4).fill("")
    phone.press("Start")
    phone.expect_move(0)
    expect(phone.top.locator(".name")).to_have_text(["Ana", "Bob", "Dan", "Chloé"])


def test_the_cards_are_painted_in_their_inks(new_phone, page_url):
    phone = new_phone(page_url, draws_cards=True)
    phone.load(record("Ana: play 13 as role"))
    face = phone.page.locator('#screen [data-card="13"] .face')
    red = tuple(bytes.fromhex(load_deck().colours["red"].ink[1:]))
    for _ in range(50):
        picture = Image.open(BytesIO(face.screenshot())).convert("RGB")
        # Above the plate, which is red even without the drawing.
        top = picture.crop((0, 0, picture.width, picture.height // 2))
        colours = {colour for _, colour in top.getcolors(1 << 16)}
        if len(colours) > 100:
            break
    assert (red in colours, len(colours) > 100) == (True, True)
