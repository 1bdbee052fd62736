"""Filling a case from a game in progress, and judging a move in that game."""

from cartes18.errors import IllegalMoveError
from cartes18.game.location import check_location
from cartes18.game.moment import Moment
from cartes18.referee.case import Case, Description, Heap, Player, Step
from cartes18.referee.judging.allowed import judge_allowed
from cartes18.referee.judging.seating import seats_at
from cartes18.referee.judging.unknowns import Outcome
from cartes18.referee.judging.wording import name_cards
from cartes18.referee.verdict import UnsureError
from cartes18.rules.moves import SIDES, Move
from cartes18.rules.players import find_seat, unknown_player
from cartes18.rules.table import Table
from cartes18.text.phrases import Catalogue, Joined

say = Catalogue(__file__, "real_table")

_MOST_WAYS = 6


def with_table(case: Case, moment: Moment) -> Case:
    """The case, with the game's own cards and seats wherever the question says nothing."""
    table = moment.table
    order = tuple(table.names(table.seated))
    seats = seats_of(case, table)
    seats += [seat for seat in table.seated if seat not in seats]
    given = [*case.players, *[Player()] * (len(seats) - len(case.players))]
    moved = {card.number for player in case.players for card in player.district.cards}
    players = tuple(
        _player(each, table, seat, moved) for each, seat in zip(given, seats, strict=True)
    )
    case = case._replace(players=players, counts=(len(order),), order=order)
    if case.pile.is_unknown:
        case = case._replace(pile=Heap((), range(table.pile, table.pile + 1)))
    if case.discard.is_unknown:
        case = case._replace(discard=Heap.exactly(tuple(map(Description, table.discard))))
    is_supposed = (any(step.zone for step in case.steps) and not table.pending) or not given[
        0
    ].district.is_unknown
    if case.question == "allowed" and not is_supposed:
        waiting = table.pending if seats[0] == table.turn else ()
        case = case._replace(turn=seats.index(table.turn), waiting=waiting)
    return case


def seats_of(case: Case, table: Table) -> list[int]:
    """Where the people of the case sit. "I" am the player to move.

    The zone of a card in play is its owner's.
    """
    numbers = [number for card in case.cards for number in card.numbers(table.setup.deck)]
    owner = table.owner(numbers[0]) if case.question == "reach" and len(numbers) == 1 else None
    circle, names = table.seated, table.setup.players
    seats: dict[int, int] = {}
    for at, player in sorted(enumerate(case.players), key=lambda pair: pair[1].seat is not None):
        if player.name:
            if (seat := find_seat(player.name, names)) not in circle:
                raise UnsureError(
                    say("stranger", cause=unknown_player(player.name, table.names(circle)))
                )
            seats[at] = seat
        elif player.seat and player.seat.origin in seats:
            start = circle.index(seats[player.seat.origin])
            offsets = set(seats_at(player.seat, len(circle)))
            seats |= (
                {at: circle[(start + offsets.pop()) % len(circle)]} if len(offsets) == 1 else {}
            )
        elif player.is_speaker or not at:
            seats[at] = table.turn if at or owner is None else owner
    if len(set(seats.values())) < len(case.players):
        raise UnsureError(say("name-them"))
    return [seats[at] for at in range(len(case.players))]


def _player(player: Player, table: Table, seat: int, moved: set[int | None]) -> Player:
    hand, district = player.hand, player.district
    if len(hand.sizes) > 1 and table.hands[seat] in hand.sizes:
        hand = hand._replace(sizes=range(table.hands[seat], table.hands[seat] + 1))
    if len(district.sizes) > 1 or (
        not district.cards and district.sizes[0] == len(table.districts[seat])
    ):
        laid = [
            each
            for each in table.districts[seat]
            if each.card not in moved or Description(each.card) in district.cards
        ]
        district = Heap.exactly(tuple(Description(card, side=side) for card, side in laid))
    else:
        ends = dict(table.districts[seat])
        cards = (
            card._replace(
                side=card.side or ends.get(next(iter(card.numbers(table.setup.deck)), -1))
            )
            for card in district.cards
        )
        district = district._replace(cards=tuple(cards))
    return Player(table.setup.players[seat], False, None, hand, district)


def cannot_hold(case: Case, moment: Moment) -> IllegalMoveError | None:
    """Why the card to lay cannot be in that player's hand, if the game proves it."""
    table = moment.table
    seat = table.setup.players.index(case.player.name or "")
    refusals = []
    for card in case.laid.numbers(table.setup.deck) if case.laid and not case.laid.is_blank else ():
        try:
            check_location(table, moment.knowledge, seat, Move("play", card))
            return None
        except IllegalMoveError as error:
            refusals.append(error)
    return next(iter(refusals), None)


def judge_move(case: Case, moment: Moment) -> Outcome:
    """Is this allowed now; and if it is only too early, would it be?"""
    table, setup = moment.table, moment.table.setup
    if table.winner is not None:
        return Outcome(say("no-game-over", name=table.player), rules=["win"], yes=False)
    outcome = judge_allowed(case, setup.deck, setup.rules, is_real=True)
    if outcome.yes is not False or outcome.rules[0] not in ("turn", "couple") or case.waiting:
        return outcome
    later = case._replace(turn=0)
    if case.steps[0].verb == "use":
        ways = [name_cards(card, setup.deck) for card in _ways(later, moment)]
        hint = (
            say("by-laying", name=case.player.name, cards=ways)
            if 0 < len(ways) <= _MOST_WAYS
            else None
        )
    else:
        hint = (
            say("on-their-turn")
            if case.turn and judge_allowed(later, setup.deck, setup.rules, True).yes
            else None
        )
    return outcome._replace(text=Joined([outcome.text, hint])) if hint else outcome


def _ways(case: Case, moment: Moment) -> list[Description]:
    """The cards that the player may hold and that would set off the effect asked for."""
    setup = moment.table.setup
    seat = setup.players.index(case.player.name or "")
    sides = SIDES if setup.rules.cards_have_ends else (None,)
    cards = [
        Description(card, side=side)
        for card in moment.knowledge.candidates(seat)[:18]
        for side in sides
        if case.steps[0].card.numbers(setup.deck) != [card]  # Nobody lays a card to take it back.
    ]
    return [
        card
        for card in cards
        if judge_allowed(
            case._replace(steps=(Step("play", card), *case.steps)), setup.deck, setup.rules, True
        ).yes
    ]
