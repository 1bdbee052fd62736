"""Reading a move as people say it, in French or English."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar, cast

from cartes18.deck.descriptions import CardFinder, Trait
from cartes18.deck.loading import deck_words
from cartes18.deck.model import Role, Zone
from cartes18.deck.words import ZONE_KIND, DeckWords
from cartes18.errors import AmbiguousCardError, UnreadableMoveError
from cartes18.files.reader import unknown_word
from cartes18.rules.moves import Effect, Laid, Move, Side, Verb
from cartes18.rules.players import find_seat, unknown_player
from cartes18.rules.roles import ROLE_RULES
from cartes18.rules.table import Setup
from cartes18.text.phrases import Bilingual, Catalogue, Joined, Text, read_own_yaml
from cartes18.text.spelling import fold, nearest, whole_number
from cartes18.text.vocabulary import Vocabulary, suggest

say = Catalogue(__file__, "notation")
Meaning = TypeVar("Meaning")

WORDS = read_own_yaml(Path(__file__).with_name("words.yaml"))
_VERBS: Vocabulary[str] = Vocabulary(WORDS["verbs"])
_ROLE_VERBS: Vocabulary[Role] = Vocabulary(WORDS["roles"])
_SIDES: Vocabulary[Side] = Vocabulary(WORDS["sides"])
_LONGEST_MOVE = 200


class Notation:
    """Reads the moves of one game, whose players and cards it knows."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._finder = CardFinder(setup.deck)

    def move(self, text: str) -> Move:
        """The move, or `UnreadableMoveError`. What the text leaves out, `shorthand` fills in."""
        words = text.split()
        if not words or len(text) > _LONGEST_MOVE:
            raise UnreadableMoveError(say("not-a-move", text=text))
        verb, role, rest = self._opening(words)
        if verb == "play":
            description, side = self._split_side(rest)
            return self._with_card(Move("play", side=side), description)
        if verb == "discard":
            return self._with_card(Move("discard"), rest)
        if verb == "leave":
            return Move("leave", cards=self.cards(" ".join(_without_complement(rest, verb))))
        if verb == "take":
            return self._on_card(Move("apply"), rest)
        if verb == "skip":
            role, rest = _leading(_without(rest, "articles", leading=True), self._role)
            if role is None:
                raise UnreadableMoveError(
                    say("skip-what", hint=self._names.roles.hint(" ".join(rest)))
                )
        if role:
            return self._effect(Move(cast("Verb", verb), effect=Effect(role)), role, rest)
        rest = _without(_without_complement(rest, verb), "articles")
        _expect_nothing(_leading(rest, self._role)[1] if verb == "forget" else rest)
        return Move(cast("Verb", verb))

    def laid(self, text: str) -> Laid:
        """A card with its end, such as `7 as role`, or without."""
        description, side = self._split_side(text.split())
        return Laid(self.card(" ".join(description)), side)

    def card(self, text: str) -> int:
        """A card, by its number or by any words that fit it alone."""
        try:
            return self._finder.one(text)
        except UnreadableMoveError:
            first, *others = text.split() or [""]
            if whole_number(first) is not None and any(map(str.isdigit, others)):
                _expect_nothing(others)
            raise

    def cards(self, text: str) -> tuple[int, ...]:
        """A list of cards, such as `4 11` or `le 4 et le voleur rouge`."""
        return self._finder.each(text)

    @cached_property
    def _names(self) -> DeckWords:
        return deck_words(self._setup.deck)

    def _opening(self, words: list[str]) -> tuple[str, Role | None, list[str]]:
        """The verb or the role that the words begin with, perhaps after "he", and the others."""
        while True:
            verb, after_verb = _leading(words, _VERBS.find)
            role, after_role = (None, words) if verb == words[0] else _leading(words, self._role)
            if verb and len(after_verb) <= len(after_role):
                return verb, None, after_verb
            if role:
                return "apply", role, after_role
            if fold(words[0]).startswith(("j'", "l'")):
                words = [words[0][2:], *words[1:]]
            elif words[1:] and fold(words[0]) in WORDS["before-verb"]:
                words = words[1:]
            else:
                break
        known = [*_VERBS.spellings, *_ROLE_VERBS.spellings, *self._names.roles.spellings]
        hint = suggest(words[0], known, [say("examples")])
        raise UnreadableMoveError(say("no-verb", word=words[0], hint=hint))

    def _role(self, text: str) -> Role | None:
        return self._names.roles.find(text) or _ROLE_VERBS.find(text) or self._named("role", text)

    def _named(self, field: str, text: str) -> str | None:
        trait: Trait | None = self._finder.trait(text)
        return str(trait.value) if trait and trait.field == field else None

    def _split_side(self, words: list[str]) -> tuple[list[str], Side | None]:
        """The words for the card, and its end: `as role`, or `as thief`, which describes it too."""
        for index, word in enumerate(words):
            if fold(word) not in WORDS["before-side"]:
                continue
            rest = _without(
                _without(words[index:], "before-side", leading=True), "articles", leading=True
            )
            side, others = _leading(rest, _SIDES.find)
            if side:
                return words[:index] + others, side
            trait = self._finder.trait(" ".join(rest))
            if trait and (side := _SIDES.find(trait.field)):
                return words[:index] + rest, side
            if not _leading(words[index:], self._finder.trait)[0]:  # It may start a name.
                word = " ".join(rest) or word
                raise UnreadableMoveError(say("no-side", word=word, hint=_SIDES.hint(word)))
        side = _SIDES.find(words[-1].strip("().,;")) if words[1:] else None
        if not side and self._is_slip_for_side(words):
            raise UnreadableMoveError(say("no-side", word=words[-1], hint=_SIDES.hint(words[-1])))
        return (words[:-1] if side else words), side

    def _is_slip_for_side(self, words: list[str]) -> bool:
        if not words[1:] or not words[-2].isdigit() or self._finder.trait(words[-1]):
            return False
        return nearest(words[-1], _SIDES.spellings) is not None

    def _effect(self, move: Move, role: Role, words: list[str]) -> Move:
        """The first way to read the words that works; else the error of the likeliest."""
        rules, errors = ROLE_RULES[role], []
        argument = rules.argument if move.verb == "apply" else "nothing"
        for rest, zone in self._zone_readings(words):
            reading = replace(move, effect=Effect(role, zone))
            try:
                if zone and not rules.needs_zone:
                    raise UnreadableMoveError(
                        say("zoneless", role=self._setup.deck.roles[role].name)
                    )
                if argument == "player":
                    return replace(reading, target=self._player(rest))
                if argument == "card" or (argument == "drawn card" and rest):
                    return self._on_card(reading, rest)
                _expect_nothing(_without(rest, "articles"))
                return reading
            except UnreadableMoveError as error:
                errors.append((not isinstance(error, AmbiguousCardError), len(rest), error))
        if rules.needs_zone and len(errors) == 1:
            self._check_zone(words)
        raise min(errors, key=lambda each: each[:2])[-1]

    def _zone_readings(self, words: list[str]) -> Iterator[tuple[list[str], Zone | None]]:
        """Each way to split off a final zone, likeliest first: a name may look like one."""
        bare = []
        for start in range(len(words)):
            text = " ".join(words[start:]).rstrip(".")
            if zone := self._names.zones.find(text) or cast(
                "Zone | None", self._named("zone", text)
            ):
                bare.append((words[:start], zone))
                end = start
                while end and fold(words[end - 1]) in WORDS["before-zone"]:
                    end -= 1
                    yield words[:end], zone
        is_name = self._name(" ".join(words))
        yield from [(words, None), *bare] if is_name else [*bare, (words, None)]

    def _check_zone(self, words: list[str]) -> None:
        """Blame what follows `in` for not being a zone."""
        for index, word in enumerate(words[:-1]):
            if fold(word) in WORDS["before-zone"] and fold(word) not in WORDS["articles"]:
                name = " ".join(_without(words[index:], "before-zone"))
                raise UnreadableMoveError(unknown_word(ZONE_KIND, name, self._names.zones))

    def _on_card(self, move: Move, words: list[str]) -> Move:
        """An effect's card, perhaps after a verb, and with whose it is: `takes 5 from Bob`."""
        verb, rest = _leading(words, _VERBS.find)
        words = _without_complement(rest if verb in ("take", "discard") else words, "apply")
        # "d'Ana" and "Bob's" are "de Ana" and "from Bob".
        spaced = re.sub(r"(?i)\bd['’]", "de ", re.sub(r"(\S+)['’]s\b", r"from \1", " ".join(words)))
        for each in (words, spaced.split()):
            for index, word in enumerate(each):
                if fold(word) not in WORDS["before-player"]:
                    continue
                name, rest = _leading(each[index + 1 :], self._name)
                if name and (each[:index] or rest):
                    return self._with_card(replace(move, target=name), each[:index] + rest)
        return self._with_card(move, words)

    def _with_card(self, move: Move, description: list[str]) -> Move:
        try:
            return replace(move, card=self.card(" ".join(description)))
        except AmbiguousCardError as error:
            moves = (replace(move, card=int(card)) for card in error.choices)
            raise AmbiguousCardError(error.problems[0], tuple(map(str, moves))) from None

    def _player(self, words: list[str]) -> str:
        """A name, perhaps after a word such as "with"."""
        if name := self._name(" ".join(words)):
            return name
        text = " ".join(_without(words, "before-player", leading=True))
        if name := self._name(text):
            return name
        if not text:
            raise UnreadableMoveError(say("whom", names=self._setup.players))
        raise UnreadableMoveError(unknown_player(text, self._setup.players))

    def _name(self, text: str) -> str | None:
        players = self._setup.players
        seats = (find_seat(spelling, players) for spelling in (text, text.rstrip(".")))
        return next((players[seat] for seat in seats if seat is not None), None)


