"""Choosing who plays the next game, with which deck and house rules."""

import random
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from cartes18.companion.actions import Start
from cartes18.companion.views import Choice, HouseRuleField, SetupView
from cartes18.deck.loading import load_deck
from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.errors import InputError
from cartes18.rules.house import (
    SETTINGS,
    HouseRules,
    describe_rule,
    describe_setting,
    house_rules,
    parse_settings,
    with_settings,
)
from cartes18.rules.players import check_players
from cartes18.rules.table import Setup, Table
from cartes18.storage.settings import Settings
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "new-game")

STANDARD_DECK = "standard"


class NewGame:
    """`deck` (from `deck_file`) and `rules` were asked for at the start, and win over habits."""

    def __init__(
        self, settings: Settings, deck: Deck | None, deck_file: str | None, rules: Mapping[str, str]
    ) -> None:
        self.deck = deck
        self.rules = dict(rules)
        self._settings = settings
        # By id. A remembered deck is only a file until it is chosen.
        self._decks = {STANDARD_DECK: load_deck()}
        self._files: dict[str, Path] = {}
        self._asked = self.add_deck(deck, deck_file) if deck else STANDARD_DECK

    def add_deck(self, deck: Deck | None, file: str | Path | None = None) -> str:
        """Put a deck among the choices, and return its id."""
        # A resumed game has lost its theme, and the deck that it came from gives it back.
        known = (id_ for id_, other in self._decks.items() if deck in (other, other.as_saved()))
        same_file = (id_ for id_, other in self._files.items() if not deck and other == file)
        id_ = next(known, None) or next(same_file, None) or str(len(self._decks | self._files))
        if deck:
            self._decks[id_] = deck
        if file and id_ != STANDARD_DECK:
            self._files[id_] = Path(file).absolute()
        return id_

    def form(self, revision: int, last: Table | None, lang: Lang) -> SetupView:
        """Filled in from the open game, whose winner starts, or else from the last evening."""
        settings, first, deck_file = self._settings, None, ""
        if last:
            players, rules = tuple(last.names(last.seated)), last.setup.rules
            starter = last.setup.first if last.winner is None else last.winner
            first = last.seated.index(starter) if starter in last.seated else None
            deck = self.add_deck(last.setup.deck)
        else:
            players = tuple(settings.players)
            deck_file = "" if self.deck else settings.deck
            deck = self.add_deck(None, Path(deck_file)) if deck_file else self._asked
            rules = with_settings(HouseRules(), settings.rules | self._stated(deck) | self.rules)
        chairs = players + ("",) * (PLAYER_COUNTS[-1] - len(players))
        start = Start(revision, chairs, first, rules.settings, deck, keep_score=bool(last))
        decks = [
            Choice(id_, file.name) for id_, file in self._files.items() if id_ not in self._decks
        ]
        decks[:0] = [Choice(id_, deck_name(each).render(lang)) for id_, each in self._decks.items()]
        fields = [_field(rule, lang) for rule in SETTINGS]
        return SetupView(start, PLAYER_COUNTS[0], decks, deck_file, fields, bool(last))

    def setup(self, start: Start) -> Setup:
        """The game to begin, with lots drawn if need be, remembered for the next evening."""
        taken = [chair for chair, name in enumerate(start.players) if name.strip()]
        if len(taken) < PLAYER_COUNTS[0]:
            raise InputError(say("too-few", count=PLAYER_COUNTS[0]))
        names = check_players(unicodedata.normalize("NFC", start.players[chair]) for chair in taken)
        first = taken.index(start.first) if start.first in taken else random.randrange(len(taken))
        chosen = parse_settings(f"{rule}={setting}" for rule, setting in start.rules.items())
        if (deck := start.deck or self._asked) not in self._decks | self._files:
            raise InputError(say("no-deck"))
        cards = self._decks.get(deck) or load_deck(self._files[deck])
        setup = Setup(names, cards, house_rules(cards, self.rules, chosen), first)
        Table.dealt(setup)  # Refuses a deal that the deck is too small for.
        self._settings.players = list(names)
        # A deck's own rules are no habit of the table's, to be played with another deck.
        usual = HouseRules().settings
        self._settings.rules = setup.rules.settings | {rule: usual[rule] for rule in cards.rules}
        if deck in self._files or deck == STANDARD_DECK:
            self._settings.deck = str(self._files.get(deck, ""))
        return setup

    def _stated(self, deck: str) -> dict[str, str]:
        """The house rules of a deck's file. If it cannot be read, starting the game will say so."""
        try:
            return dict((self._decks.get(deck) or load_deck(self._files[deck])).rules)
        except InputError:
            return {}


def printing_warning(rules: HouseRules) -> Text | None:
    """What to print, if these house rules need other cards than the usual two-ended ones."""
    return None if rules.cards_have_ends else say("other-cards", setting=rules.couples)


def deck_name(deck: Deck) -> Text:
    if deck.code:
        return say("own-deck", code=deck.code)
    return say("standard-deck" if deck == load_deck() else "restyled-deck")


def _field(rule: str, lang: Lang) -> HouseRuleField:
    choices = []
    for setting in SETTINGS[rule]:
        warning = printing_warning(with_settings(HouseRules(), {rule: setting}))
        label = describe_setting(setting).render(lang)
        choices.append(Choice(setting, label, warning.render(lang) if warning else ""))
    return HouseRuleField(rule, describe_rule(rule).render(lang), choices)
