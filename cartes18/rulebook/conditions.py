"""The words by which the rulebook's texts say when they are true: `when` and `needs`."""

from collections import Counter
from collections.abc import Collection

from cartes18.deck.loading import original_deck
from cartes18.deck.model import WILD, Deck, Role, Zone
from cartes18.rules.house import HouseRules

# The articles that one house rule decides all by itself.
_DECIDING_RULES = {"sides": "couples", "effects-mandatory": "effects", "win-timing": "win"}


def game_conditions(deck: Deck, rules: HouseRules) -> set[str]:
    """The settings of the house rules, and what the game has in common with the standard one."""
    standard, usual_rules = original_deck(), HouseRules()
    wilds = Counter(card.colour for card in deck.cards)[WILD]
    stated = [rule for rule, setting in deck.rules.items() if rules.settings[rule] == setting]
    holds = {
        "standard-cards": set(deck.cards) == set(standard.cards),
        "standard-roles": all(is_standard_role(deck, role) for role in deck.roles),
        "standard-seats": all(is_standard_zone(deck, zone) for zone in standard.zones),
        "standard-wild": deck.colours[WILD].name == standard.colours[WILD].name,
        "standard-hand": rules.hand == usual_rules.hand,
        "standard-deal": rules.deal == usual_rules.deal,
        "other-hand": rules.hand != usual_rules.hand and "hand" not in stated,
        "other-deal": rules.deal != usual_rules.deal and "deal" not in stated,
        "table-couples": "couples" not in stated,
        **{f"stated-{rule}": True for rule in stated},
        "usual-colours": deck.has_usual_colours,
        "wild": wilds > 0,
        "two-wilds": wilds > 1,
        "no-manual-role": not any(deck.roles[role].effect.is_manual for role in deck.used_roles),
        **{f"standard-{zone}": is_standard_zone(deck, zone) for zone in deck.used_zones},
    }
    return {rules.couples, rules.effects, rules.win} | _true(holds)


def is_stated(article: str, conditions: Collection[str]) -> bool:
    """Whether the deck file decides what an article is about, which is then that game's rule."""
    if article == "deck":
        return "standard-cards" not in conditions
    return f"stated-{_DECIDING_RULES.get(article)}" in conditions


def role_conditions(deck: Deck, role: Role) -> set[str]:
    """What a role's effect does."""
    effect = deck.roles[role].effect
    holds = {
        "standard-role": is_standard_role(deck, role),
        "zoned": effect.needs_zone,
        "zoneless": not effect.needs_zone,
        "manual": effect.is_manual,
        "needs-room": effect.needs_room,
        "then-draw": effect.then_draw,
        "no-draw": not effect.then_draw,
        "give-back": effect.give_back,
        "among-two": effect.among == 2,
    }
    return {f"take-{effect.take}", f"to-{effect.to}"} | _true(holds)


def zone_conditions(deck: Deck, zone: Zone) -> set[str]:
    """Whether a zone includes its own player."""
    has_you = [0 in seats for seats in deck.zones[zone].seats.values()]
    return _true({"always-you": all(has_you), "never-you": not any(has_you)})


def is_standard_role(deck: Deck, role: Role) -> bool:
    """Whether the standard deck has this role, with the same effect."""
    standard = original_deck().roles
    return role in standard and deck.roles[role].effect == standard[role].effect


def is_standard_zone(deck: Deck, zone: Zone) -> bool:
    """Whether the standard deck has this zone, with the same seats."""
    standard = original_deck().zones
    return zone in standard and deck.zones[zone].seats == standard[zone].seats


def _true(holds: dict[str, bool]) -> set[str]:
    return {condition for condition, is_true in holds.items() if is_true}
