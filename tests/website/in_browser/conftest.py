import pytest

from tests.webapp.browser.conftest import browser, new_phone, phone  # noqa: F401
from tests.website.hosting import Host


@pytest.fixture
def host(site):
    with Host(site) as running:
        yield running


@pytest.fixture
def page_url(host):
    """With no service worker: copying the whole site would add seconds to each test."""
    host.missing.add("service-worker.js")
    host.additions["play.html"] = "<style>.banner.no-copy { display: none }</style>"
    return f"{host.url}play.html"
