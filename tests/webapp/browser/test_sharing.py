"""Several phones and tabs at one served table, and a network that comes and goes."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.companion.games import moves_in
from tests.webapp.phones import HOME_HOST, OTHER_HOST, at_home
from tests.webapp.records import record
from tests.webapp.serving import serve_command

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def two_phones(new_phone, url):
    first = new_phone(url)
    first.load(record())
    return first, new_phone(url, lang="fr")


def test_each_phone_sees_what_the_other_entered_or_undid(new_phone, table_url):
    first, second = two_phones(new_phone, table_url)
    assert first.page.evaluate("isSecureContext") is False
    second.tap("[data-action=play]")
    expect(second.panel("picker")).to_contain_text("Ana pose")
    first.tap("[data-action=draw]")
    second.expect_move(1)  # Its picker was for Ana's turn, and has closed.
    expect(second.page.locator("#toast")).to_contain_text("autre écran")
    expect(second.top.locator(".last-move")).to_have_text("Ana pioche.")
    second.press("Annuler")
    first.expect_move(0)
    expect(first.top.locator(".last-move")).to_have_text("Move 1 is undone.")


def test_two_taps_at_once_make_one_move_and_the_other_phone_is_told(new_phone, table_url):
    first, second = two_phones(new_phone, table_url)
    second.top.locator("[data-action=draw]").hover()
    second.page.mouse.down()
    first.tap("[data-action=draw]")
    second.expect_move(1)
    second.page.wait_for_timeout(320)
    second.page.mouse.up()
    expect(second.page.locator("#toast")).to_contain_text("Rien n’a été saisi")
    first.expect_move(1)


def test_a_phone_that_slept_is_refused_and_catches_up_when_it_wakes(new_phone, table_url):
    first, sleeper = two_phones(new_phone, table_url)
    sleeper.page.evaluate(SET_HIDDEN, True)
    first.play(3, "role")
    first.expect_move(1)
    sleeper.expect_move(0)
    sleeper.tap("[data-action=draw]")
    expect(sleeper.page.locator("#toast")).to_contain_text("Rien n’a été saisi")
    sleeper.expect_move(1)

    first.tap("[data-action=draw]")
    first.expect_move(2)
    sleeper.page.evaluate(SET_HIDDEN, False)
    sleeper.expect_move(2)

    sleeper.page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide'))")
    first.tap("[data-action=draw]")
    first.expect_move(3)
    sleeper.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    sleeper.expect_move(3)


def test_a_seventh_tab_works_and_so_do_the_others_once_it_is_closed(new_phone, table_url):
    phone = new_phone(table_url)
    phone.load(record())
    tabs = [phone.context.new_page() for _ in range(6)]
    for tab in tabs:
        tab.goto(table_url)
        expect(tab.locator("#screen")).to_have_attribute("data-move", "0")
    tabs[-1].locator("[data-action=draw]").tap()
    phone.expect_move(1)
    tabs.pop().close(run_before_unload=True)
    phone.page.wait_for_timeout(1000)  # Or it asks whether this is another move.
    phone.play(5, "zone")
    for tab in tabs:
        expect(tab.locator("#screen")).to_have_attribute("data-move", "2")


def test_the_pages_find_a_server_that_was_killed_and_started_again(new_phone):
    words = ("game.yaml", "--players", "Ana,Bob,Chloé")
    with serve_command(*words) as (_, url):
        phone = new_phone(at_home(url))
        phone.tap("[data-action=draw]")
        phone.expect_move(1)
        assert moves_in() == ["Ana: draw"]
    expect(phone.page.locator("#status")).to_contain_text("Cut off")
    with serve_command(*words) as (_, again):
        assert again == url
        expect(phone.page.locator("#status")).to_be_empty()
        phone.tap("[data-action=draw]")
        phone.expect_move(2)


def test_a_new_code_shuts_the_other_phones_out(new_phone, table_url):
    host, guest = two_phones(new_phone, table_url)
    host.open("menu", "invite")
    host.tap(host.top.locator("summary").last)
    host.press("Make a new code")
    expect(guest.page.locator("#status")).to_contain_text("Scannez le nouveau code")
    expect(guest.screen).to_be_hidden()
    expect(host.panel("invite").locator(".address")).not_to_contain_text(urlsplit(table_url).path)
    guest.page.reload()
    expect(guest.page.locator("main")).to_contain_text("scannez le code QR")


def test_another_site_can_neither_read_nor_post_even_with_the_key(new_phone, table_url):
    phone = new_phone(table_url)
    phone.load(record())
    other, address = phone.context.new_page(), table_url.replace(HOME_HOST, OTHER_HOST)
    other.route(address, lambda route: route.fulfill(body="Another site", content_type="text/html"))
    other.goto(address)
    could_read = other.evaluate(
        """async ([url, revision]) => {
          const body = JSON.stringify({ revision, line: "draw" });
          await fetch(url + "enter", { method: "POST", mode: "no-cors", body }).catch(() => {});
          return fetch(url + "screen").then(() => true, () => false);
        }""",
        [table_url, int(phone.screen.get_attribute("data-revision"))],
    )
    assert not could_read
    phone.page.reload()
    phone.expect_move(0)
