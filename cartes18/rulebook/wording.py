"""The rulebook's texts, worded for one deck and one set of house rules.

A text is `{fr, en}`, or a list of variants of which the first that applies is used. A variant
applies if one condition of its `when` holds, all those of its `needs` do, and it names no standard
role that the deck has changed or left out. Its placeholders are:

    {thief}           the name. French cannot know the gender of a new one: it says "rôle Pirate"
    {green:vertes}    that word with the standard name, else the new name
    {thief:a Thief}   likewise, with "a" or "an" before the new name
    {hand}, {deal}    the house rules' numbers; {deal:card|cards} is the word that agrees
    {size}            how many cards the deck has; {most} is how many players they can be dealt to
    {role}, {zone}    the one that the text is about; {reach} is whom that zone reaches
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cartes18.deck.loading import original_deck
from cartes18.deck.model import Deck, Role, Spec, Zone
from cartes18.rulebook.conditions import (
    game_conditions,
    is_standard_role,
    role_conditions,
    zone_conditions,
)
from cartes18.rulebook.seats import reach_sentences
from cartes18.rules.house import HouseRules, player_counts
from cartes18.text.language import LANGUAGES, Lang
from cartes18.text.phrases import Bilingual
from cartes18.text.spelling import fold


class _Name(NamedTuple):
    """The name of a colour, a role or a zone, in one language."""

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


class _Number(NamedTuple):
    """A number of cards."""

    value: int

    def __format__(self, forms: str) -> str:
        return forms.split("|")[self.value > 1] if forms else str(self.value)


@dataclass(frozen=True)
class Wording:
    """Chooses among a text's variants, and fills its placeholders."""

    deck: Deck
    conditions: frozenset[str]
    values: Mapping[Lang, Mapping[str, object]]
    role: Role | None = None

    @classmethod
    def of(cls, deck: Deck, rules: HouseRules) -> "Wording":
        numbers = {"hand": _Number(rules.hand), "deal": _Number(rules.deal)}
        numbers["size"] = _Number(len(deck.cards))
        numbers["most"] = _Number(player_counts(deck, rules)[-1])
        values = {lang: {**_names(deck, lang), **numbers} for lang in LANGUAGES}
        return cls(deck, frozenset(game_conditions(deck, rules)), values)

    def about_role(self, role: Role) -> "Wording":
        values = {lang: {**known, "role": known[role]} for lang, known in self.values.items()}
        conditions = self.conditions | role_conditions(self.deck, role)
        return replace(self, conditions=conditions, values=values, role=role)

    def about_zone(self, zone: Zone) -> "Wording":
        reach = reach_sentences(self.deck.zones[zone].seats)
        values = {
            lang: {**known, "zone": known[zone], "reach": reach.render(lang)}
            for lang, known in self.values.items()
        }
        return replace(
            self, conditions=self.conditions | zone_conditions(self.deck, zone), values=values
        )

    def text(self, variants: Any) -> Bilingual | None:
        """The first variant that applies, if any."""
        for variant in variants if isinstance(variants, list) else [variants]:
            if self.applies(variant) and not self._names_a_lost_role(variant["en"]):
                return self.fill(variant)
        return None

    def applies(self, item: Mapping[str, Any]) -> bool:
        is_chosen = "when" not in item or not self.conditions.isdisjoint(item["when"])
        return is_chosen and self.conditions.issuperset(item.get("needs", ()))

    def fill(self, text: Mapping[str, str]) -> Bilingual:
        return Bilingual(**{lang: text[lang].format_map(self.values[lang]) for lang in LANGUAGES})

    def is_new(self, id_: str) -> bool:
        """Whether the deck gives this id a name of its own, in either language."""
        names = (known.get(id_) for known in self.values.values())
        return any(isinstance(name, _Name) and name.is_new for name in names)

    def _names_a_lost_role(self, text: str) -> bool:
        roles = (role for role in original_deck().roles if f"{{{role}" in text)
        known = (*self.deck.used_roles, self.role)
        return not all(role in known and is_standard_role(self.deck, role) for role in roles)


def specs_by_id(deck: Deck) -> dict[str, Spec]:
    return dict([*deck.colours.items(), *deck.roles.items(), *deck.zones.items()])


def _names(deck: Deck, lang: Lang) -> dict[str, _Name]:
    standard = {id_: spec.name.render(lang) for id_, spec in specs_by_id(original_deck()).items()}
    names = {}
    for id_, spec in specs_by_id(deck).items():
        name = spec.name.render(lang)
        noun = "rôle " if lang == "fr" and id_ in deck.roles else ""
        names[id_] = _Name(name, name != standard.get(id_), noun)
    return names
