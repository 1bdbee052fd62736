"""The rulings that a table can switch."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Literal, cast

from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.deck.settings import RULE_WORDS, SETTING_KIND, SETTING_WORDS, SETTINGS
from cartes18.errors import InputError
from cartes18.files.reader import unknown_word
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "house")


@dataclass(frozen=True)
class HouseRules:
    """What makes a couple, whether effects may be skipped, when a win counts, and hand sizes."""

    couples: Literal["sides", "forward", "backward", "crossed"] = "sides"
    effects: Literal["mandatory", "optional"] = "mandatory"
    win: Literal["at_once", "after_effects"] = "at_once"
    hand: int = 3  # The most cards that a hand may hold.
    deal: int = 2  # How many each player begins with.

    def __post_init__(self) -> None:
        for rule, setting in self.settings.items():
            if setting not in SETTINGS[rule]:
                choices = SETTINGS[rule]
                raise InputError(say("bad-setting", rule=rule, word=setting, choices=choices))
            object.__setattr__(self, rule, int(setting) if setting.isdigit() else setting)

    @property
    def settings(self) -> dict[str, str]:
        """Each rule's setting, as one would type it."""
        return {rule: str(setting) for rule, setting in vars(self).items()}

    @property
    def cards_have_ends(self) -> bool:
        return self.couples == "sides"


def parse_settings(assignments: Iterable[str]) -> dict[str, str]:
    """Settings by rule, from texts such as `couples=forward`."""
    settings: dict[str, str] = {}
    for assignment in assignments:
        name, equals, word = assignment.partition("=")
        if not equals:
            raise InputError(say("no-equals", text=assignment))
        if (rule := RULE_WORDS.find(name)) is None:
            raise InputError(unknown_word(say("house-rule"), name, RULE_WORDS))
        if (setting := SETTING_WORDS[rule].find(word)) is None:
            raise InputError(unknown_word(SETTING_KIND, word, SETTING_WORDS[rule]))
        if settings.setdefault(rule, setting) != setting:
            raise InputError(say("set-twice", rule=rule))
    return settings


def with_settings(base: HouseRules, settings: Mapping[str, str]) -> HouseRules:
    return replace(base, **cast("Mapping[str, Any]", settings))


def house_rules(deck: Deck, *settings: Mapping[str, str]) -> HouseRules:
    """The defaults, under what the deck's file states, under each of these settings in turn."""
    return reduce(with_settings, (deck.rules, *settings), HouseRules())


def player_counts(deck: Deck, rules: HouseRules) -> list[int]:
    """The numbers of players to whom the deck has enough cards to deal."""
    return [players for players in PLAYER_COUNTS if players * rules.deal <= len(deck.cards)]


def describe_rule(rule: str) -> Text:
    """A house rule's name for players, such as "Effects"."""
    return say(f"rule-{rule}")


def describe_setting(setting: str) -> Text:
    """A setting in a few words, such as "may be skipped"."""
    if setting.isdigit():
        return say("cards", count=int(setting))
    return say(f"setting-{setting}")
