import pytest
from playwright.sync_api import expect

from tests.webapp.browser.conftest import browser, new_phone, phone  # noqa: F401
from tests.webapp.phones import PATIENCE_MS
from tests.website.hosting import Host


@pytest.fixture
def host(site):
    with Host(site) as running:
        yield running


@pytest.fixture
def page_url(host):
    """With no service worker: copying the whole site would add seconds to each test."""
    host.missing.add("service-worker.js")
    return f"{host.url}play.html"


@pytest.fixture(autouse=True)
def patience():
    """Each load starts Pyodide, which on a busy machine takes longer than any page of a server."""
    expect.set_options(timeout=5 * PATIENCE_MS)
    yield
    expect.set_options(timeout=PATIENCE_MS)
