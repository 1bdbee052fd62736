"""Is this allowed? The engine tries each step, and names the rule that refuses it."""

from collections.abc import Hashable, Sequence

from cartes18.deck.model import ZONES, Card, Deck, Role
from cartes18.referee.case import Case, Description, Heap, Player
from cartes18.referee.judging.attempt import Attempt
from cartes18.referee.judging.effects import places_used
from cartes18.referee.judging.laying import end_in_play
from cartes18.referee.judging.tables import Tables
from cartes18.referee.judging.unknowns import Outcome, Unknown, World
from cartes18.referee.verdict import UnsureError
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Laid, Side
from cartes18.rules.roles import ROLE_RULES
from cartes18.rules.table import DISTRICT_LIMIT
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "allowed")

_STOCKS = {"draw": ("pile", "discard"), "pass": ("pile", "discard")}


def judge_allowed(case: Case, deck: Deck, rules: HouseRules, is_real: bool = False) -> Outcome:
    """At a table that `is_real`, a refusal is in the engine's own words."""
    roles = _roles_at_work(case, deck)
    case = case if is_real else _with_cards_named(case, deck, roles)
    if roles and case.laid is None and case.waiting is None and case.player.district.is_unknown:
        # The card that set the effect off is there.
        case = case.with_player(0, case.player._replace(district=Heap((), range(1, 2))))
    tables = Tables(case, deck, rules)
    _vary(tables, roles)
    return tables.decide(lambda world: _try(tables, world, is_real))


def _roles_at_work(case: Case, deck: Deck) -> list[Role]:
    step = next(
        (step for step in case.steps if step.verb in ("use", "skip") and not step.is_done), None
    )
    if step is None:
        return []
    if step.role or case.waiting:
        return [step.role] if step.role else [effect.role for effect in case.waiting or ()]
    cards = [*case.player.district.cards, case.laid] if case.laid else [Description()]
    roles = {
        deck.by_number[number].role
        for card in cards
        if card.side != "zone"
        for number in card.numbers(deck)
    }
    return [
        role
        for role in deck.roles
        if role in roles and (ROLE_RULES[role].needs_zone or not step.zone)
    ]


def _with_cards_named(case: Case, deck: Deck, roles: Sequence[Role]) -> Case:
    """A card that a step names lies where the step looks for it, unless it was put elsewhere."""
    for at, step in enumerate(case.steps):
        heaps = [
            case.discard,
            *(heap for each in case.players for heap in (each.hand, each.district)),
        ]
        numbers = set(step.card.numbers(deck))
        is_placed = any(numbers & set(card.numbers(deck)) for heap in heaps for card in heap.cards)
        is_own = step.verb == "discard" and step.source == "district" and not step.target
        if step.verb not in ("use", "discard") or is_placed or (step.card.is_blank and not is_own):
            continue
        places = [place for role in roles for place in places_used(role)]
        source = step.source or next(iter(places), "district")
        if source in ("hand", "pile") and step.verb == "use" and source in places:
            raise UnsureError(say("hidden-card"))
        if source == "discard":
            if case.discard.cards:
                raise UnsureError(say("not-in-discard"))
            case = case._replace(discard=_holding(case.discard, step.card))
        elif source == "district":
            if (target := 0 if step.verb == "discard" and not step.target else step.target) is None:
                target = len(case.players)
                steps = (*case.steps[:at], step._replace(target=target), *case.steps[at + 1 :])
                case = case._replace(players=(*case.players, Player()), steps=steps)
            owner = case.players[target]
            case = case.with_player(
                target, owner._replace(district=_holding(owner.district, step.card))
            )
    return case


def _holding(heap: Heap, card: Description) -> Heap:
    if len(heap.cards) >= heap.sizes[-1]:
        return heap
    least = max(heap.sizes[0], len(heap.cards) + 1)
    return Heap((*heap.cards, card), range(least, heap.sizes[-1] + 1))


def _vary(tables: Tables, roles: Sequence[Role]) -> None:
    case, deck = tables.case, tables.deck
    verbs = {step.verb for step in case.steps if not step.is_done}
    sets_off = bool(roles) and case.laid is not None
    if roles or any(step.target for step in case.steps) or case.turn:
        tables.vary_seats()
    if roles and not sets_off and case.waiting is None:
        step = next(
            step for step in case.steps if step.verb in ("use", "skip") and not step.is_done
        )
        is_aimed = any(ROLE_RULES[role].needs_zone for role in roles)
        zones = [step.zone] if step.zone or not is_aimed else ZONES[::-1]
        tables.vary(
            "zone",
            zones,
            Unknown(
                say("which-zone"),
                lambda ids: say("if-zone", zones=[deck.zones[id_].name for id_ in ids]),
            ),
        )
        tables.vary("role", roles, Unknown(say("which-role")))

    def trait(card: Card, side: Side | None) -> Hashable:
        is_third = len(case.player.district.cards) == DISTRICT_LIMIT
        return end_in_play(card, side) if sets_off else card.colour if is_third else None

    places = {place for role in roles for place in places_used(role)}
    is_counted = verbs & {"play", "discard", "pass"}
    needs_partner = sets_off and any(ROLE_RULES[role].needs_zone for role in roles)
    tables.vary_cards(
        trait, sets_off, int(needs_partner) if roles else DISTRICT_LIMIT * bool(is_counted)
    )
    # Whoever lays a card holds it, and whoever has just laid one has room for another.
    holds_one = "play" in verbs
    is_after_laying = bool(roles) and not holds_one and case.player.hand.is_unknown
    sizes = [1, 2, 3, 0][: 3 if holds_one else 4]
    tables.vary_size("hand", 0, (1, 0) if is_after_laying else sizes)
    for place in sorted(places.union(*(_STOCKS.get(verb, ()) for verb in verbs))):
        tables.vary_stock(place)


def _try(tables: Tables, world: World, is_real: bool) -> Outcome | None:
    if (built := tables.build(world)) is None:
        return None
    table, laid, spare = built
    case = tables.case
    if laid and case.laid and not case.laid.side and laid.side and len(case.steps) > 1:
        # The end is the player's to choose.
        ends = [
            Attempt(tables, world, table.copy(), Laid(laid.card, side), spare, is_real).outcome()
            for side in ("role", "zone")
        ]
        return next((each for each in ends if each and each.yes), ends[0])
    return Attempt(tables, world, table, laid, spare, is_real).outcome()
