"""Chrome as people have it: with a window, and its own rules for downloads."""

import os
import time

from playwright.sync_api import expect, sync_playwright

from tests.engines import drivers
from tests.engines.conftest import need
from tests.webapp.phones import CHROMIUM_ARGUMENTS, PATIENCE_MS, at_home
from tests.webapp.serving import serving


def test_the_computers_own_page_downloads_and_a_phone_is_told_what_to_tap(tmp_path):
    need(None if drivers.CHROME and drivers.XVFB else "chromium and xvfb")
    downloads = tmp_path / "home/Downloads"
    downloads.mkdir(parents=True)
    with sync_playwright() as playwright, drivers.virtual_display() as display, serving() as server:
        chrome = playwright.chromium.launch_persistent_context(
            tmp_path / "profile",
            executable_path=drivers.CHROME,
            headless=False,
            args=CHROMIUM_ARGUMENTS,
            env=os.environ | {"DISPLAY": display},
            no_viewport=True,
        )
        (page,) = chrome.pages
        chrome.new_cdp_session(page).send("Browser.setDownloadBehavior", {"behavior": "default"})
        for url, is_held_back in ((at_home(server.urls[0]), True), (server.own_url, False)):
            page.goto(f"{url}#print")
            button = page.locator("[data-download='print/pdf']")
            button.click()
            expect(button).not_to_contain_class("is-busy")
            assert page.get_by_text("tap “Keep”").is_visible() == is_held_back
        end = time.monotonic() + PATIENCE_MS / 1000
        while not any(downloads.glob("*.pdf")) and time.monotonic() < end:
            page.wait_for_timeout(200)
        (pdf,) = downloads.glob("*.pdf")
        assert pdf.read_bytes().startswith(b"%PDF-")
        chrome.close()
