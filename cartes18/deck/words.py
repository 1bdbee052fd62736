"""The words that name a colour, a role or a zone."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from cartes18 import limits
from cartes18.deck.model import COLOURS, Colour, Deck, Role, Spec, Zone
from cartes18.text.phrases import Catalogue, read_own_yaml
from cartes18.text.spelling import fold
from cartes18.text.vocabulary import Id, Vocabulary

say = Catalogue(__file__, "deck")

COLOUR_KIND, ROLE_KIND, ZONE_KIND = say("colour"), say("role"), say("zone")

_SYNONYMS = {
    "green": ["verte"],
    "blue": ["bleue"],
    "wild": ["joker"],
    "neighbours": [
        "neighbors",
        "voisin",
        "voisin gauche et voisin droite",
        "voisin gauche et voisin droit",
    ],
    "distant": [
        "éloigné",
        "tous sauf soi, voisin gauche et voisin droite",
        "tous sauf soi, voisin gauche et voisin droit",
    ],
    "left": ["ceux à gauche", "ceux de gauche"],
    "right": ["ceux à droite", "ceux de droite"],
    "opposite": ["vis-à-vis"],
    "everyone": ["everybody", "tous"],
}

MOVE_VERBS: dict[str, list[str]] = read_own_yaml(Path(__file__).with_name("verbs.yaml"))
# No role or zone may take these ids: they are the words of a move, and the ids of the rules.
_RESERVED = """
    apply as in role zone position
    players deck deal first-player visibility wild win-timing turn reshuffle empty-piles hand-limit
    district-limit couple sides two-effects effects-mandatory no-target target zoneless mistakes
    table-talk leaving scoring card-location
"""
RESERVED_IDS = Vocabulary({**dict.fromkeys(_RESERVED.split(), ()), **MOVE_VERBS})


@dataclass(frozen=True)
class DeckWords:
    """All the ways to write each colour, role and zone of a deck."""

    colours: Vocabulary[Colour]
    roles: Vocabulary[Role]
    zones: Vocabulary[Zone]


def id_from(name: str) -> str | None:
    """The id of a new role or zone, from its key or its name; None if that cannot make one."""
    id_ = re.sub(r"[\s']+", "-", fold(name))
    is_fit = re.fullmatch(r"[^\W\d_][\w-]*(?<![-_])", id_) and len(id_) <= limits.NAME_LENGTH
    return id_ if is_fit and not id_.startswith("zone-") else None


def words_of(*decks: Deck) -> DeckWords:
    """The ids, a few synonyms, and the names that these decks give in both languages."""
    return DeckWords(
        _vocabulary(COLOURS, [deck.colours for deck in decks]),
        _vocabulary(decks[-1].roles, [deck.roles for deck in decks]),
        _vocabulary(decks[-1].zones, [deck.zones for deck in decks]),
    )


def _vocabulary(ids: Iterable[Id], sections: list[Mapping[Id, Spec]]) -> Vocabulary[Id]:
    spellings = {id_: list(_SYNONYMS.get(id_, ())) for id_ in ids}
    for section in sections:
        for id_ in spellings.keys() & section.keys():
            spellings[id_] += (section[id_].name.fr, section[id_].name.en)
    return Vocabulary(spellings, [spec.name for spec in sections[-1].values()])
