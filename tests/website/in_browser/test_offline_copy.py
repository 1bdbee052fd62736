"""The site checks its offline copy, mends it, and tells the truth about it."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.webapp.records import record
from tests.website.in_browser.tabs import reader, wait_until_kept
from website.building.offline import write_service_worker

EVICT = """async (part) => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const key of await cache.keys()) if (key.url.includes(part)) await cache.delete(key);
}"""
IS_KEPT = """async (part) => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).some((key) => key.url.includes(part));
}"""
UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
  await new Promise((resolve) => (installing.onstatechange = resolve));
  return installing.state;
}"""


@pytest.fixture
def page(browser):
    yield (opened := reader(browser))
    opened.context.close()


def come_back(page, state):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("html")).to_have_attribute("data-offline", state)


def test_a_missing_pdf_costs_only_itself_and_is_fetched_later(page, host):
    host.missing.add(f"printable/{next(host.folder.glob('printable/*.pdf')).name}")
    page.goto(f"{host.url}en.html")
    expect(page.get_by_text("Some of the ready-made PDFs still need it")).to_be_visible()
    host.missing.clear()
    come_back(page, "ready")


def test_what_the_browser_evicts_is_missed_and_then_fetched_again(page, host):
    page.goto(f"{host.url}en.html")
    wait_until_kept(page)
    page.evaluate(EVICT, "app.zip")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.missing.add("engine/app.zip")
    come_back(page, "failed")
    expect(page.locator(".offline:visible")).to_contain_text("it needs the network")
    host.missing.clear()
    come_back(page, "ready")
    assert page.evaluate(IS_KEPT, "app.zip")


def test_a_copy_that_fails_is_told_at_the_table_until_it_is_mended(new_phone, host):
    host.missing.add("engine/printing.zip")
    phone = new_phone(f"{host.url}play.html")
    phone.load(record())
    notice = phone.page.get_by_text("This device has no offline copy")
    expect(notice).to_be_visible()
    host.missing.clear()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_kept(phone.page)
    expect(notice).to_be_hidden()


def test_a_page_of_the_last_version_is_never_kept_with_the_next(page, host, tmp_path):
    host.additions["rules.html"] = "<!-- Some hosts add their own lines. -->"
    page.goto(f"{host.url}en.html")
    wait_until_kept(page)
    host.folder = shutil.copytree(host.folder, tmp_path / "next")
    rules = host.folder / "rules.html"
    old = rules.read_text("utf-8")
    rules.write_text(old.replace("<title>", "<title>Next "), "utf-8")
    write_service_worker(host.folder)
    new = rules.read_text("utf-8")

    rules.write_text(old, "utf-8")
    assert page.evaluate(UPDATE) == "redundant"
    rules.write_text(new, "utf-8")
    with page.expect_event("load"):
        page.evaluate(f"void ({UPDATE})()")
    host.stop()
    page.goto(f"{host.url}rules.html")
    assert page.title().startswith("Next ")


def test_safari_is_told_to_take_its_games_along_to_the_home_screen(page, host):
    page.add_init_script("navigator.standalone = false")
    page.goto(f"{host.url}en.html")
    wait_until_kept(page)
    expect(page.locator(".home-screen:visible")).to_contain_text("without your games")
    page.get_by_role("link", name="take my games along").click()
    expect(page.locator('[data-panel-name="saved"]')).to_be_visible()
