"""The games for which the rulebook must be true."""

from dataclasses import replace
from itertools import product

from cartes18.deck.loading import load_deck
from cartes18.deck.settings import SETTINGS
from cartes18.rules.house import HouseRules
from cartes18.text.phrases import Bilingual

ALL_RULES = [
    *(HouseRules(*each) for each in product(*map(SETTINGS.get, ("couples", "effects", "win")))),
    HouseRules(hand=4, deal=3),
    HouseRules(hand=5, deal=1),
]

# It changes a role, and adds two roles and a zone.
WHOLE_GAME = """
zones:
  self: {name: Miroir, text: Vous seul, seats: {3: [0], 4: [0], 5: [0], 6: [0]}}
roles:
  thief: {effect: {take: discard, to: hand}}
  bailiff: {name: {fr: Huissier, en: Bailiff}, effect: {take: district, to: owner}}
  guard: {name: Gardien, text: Personne ne vous vole., effect: manual, zone: false}
cards:
  - {colour: red, role: bailiff, zone: self, count: 4}
  - {colour: green, role: thief, zone: left, count: 4}
  - {colour: yellow, role: renovator, zone: everyone, count: 4}
  - {colour: blue, role: guard, zone: left, count: 4}
"""


def themed(names):
    deck = load_deck()
    sections = {
        section: {
            id_: replace(spec, name=Bilingual(names(id_), names(id_)))
            for id_, spec in getattr(deck, section).items()
        }
        for section in ("colours", "roles", "zones")
    }
    return replace(deck, **sections)
