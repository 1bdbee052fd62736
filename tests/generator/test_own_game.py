"""A deck's own roles, zones and rules print on everything, whatever they are."""

import json
import random
from itertools import cycle, islice
from pathlib import Path

import pytest

from cartes18.deck.loading import load_deck
from cartes18.deck.settings import SETTINGS
from cartes18.rules.house import HouseRules
from cartes18_generator.box.net import Net
from cartes18_generator.box.page import make_box
from cartes18_generator.cards.style import Style
from cartes18_generator.kit import deck_pdf
from cartes18_generator.rulesheet.leaflet import make_leaflet
from cartes18_generator.sheets.paper import PAPERS, Margin
from cartes18_generator.sheets.pieces import choose_pieces
from cartes18_generator.sheets.plan import SheetOptions
from tests.decks import random_deck
from tests.generator.reading import Area, difference, read

NEW_ROLES = {
    "Huissier": {"take": "district", "to": "owner"},
    "Herboriste": {"take": "discard", "to": "pile", "then": "draw"},
    "Pickpocket": {"take": "hand", "to": "hand"},
    "Banquière": {"take": "pile", "to": "hand"},
    "Émissaire": {"take": "hand", "to": "pile", "then": "draw"},
    "Gardien": "manual",
}
NEW_ZONES = ["Soi", "Suivant", "Précédent", "Duo", "Trio", "Faubourg"]


@pytest.fixture
def largest():
    """A deck of twelve roles and twelve zones."""
    roles = {f"r{n}": {"name": k, "effect": v} for n, (k, v) in enumerate(NEW_ROLES.items())}
    roles["r5"]["text"] = "Personne ne vous vole."
    zones = {
        f"z{n}": {"name": name, "seats": {count: [n % count] for count in (3, 4, 5, 6)}}
        for n, name in enumerate(NEW_ZONES)
    }
    standard = load_deck()
    columns = (standard.colours, [*roles, *standard.roles], [*zones, *standard.zones])
    rows = islice(zip(*map(cycle, columns), strict=False), 24)
    cards = [{"colour": colour, "role": role, "zone": zone} for colour, role, zone in rows]
    Path("my.yaml").write_text(json.dumps({"roles": roles, "zones": zones, "cards": cards}))
    return load_deck("my.yaml")


def letters_of(*pages):
    return "".join("".join(page.text.split()) for page in pages).replace("\ufffe", "-")


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_twelve_roles_and_zones_are_on_the_rules_the_aid_and_the_leaflet(cartes18, largest, lang):
    words = ("--deck", "my.yaml", "--lang", lang, "--paper", "letter")
    assert cartes18("print", "--only", 1, "--aids", "--rule-sheet", *words).status == 0
    assert cartes18("leaflet", *words).status == 0
    aids, _, *reference = read()
    texts = [role.text for role in largest.roles.values()]
    texts += [spec.name for spec in (*largest.roles.values(), *largest.zones.values())]
    for printed in (letters_of(aids), letters_of(*reference), letters_of(*read("leaflet.pdf"))):
        assert [t for t in texts if "".join(t.render(lang).split()) not in printed] == []
    assert {"en": "3cardsinhand", "fr": "3cartesenmain"}[lang] in letters_of(*read("leaflet.pdf"))


def test_new_roles_get_emblems_that_differ_though_their_names_begin_alike(cartes18, largest):
    cartes18("print", "--deck", "my.yaml", "--only", "1-6", "--layout", "single", "--bleed", 0)
    emblem = Area(22, 5, 41, 24)
    initials = [
        "".join(letter.character for letter in page.letters() if emblem.holds(letter.area))
        for page in read()[::2]
    ]
    assert initials == ["Hu", "He", "P", "B", "É", "G"]


def test_a_changed_effect_changes_the_words_everywhere_but_not_the_character(cartes18):
    def thief(*words):
        cartes18("print", "--only", 3, "--aids", "--rule-sheet", "--paper", "a4", *words)
        return read()

    Path("my.yaml").write_text("roles: {thief: {effect: {take: district, to: discard}}}")
    before, after = thief(), thief("--deck", "my.yaml")
    assert "Take into your hand" in before[0].text
    assert not any("into your hand a card" in page.text for page in after)
    emblem = Area(32, 21, 52, 41)
    assert difference(before[0].image(4, emblem), after[0].image(4, emblem)) == 0


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("reading", SETTINGS["couples"])
def test_the_standard_aid_is_one_card_under_any_reading(lang, reading):
    style = Style(load_deck(), lang, HouseRules(reading))
    assert len(choose_pieces(style, aids=1)) == 19


@pytest.mark.parametrize("seed", range(8))
def test_any_deck_prints_within_the_margins(seed):
    rng = random.Random(seed)
    rules = HouseRules(**{rule: rng.choice(settings) for rule, settings in SETTINGS.items()})
    style = Style(random_deck(rng), rng.choice(["fr", "en"]), rules, low_ink=seed % 4 == 0)
    paper = PAPERS[rng.choice(["a4", "letter"])]
    pdfs = (
        deck_pdf(style, SheetOptions(paper=paper), aids=1),
        make_leaflet(style, paper, Margin()),
        make_box(style, Net.for_cards(24, "bare"), paper, Margin()),
    )
    for page in (page for pdf in pdfs for page in read(pdf)):
        assert page.area.grown(-5.9).holds(page.inked(2))
