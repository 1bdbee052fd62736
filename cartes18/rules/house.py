"""The three rulings that a table can switch."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, cast

from cartes18.errors import InputError
from cartes18.files.reader import unknown_word
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "house")

SETTING_KIND = say("setting")
RULE_WORDS = Vocabulary({"couples": [], "effects": ["effets"], "win": ["victoire"]})
SETTING_WORDS: dict[str, Vocabulary[str]] = {
    "couples": Vocabulary(
        {"sides": ["côtés"], "forward": ["avant"], "backward": ["arrière"], "crossed": ["croisés"]}
    ),
    "effects": Vocabulary({"mandatory": ["obligatoires"], "optional": ["facultatifs"]}),
    "win": Vocabulary({"at_once": ["immédiate"], "after_effects": ["après effets"]}),
}
SETTINGS = {rule: tuple(words.ids) for rule, words in SETTING_WORDS.items()}


@dataclass(frozen=True)
class HouseRules:
    """What makes a couple, whether effects may be skipped, and when a win counts."""

    couples: Literal["sides", "forward", "backward", "crossed"] = "sides"
    effects: Literal["mandatory", "optional"] = "mandatory"
    win: Literal["at_once", "after_effects"] = "at_once"

    def __post_init__(self) -> None:
        for rule, setting in vars(self).items():
            if setting not in SETTINGS[rule]:
                choices = SETTINGS[rule]
                raise InputError(say("bad-setting", rule=rule, word=str(setting), choices=choices))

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


def with_settings(base: HouseRules, settings: dict[str, str]) -> HouseRules:
    return replace(base, **cast("dict[str, Any]", settings))


def describe_rule(rule: str) -> Text:
    """A house rule's name for players, such as "Effects"."""
    return say(f"rule-{rule}")


def describe_setting(setting: str) -> Text:
    """A setting in a few words, such as "may be skipped"."""
    return say(f"setting-{setting}")
