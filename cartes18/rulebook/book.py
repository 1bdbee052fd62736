"""The rulebook, as it reads with one deck and one set of house rules."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from cartes18.deck.loading import load_deck
from cartes18.deck.model import ZONES, Deck, ZoneSpec
from cartes18.rulebook.article import Article, Setting
from cartes18.rules.house import HouseRules
from cartes18.text.phrases import Bilingual, Catalogue, Text, read_own_yaml

say = Catalogue(__file__, "book")

RULEBOOK_FILE = Path(__file__).with_name("rulebook.yaml")
SEAT_COUNTING = say("seat-counting")

ZONES_BY_ID = {f"zone-{zone}": zone for zone in ZONES}
_TEXT_PARTS = ("rule", "ruling", "details", "example")
_EXAMPLE_PLAYERS = ("Ana", "Bob", "Chloé", "Dan", "Eve")
_read = cache(read_own_yaml)


@dataclass(frozen=True)
class Topic:
    """A chapter of the rulebook."""

    id: str
    title: Text
    entries: tuple[Article, ...]


class Rulebook:
    """The entries, by id or in reading order; by default for the standard deck and house rules."""

    def __init__(self, deck: Deck | None = None, rules: HouseRules | None = None) -> None:
        self.deck = deck or load_deck()
        self.rules = rules or HouseRules()
        source = _read(RULEBOOK_FILE)
        conditions = _conditions(self.deck, self.rules)
        self._entries = {item["id"]: self._entry(item, conditions) for item in source["entries"]}
        self.topics = tuple(
            Topic(id_, Bilingual(**title), tuple(entry for entry in self if entry.topic == id_))
            for id_, title in source["topics"].items()
        )

    def __getitem__(self, id_: str) -> Article:
        return self._entries[id_]

    def __contains__(self, id_: object) -> bool:
        return id_ in self._entries

    def __iter__(self) -> Iterator[Article]:
        return iter(self._entries.values())

    def _entry(self, item: dict[str, Any], conditions: set[str]) -> Article:
        texts = {part: _variant(item.get(part, []), conditions) for part in _TEXT_PARTS}
        rule = item.get("house_rule")
        setting = Setting(rule, getattr(self.rules, rule)) if rule else None
        entry = Article(
            item["id"], item["topic"], self._title(item), setting=setting, seats=None, **texts
        )
        if zone := ZONES_BY_ID.get(entry.id):
            look = self.deck.zones[zone]
            return replace(entry, ruling=SEAT_COUNTING, seats=look.seats, example=_example(look))
        return entry

    def _title(self, item: dict[str, Any]) -> Text:
        if "title" in item:
            return Bilingual(**item["title"])
        if zone := ZONES_BY_ID.get(item["id"]):
            return say("zone-title", name=self.deck.zones[zone].name)
        return self.deck.roles[item["id"]].name


def _conditions(deck: Deck, rules: HouseRules) -> set[str]:
    """The words of a variant's `when` that hold."""
    standard = load_deck()
    conditions = set(vars(rules).values())
    if set(deck.cards) == set(standard.cards):
        conditions.add("standard-cards")
    if all(deck.zones[zone].seats == standard.zones[zone].seats for zone in ZONES):
        conditions.add("standard-seats")
    return conditions


def _variant(part: Any, conditions: set[str]) -> Text | None:
    for variant in part if isinstance(part, list) else [part]:
        if "when" not in variant or conditions.intersection(variant["when"]):
            return Bilingual(variant["fr"], variant["en"])
    return None


def _example(zone: ZoneSpec) -> Text | None:
    players = _EXAMPLE_PLAYERS
    reached = [players[seat] for seat in zone.seats[len(players)]]
    if not reached:
        return None
    return say("zone-example", players=players, you=players[0], reached=reached)
