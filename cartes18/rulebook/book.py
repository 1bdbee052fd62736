"""The rulebook, as it reads with one deck and one set of house rules."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from cartes18.deck.loading import load_deck
from cartes18.deck.model import WILD, ZONES, Deck, ZoneSpec
from cartes18.rulebook.article import Article, Setting
from cartes18.rulebook.names import Names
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
    articles: tuple[Article, ...]


class Rulebook:
    """The articles, by id or in reading order; by default for the standard deck and rules."""

    def __init__(self, deck: Deck | None = None, rules: HouseRules | None = None) -> None:
        self.deck = deck or load_deck()
        self.rules = rules or HouseRules()
        source = _read(RULEBOOK_FILE)
        self._names = Names(self.deck)
        self._conditions = _conditions(self.deck, self.rules, self._names)
        self._articles = {item["id"]: self._article(item) for item in source["articles"]}
        self.topics = tuple(
            Topic(id_, Bilingual(**title), tuple(each for each in self if each.topic == id_))
            for id_, title in source["topics"].items()
        )

    def __getitem__(self, id_: str) -> Article:
        return self._articles[id_]

    def __contains__(self, id_: object) -> bool:
        return id_ in self._articles

    def __iter__(self) -> Iterator[Article]:
        return iter(self._articles.values())

    def _article(self, item: dict[str, Any]) -> Article:
        id_, rule = item["id"], item.get("house_rule")
        zone = ZONES_BY_ID.get(id_)
        article = Article(
            id_,
            item["topic"],
            self._text(item.get("title", [])) or self._title(id_),
            setting=Setting(rule, getattr(self.rules, rule)) if rule else None,
            seats=None,
            renamed=self._names.is_new(zone or id_),
            **{part: self._text(item.get(part, [])) for part in _TEXT_PARTS},
        )
        if zone is None:
            return article
        spec = self.deck.zones[zone]
        return replace(article, ruling=SEAT_COUNTING, seats=spec.seats, example=_example(spec))

    def _title(self, id_: str) -> Text:
        if zone := ZONES_BY_ID.get(id_):
            return say("zone-title", name=self.deck.zones[zone].name)
        return self.deck.roles[id_].name

    def _text(self, part: Any) -> Text | None:
        """The first variant that applies, with the deck's names."""
        for variant in part if isinstance(part, list) else [part]:
            if "when" not in variant or self._conditions.intersection(variant["when"]):
                return self._names.fill(variant["fr"], variant["en"])
        return None


def _conditions(deck: Deck, rules: HouseRules, names: Names) -> set[str]:
    """The words of a variant's `when` that hold."""
    standard = load_deck()
    conditions = set(vars(rules).values())
    if set(deck.cards) == set(standard.cards):
        conditions.add("standard-cards")
    if all(deck.zones[zone].seats == standard.zones[zone].seats for zone in ZONES):
        conditions.add("standard-seats")
    if not names.is_new(WILD):
        conditions.add("standard-wild")
    return conditions


def _example(zone: ZoneSpec) -> Text | None:
    players = _EXAMPLE_PLAYERS
    reached = [players[seat] for seat in zone.seats[len(players)]]
    if not reached:
        return None
    return say("zone-example", players=players, you=players[0], reached=reached)
