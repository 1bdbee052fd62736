"""The site once the host is gone, and across a new version."""

import io
import shutil

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.webapp.records import record
from tests.website.hosting import SUB_PATH
from tests.website.in_browser.tabs import FAKE_WAKE_LOCK, another_tab, draw, wait_until_kept
from website.building.offline import write_service_worker

ABOUT_TO_WIN = {
    "turn": "Chloé",
    "districts": {"Ana": ["13 as role", "14 as role"], "Bob": [], "Chloé": []},
    "hands": {"Ana": 1, "Bob": 1, "Chloé": 1},
    "discard": [],
}
IS_WAITING = "async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)"


def test_everything_works_with_the_server_stopped(new_phone, host):
    first = new_phone(f"{host.url}play.html")
    first.load(record())
    draw(first, 1)
    wait_until_kept(first.page)
    session = first.context.new_cdp_session(first.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    assert all(path.startswith(SUB_PATH) for path in host.asked)
    host.stop()
    draw(first, 2)
    first.page.close()

    phone = another_tab(first, f"{host.url}play.html?from=home-screen")
    phone.expect_move(2)
    draw(phone, 3)
    phone.open("referee")
    phone.top.get_by_role("searchbox").fill("how many cards can I hold?")
    expect(phone.top).to_contain_text("never holds more than 3 cards")
    phone.page.go_back()
    phone.expect_move(3)
    phone.open("menu", "invite")
    expect(phone.top).to_contain_text("cartes18 serve")
    phone.page.go_back()
    expect(phone.panel("invite")).to_have_count(0)
    phone.open("print")
    phone.upload("theme.yaml", b"roles:\n  thief:\n    picture: pirate.png\n")
    expect(phone.panel("refusal")).to_contain_text("cartes18 print --deck")
    phone.press("Got it")
    expect(phone.panel("refusal")).to_have_count(0)
    _, pdf = phone.download("[data-download='print/pdf']")
    assert "Thief" in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()

    phone.page.go_back()
    expect(phone.panel("print")).to_have_count(0)
    phone.tap(phone.top.get_by_role("link", name="first page"))
    expect(phone.page.get_by_role("heading", name="The goal")).to_be_visible()
    _, pdf = phone.download(phone.page.get_by_role("link", name="The game, PDF, A4"))
    assert pdf == (host.folder / "printable/en-a4-cards.pdf").read_bytes()


def test_an_update_waits_for_the_game_to_end_and_the_game_survives_it(new_phone, host, tmp_path):
    phone = new_phone(f"{host.url}play.html")
    page = phone.page
    page.evaluate(FAKE_WAKE_LOCK)
    phone.load(record(ABOUT_TO_WIN))
    page.wait_for_function("window.isAwake")
    wait_until_kept(page)

    host.folder = shutil.copytree(host.folder, tmp_path / "next")
    style = host.folder / "static/site.css"
    style.write_text(style.read_text("utf-8") + ":root { --version: next }", "utf-8")
    write_service_worker(host.folder)
    host.asked.clear()
    page.evaluate("navigator.serviceWorker.getRegistration().then((found) => found.update())")
    while not page.evaluate(IS_WAITING):
        page.wait_for_timeout(200)
    assert {path.removeprefix(SUB_PATH) for path in host.asked} == {
        "service-worker.js",
        "static/site.css",
    }

    # The first page, with no game of its own, would take the update at once.
    other = phone.context.new_page()
    other.goto(f"{host.url}en.html")
    wait_until_kept(other)
    other.evaluate("navigator.serviceWorker.ready.then((found) => found.waiting.postMessage(null))")
    other.close()
    draw(phone, 2)
    expect(page.locator(".update")).to_be_hidden()
    assert page.evaluate(IS_WAITING)

    phone.play(15, "role")
    expect(phone.top.locator(".has-won .name")).to_have_text("Ana")
    page.wait_for_function("window.isAwake === false")
    with page.expect_event("load"):
        phone.tap(page.get_by_role("button", name="Update"))
    expect(phone.top.locator(".has-won .name")).to_have_text("Ana")
    version = "getComputedStyle(document.body).getPropertyValue('--version')"
    assert page.evaluate(version) == "next"
    assert len(page.evaluate("caches.keys()")) == 1
