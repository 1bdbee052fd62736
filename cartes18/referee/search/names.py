"""A deck's own names, put back to the standard ones that the search has learnt."""

from typing import NamedTuple

from cartes18.deck.loading import original_deck
from cartes18.deck.model import Deck, Role
from cartes18.referee.search.lexicon import split, stem
from cartes18.rulebook.conditions import is_standard_role
from cartes18.rulebook.wording import specs_by_id
from cartes18.text.language import LANGUAGES, Lang


class Translated(NamedTuple):
    """A question in standard names, and the ids of the deck's own names that it had."""

    question: str
    named: list[str]


def with_standard_names(question: str, deck: Deck) -> Translated:
    names = _own_names(deck)
    if not names:
        return Translated(question, [])
    words, result, named = split(question), [], []
    while words:
        fitting = (name for name in names if tuple(map(stem, words[: len(name)])) == name)
        if name := max(fitting, key=len, default=()):
            id_, standard_name = names[name]
            named.append(id_)
            result.append(standard_name)
        else:
            result.append(words[0])
        words = words[len(name) or 1 :]
    return Translated(" ".join(result) if named else question, named)


def standard_role_like(deck: Deck, role: Role) -> Role | None:
    """The standard role that takes its card from the same place, and if possible to the same."""
    effect = deck.roles[role].effect
    alike = [
        (spec.effect.to != effect.to, id_ != role, id_)
        for id_, spec in original_deck().roles.items()
        if spec.effect.take == effect.take
    ]
    return min(alike)[-1] if alike else None


def _own_names(deck: Deck) -> dict[tuple[str, ...], tuple[str, str]]:
    """By its stems, each name that means something else than in the standard deck."""
    standard = specs_by_id(original_deck())
    names = {}
    for id_, spec in specs_by_id(deck).items():
        is_changed = id_ in deck.roles and not is_standard_role(deck, id_)
        for lang in LANGUAGES:
            name = spec.name.render(lang)
            if is_changed or id_ not in standard or name != standard[id_].name.render(lang):
                names[tuple(map(stem, split(name)))] = id_, _standard_name(deck, id_, lang)
    names.pop((), None)
    return names


def _standard_name(deck: Deck, id_: str, lang: Lang) -> str:
    standard = specs_by_id(original_deck())
    like = standard_role_like(deck, id_) if id_ in deck.roles else id_
    if like is None or like not in standard:
        return "role" if id_ in deck.roles else "zone"
    return standard[like].name.render(lang).lower()
