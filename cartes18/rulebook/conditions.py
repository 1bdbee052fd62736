"""The words by which the rulebook's texts say when they are true: `when` and `needs`."""

from collections import Counter

from cartes18.deck.loading import load_deck
from cartes18.deck.model import WILD, Deck, Role, ZoneSpec
from cartes18.rules.house import HouseRules

_EFFECTS = {
    "collector": "zoned take-hands to-pile then-draw keeps",
    "conjurer": "zoned take-hand to-hand give-back",
    "thief": "zoned take-district to-hand keeps",
    "renovator": "zoned take-district to-discard keeps",
    "snoop": "zoneless take-discard to-hand keeps",
    "seer": "zoneless take-pile to-hand among-two keeps",
}


def game_conditions(deck: Deck, rules: HouseRules) -> set[str]:
    """The settings of the house rules, and what the deck has in common with the standard one."""
    standard = load_deck()
    wilds = Counter(card.colour for card in deck.cards)[WILD]
    holds = {
        "standard-cards": set(deck.cards) == set(standard.cards),
        "standard-wild": deck.colours[WILD].name == standard.colours[WILD].name,
        "usual-colours": deck.has_usual_colours,
        "wild": wilds > 0,
        "two-wilds": wilds > 1,
        "no-manual-role": True,
        "standard-hand": True,
        "standard-deal": True,
    }
    for id_, zone in standard.zones.items():
        holds[f"standard-{id_}"] = deck.zones[id_].seats == zone.seats
    holds["standard-seats"] = all(holds[f"standard-{id_}"] for id_ in standard.zones)
    return {rules.couples, rules.effects, rules.win, *filter(holds.get, holds)}


def role_conditions(deck: Deck, role: Role) -> set[str]:
    """What a role's effect does."""
    return {"standard-role", *_EFFECTS[role].split()}


def zone_conditions(zone: ZoneSpec) -> set[str]:
    """Whether a zone includes its own player, if that is the same with any number of players."""
    has_you = {0 in seats for seats in zone.seats.values()}
    return set() if len(has_you) > 1 else {"always-you" if True in has_you else "never-you"}
