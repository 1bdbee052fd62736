"""Changing one thing in a deck. The result is unchecked: write it as a file, and read that back."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count
from typing import Literal

from cartes18.deck.loading import deck_words, load_deck
from cartes18.deck.model import Card, Deck, RoleSpec, ZoneSpec
from cartes18.deck.wording import word_effect, word_seats
from cartes18.deck.words import RESERVED_IDS, id_from
from cartes18.text.language import Lang
from cartes18.text.phrases import Bilingual

Kind = Literal["role", "zone"]  # The two things on a card that a deck may define anew.


def specs_of(deck: Deck, kind: Kind) -> dict[str, RoleSpec | ZoneSpec]:
    return {**(deck.roles if kind == "role" else deck.zones)}


def free_number(deck: Deck) -> int:
    return next(number for number in count(1) if number not in deck.by_number)


def with_card(deck: Deck, card: Card) -> Deck:
    """In place of the card of that number, or else added."""
    if card.number not in deck.by_number:
        at = sum(other.number < card.number for other in deck.cards)
        return replace(deck, cards=(*deck.cards[:at], card, *deck.cards[at:]))
    cards = (card if other.number == card.number else other for other in deck.cards)
    return replace(deck, cards=tuple(cards))


def without_card(deck: Deck, number: int) -> Deck:
    return replace(deck, cards=tuple(card for card in deck.cards if card.number != number))


def id_for(deck: Deck, kind: Kind, old_id: str, name: str) -> str:
    """A standard role or zone keeps its id. Any other takes a free one from its name."""
    if old_id in specs_of(load_deck(), kind):
        return old_id
    words = deck_words(without_spec(deck, kind, old_id))
    taken = (words.colours, words.roles, words.zones, RESERVED_IDS)
    ids = (id_from(name) if number == 0 else f"{kind}{number}" for number in count())
    return next(id_ for id_ in ids if id_ and not any(each.find(id_) for each in taken))


def with_spec(
    deck: Deck, kind: Kind, old_id: str, id_: str, spec: RoleSpec | ZoneSpec, on: Collection[int]
) -> Deck:
    """A role or a zone, in place of `old_id` or else added, and put `on` these cards too."""
    specs = {id_ if key == old_id else key: each for key, each in specs_of(deck, kind).items()}
    cards = (
        replace(card, **{kind: id_})  # type: ignore[arg-type]
        if card.number in on or getattr(card, kind) == old_id
        else card
        for card in deck.cards
    )
    return replace(deck, cards=tuple(cards), **{f"{kind}s": specs | {id_: spec}})  # type: ignore[arg-type]


def without_spec(deck: Deck, kind: Kind, id_: str) -> Deck:
    """A standard role or zone goes back to what it was; any other is removed."""
    specs = specs_of(deck, kind)
    if usual := specs_of(load_deck(), kind).get(id_):
        specs[id_] = usual
    else:
        specs.pop(id_, None)
    return replace(deck, **{f"{kind}s": specs})  # type: ignore[arg-type]


def usual_text(spec: RoleSpec | ZoneSpec, standard: RoleSpec | ZoneSpec | None) -> Bilingual:
    """What the cards say when their author has written nothing."""
    if isinstance(spec, ZoneSpec):
        is_standard = isinstance(standard, ZoneSpec) and spec.seats == standard.seats
        return standard.text if standard and is_standard else word_seats(spec.seats)
    is_standard = isinstance(standard, RoleSpec) and spec.effect == standard.effect
    return standard.text if standard and is_standard else word_effect(spec.effect)


def retyped(old: Bilingual, usual: Bilingual | None, words: str, lang: Lang) -> Bilingual:
    """New words in one language. They serve for both, unless the author wrote the other too."""
    if words.split() == old.render(lang).split():
        return old
    other = old.en if lang == "fr" else old.fr
    is_translated = old.fr != old.en and not (usual and other in (usual.fr, usual.en))
    return replace(old, **{lang: words}) if is_translated else Bilingual(words, words)
