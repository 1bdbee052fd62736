"""What needs no engine, and what is said when the engine cannot start."""

import pytest
from playwright.sync_api import expect

from tests.webapp.browser.test_accessibility import AXE, SERIOUS
from tests.website.hosting import SUB_PATH
from tests.website.in_browser.tabs import reader
from website.building.pages import PAGES


@pytest.fixture
def open_reader(browser, host):
    host.missing.add("service-worker.js")
    pages = []

    def open_page(address="", **options):
        pages.append(reader(browser, **options))
        pages[-1].goto(host.url + address)
        return pages[-1]

    yield open_page
    for page in pages:
        page.context.close()


def test_the_first_page_the_rules_and_the_cards_need_no_javascript(open_reader):
    page = open_reader(java_script_enabled=False)
    expect(page.get_by_text("réunissez 3 cartes de la même couleur")).to_be_visible()
    page.get_by_role("link", name="English").click()
    page.get_by_role("link", name="All the rules").click()
    expect(page.locator('[data-rule="hand-limit"]')).to_be_visible()
    page.get_by_role("link", name="The cards", exact=True).first.click()
    expect(page.locator("figure")).to_have_count(18)
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("progress")).to_be_hidden()
    assert "needs JavaScript" in page.locator("noscript").inner_text()


def test_the_first_page_weighs_under_300_kb_and_fetches_no_engine(open_reader, host):
    page = open_reader(locale="fr")
    page.evaluate("document.fonts.ready")
    names = {path.removeprefix(SUB_PATH) or "index.html" for path in host.asked}
    assert len(names) > 5
    assert sum((host.folder / name).stat().st_size for name in names) < 300_000


def test_the_bare_address_follows_the_readers_language_until_they_choose(open_reader, host):
    page = open_reader(locale="en-GB")
    expect(page).to_have_url(f"{host.url}en.html")
    page.get_by_role("link", name="Français").click()
    expect(page).to_have_url(f"{host.url}index.html")
    page.goto(host.url)
    expect(page.get_by_role("heading", name="Le but du jeu")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "paper"), [("en-US", "Letter"), ("fr-CA", "Letter"), ("fr", "A4")]
)
def test_the_readers_paper_comes_first_and_is_downloaded(open_reader, locale, paper):
    page = open_reader("index.html", locale=locale)
    expect(page.locator(".pdf a").first).to_have_text(paper)
    expect(page.locator(".pdf a.primary")).to_have_text(paper)
    # An app on an iPhone's home screen would show a PDF with no way back.
    assert page.locator("a[href$='.pdf']:not([download])").count() == 0


@pytest.mark.parametrize(("lang", "scheme"), [("fr", "light"), ("en", "dark")])
def test_the_pages_fit_a_phone_and_axe_finds_nothing_serious(open_reader, host, lang, scheme):
    page = open_reader("licences.txt", color_scheme=scheme)
    for names in PAGES.values():
        page.goto(host.url + names[lang])
        page.evaluate(AXE.read_text(encoding="utf-8"))
        assert page.evaluate(SERIOUS) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("file", ["engine/pyodide.asm.wasm", "engine/app.zip", "workers/worker.js"])
def test_a_failure_to_start_says_so_and_offers_the_plain_pages(open_reader, host, file):
    host.missing.add(file)
    page = open_reader("play.html", locale="fr")
    failure = page.get_by_role("dialog", name="Le jeu n’a pas pu démarrer")
    expect(failure).to_contain_text(file.rpartition("/")[2])
    failure.get_by_role("link", name="Les règles").click()
    expect(page.locator('[data-rule="win"]')).to_be_visible()


def test_an_engine_that_the_browser_cannot_compile_is_a_failure_too(open_reader, host):
    page = open_reader("licences.txt")
    broken = {"body": b"\0asm?", "content_type": "application/wasm"}
    page.context.route("**/*.wasm", lambda route: route.fulfill(**broken))
    page.goto(f"{host.url}play.html")
    expect(page.get_by_role("dialog")).to_contain_text("CompileError")


def test_a_page_that_was_killed_while_starting_says_so_and_can_try_again(open_reader, host):
    """WebKit loads a killed page again as if it were a first visit."""
    page = open_reader("rules.html")
    page.evaluate("sessionStorage.setItem('cartes18-starting', 'yes')")
    page.goto(f"{host.url}play.html")
    page.get_by_role("dialog").get_by_role("button", name="Try again").click()
    expect(page.locator(".welcome")).to_be_visible()


def test_pyodide_can_tell_an_ipad_from_a_mac_in_its_worker(open_reader, host):
    page = open_reader("licences.txt", has_touch=True)
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    page.goto(f"{host.url}play.html")
    expect(page.locator(".welcome")).to_be_visible()
    assert page.workers[0].evaluate("navigator.maxTouchPoints") == 5
