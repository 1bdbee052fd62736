"""Rulings: the arguments that tables have, each settled in one sentence."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from cartes18.deck.model import Role, Zone
from cartes18.rulebook.conditions import is_standard_zone, is_stated
from cartes18.rulebook.wording import Wording
from cartes18.text.phrases import Catalogue, Joined, Text, read_own_yaml

say = Catalogue(__file__, "ruling")

RULINGS_FILE = Path(__file__).with_name("rulings.yaml")

_ANSWERS = {"no": False, "yes": True, "answer": None}


@dataclass(frozen=True)
class Ruling:
    """A question and its answer, as they read with a given deck and house rules.

    `yes` is None when the question is not yes or no, and `text` stands without it. `rule` is the id
    of an article. `is_official` means that the published rules or the deck file say so.
    """

    id: str
    question: Text
    yes: bool | None
    text: Text
    rule: str
    is_official: bool
    key: str  # In rulings.yaml. The copies for several roles or zones share it.
    role: Role | None = None
    zone: Zone | None = None

    @property
    def verdict(self) -> Text | None:
        """The word for yes or no."""
        return None if self.yes is None else say("yes" if self.yes else "no")

    @property
    def answer(self) -> Text:
        """Yes or no, then the text."""
        return Joined([self.verdict, self.text], ". ") if self.verdict else self.text

    @property
    def source(self) -> Text:
        """Whose decision it is, in two words."""
        return say("official" if self.is_official else "ours")


def read_rulings(wording: Wording, only: Container[str] | None = None) -> Iterator[Ruling]:
    """Those that are true of a deck and house rules: all of them, or `only` these ids."""
    source, deck = _source(), wording.deck
    yield from _rulings(source["general"], wording, only)
    for role in deck.used_roles:
        yield from _rulings(source["roles"], wording.about_role(role), only, role=role)
    for zone in deck.used_zones:
        yield from _rulings(source["zones"], wording.about_zone(zone), only, zone=zone)


def most_useful_ids() -> list[str]:
    return list(_source()["most-useful"])


def _rulings(
    items: Mapping[str, Any],
    wording: Wording,
    only: Container[str] | None,
    role: Role | None = None,
    zone: Zone | None = None,
) -> Iterator[Ruling]:
    subject = role or zone
    for key, item in items.items():
        id_ = f"{subject}-{key}" if subject else key
        if only is not None and id_ not in only:
            continue
        question = wording.text(item["question"])
        answers = ((name, wording.text(item[name])) for name in item if name in _ANSWERS)
        name, text = next((answer for answer in answers if answer[1]), ("", None))
        if question and text and wording.applies(item):
            yield Ruling(
                id=id_,
                question=question,
                yes=_ANSWERS[name],
                text=text,
                rule=item.get("rule") or role or f"zone-{zone}",
                is_official=_is_official(item, wording, zone),
                key=key,
                role=role,
                zone=zone,
            )


def _is_official(item: Mapping[str, Any], wording: Wording, zone: Zone | None) -> bool:
    """What a deck file states is its game's rule. A number that only a table changed is not."""
    conditions, number = wording.conditions, item.get("house_rule")
    if is_stated(item.get("rule", ""), conditions):
        return True
    if zone and not is_standard_zone(wording.deck, zone):
        return True
    return item.get("source") == "game" and f"other-{number}" not in conditions


@cache
def _source() -> Any:
    return read_own_yaml(RULINGS_FILE)
