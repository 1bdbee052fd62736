"""The rulebook, as it reads with one deck and one set of house rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from cartes18.deck.loading import load_deck
from cartes18.deck.model import Card, Deck, Role, Zone, ZoneSpec
from cartes18.rulebook.article import Article, Setting
from cartes18.rulebook.conditions import is_standard_role, is_standard_zone, is_stated
from cartes18.rulebook.ruling import Ruling, most_useful_ids, read_rulings
from cartes18.rulebook.wording import Wording
from cartes18.rules.house import HouseRules
from cartes18.text.phrases import Bilingual, Catalogue, Text, read_own_yaml

say = Catalogue(__file__, "book")

RULEBOOK_FILE = Path(__file__).with_name("rulebook.yaml")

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
    """Articles, by id or in reading order, and rulings; by default for the standard game.

    The `topics` leave out a role or a zone that is on no card.
    """

    def __init__(self, deck: Deck | None = None, rules: HouseRules | None = None) -> None:
        self.deck = deck or load_deck()
        self.rules = rules or HouseRules()
        source = _read(RULEBOOK_FILE)
        self._wording = Wording.of(self.deck, self.rules)
        order = list(source["topics"])
        articles = sorted(self._all_articles(source), key=lambda each: order.index(each.topic))
        used = [*self.deck.used_roles, *(f"zone-{zone}" for zone in self.deck.used_zones)]
        listed = [it for it in articles if it.topic not in ("roles", "zones") or it.id in used]
        self.topics = tuple(
            Topic(id_, Bilingual(**title), tuple(each for each in listed if each.topic == id_))
            for id_, title in source["topics"].items()
        )
        self._articles = {each.id: each for each in articles}

    def __getitem__(self, id_: str) -> Article:
        return self._articles[id_]

    def __contains__(self, id_: object) -> bool:
        return id_ in self._articles

    def __iter__(self) -> Iterator[Article]:
        return iter(self._articles.values())

    @cached_property
    def rulings(self) -> Mapping[str, Ruling]:
        """By id, those that are true of this deck and these house rules."""
        return {ruling.id: ruling for ruling in read_rulings(self._wording)}

    @cached_property
    def most_useful(self) -> list[Ruling]:
        """About twenty rulings, the most useful first."""
        ids = most_useful_ids()
        return sorted(read_rulings(self._wording, ids), key=lambda ruling: ids.index(ruling.id))

    def filed_under(self, article_id: str) -> list[Ruling]:
        """In a listing, each ruling goes once: under its role, else under its rule."""
        return [each for each in self.rulings.values() if (each.role or each.rule) == article_id]

    def rulings_under(self, article_id: str) -> list[Ruling]:
        """Those that come from an article, and all those about its role."""
        return [each for each in self.rulings.values() if article_id in (each.rule, each.role)]

    def about_card(self, card: Card) -> list[Article]:
        """The articles of a card's role, of its zone and, for a wild, of its colour."""
        return [self[id_] for id_ in (card.role, f"zone-{card.zone}", card.colour) if id_ in self]

    def _all_articles(self, source: Any) -> Iterator[Article]:
        """Roles and zones come from the deck, and have the written article if they are standard."""
        written = {item["id"]: item for item in source["articles"]}
        for id_, item in written.items():
            if item["topic"] not in ("roles", "zones"):
                article = self._general_article(id_, item)
                yield article.as_stated() if is_stated(id_, self._wording.conditions) else article
        for role in self.deck.roles:
            if is_standard_role(self.deck, role):
                yield self._role_article(role, written[role])
            else:
                yield self._role_article(role, source["own-role"]).as_stated()
        for zone in self.deck.zones:
            if is_standard_zone(self.deck, zone):
                yield self._zone_article(zone, written[f"zone-{zone}"])
            else:
                yield self._zone_article(zone, {}).as_stated()

    def _role_article(self, role: Role, item: Mapping[str, Any]) -> Article:
        spec = self.deck.roles[role]
        parts = _parts(item, self._wording.about_role(role))
        parts["rule"] = parts["rule"] or spec.text
        return Article(role, "roles", spec.name, renamed=self._wording.is_new(role), **parts)

    def _zone_article(self, zone: Zone, item: Mapping[str, Any]) -> Article:
        spec = self.deck.zones[zone]
        return Article(
            f"zone-{zone}",
            "zones",
            say("zone-title", name=spec.name),
            rule=self._wording.text(item.get("rule", [])) or spec.text,
            details=self._wording.text(item.get("details", [])),
            example=_example(spec),
            seats=spec.seats,
            renamed=self._wording.is_new(zone),
        )

    def _general_article(self, id_: str, item: Mapping[str, Any]) -> Article:
        title, rule = self._wording.text(item["title"]), item.get("house_rule")
        assert title
        return Article(
            id_,
            item["topic"],
            title,
            setting=Setting(rule, self.rules.settings[rule]) if rule else None,
            renamed=self._wording.is_new(id_),
            **_parts(item, self._wording),
        )


def _parts(item: Mapping[str, Any], wording: Wording) -> dict[str, Any]:
    return {part: wording.text(item.get(part, [])) for part in _TEXT_PARTS}


def _example(zone: ZoneSpec) -> Text | None:
    players = _EXAMPLE_PLAYERS
    reached = [players[seat] for seat in zone.seats[len(players)]]
    if not reached:
        return None
    return say("zone-example", players=players, you=players[0], reached=reached)
