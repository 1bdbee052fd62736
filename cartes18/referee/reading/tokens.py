"""Cutting a question into tokens: known phrases, the names of cards and players, and the rest."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from cartes18.deck.descriptions import CardFinder
from cartes18.deck.model import Deck, Spec
from cartes18.referee.reading.phrasebook import (
    WORD,
    Words,
    key_of,
    languages_of,
    phrases,
    vocabulary,
    words_of,
)
from cartes18.referee.typos import Dictionary
from cartes18.rules.players import find_seat
from cartes18.text.language import LANGUAGES

UNKNOWN = "unknown"

_LONGEST_PHRASE = 8
_SHORTEST_TYPO = 5
_SIGNS = {
    **dict.fromkeys(".!;\n", "period"),
    **dict.fromkeys(",()", "comma"),
    **dict.fromkeys(":=", "colon"),
    "?": "period:question",
}
# What shows that a capital at the start of a sentence is that of a name.
_AFTER_A_NAME = {"have", "has-or-to", "is", "can", "must", "s", "do", "did", "just", "win", "laid"}
_AFTER_A_NAME |= {"passive", "earlier", "colon", "aside", "turn", "not"}
_WHEN = ("quand", "qd", "when")
_VERBS = {"pioche": "draw", "défausse": "discard", "discards": "discard"}  # After a name.
_IN_A_LIST = {"comma", "colon", "and", "then"}
_NEVER_NAMES = {"colour", "role", "zone", "n", "order", "me", "card", "side", "place"}
_SUBJECTS = {"name", "he", "who", "me", "seat", "someone", "player", "place", "aside", "it"}


@dataclass(frozen=True)
class Token:
    """A `tag` of the word lists, and where its words stand in the question."""

    tag: str
    value: str = ""
    start: int = 0
    end: int = 0
    is_plural: bool = False
    is_spelt: bool = False  # In letters, not in digits.
    is_guess: bool = False  # A typo was corrected.


def tokenize(
    question: str, deck: Deck, players: Sequence[str], ordinary: Container[str]
) -> list[Token]:
    """`ordinary` words are never taken for typos."""
    matches = list(WORD.finditer(question))
    typed = tuple(key_of(match[0]) for match in matches)
    meanings = _Meanings(typed, deck, players)
    keys = tuple(
        key if key in ordinary or _may_be_name(match[0]) else meanings.corrected(key)
        for key, match in zip(typed, matches, strict=True)
    )
    tokens, at = [], 0
    while at < len(keys):
        length, tags = meanings.leading(keys[at : at + _LONGEST_PHRASE], matches[at][0].istitle())
        start, end = matches[at].start(), matches[at + length - 1].end()
        is_plural = meanings.is_plural(keys[at : at + length])
        is_guess = keys[at : at + length] != typed[at : at + length]
        for tag, value in tags:
            words = question[start:end] if tag == "name" and not value else value
            if tag == "name" and (seat := find_seat(question[start:end], players)) is not None:
                words = players[seat]  # Two names may differ by an accent alone.
            tokens.append(Token(tag, words, start, end, is_plural, keys[at].isalpha(), is_guess))
        at += length
    tokens = _with_same_names(list(_with_names(tokens, question)), question)
    return list(_in_context(_with_when(tokens, question), question))


class _Meanings:
    """All that the words of one question may stand for."""

    def __init__(self, words: Words, deck: Deck, players: Sequence[str]) -> None:
        self._own, self._other = languages_of(words)
        self._finder = CardFinder(deck)
        self._players = {words_of(name): name for name in players}
        specs: tuple[Spec, ...] = (
            *deck.colours.values(),
            *deck.roles.values(),
            *deck.zones.values(),
        )
        self._deck_names = {words_of(spec.name.render(x)) for spec in specs for x in LANGUAGES}
        names = [word for name in self._players for word in name]
        self._dictionary = Dictionary([*self._finder.words, *names, *vocabulary(self._own)])

    def corrected(self, word: str) -> str:
        is_known = word in self._dictionary or word in vocabulary(self._other)
        if is_known or len(word) < _SHORTEST_TYPO or self._trait((word,))[0]:
            return word
        return self._dictionary.nearest(word) or word

    def is_plural(self, words: Words) -> bool:
        return words[-1].endswith(("s", "x")) and words not in self._deck_names

    def leading(self, words: Words, has_capital: bool) -> tuple[int, list[tuple[str, str]]]:
        """The longest phrase that the words begin with: its length, and its tags with values.

        A word with a capital is not read in the other language: Ben is no French interjection.
        """
        trait_length, trait = self._trait(words)
        for length in range(len(words), 0, -1):
            phrase = words[:length]
            if phrase in self._players:
                return length, [("name", self._players[phrase])]
            tags = None if phrase in self._deck_names else phrases(self._own).get(phrase)
            if not tags and length == trait_length:
                return length, [trait]
            if not (tags or has_capital or words[0] in vocabulary(self._own)):
                tags = phrases(self._other).get(phrase)
            if tags:
                return length, list(map(_split, tags.split()))
        return 1, [_split(_SIGNS.get(words[0], UNKNOWN))]

    def _trait(self, words: Words) -> tuple[int, tuple[str, str]]:
        length, trait = self._finder.leading_trait(words, may_be_cut=False)
        if trait is None:
            return 0, (UNKNOWN, "")
        return length, ("n" if trait.field == "number" else trait.field, str(trait.value))


def _split(tag: str) -> tuple[str, str]:
    name, _, value = tag.partition(":")
    return name, value


def _may_be_name(word: str) -> bool:
    """A longer word with a capital is more likely a misspelt role."""
    return word.istitle() and len(word) <= 8


def _with_names(tokens: list[Token], question: str) -> Iterator[Token]:
    """An unknown word with a capital is a player, unless it only opens a sentence."""

    def has_capital(token: Token) -> bool:
        word = question[token.start : token.end]
        return word.istitle() and len(word) > 1 and token.tag not in _NEVER_NAMES

    is_in_order = False  # After "in this order", a word is a name even without a capital.
    padded = [Token("period"), Token("period"), *tokens, Token(""), Token("")]
    for at, token in enumerate(tokens):
        earlier, before, _, first, second = padded[at : at + 5]
        is_listed = (first.tag in _IN_A_LIST and has_capital(second)) or has_capital(first)
        is_listed |= before.tag in _IN_A_LIST and has_capital(earlier) and at > 2
        if before.tag == "period":
            is_name = token.tag == UNKNOWN and (is_listed or first.tag in _AFTER_A_NAME)
        else:
            is_name = token.tag in (UNKNOWN, "skip") or is_listed
        is_name = (is_name and has_capital(token)) or (is_in_order and token.tag == UNKNOWN)
        if is_name and token.tag != "name":
            token = replace(token, tag="name", value=question[token.start : token.end])
        is_in_order = token.tag == "order" or (
            is_in_order and token.tag in (*_IN_A_LIST, "name", "is")
        )
        yield token


def _with_same_names(tokens: list[Token], question: str) -> list[Token]:
    """A word that is a name once is one everywhere."""
    names = {key_of(token.value): token.value for token in tokens if token.tag == "name"}
    words = (key_of(question[token.start : token.end]) for token in tokens)
    return [
        replace(token, tag="name", value=names[word]) if word in names else token
        for token, word in zip(tokens, words, strict=True)
    ]


def _with_when(tokens: list[Token], question: str) -> list[Token]:
    """In "when can I pass?" the first word asks, and states no condition."""
    if tokens and key_of(question[tokens[0].start : tokens[0].end]) in _WHEN:
        tags = (it.tag for it in tokens[1:] if it.tag not in ("me", "name", "he"))
        if next(tags, "") in ("can", "must", "skip"):
            return [replace(tokens[0], tag="when"), *tokens[1:]]
    return tokens


def _in_context(tokens: list[Token], question: str) -> Iterator[Token]:
    """Settle the few words that an accent, or the word before, tells apart."""
    before = ""
    for token, following in pairwise([*tokens, Token("")]):
        if token.tag == "has-or-to":  # People leave out the accent of "à".
            is_verb = before in _SUBJECTS and question[token.start] in "aA"
            token = replace(token, tag="have" if is_verb else "to")
        if token.value == "play" and question[token.end - 1] == "é":
            token = replace(token, tag="laid", value="")
        if (
            token.tag == "place"
            and before == "name"
            and question[token.start : token.end] in _VERBS
        ):
            token = replace(token, tag="do", value=_VERBS[question[token.start : token.end]])
        is_told_of = following.tag in ("have", "has-or-to", "aside", "earlier", "place")
        if token.tag == "who" and before in ("name", "seat", "player", "someone") and is_told_of:
            token = replace(token, tag="he")  # "Bob, who has two cards".
        if token.tag == "who" and before in ("n", "colour", "role", "card"):
            is_asking = following.tag in ("", "period", "reach") or question[token.start] in "wW"
            token = token if is_asking else replace(token, tag="aside")  # "Le 9 qui est en main".
        before = before if token.tag == "comma" and following.tag == "who" else token.tag
        yield token
