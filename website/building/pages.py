"""The pages: the app's shell, and those that need neither the engine nor JavaScript."""

import re
from pathlib import Path
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree

from cartes18.companion.client import Client
from cartes18.companion.companion import Companion
from cartes18.deck.loading import load_deck
from cartes18.deck.model import WILD, Card, Deck
from cartes18.rules.house import house_rules
from cartes18.storage.memory import MemoryStorage
from cartes18.text.language import LANGUAGES, LETTER_REGIONS, Lang
from cartes18_generator.cards.style import Style
from cartes18_generator.sheets.paper import PAPERS
from cartes18_generator.svg import sprite_svg
from cartes18_generator.teaching.credits import facts
from cartes18_generator.teaching.examples import choose_couple, winning_cards
from cartes18_generator.teaching.props import ACTIONS
from cartes18_generator.teaching.sections import say as teaching
from cartes18_webapp.art import DeckArt
from scripts.printable import NAMES, PAPER_NAMES, file_name
from website.building.tools import BuildError
from website.templating import render

APP_PAGE = "play.html"
PAGES: dict[str, dict[Lang, str]] = {
    "home": {"fr": "index.html", "en": "en.html"},
    "rules": {"fr": "regles.html", "en": "rules.html"},
    "cards": {"fr": "cartes.html", "en": "cards.html"},
}

_SPRITE = "<!-- sprite -->"
_REFERENCE = re.compile(r'(?:href="|url\()#([^")]+)')


def printed_links(url: str | None) -> dict[Lang, str]:
    """From the site's public address, that of the lessons and the referee in each language."""
    if not url:
        return {}
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise BuildError(f"--url takes an address such as https://example.org/jeu, not {url}")
    folder = url if url.endswith(("/", ".html")) else url + "/"
    return {lang: urljoin(folder, f"{page}#play") for lang, page in PAGES["home"].items()}


def write_pages(site: Path, engine_bytes: int, deck: Deck) -> None:
    for lang in LANGUAGES:
        client = Client(Companion(MemoryStorage(), deck), lang)
        style = Style(deck, lang, house_rules(deck))
        values, sprite = _values(client, style), sprite_svg(style)
        for page, names in PAGES.items():
            html = render(f"{page}.html", lang, page=page, **values)
            html = html.replace(_SPRITE, _only_what_is_shown(sprite, html))
            (site / names[lang]).write_text(html, "utf-8")
    scripts = {file.name for file in site.glob("static/js/*.js")} - {"reading.js"}
    shell = render("play.html", "fr", pages=PAGES, bytes=engine_bytes, scripts=sorted(scripts))
    (site / APP_PAGE).write_text(shell, "utf-8")


def _values(client: Client, style: Style) -> dict[str, object]:
    """Every sentence about a rule is the rulebook's, or the printed rule sheet's."""
    lang, book = client.lang, style.book
    art = DeckArt(style.deck, lang, style.rules)
    couple, winners = choose_couple(style), winning_cards(style)
    shown = [*(couple[:2] if couple else ()), *winners]
    return {
        "pages": PAGES,
        "app": APP_PAGE,
        "art": art,
        "topics": client.rulebook(),
        "facts": facts(style).render(lang),
        "rule": lambda id_: book[id_].parts[0].text.render(lang),
        "taught": lambda key: teaching(key).render(lang),
        "actions": ACTIONS,
        "fan": _fan(style.deck, shown),
        "winners": winners,
        "couple": couple,
        "reconstructed": _reconstructed(style),
        "roles": {
            role: (style.words(spec.name), style.words(spec.text))
            for role, spec in style.deck.roles.items()
            if role in style.deck.used_roles
        },
        "regions": {PAPERS["letter"].name: LETTER_REGIONS},
        "pdfs": {
            kind: {
                PAPERS[paper].name: f"printable/{file_name(kind, lang, paper)}"
                for paper in PAPER_NAMES
            }
            for kind in NAMES
        },
    }


def _fan(deck: Deck, shown: list[Card]) -> list[Card]:
    """A card of each colour, the wild in the middle, with as many roles as can be.

    Those `shown` further down come first, as they add nothing to the page's weight.
    """
    fan = {card.colour: card for card in shown}
    for card in deck.cards:
        if card.role not in {each.role for each in fan.values()}:
            fan.setdefault(card.colour, card)
    hand = [card for card in deck.cards if card in fan.values() and card.colour != WILD]
    hand[len(hand) // 2 : len(hand) // 2] = [fan[WILD]] if WILD in fan else []
    return hand


def _reconstructed(style: Style) -> list[str]:
    """What the deck leaves to us, rather than stating it as its own."""
    is_ours = {
        "cards": style.deck.cards == load_deck().cards,
        "ends": "couples" not in style.deck.rules,
    }
    return [part for part, ours in is_ours.items() if ours]


def _only_what_is_shown(sprite: str, html: str) -> str:
    """The sprite without the drawings that a page does not use, which are most of its weight."""
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    root = ElementTree.fromstring(sprite)
    parents = {child: parent for parent in root.iter() for child in parent}
    drawings = {element.attrib["id"]: element for element in root.iterfind(".//*[@id]")}
    used: set[ElementTree.Element] = set()
    wanted = _REFERENCE.findall(html)
    while wanted:
        if (drawing := drawings.pop(wanted.pop(), None)) is not None:
            used.update(drawing.iter())
            wanted += _REFERENCE.findall(ElementTree.tostring(drawing, "unicode"))
    for drawing in drawings.values():
        if used.isdisjoint(drawing.iter()):
            parents[drawing].remove(drawing)
    return ElementTree.tostring(root, "unicode")
