"""Reading a move as people say it, in French or English."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import cast

from cartes18.deck.descriptions import CardFinder, Trait
from cartes18.deck.loading import deck_words
from cartes18.deck.model import Role, Zone
from cartes18.deck.words import ZONE_KIND, DeckWords
from cartes18.errors import AmbiguousCardError, UnreadableMoveError
from cartes18.files.reader import unknown_word
from cartes18.game.notation.words import (
    ROLE_VERBS,
    SIDE_WORDS,
    VERBS,
    WORDS,
    split_start,
    without,
    without_complement,
)
from cartes18.rules.moves import Effect, Laid, Move, Side, Verb
from cartes18.rules.players import find_seat, unknown_player
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold, nearest, whole_number
from cartes18.text.vocabulary import suggest

say = Catalogue(__file__, "notation")
_LONGEST_MOVE = 200


class Notation:
    """Reads the moves of one game, whose players and cards it knows."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._finder = CardFinder(setup.deck)

    def move(self, text: str) -> Move:
        """The move, or `UnreadableMoveError`. What the text leaves out, `shorthand` fills in."""
        if not text.split() or len(text) > _LONGEST_MOVE:
            raise UnreadableMoveError(say("not-a-move", text=text))
        first, *others = text.split()
        if first in self._setup.deck.roles:
            # As a save spells it: `thief 2` takes the 2, even if a role is called "Thief 2".
            with suppress(UnreadableMoveError):
                return self._effect(Move("apply", effect=Effect(first)), first, others)
        try:
            return self._move(text.split())
        except UnreadableMoveError:
            # Only now, as a name may end so. A question mark stays: it says that nobody is sure.
            if (bare := re.sub(r"[^\w?]+$", "", text)) and bare != text:
                with suppress(UnreadableMoveError):
                    return self._move(bare.split())
            raise

    def _move(self, words: list[str]) -> Move:
        verb, role, rest = self._opening(words)
        if verb == "take" and without_complement(rest, "draw") != rest:
            verb = "draw"
        if verb == "play":
            description, side = self._split_side(without_complement(rest, verb))
            return self._with_card(Move("play", side=side), description)
        if verb == "discard":
            return self._with_card(Move("discard"), without_complement(rest, verb))
        if verb == "leave":
            return Move("leave", cards=self.cards(" ".join(without_complement(rest, verb))))
        if verb == "take":
            return self._on_card(Move("apply"), rest)
        if verb == "skip":
            if not split_start(rest, self._names.roles.find)[0]:
                rest = without(rest, "articles", leading=True)
            role, rest = split_start(rest, self._role)
            if role is None:
                names = [spec.name for spec in self._setup.deck.roles.values()]
                hint = self._names.roles.hint(" ".join(rest), names)
                raise UnreadableMoveError(say("skip-what", hint=hint))
        if role:
            return self._effect(Move(cast("Verb", verb), effect=Effect(role)), role, rest)
        rest = without(without_complement(rest, verb), "articles")
        _expect_nothing(split_start(rest, self._role)[1] if verb == "forget" else rest)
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
            verb, after_verb = split_start(words, VERBS.find)
            role, after_role = (None, words) if verb == words[0] else split_start(words, self._role)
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
        known = [*VERBS.spellings, *ROLE_VERBS.spellings, *self._names.roles.spellings]
        known = [word for word in known if word not in WORDS["never-suggested"]]
        hint = suggest(words[0], known, [say("examples")])
        raise UnreadableMoveError(say("no-verb", word=words[0], hint=hint))

    def _role(self, text: str) -> Role | None:
        bare = re.sub("(?i)^l['’]", "", text)  # A theme's role may start with a vowel.
        return self._names.roles.find(text) or ROLE_VERBS.find(text) or self._named("role", bare)

    def _named(self, field: str, text: str) -> str | None:
        trait: Trait | None = self._finder.trait(text)
        return str(trait.value) if trait and trait.field == field else None

    def _split_side(self, words: list[str]) -> tuple[list[str], Side | None]:
        """The words for the card, and its end: `as role`, or `as thief`, which describes it too."""
        for index, word in enumerate(words):
            if fold(word) not in WORDS["before-side"]:
                continue
            rest = without(
                without(words[index:], "before-side", leading=True), "articles", leading=True
            )
            side, others = split_start(rest, SIDE_WORDS.find)
            if side:
                return words[:index] + others, side
            trait = self._finder.trait(" ".join(rest))
            if trait and (side := SIDE_WORDS.find(trait.field)):
                return words[:index] + rest, side
            if not split_start(words[index:], self._finder.trait)[0]:  # It may start a name.
                word = " ".join(rest) or word
                raise UnreadableMoveError(say("no-side", word=word, hint=SIDE_WORDS.hint(word)))
        if words[1:] and words[-1].lstrip("#").isdigit() and (side := SIDE_WORDS.find(words[-2])):
            return [*words[:-2], words[-1]], side  # `pose la zone 7`
        side = SIDE_WORDS.find(words[-1].strip("().,;")) if words[1:] else None
        if not side and self._is_slip_for_side(words):
            raise UnreadableMoveError(
                say("no-side", word=words[-1], hint=SIDE_WORDS.hint(words[-1]))
            )
        return (words[:-1] if side else words), side

    def _is_slip_for_side(self, words: list[str]) -> bool:
        if not words[1:] or not words[-2].isdigit() or self._finder.trait(words[-1]):
            return False
        return nearest(words[-1], SIDE_WORDS.spellings) is not None

    def _effect(self, move: Move, role: Role, words: list[str]) -> Move:
        """The first way to read the words that works; else the error of the likeliest."""
        rules, errors = self._setup.effect_of(role), []
        argument = rules.argument if move.verb == "apply" else "nothing"
        for rest, zone in self._zone_readings(words, rules.needs_zone):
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
                _expect_nothing(without(rest, "articles"))
                return reading
            except UnreadableMoveError as error:
                # In `vole le rouge à droite` the zone is the effect's, and tells no card apart.
                if isinstance(error, AmbiguousCardError) and _is_after_preposition(words, rest):
                    raise
                errors.append((not isinstance(error, AmbiguousCardError), len(rest), error))
        if rules.needs_zone and len(errors) == 1:
            self._check_zone(words)
        raise min(errors, key=lambda each: each[:2])[-1]

    def _zone_readings(
        self, words: list[str], may_lead: bool
    ) -> Iterator[tuple[list[str], Zone | None]]:
        """Each way to split off a zone, likeliest first: a name may look like one."""
        bare = []
        for start in range(len(words)):
            if zone := self._zone(" ".join(words[start:]).rstrip(".")):
                bare.append((words[:start], zone))
                end = start
                while end and fold(words[end - 1]) in WORDS["before-zone"]:
                    end -= 1
                    yield words[:end], zone
        if may_lead and words and (_is_after_preposition(words, []) or words[0][0] == "("):
            zone, rest = split_start(without(words, "before-zone", leading=True), self._zone)
            bare += [(rest, zone)] if zone and rest else []
        is_name = self._name(" ".join(words))
        yield from [(words, None), *bare] if is_name else [*bare, (words, None)]

    def _zone(self, text: str) -> Zone | None:
        return self._names.zones.find(text) or self._named("zone", text)

    def _check_zone(self, words: list[str]) -> None:
        """Blame what follows `in` for not being a zone."""
        for index, word in enumerate(words[:-1]):
            if fold(word) in WORDS["before-zone"] and fold(word) not in WORDS["articles"]:
                name = " ".join(without(words[index:], "before-zone"))
                names = [spec.name for spec in self._setup.deck.zones.values()]
                raise UnreadableMoveError(unknown_word(ZONE_KIND, name, self._names.zones, names))

    def _on_card(self, move: Move, words: list[str]) -> Move:
        """An effect's card, perhaps after a verb, and with whose it is: `takes 5 from Bob`."""
        if words[1:] and move.effect and ROLE_VERBS.find(words[0]) == move.effect.role:
            words = words[1:]  # `le voleur vole le 5`
        verb, rest = split_start(words, VERBS.find)
        words = without_complement(rest if verb in ("take", "discard") else words, "apply")
        # "d'Ana" and "Bob's" are "de Ana" and "from Bob".
        spaced = re.sub(r"(?i)\bd['’]", "de ", re.sub(r"(\S+)['’]s\b", r"from \1", " ".join(words)))
        for each in (words, spaced.split()):
            for index, word in enumerate(each):
                if fold(word) not in WORDS["before-player"]:
                    continue
                name, rest = split_start(each[index + 1 :], self._name)
                if name and (each[:index] or rest):
                    return self._with_card(replace(move, target=name), each[:index] + rest)
        return self._with_card(move, words)

    def _with_card(self, move: Move, description: list[str]) -> Move:
        try:
            return replace(move, card=self.card(" ".join(description)))
        except AmbiguousCardError as error:
            moves = (replace(move, card=int(card)) for card in error.choices)
            raise AmbiguousCardError(error.problems[0], tuple(map(str, moves))) from None
        except UnreadableMoveError:
            for at in range(1, len(description)):  # `pose le 8 et vole le 3`
                if VERBS.find(description[at]) or ROLE_VERBS.find(description[at]):
                    _expect_nothing(description[at:])
            raise

    def _player(self, words: list[str]) -> str:
        """A name, perhaps after a word such as "with"."""
        if name := self._name(" ".join(words)):
            return name
        text = " ".join(without(words, "before-player", leading=True))
        # "échange une carte avec Bob"
        later = without(without(words, "articles", leading=True), "before-player", leading=True)
        if name := self._name(text) or self._name(" ".join(later)):
            return name
        if not text:
            raise UnreadableMoveError(say("whom", names=self._setup.players))
        raise UnreadableMoveError(unknown_player(text, self._setup.players))

    def _name(self, text: str) -> str | None:
        players = self._setup.players
        seats = (find_seat(spelling, players) for spelling in (text, text.rstrip(".")))
        return next((players[seat] for seat in seats if seat is not None), None)


def _is_after_preposition(words: list[str], start: list[str]) -> bool:
    """Whether the words go on, after this start, with one such as "in"."""
    following = words[len(start) :] if words[: len(start)] == start else []
    return bool(following) and fold(following[0]) in WORDS["prepositions"]


def _expect_nothing(words: list[str]) -> None:
    if words:
        raise UnreadableMoveError(say("extra", text=" ".join(words)))
