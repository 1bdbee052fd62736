"""Which cards are meant, and whom their zone reaches."""

from collections.abc import Sequence

from cartes18.deck.model import WILD, Deck, Zone
from cartes18.referee.case import Case, Description
from cartes18.referee.judging.tables import Tables
from cartes18.referee.judging.unknowns import Capitalised, Outcome, Unknown, World
from cartes18.referee.judging.wording import name_player, traits
from cartes18.rules.house import HouseRules
from cartes18.rules.players import find_seat
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "cards")

_MOST_DETAILED = 6


def missing_card(case: Case, deck: Deck) -> Outcome | None:
    """The answer to a case that names a card which the deck does not have."""
    heaps = [
        case.pile,
        case.discard,
        *(heap for each in case.players for heap in (each.hand, each.district)),
    ]
    cards = [
        *case.cards,
        *(step.card for step in case.steps),
        *(card for heap in heaps for card in heap.cards),
    ]
    missing = [card for card in cards if not card.numbers(deck)]
    is_list = (
        case.question == "card"
        and len(missing) < len(case.cards)
        and not any(card.number is not None for card in missing)
    )
    if not missing or is_list:
        return None
    card, numbers = missing[0], deck.by_number
    if card.number is None:
        return Outcome(say("none-fits", traits=traits(card, deck)), rules=["deck"])
    if card.number in numbers:
        return Outcome(
            say("misdescribed", card=_in_full(card.number, deck), traits=traits(card, deck)),
            rules=["deck"],
        )
    return Outcome(
        say("no-number", number=card.number, low=min(numbers), high=max(numbers)), rules=["deck"]
    )


def judge_cards(case: Case, deck: Deck, rules: HouseRules) -> Outcome:
    excluded = {number for card in case.excluded for number in card.numbers(deck)}
    numbers = sorted({number for card in case.cards for number in card.numbers(deck)} - excluded)
    cards = [deck.by_number[number] for number in numbers]
    if len(cards) == 1:
        text = say("one-card", number=numbers[0], traits=_all_traits(numbers[0], deck))
        ids = [cards[0].role, f"zone-{cards[0].zone}", *[WILD] * (cards[0].colour == WILD)]
    else:
        listed = (
            [_in_full(number, deck) for number in numbers]
            if len(cards) <= _MOST_DETAILED
            else numbers
        )
        text = say("several-cards", count=len(cards), cards=listed) if cards else say("no-card")
        ids = ["deck"]
    if case.is_one_card and len(cards) > 1:
        return Outcome(Joined([say("not-one-card"), text]), rules=ids)
    if case.claim is None:
        return Outcome(text, rules=ids, cards=tuple(numbers))
    yes = all(map(case.claim.fits, cards))
    return Outcome(
        Joined([say("yes" if yes else "no"), text]), None, ids, yes, cards=tuple(numbers)
    )


def _all_traits(number: int, deck: Deck) -> list[Text]:
    card = deck.by_number[number]
    return traits(Description(None, card.colour, card.role, card.zone), deck)


def _in_full(number: int, deck: Deck) -> Text:
    return say("in-full", number=number, traits=_all_traits(number, deck))


def judge_reach(case: Case, deck: Deck, rules: HouseRules) -> Outcome:
    zones = [deck.by_number[number].zone for number in case.cards[0].numbers(deck)]
    return reach(case, list(dict.fromkeys(zones)), deck, rules)


def reach(case: Case, zones: Sequence[Zone], deck: Deck, rules: HouseRules) -> Outcome:
    """The seats of a zone, which is one of these."""
    target = next((step.target for step in case.steps if case.question == "reach"), None)
    is_seated = all(each.name and each.seat and not each.seat.origin for each in case.players[1:])
    if target is None and (case.order or case.player.seat or not is_seated):
        case = case._replace(players=(case.player._replace(seat=None),))
    tables = Tables(case._replace(steps=()), deck, rules)
    tables.vary_seats()
    tables.vary(
        "zone",
        zones,
        Unknown(
            say("which-zone"),
            lambda ids: say("if-zone", zones=[deck.zones[id_].name for id_ in ids]),
        ),
    )
    start = find_seat(case.player.name or "", case.order)

    def judge(world: World) -> Outcome:
        zone, count = world["zone"], world["count"]
        seats = deck.seats(zone, count)
        names = _names(case, seats, [tables.seat(world, at) for at in range(len(case.players))])
        whom = say("names", names=names) if names else _whom(seats, count)
        text: Text = say("reaches", whom=Capitalised(whom), zone=deck.zones[zone].name, count=count)
        if len(case.counts) > 1:
            text = say("always-reaches", whom=Capitalised(whom), zone=deck.zones[zone].name)
        if case.order and start is None:
            text = Joined([text, say("say-who-plays")])
        if target is None:
            return Outcome(
                text, _brief(whom, seats, names), [f"zone-{zone}"], seats=seats, players=names
            )
        yes = tables.seat(world, target) in seats
        opening = say("is-in" if yes else "is-out", name=name_player(case, target))
        return Outcome(
            Joined([opening, text]),
            say("brief-yes" if yes else "brief-no"),
            [f"zone-{zone}"],
            yes,
            seats=seats,
            players=names,
        )

    return tables.decide(judge)


def _names(case: Case, seats: Sequence[int], seated: list[int]) -> tuple[str, ...] | None:
    """From the order of play, or else from where the people of the case are `seated`."""
    if (start := find_seat(case.player.name or "", case.order)) is not None:
        return tuple(case.order[(start + seat) % len(case.order)] for seat in seats)
    names = {seat: each.name for seat, each in zip(seated, case.players, strict=True) if each.name}
    is_known = len(case.players) > 1 and names.keys() >= set(seats)
    return tuple(names[seat] for seat in seats) if is_known else None


def _whom(seats: Sequence[int], count: int) -> Text:
    """Seats as people see them: "the left neighbour and the player opposite (seats 1 and 2)"."""
    if not seats:
        return say("nobody")
    if len(seats) == count:
        return say("whole-table")
    return say("seats", people=[_neighbour(seat, count) for seat in seats], seats=seats)


def _neighbour(seat: int, count: int) -> Text:
    if seat == 0:
        return say("oneself")
    if 2 * seat == count:
        return say("opposite")
    side = "left" if 2 * seat < count else "right"
    return say(f"next-{side}" if seat in (1, count - 1) else f"second-{side}")


def _brief(whom: Text, seats: Sequence[int], names: Sequence[str] | None) -> Text:
    return whom if names or not seats else say("seat-numbers", seats=seats)
