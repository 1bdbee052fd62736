"""The words that name a colour, a role or a zone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from cartes18.deck.model import COLOURS, ZONES, Colour, Deck, Role, Spec, Zone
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
        _vocabulary(decks[-1].roles, [deck.roles for deck in decks]),
        _vocabulary(ZONES, [deck.zones for deck in decks]),
    )


def _vocabulary(ids: Iterable[Id], sections: list[Mapping[Id, Spec]]) -> Vocabulary[Id]:
    spellings = {id_: list(_SYNONYMS.get(id_, ())) for id_ in ids}
    for section in sections:
        for id_, spec in section.items():
            spellings[id_] += (spec.name.fr, spec.name.en)
    return Vocabulary(spellings)
