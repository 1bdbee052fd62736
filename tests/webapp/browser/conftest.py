import os

import pytest
from playwright.sync_api import sync_playwright

from tests.webapp.phones import HOW_TO_GET_CHROMIUM, Phone, at_home, find_chromium, launch
from tests.webapp.serving import serving


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(HOW_TO_GET_CHROMIUM)
    with sync_playwright() as playwright:
        # Optimising Pyodide in the background costs more than a test lasts long enough to gain.
        yield (chromium := launch(playwright, "--js-flags=--liftoff-only"))
        chromium.close()


@pytest.fixture
def new_phone(browser):
    """Opens phones. None of them may meet a script error, or ask anything of a second host."""
    phones = []

    # Painting the cards without a graphics card would take most of each test's time.
    def open_phone(url, draws_cards=False, **options):
        phones.append(Phone(browser, url, draws_cards=draws_cards, **options))
        return phones[-1]

    yield open_phone
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []
    assert all(len(phone.hosts - {None}) == 1 for phone in phones)


@pytest.fixture
def table_url():
    """A served table with no game yet, which several phones can share."""
    with serving() as server:
        yield at_home(server.urls[0])


@pytest.fixture
def page_url(table_url):
    """The page with no game yet. Tests that take this use one device, and nothing but the page."""
    return table_url


@pytest.fixture
def phone(new_phone, page_url):
    return new_phone(page_url)
