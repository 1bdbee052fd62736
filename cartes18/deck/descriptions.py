"""Finding cards from what people call them: `13`, `le voleur rouge`, `the wild collector`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from cartes18 import limits
from cartes18.deck.loading import deck_words
from cartes18.deck.model import Card, Deck
from cartes18.errors import AmbiguousCardError, UnreadableMoveError
from cartes18.text.language import LANGUAGES
from cartes18.text.numbers import number_spellings
from cartes18.text.phrases import Catalogue, Text, read_own_yaml
from cartes18.text.spelling import fold, whole_number
from cartes18.text.vocabulary import suggest

say = Catalogue(__file__, "descriptions")

Words = tuple[str, ...]
Field = Literal["number", "colour", "role", "zone"]
_SHORTEST_START = 4
_MOST_LISTED = 6


class Trait(NamedTuple):
    """One thing said of a card: a field of `Card`, and its value."""

    field: Field
    value: int | str


@dataclass(frozen=True)
class Description:
    """A card, as far as it was described. Any card fits one that says nothing."""

    number: int | None = None
    colour: str | None = None
    role: str | None = None
    zone: str | None = None

    @property
    def traits(self) -> list[Trait]:
        values = ((field, getattr(self, field)) for field in get_args(Field))
        return [Trait(field, value) for field, value in values if value is not None]

    def adding(self, *traits: Trait) -> "Description | None":
        """The description with these traits too; None if it says otherwise."""
        values: dict[str, Any] = dict(self.traits)
        for field, value in traits:
            if values.setdefault(field, value) != value:
                return None
        return Description(**values)

    def fits(self, card: Card) -> bool:
        return all(getattr(card, field) == value for field, value in self.traits)

    def cards(self, deck: Deck) -> list[int]:
        """The numbers of the cards that fit, ascending."""
        return sorted(card.number for card in deck.cards if self.fits(card))


class CardFinder:
    """Reads descriptions of one deck's cards, in either language and in any order of words."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck

    def one(self, text: str) -> int:
        """The only card that fits. Else `UnreadableMoveError`, which lists them if several do."""
        if (number := whole_number(text)) is not None and number in self._deck.by_number:
            return number
        return self._only(self.matching(text), text)

    def matching(self, text: str) -> list[int]:
        """Every card that fits, ascending. `UnreadableMoveError` if there is none."""
        return self._fitting([trait for part in self._parts(text) for trait in part], text)

    def listed(self, text: str) -> list[list[int]]:
        """The cards that fit each description of a list, such as `4 11` or `3, les voleurs`."""
        return [self._fitting(traits, text) for traits in self._descriptions(text)]

    def each(self, text: str) -> tuple[int, ...]:
        """Like `listed`, where each description must fit only one card."""
        return tuple(self._only(cards, text) for cards in self.listed(text))

    def trait(self, text: str) -> Trait | None:
        """The colour, role or zone that this whole text names."""
        return self._named(split_words(text))

    def leading_trait(self, words: Words, *, may_be_cut: bool = True) -> tuple[int, Trait | None]:
        """The longest name or number that the words begin with, and how many words it takes.

        Where only cards are expected, a name `may_be_cut` short. In a sentence, "près" is no role.
        """
        for length in range(min(len(words), self._longest), 0, -1):
            start = words[:length]
            number = whole_number(start[0]) if length == 1 else None
            if number is None and start not in self._names:
                number = self._numbers.get(_stems(start))
            if number is not None:
                return length, Trait("number", number)
            if trait := self._named(start, may_be_cut):
                return length, trait
        return 1, None

    @property
    def words(self) -> list[str]:
        """Every word of every name."""
        return list(dict.fromkeys(word for name in self._names for word in name))

    def words_for(self, trait: Trait) -> set[str]:
        """Every word of the names of a colour, a role or a zone, as `split_words` writes it."""
        return self._words_by_trait.get(trait, set())

    def _only(self, cards: list[int], text: str) -> int:
        if len(cards) == 1:
            return cards[0]
        listed = [describe(self._deck, card) for card in cards[:_MOST_LISTED]]
        if len(cards) > _MOST_LISTED:
            listed.append(say("more", count=len(cards) - _MOST_LISTED))
        cause = say("several-fit", text=text, cards=listed)
        raise AmbiguousCardError(cause, tuple(map(str, cards)))

    def _fitting(self, traits: list[Trait], text: str) -> list[int]:
        numbers = self._deck.by_number
        if not traits:
            raise UnreadableMoveError(say("card-missing"))
        for field, value in traits:
            if field == "number" and value not in numbers:
                cause = say("no-number", card=value, low=min(numbers), high=max(numbers))
                raise UnreadableMoveError(cause)
        description = Description().adding(*traits)
        if not (description and (cards := description.cards(self._deck))):
            raise UnreadableMoveError(say("none-fits", text=text))
        return cards

    def _descriptions(self, text: str) -> Iterator[list[Trait]]:
        """One ends at a separator, at a number, or before a second colour, role or zone."""
        for part in self._parts(text):
            traits: list[Trait] = []
            for trait in part:
                fields = [each.field for each in traits]
                if traits and (trait.field in (*fields, "number") or "number" in fields):
                    yield traits
                    traits = []
                traits.append(trait)
            yield traits

    def _parts(self, text: str) -> list[list[Trait]]:
        """The traits between separators."""
        if len(text) > limits.QUESTION_LENGTH:
            raise UnreadableMoveError(say("none-fits", text=text))
        words, data = split_words(text), _data()
        parts: list[list[Trait]] = [[]]
        while words:
            word, (length, trait) = words[0], self.leading_trait(words)
            if length == 1 and word in data["quantifiers"] and words[1:] and not parts[-1]:
                pass
            elif trait and (length > 1 or not _is_article(words, parts[-1])):
                parts[-1].append(trait)
            elif word in data["separators"]:
                parts.append([])
            elif not is_filler(word):
                hint = suggest(word, map(" ".join, self._names), [say("examples")])
                raise UnreadableMoveError(say("not-a-card", word=word, hint=hint))
            words = words[length:]
        return [part for part in parts if part]

    def _named(self, words: Words, may_be_cut: bool = True) -> Trait | None:
        if trait := self._names.get(words):
            return trait
        if len(words) == 1 and words[0] in _data()["fillers"]:
            return None
        if trait := self._stemmed_names.get(_stems(words)):
            return trait
        if not may_be_cut or len(words) != 1 or len(words[0]) < _SHORTEST_START:
            return None
        start = words[0].removesuffix("s")
        traits = {trait for name, trait in self._names.items() if name[0].startswith(start)}
        return traits.pop() if len(traits) == 1 else None

    @cached_property
    def _names(self) -> dict[Words, Trait]:
        """Later names hide earlier ones, so the deck's own come last."""
        deck, usual = self._deck, deck_words(self._deck)
        common: list[tuple[str, Trait]] = []
        own: list[tuple[str, Trait]] = []
        for field in ("colour", "role", "zone"):
            vocabulary = getattr(usual, f"{field}s")
            common += [
                (word, Trait(field, id_)) for id_, words in _data()[field].items() for word in words
            ]
            common += [(word, Trait(field, vocabulary.find(word))) for word in vocabulary.spellings]
            for id_, spec in getattr(deck, f"{field}s").items():
                own += [(spec.name.render(lang), Trait(field, id_)) for lang in LANGUAGES]
        names = {}
        for name, trait in common + own:
            words = split_words(name)
            names[words] = trait
            if words[1:] and words[0] in _data()["fillers"]:  # "Le Pirate" is also "un pirate".
                names.setdefault(words[1:], trait)
        names.pop((), None)
        return names

    @cached_property
    def _words_by_trait(self) -> dict[Trait, set[str]]:
        found: dict[Trait, set[str]] = {}
        for words, trait in self._names.items():
            found.setdefault(trait, set()).update(words)
        return found

    @cached_property
    def _numbers(self) -> dict[Words, int]:
        """Beyond the deck's, so that "dix-neuf" is never taken for 10 and 9."""
        return _numbers_in_words(100 if max(self._deck.by_number) < 100 else 1000)

    @cached_property
    def _stemmed_names(self) -> dict[Words, Trait]:
        return {_stems(words): trait for words, trait in self._names.items()}

    @cached_property
    def _longest(self) -> int:
        return max(map(len, (*self._names, *self._numbers)))


