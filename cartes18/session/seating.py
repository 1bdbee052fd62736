"""The set-up of a game while it is being chosen."""

import os
import random
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from cartes18.deck.loading import load_deck
from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.errors import InputError
from cartes18.rules.house import SETTINGS, HouseRules, with_settings
from cartes18.rules.players import check_players
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "seating")

SEATS = PLAYER_COUNTS[-1]


@dataclass
class Seating:
    """A blank name is an empty chair. `first` is a chair, or None to draw lots.

    `deck` serves unless `deck_file` names another.
    """

    names: list[str]
    rules: HouseRules
    deck: Deck
    deck_file: str = ""
    first: int | None = None
    keep_score: bool = False

    def __post_init__(self) -> None:
        self.names = [*self.names, *[""] * (SEATS - len(self.names))]

    @property
    def taken(self) -> list[int]:
        return [chair for chair, name in enumerate(self.names) if name.strip()]

    @property
    def starter(self) -> str | None:
        return self.names[self.first] if self.first in self.taken else None

    @property
    def is_enough(self) -> bool:
        return len(self.taken) in PLAYER_COUNTS

    @property
    def deck_path(self) -> Path | None:
        # A file dragged into a terminal comes quoted, or with backslashes before its spaces.
        file = self.deck_file.strip().strip("'\"")
        file = re.sub(r"\\(.)", r"\1", file) if os.sep == "/" else file
        return Path(os.path.expanduser(file)) if file else None  # noqa: PTH111 - Path's own may raise.

    def swap(self, chair: int, other: int) -> None:
        self.names[chair], self.names[other] = self.names[other], self.names[chair]
        if self.first in (chair, other):
            self.first = chair + other - self.first

    def cycle_first(self, step: int) -> None:
        choices = [None, *self.taken]
        self.first = choices[
            (choices.index(self.first if self.starter else None) + step) % len(choices)
        ]

    def cycle_rule(self, rule: str, step: int) -> None:
        choices = SETTINGS[rule]
        setting = choices[(choices.index(getattr(self.rules, rule)) + step) % len(choices)]
        self.rules = with_settings(self.rules, {rule: setting})

    def setup(self) -> Setup:
        """The game to start, with lots drawn if need be; or `InputError`."""
        taken = self.taken
        if not self.is_enough:
            raise InputError(say("too-few", count=PLAYER_COUNTS[0]))
        players = check_players(unicodedata.normalize("NFC", self.names[chair]) for chair in taken)
        first = taken.index(self.first) if self.first in taken else random.randrange(len(taken))
        deck = load_deck(self.deck_path) if self.deck_path else self.deck
        return Setup(players, deck, self.rules, first)


def printing_warning(rules: HouseRules) -> Text | None:
    """What to print, if these house rules need other cards than the usual two-ended ones."""
    return None if rules.cards_have_ends else say("other-cards", setting=rules.couples)


def deck_name(deck: Deck) -> Text:
    return say("own-deck", code=deck.code) if deck.code else say("standard-deck")
