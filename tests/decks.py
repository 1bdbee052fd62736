"""Decks that are not the standard one, for any test."""

from dataclasses import replace
from pathlib import Path

from cartes18 import Card, load_deck
from cartes18.deck.effects import possible_effects
from cartes18.deck.model import COLOURS, PLAYER_COUNTS, RoleSpec, ZoneSpec
from cartes18.deck.wording import word_effect, word_seats
from cartes18.text.phrases import Bilingual

FAUBOURG = Path(__file__).parents[1] / "themes/faubourg/faubourg.yaml"

_ROLES = ["bailiff", "town-guard", "r1", "r2", "spy", "old_witch"]
_ZONES = ["self", "far-side", "z1", "z2"]


def random_deck(rng):
    """12 to 24 random cards. New roles have random effects, and some standard ones too."""
    deck = load_deck()
    roles, zones = dict(deck.roles), dict(deck.zones)
    for id_ in [*rng.sample(sorted(roles), 2), *_ROLES]:
        effect = rng.choice(possible_effects())
        name = roles[id_].name if id_ in roles else Bilingual(f"{id_} bis", id_)
        roles[id_] = RoleSpec(name, word_effect(effect), effect)
    for id_ in _ZONES:
        seats = {n: tuple(sorted(rng.sample(range(n), rng.randint(0, n)))) for n in PLAYER_COUNTS}
        zones[id_] = ZoneSpec(Bilingual(f"{id_} bis", id_), word_seats(seats), seats)
    cards = tuple(
        Card(number, rng.choice(COLOURS), rng.choice(list(roles)), rng.choice(list(zones)))
        for number in range(1, rng.randint(12, 24) + 1)
    )
    return replace(deck, cards=cards, roles=roles, zones=zones)
