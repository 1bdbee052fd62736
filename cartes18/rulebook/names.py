"""Putting a deck's own names into the rulebook's sentences.

{thief}           the name. French cannot know the gender of a new one, so it says "rôle Pirate"
{green:vertes}    that word with the standard name, else the new name
{thief:a Thief}   likewise, with "a" or "an" before the new name
"""

from typing import NamedTuple

from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck, Spec
from cartes18.text.language import LANGUAGES, Lang
from cartes18.text.phrases import Bilingual
from cartes18.text.spelling import fold


class _Name(NamedTuple):
    text: str
    is_new: bool
    noun: str

    def __format__(self, standard: str) -> str:
        if not self.is_new:
            return standard or self.text
        if not standard:
            return self.noun + self.text
        if standard[:2] in ("a ", "A "):
            vowel = fold(self.text).startswith(tuple("aeiou"))
            return f"{standard[0]}{'n' if vowel else ''} {self.text}"
        return self.text


class Names:
    """The names of a deck's colours, roles and zones, by id."""

    def __init__(self, deck: Deck) -> None:
        standard = specs_by_id(load_deck())
        self._names: dict[Lang, dict[str, _Name]] = {lang: {} for lang in LANGUAGES}
        for id_, spec in specs_by_id(deck).items():
            for lang in LANGUAGES:
                name = spec.name.render(lang)
                is_new = id_ in standard and name != standard[id_].name.render(lang)
                noun = "rôle " if lang == "fr" and id_ in deck.roles else ""
                self._names[lang][id_] = _Name(name, is_new, noun)

    def is_new(self, id_: str) -> bool:
        """Whether the deck replaces this standard name, in either language."""
        return any(id_ in names and names[id_].is_new for names in self._names.values())

    def fill(self, fr: str, en: str) -> Bilingual:
        return Bilingual(fr.format_map(self._names["fr"]), en.format_map(self._names["en"]))


def specs_by_id(deck: Deck) -> dict[str, Spec]:
    return dict([*deck.colours.items(), *deck.roles.items(), *deck.zones.items()])
