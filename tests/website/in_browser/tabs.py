"""More ways to use a phone, for a page that keeps its own games."""

from copy import copy

from playwright.sync_api import expect

from tests.webapp.phones import PHONE

# Stands in for the screen's wake lock, which a browser with no screen refuses.
FAKE_WAKE_LOCK = """
navigator.wakeLock.request = async () => {
  window.isAwake = true;
  return { released: false, async release() { this.released = true; window.isAwake = false; } };
};
"""


def another_tab(phone, url):
    tab = copy(phone)
    tab.page = phone.context.new_page()
    tab.page.on("pageerror", lambda error: phone.errors.append(error))
    tab.page.goto(url)
    tab.wait_until_shown()
    return tab


def reader(browser, **options):
    """A page on a phone, not yet at any address."""
    viewport = dict(zip(("width", "height"), PHONE, strict=True))
    return browser.new_context(viewport=viewport, **options).new_page()


def draw(phone, expected_move):
    phone.tap("[data-action=draw]")
    phone.expect_move(expected_move)


def wait_until_kept(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=120_000)
    page.wait_for_function("navigator.serviceWorker.controller")
