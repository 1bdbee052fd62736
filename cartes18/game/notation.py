"""Reading a move as people write it, in French or English."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from cartes18.deck.loading import deck_words
from cartes18.deck.model import Role, Zone
from cartes18.deck.words import ZONE_KIND, DeckWords
from cartes18.errors import UnreadableMoveError
from cartes18.files.reader import unknown_word
from cartes18.rules.moves import Effect, Laid, Move, Side, Verb
from cartes18.rules.players import find_seat, unknown_player
from cartes18.rules.roles import ROLE_RULES, ZONELESS_ROLES, Argument
from cartes18.rules.table import Setup
from cartes18.text.phrases import Bilingual, Catalogue, Joined, Text, read_own_yaml
from cartes18.text.spelling import fold, whole_number
from cartes18.text.vocabulary import Vocabulary, suggest

say = Catalogue(__file__, "notation")

_WORDS = read_own_yaml(Path(__file__).with_name("words.yaml"))
_VERBS: Vocabulary[Verb] = Vocabulary(_WORDS["verbs"])
_SIDES: Vocabulary[Side] = Vocabulary(_WORDS["sides"])
_LONGEST_MOVE = 200


class Notation:
    """Reads the moves of one game, whose players and cards it knows."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def move(self, text: str) -> Move:
        """The move, or `UnreadableMoveError`. Its effect has no zone if the text gives none."""
        words = text.split()
        if not words or len(text) > _LONGEST_MOVE:
            raise UnreadableMoveError(say("not-a-move", text=text))
        verb = _VERBS.find(words[0].rstrip("."))
        rest = _without(words[1:], _WORDS["articles"])
        if verb in ("draw", "pass"):
            _expect_nothing(rest)
            return Move(verb)
        if verb == "discard":
            return Move(verb, self.card(" ".join(rest)))
        if verb == "play":
            return Move(verb, *self.laid(" ".join(rest)))
        if verb == "skip":
            role, rest = self._role(words[1:], after_skip=True)
            return self._effect("skip", role, rest, "nothing")
        role, rest = self._role(words, after_skip=False)
        return self._effect("apply", role, rest, ROLE_RULES[role].argument)

    def laid(self, text: str) -> Laid:
        """A card with its end, such as `7 as role`, or without."""
        number, *rest = _without(text.split(), _WORDS["articles"]) or [""]
        card = self.card(number)
        if not rest:
            return Laid(card)
        word, *others = _without(rest, _WORDS["before-side"]) or [""]
        word = word.rstrip(".,;")
        if (side := _SIDES.find(word)) is None:
            raise UnreadableMoveError(
                say("no-side", word=word or " ".join(rest), hint=_SIDES.hint(word))
            )
        _expect_nothing(others)
        return Laid(card, side)

    def card(self, text: str) -> int:
        word, *rest = _without(text.split(), _WORDS["articles"]) or [""]
        number = whole_number(word.lower().removeprefix("n°").lstrip("#").rstrip("."))
        if number is None:
            raise UnreadableMoveError(say("not-a-card", word=word) if word else say("card-missing"))
        numbers = self._setup.deck.by_number
        if number not in numbers:
            raise UnreadableMoveError(
                say("no-card", card=number, low=min(numbers), high=max(numbers))
            )
        _expect_nothing(rest)
        return number

    @cached_property
    def _names(self) -> DeckWords:
        return deck_words(self._setup.deck)

    def _role(self, words: list[str], *, after_skip: bool) -> tuple[Role, list[str]]:
        """The role that the words begin with, perhaps after an article, and the other words."""
        start = 0
        while True:
            for end in range(len(words), start, -1):
                if role := self._names.roles.find(" ".join(words[start:end]).rstrip(".")):
                    return role, words[end:]
            if start + 1 >= len(words) or fold(words[start]) not in _WORDS["articles"]:
                break
            start += 1
        word = words[start] if words else ""
        if after_skip:
            raise UnreadableMoveError(say("skip-what", hint=self._names.roles.hint(word)))
        known = [*_VERBS.spellings, *self._names.roles.spellings]
        raise UnreadableMoveError(
            say("no-verb", word=word, hint=suggest(word, known, [say("examples")]))
        )

    def _effect(self, verb: Verb, role: Role, words: list[str], argument: Argument) -> Move:
        readings = list(self._zone_readings(words))
        if argument == "player":
            return self._aimed_at_player(role, readings)
        rest, zone = min(readings, key=lambda reading: len(reading[0]))
        if zone and role in ZONELESS_ROLES:
            raise UnreadableMoveError(say("zoneless", role=self._setup.deck.roles[role].name))
        rest = _without(rest, _WORDS["articles"])
        takes_card = argument == "card" or (argument == "drawn card" and bool(rest))
        card = self.card(" ".join(rest[:1])) if takes_card else None
        extra = rest[takes_card:]
        if extra and not zone and role not in ZONELESS_ROLES and not extra[0].isdigit():
            raise self._no_zone(extra)
        _expect_nothing(extra)
        return Move(verb, card, effect=Effect(role, zone))

    def _aimed_at_player(self, role: Role, readings: list[tuple[list[str], Zone | None]]) -> Move:
        players = self._setup.players
        for words, zone in readings:
            name = " ".join(words)
            for spelling in (name, name.rstrip(".")):
                if (seat := find_seat(spelling, players)) is not None:
                    return Move("apply", effect=Effect(role, zone), target=players[seat])
        words, zone = min(readings, key=lambda reading: len(reading[0]))
        for end in range(len(words), 0, -1):
            if not zone and find_seat(" ".join(words[:end]), players) is not None:
                raise self._no_zone(words[end:])
        raise UnreadableMoveError(unknown_player(" ".join(words), players))

    def _zone_readings(self, words: list[str]) -> Iterator[tuple[list[str], Zone | None]]:
        """Each way to split off a final zone, likeliest first: a name may look like one."""
        bare = []
        for start in range(len(words)):
            if zone := self._names.zones.find(" ".join(words[start:]).rstrip(".")):
                bare.append((words[:start], zone))
                end = start
                while end and fold(words[end - 1]) in _WORDS["before-zone"]:
                    end -= 1
                    yield words[:end], zone
        yield words, None
        yield from bare

    def _no_zone(self, words: list[str]) -> UnreadableMoveError:
        word = " ".join(_without(words, _WORDS["before-zone"]))
        return UnreadableMoveError(unknown_word(ZONE_KIND, word, self._names.zones))


def spell(setup: Setup, move: Move) -> Text:
    """A move as one would type it in each language."""
    if move.effect is None:
        side = say(f"as-{move.side}") if move.side else None
        parts: list[object] = [say(f"verb-{move.verb}"), move.card, side]
    else:
        role, zone = move.effect
        parts = [
            say("verb-skip") if move.verb == "skip" else None,
            say("keyword", word=Bilingual(setup.deck.roles[role].name.fr, role)),
            move.card,
            move.target,
            zone and say("in-zone", zone=Bilingual(setup.deck.zones[zone].name.fr, zone)),
        ]
    return Joined(tuple(part for part in parts if part is not None))


def _without(words: list[str], small_words: list[str]) -> list[str]:
    return [word for word in words if fold(word).rstrip(".") not in small_words]


def _expect_nothing(words: list[str]) -> None:
    if words:
        raise UnreadableMoveError(say("extra", text=" ".join(words)))
