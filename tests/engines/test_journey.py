"""One short evening in WebKit and in Firefox, on the served page and on the site."""

from tests.webapp.serving import serving
from tests.website.hosting import Host

SLOW_START = "for (const end = Date.now() + 1500; Date.now() < end; );"


def play(visitor, card, side, move):
    visitor.tap("[data-action=play]")
    visitor.tap(f'.end[data-card="{card}"][data-side="{side}"]')
    visitor.wait_for_screen(f'[data-move="{move}"]')


def choose_french(visitor, url):
    visitor.open(url)
    visitor.run("localStorage.setItem('cartes18-lang', 'fr')")


def journey(visitor):
    visitor.wait_for_screen(".welcome")
    visitor.look()
    visitor.tap("[data-open^=setup]")
    for chair, name in enumerate(["Léa", "Hugo", "Zoé"]):
        visitor.find("input[enterkeyhint=next]")
        visitor.run(f"return document.querySelectorAll('[enterkeyhint=next]')[{chair}]").send_keys(
            name
        )
    visitor.look()
    visitor.tap(".actions .primary")
    visitor.wait_for_screen('[data-move="0"]')

    play(visitor, 3, "role", 1)
    play(visitor, 9, "role", 2)
    visitor.tap("[data-action=draw]")
    visitor.wait_for_screen('[data-move="3"]')
    visitor.tap("[data-action=play]")
    visitor.find('.end[data-card="8"][data-side="zone"]', "Voleur")
    visitor.look()
    visitor.tap('.end[data-card="8"][data-side="zone"]')
    visitor.wait_for_screen('[data-move="4"]')

    visitor.open()
    visitor.find('.is-lit[data-card="9"]')
    visitor.look()
    visitor.tap("[data-open^=referee]")
    visitor.find("input[type=search]").send_keys("je peux voler le 9 ?\n")
    visitor.find(".verdict", "Oui")
    visitor.look()
    visitor.tap("[data-close]")
    visitor.tap('.is-lit[data-card="9"]')
    visitor.wait_for_screen('[data-move="5"]')

    visitor.tap("[data-open^=menu]")
    visitor.look()
    visitor.tap("[data-open^=print]")
    sheet = visitor.find(".preview svg")
    visitor.wait(lambda: min(sheet.size.values()) > 100, "The preview has no size")
    visitor.look()
    name, start = visitor.download("[data-download='print/pdf']")
    assert (name[-4:], start) == (".pdf", "%PDF-")

    visitor.tap("[data-close]")
    visitor.tap('[data-visit="?solo"]')
    visitor.tap(".lessons button", "Trois de la même couleur")
    visitor.find('.own-hand [data-card="14"]')
    visitor.look()
    visitor.tap('.own-hand [data-card="14"]')
    visitor.find('[data-side="zone"]')
    visitor.look()
    visitor.tap('[data-side="zone"]')
    visitor.find("p", "votre première victoire")
    visitor.look()
    visitor.tap("[data-open^=menu]")
    visitor.tap('[data-visit=""]')
    visitor.wait_for_screen('[data-move="5"]')


def test_the_served_page(visitor):
    with serving() as server:
        choose_french(visitor, url := visitor.through_proxy(server.urls[0]))
        visitor.open(url)
        journey(visitor)
        assert not visitor.run("return isSecureContext")


def test_the_site_and_then_with_no_network(visitor, site):
    with Host(site) as host:
        # The first page is left while its service worker is still starting.
        host.additions["service-worker.js"] = SLOW_START
        visitor.open(f"{host.url}index.html")
        visitor.wait(lambda: "service-worker.js" in str(host.asked), "No service worker")
        visitor.tap('a[href="play.html"]')
        journey(visitor)
        is_ready = "return document.documentElement.dataset.offline === 'ready'"
        visitor.wait(lambda: visitor.run(is_ready), "No offline copy")
    visitor.open(f"{host.url}play.html?again")
    visitor.wait_for_screen('[data-move="5"]')
    visitor.tap("[data-action=draw]")
    visitor.wait_for_screen('[data-move="6"]')
    visitor.look()
    visitor.open(f"{host.url}index.html")
    visitor.find("h1", "18 Cartes")
    visitor.look()