def describe(deck: Deck, number: int) -> Text:
    """Such as "13 (red Thief, Everyone)"."""
    card = deck.by_number[number]
    colour, role, zone = deck.colours[card.colour], deck.roles[card.role], deck.zones[card.zone]
    return say("card", number=number, colour=colour.name, role=role.name, zone=zone.name)


def split_words(text: str) -> Words:
    """Words, numbers and commas, without case or accents. `-3` and `1.5` stay whole."""
    return tuple(re.findall(r"(?<!\S)-\d+|\d+(?:[-.]\d+)*|[^\W\d_]+|[,;]", fold(text)))


def is_filler(word: str) -> bool:
    """Whether one of `split_words` says nothing about a card."""
    return any(word in _data()[kind] for kind in ("fillers", "separators", "articles"))


def _is_article(words: Words, before: list[Trait]) -> bool:
    """Whether the first word is that of "une carte" or "the red one", and not the number 1."""
    after = words[1] if words[1:] else ","
    ends = after in _data()["separators"] or after.isdigit()
    return words[0] in _data()["articles"] and not (
        ends and all(t.field == "number" for t in before)
    )


def _stems(words: Iterable[str]) -> Words:
    return tuple(map(_stem, words))


@lru_cache(maxsize=1024)
def _stem(word: str) -> str:
    """Without the endings of the plural and the feminine."""
    return re.sub(r"(?<=...)e?[sx]?$", "", word, count=1)


@cache
def _numbers_in_words(stop: int) -> dict[Words, int]:
    return {
        _stems(split_words(spelling)): number
        for lang in LANGUAGES
        for number in range(stop)
        for spelling in number_spellings(number, lang)
    }


@cache
def _data() -> Any:
    return read_own_yaml(Path(__file__).with_name("descriptions.yaml"))