def spell(setup: Setup, move: Move) -> Text:
    """A move as one would type it in each language."""
    role, zone = move.effect or (None, None)
    parts = [
        None if role and move.verb == "apply" else say(f"verb-{move.verb}"),
        role and say("keyword", word=Bilingual(setup.deck.roles[role].name.fr, role)),
        move.card,
        *move.cards,
        move.side and say(f"as-{move.side}"),
        move.target,
        zone and say("in-zone", zone=Bilingual(setup.deck.zones[zone].name.fr, zone)),
    ]
    return Joined(tuple(part for part in parts if part is not None))


def _leading(
    words: list[str], find: Callable[[str], Meaning | None]
) -> tuple[Meaning | None, list[str]]:
    """What the longest start of the words means, and the words after it."""
    for end in range(len(words), 0, -1):
        # A dash after a role belongs to a player's name.
        if any(map(str.isalnum, words[end - 1])) and (
            found := find(" ".join(words[:end]).rstrip(".,;"))
        ):
            return found, words[end:]
    return None, words


def _without(words: list[str], kind: str, *, leading: bool = False) -> list[str]:
    """The words but the small ones of a list of words.yaml: all of those, or those in front."""
    kept = [index for index, word in enumerate(words) if fold(word).rstrip(".") not in WORDS[kind]]
    return words[kept[0] :] if leading and kept else [words[index] for index in kept]


def _without_complement(words: list[str], verb: str) -> list[str]:
    folded = [fold(word).rstrip(".") for word in words]
    for complement in map(str.split, WORDS["complements"].get(verb, ())):
        if folded[-len(complement) :] == complement:
            return words[: -len(complement)]
        if folded[: len(complement)] == complement:
            return words[len(complement) :]
    return words


def _expect_nothing(words: list[str]) -> None:
    if words:
        raise UnreadableMoveError(say("extra", text=" ".join(words)))
