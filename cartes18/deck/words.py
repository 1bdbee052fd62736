"""The words that name a colour, a role or a zone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from cartes18.deck.model import COLOURS, ROLES, ZONES, Colour, Deck, Look, Role, Zone
from cartes18.text.phrases import Catalogue
from cartes18.text.vocabulary import Id, Vocabulary

say = Catalogue(__file__, "deck")

COLOUR_KIND, ROLE_KIND, ZONE_KIND = say("colour"), say("role"), say("zone")

_SYNONYMS = {
    "green": ["verte"],
    "blue": ["bleue"],
    "wild": ["joker"],
    "neighbours": ["neighbors", "voisin"],
    "distant": ["éloigné"],
    "opposite": ["vis-à-vis"],
    "everyone": ["everybody", "tous"],
}


@dataclass(frozen=True)
class DeckWords:
    colours: Vocabulary[Colour]
    roles: Vocabulary[Role]
    zones: Vocabulary[Zone]


def words_of(*decks: Deck) -> DeckWords:
    """The ids, a few synonyms, and the names that these decks give in both languages."""
    return DeckWords(
        _vocabulary(COLOURS, [deck.colours for deck in decks]),
        _vocabulary(ROLES, [deck.roles for deck in decks]),
        _vocabulary(ZONES, [deck.zones for deck in decks]),
    )


def _vocabulary(ids: Iterable[Id], sections: list[Mapping[Id, Look]]) -> Vocabulary[Id]:
    spellings = {id_: list(_SYNONYMS.get(id_, ())) for id_ in ids}
    for section in sections:
        for id_, look in section.items():
            spellings[id_] += (look.name.fr, look.name.en)
    return Vocabulary(spellings)
