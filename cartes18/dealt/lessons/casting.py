"""Finding in a deck the cards that a lesson needs, and laying them out. See lessons.yaml."""

from collections.abc import Iterator, Mapping
from typing import Any

from cartes18.dealt.chance import StableChance
from cartes18.dealt.lessons.lesson import LEARNER
from cartes18.dealt.prepared import PreparedTable
from cartes18.deck.effects import RoleEffect
from cartes18.deck.model import WILD, Card
from cartes18.rules.moves import Laid, Side
from cartes18.rules.table import Setup

Cast = dict[str, Card]  # By the name that the lesson gives each.

_TRIES = 30


def casts(needs: Mapping[str, Any], setup: Setup) -> Iterator[Cast]:
    """Some ways to meet the needs, always the same. The first has the usual cards that fit."""
    numbers, chance = list(setup.deck.by_number), StableChance(0)
    usual = {name: int(need.get("usual", 0)) for name, need in needs.items()}
    for _ in range(_TRIES):
        cast: Cast = {}
        for name, need in needs.items():
            cards = (setup.deck.by_number[number] for number in numbers)
            fitting = [c for c in cards if c not in cast.values() and _fits(c, need, cast, setup)]
            if not fitting:
                break
            cast[name] = min(fitting, key=lambda c: (c.number != usual.get(name), c.colour == WILD))
        else:
            yield cast
        chance.shuffle(numbers)
        usual = {}


def lay_out(fields: Any, cast: Cast, setup: Setup) -> PreparedTable:
    """A player whose hand is not given is dealt some of the cards that the lesson does not use."""

    def numbers(names: list[str]) -> list[int]:
        return [cast[name].number for name in names]

    def laid(words: str) -> Laid:
        name, _, end = words.partition(" as ")
        side: Side = "role" if end == "role" else "zone"
        return Laid(cast[name].number, side if setup.rules.cards_have_ends else None)

    def deal(count: int) -> list[int]:
        dealt, spare[:] = spare[:count], spare[count:]
        return dealt

    spare = [card.number for card in setup.deck.cards if card not in cast.values()]
    given, shown = fields["hands"], fields.get("districts", {})
    districts = [[laid(words) for words in shown.get(name, ())] for name in setup.players]
    hands = [numbers(given.get(name, ())) for name in setup.players]
    if "couple" in fields:
        first, second = _in_order(fields["couple"], cast, setup)
        districts[LEARNER].append(laid(f"{first} as {first}"))
        hands[LEARNER].append(cast[second].number)
    if "full_hand" in fields:
        hands[LEARNER] += deal(setup.rules.hand - len(hands[LEARNER]))
    for name, hand in zip(setup.players, hands, strict=True):
        hand += [] if name in given else deal(setup.rules.deal)
    hands[LEARNER].sort()  # Or the right card would always be the last.
    discard, top = (tuple(numbers(fields.get(key, ()))) for key in ("discard", "top"))
    return PreparedTable(tuple(map(tuple, districts)), tuple(map(tuple, hands)), discard, top)


def _in_order(couple: list[str], cast: Cast, setup: Setup) -> list[str]:
    """Which of "role" and "zone" must be down first."""
    if setup.rules.couples == "backward" or not _effect(cast["role"], setup).needs_zone:
        return ["zone", "role"]
    return ["role", "zone"] if setup.rules.couples == "forward" else couple


def _fits(card: Card, need: Any, cast: Cast, setup: Setup) -> bool:
    effect = _effect(card, setup)
    reached = {setup.players[seat] for seat in setup.deck.seats(card.zone, len(setup.players))}
    same, other = (cast.get(need.get(key)) for key in ("same", "other"))
    return (
        card.role == need.get("role", card.role)
        and ("does" not in need or _does(effect, need["does"]))
        and ("needs_zone" not in need or (effect.needs_zone and not effect.is_manual))
        and ("wild" not in need or card.colour == WILD)
        and reached.issuperset(need.get("reaches", ()))
        and reached.isdisjoint(need.get("misses", ()))
        and (not same or card.colour in (same.colour, WILD))
        and (not other or len({card.colour, other.colour, WILD}) == 3)
    )


def _does(effect: RoleEffect, wanted: Any) -> bool:
    """The whole effect must be the same, unless only its source is given."""
    if "to" not in wanted:
        return bool(effect.take == wanted["take"])
    options = "then" in wanted, "give_back" in wanted, int(wanted.get("among", 1))
    return effect == RoleEffect(wanted["take"], wanted["to"], *options)


def _effect(card: Card, setup: Setup) -> RoleEffect:
    return setup.deck.roles[card.role].effect
