"""Choosing who plays the next game, with which deck and house rules."""

import random
import unicodedata
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from cartes18.companion.actions import Start
from cartes18.companion.views import Choice, HouseRuleField, SetupView
from cartes18.deck.loading import load_deck
from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.deck.settings import SETTINGS
from cartes18.errors import InputError
from cartes18.rules.house import (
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
_MOST_SPARE_DECKS = 7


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
        self._ids = map(str, count(1))
        self._asked = self.add_deck(deck, deck_file) if deck else STANDARD_DECK
        self._is_just_chosen = False

    def add_deck(self, deck: Deck | None, file: str | Path | None = None) -> str:
        """Put a deck among the choices, and return its id. Few of those sent are kept."""
        known = (
            id_
            for id_, other in self._decks.items()
            if other == deck and (file or not deck.file or deck.file == other.file)
        )
        same_file = (id_ for id_, other in self._files.items() if not deck and other == file)
        id_ = next(known, None) or next(same_file, None) or next(self._ids)
        if deck and id_ != STANDARD_DECK and (deck.file or id_ not in self._decks):
            self._decks[id_] = deck
        if file and id_ != STANDARD_DECK:
            self._files[id_] = Path(file).absolute()
        spare = [it for it in list(self._decks)[1:] if it not in self._files and it != id_]
        for old in spare[:-_MOST_SPARE_DECKS]:
            if self._decks[old] != self.deck:
                del self._decks[old]
        return id_

    def find(self, id_: str) -> Deck:
        """A deck among the choices, or `InputError`."""
        if id_ not in self._decks | self._files:
            raise InputError(say("no-deck"))
        return self._decks.get(id_) or load_deck(self._files[id_])

    def has_file(self, id_: str) -> bool:
        return id_ in self._files

    def choose(self, deck: Deck, is_new: bool = True) -> None:
        """As if it had been asked for at the start. A new one wins over the last game's too."""
        self.deck = None if deck == load_deck() else deck
        self._asked, self._is_just_chosen = self.add_deck(deck), is_new

    def carried_over(self, rules: Mapping[str, str], old: str, new: str) -> dict[str, str]:
        """The settings of a form whose deck changes: each deck's own rules come and go with it."""
        if old == new:
            return dict(rules)
        usual = {rule: HouseRules().settings[rule] for rule in self._stated(old)}
        return {**rules, **usual, **self._stated(new), **self.rules}

    def form(self, revision: int, last: Table | None, lang: Lang) -> SetupView:
        """Filled in from the open game, whose winner starts, or else from the last evening."""
        settings, first, deck_file = self._settings, None, ""
        if last:
            players, rules = tuple(last.names(last.seated)), last.setup.rules
            starter = last.setup.first if last.winner is None else last.winner
            first = last.seated.index(starter) if starter in last.seated else None
            deck = self._id_of_saved(last.setup.deck)
            if self._is_just_chosen:
                changed = self.carried_over(rules.settings, deck, self._asked)
                deck, rules = self._asked, with_settings(rules, changed)
        else:
            players = tuple(settings.players)
            deck_file = "" if self.deck or self._is_just_chosen else settings.deck
            deck = self.add_deck(None, Path(deck_file)) if deck_file else self._asked
            rules = with_settings(HouseRules(), settings.rules | self._stated(deck) | self.rules)
        chairs = players + ("",) * (PLAYER_COUNTS[-1] - len(players))
        start = Start(revision, chairs, first, rules.settings, deck, keep_score=bool(last))
        decks = [
            Choice(id_, file.name) for id_, file in self._files.items() if id_ not in self._decks
        ]
        decks[:0] = [
            Choice(id_, deck_label(each).render(lang)) for id_, each in self._decks.items()
        ]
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
        cards = self.find(deck := start.deck or self._asked)
        setup = Setup(names, cards, house_rules(cards, self.rules, chosen), first)
        Table.dealt(setup)  # Refuses a deal that the deck is too small for.
        self._settings.players, self._is_just_chosen = list(names), False
        # A deck's own rules are no habit of the table's, to be played with another deck.
        usual = HouseRules().settings
        self._settings.rules = setup.rules.settings | {rule: usual[rule] for rule in cards.rules}
        if deck in self._files or deck == STANDARD_DECK:
            self._settings.deck = str(self._files.get(deck, ""))
        return setup

    def _id_of_saved(self, deck: Deck) -> str:
        """A resumed game has lost its theme, and the deck that it came from gives it back."""
        if self._decks.get(self._asked) == deck:
            return self._asked
        themed = (id_ for id_, other in self._decks.items() if other.as_saved() == deck)
        is_known = deck in self._decks.values()
        return (None if is_known else next(themed, None)) or self.add_deck(deck)

    def _stated(self, deck: str) -> dict[str, str]:
        """The house rules of a deck's file. If it cannot be read, starting the game will say so."""
        try:
            return dict(self.find(deck).rules)
        except InputError:
            return {}


def printing_warning(rules: HouseRules) -> Text | None:
    """What to print, if these house rules need other cards than the usual two-ended ones."""
    return None if rules.cards_have_ends else say("other-cards", setting=rules.couples)


def deck_name(deck: Deck) -> Text:
    if deck.code:
        return say("own-deck", code=deck.code)
    return say("standard-deck" if deck == load_deck() else "restyled-deck")


def deck_label(deck: Deck) -> Text:
    """Among the choices, two decks that play alike differ by their file or their title."""
    own = Path(deck.file).name if deck.file else deck.title
    return say("labelled", label=own, deck=deck_name(deck)) if own else deck_name(deck)


def _field(rule: str, lang: Lang) -> HouseRuleField:
    choices = []
    for setting in SETTINGS[rule]:
        warning = printing_warning(with_settings(HouseRules(), {rule: setting}))
        label = describe_setting(setting).render(lang)
        choices.append(Choice(setting, label, warning.render(lang) if warning else ""))
    return HouseRuleField(
        rule, describe_rule(rule).render(lang), choices, HouseRules().settings[rule]
    )
