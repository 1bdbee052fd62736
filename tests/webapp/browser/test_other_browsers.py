"""What only some browsers do, played out here as they document it."""

from playwright.sync_api import expect

from cartes18.companion.companion import Companion
from cartes18.storage.disk import DiskStorage
from tests.dealt.games import deck_of
from tests.tables import NAMES
from tests.webapp.phones import HOME_HOST
from tests.webapp.records import record
from tests.webapp.serving import serving

SAFARIS_HISTORY = """() => {
  const times = [];
  for (const name of ["pushState", "replaceState"]) {
    const write = history[name].bind(history);
    history[name] = (...values) => {
      if (times.filter((time) => time > Date.now() - 10_000).length >= 100) {
        throw new DOMException("More than 100 times per 10 seconds", "SecurityError");
      }
      times.push(Date.now());
      write(...values);
    };
  }
}"""
TYPE_FAST = """(field) => {
  for (let count = 0; count < 300; count += 1) {
    field.value = `Zoé ${count}`;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}"""
SAFARIS_KEYBOARD = """(height) => {
  Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
}"""


def test_a_flood_of_changes_leaves_safari_room_to_open_and_close_panels(new_phone, table_url):
    phone = new_phone(table_url)
    phone.load(record())
    phone.page.evaluate(SAFARIS_HISTORY)
    phone.open("referee")
    phone.top.get_by_role("searchbox").evaluate(TYPE_FAST)
    phone.tap("[data-close]")
    phone.expect_move(0)
    phone.open("menu", "saved")
    for _ in range(2):
        with phone.page.expect_event("framenavigated"):
            phone.tap("[data-close]")
    phone.expect_move(0)
    assert phone.page.url == table_url


def test_start_stays_above_safaris_keyboard(new_phone, table_url):
    phone = new_phone(table_url)
    phone.open("setup")
    start = phone.top.get_by_role("button", name="Start")
    for height in (400, 740):
        phone.page.evaluate(SAFARIS_KEYBOARD, height)
        box = start.bounding_box()
        assert height - 120 < box["y"] + box["height"] <= height


def test_an_input_methods_enter_stays_in_the_name(new_phone, table_url):
    phone = new_phone(table_url)
    phone.open("setup")
    names = phone.top.locator("input[enterkeyhint=next]")
    names.first.focus()
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        names.first.dispatch_event("keydown", {"key": "Enter", **composing})
        expect(names.first).to_be_focused()
    phone.page.keyboard.press("Enter")
    expect(names.nth(1)).to_be_focused()


def test_only_a_page_in_plain_http_says_how_to_keep_a_download(new_phone, table_url):
    for url, is_told in ((table_url, True), (table_url.replace(HOME_HOST, "127.0.0.1"), False)):
        phone = new_phone(f"{url}#print")
        expect(phone.panel("print")).to_be_visible()
        assert phone.top.get_by_text("tap “Keep”").is_visible() == is_told


def test_a_large_deck_is_picked_from_a_page_at_a_time(new_phone, tmp_path):
    companion = Companion(DiskStorage(), deck_of(180))
    companion.open(tmp_path / "game.yaml", NAMES[:3])
    with serving(companion) as server:
        phone = new_phone(server.urls[0])
        phone.tap("[data-action=play]")
        expect(phone.panel("picker").locator(".tile")).to_have_count(24)
        phone.press("1183–1260")
        phone.tap(phone.top.locator('.end[data-card="1260"][data-side="zone"]'))
        phone.expect_move(1)
        phone.wait_for("#card-1260[href]")
