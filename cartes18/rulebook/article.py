"""An article of the rulebook, and the labelled parts that every front end shows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from cartes18.deck.settings import SETTINGS
from cartes18.rulebook.seats import reach_sentences
from cartes18.rules.house import describe_rule, describe_setting
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "article")

PartKind = Literal["rule", "ruling", "seats", "house-rule", "example"]
PARTS_EXPLAINED = say("parts-explained")


@dataclass(frozen=True)
class Part:
    """One labelled part of an article. Its text may have several lines."""

    kind: PartKind
    text: Text
    is_stated: bool = False

    @property
    def label(self) -> Text:
        is_own = self.is_stated and self.kind == "seats"
        return say("label-stated-seats" if is_own else f"label-{self.kind}")


@dataclass(frozen=True)
class Setting:
    """The setting in force of one house rule."""

    rule: str
    value: str

    @property
    def summary(self) -> Text:
        """Such as "Effects: mandatory"."""
        return say("setting", rule=describe_rule(self.rule), setting=describe_setting(self.value))

    @property
    def explanation(self) -> Text:
        """What is in force, and what a table could choose instead."""
        others = [say("other-setting", meaning=describe_setting(value)) for value in self._others]
        return say("in-force", meaning=describe_setting(self.value), others=others)

    @property
    def flags(self) -> Text:
        """How a command switches it."""
        flags = [
            say("flag", rule=self.rule, setting=value, meaning=describe_setting(value))
            for value in self._others
        ]
        return say("switch", flags=flags)

    @property
    def _others(self) -> list[str]:
        return [value for value in SETTINGS[self.rule] if value != self.value]


@dataclass(frozen=True)
class Article:
    """One rule, as it reads with a given deck and house rules. A part that it lacks is None.

    `ruling` alone is the short form for the printed sheet. Elsewhere, show `parts`.
    """

    id: str
    topic: str
    title: Text
    rule: Text | None = None
    ruling: Text | None = None
    details: Text | None = None
    example: Text | None = None
    setting: Setting | None = None
    seats: Mapping[int, tuple[int, ...]] | None = None
    renamed: bool = False
    is_stated: bool = False

    def as_stated(self) -> "Article":
        """The article once a deck file decides it: that game's rule, with nothing left of ours."""
        rule = _join(" ", self.rule, self.ruling, self.details)
        return replace(self, rule=rule, ruling=None, details=None, is_stated=True)

    @property
    def reference(self) -> str:
        """The id in brackets, or nothing where it is a name that the deck replaces."""
        return "" if self.renamed else f"[{self.id}]"

    @property
    def parts(self) -> list[Part]:
        """All that the article says, in reading order."""
        texts: dict[PartKind, Text | None] = {
            "rule": self.rule,
            "ruling": _join(" ", self.ruling, self.details),
            "seats": reach_sentences(self.seats, "\n") if self.seats else None,
            "house-rule": self.setting.explanation if self.setting else None,
            "example": self.example,
        }
        return [Part(kind, text, self.is_stated) for kind, text in texts.items() if text]

    @property
    def whole_ruling(self) -> Text | None:
        """All that is our decision, in one text: the ruling, the seats and the house rule."""
        ours = (part.text for part in self.parts if part.kind not in ("rule", "example"))
        return _join("\n", *ours)


def _join(separator: str, *texts: Text | None) -> Text | None:
    present = tuple(filter(None, texts))
    return Joined(present, separator) if present else None
