"""Filling a case from a game in progress, and the questions that only such a game can answer."""

from cartes18.errors import IllegalMoveError
from cartes18.game.location import check_location
from cartes18.game.moment import Moment, Played
from cartes18.referee.case import Case, Description, Heap, Player, Step
from cartes18.referee.judging.allowed import judge_allowed
from cartes18.referee.judging.laying import can_win, rules_of, why_no_effect
from cartes18.referee.judging.tables import seats_at
from cartes18.referee.judging.unknowns import Outcome
from cartes18.referee.judging.wording import name_cards
from cartes18.referee.verdict import UnsureError
from cartes18.rules import turn
from cartes18.rules.moves import SIDES, Laid, Move
from cartes18.rules.players import find_seat, unknown_player
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import PILE, Table
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "real_table")

_MOST_WAYS = 6


def with_table(case: Case, moment: Moment) -> Case:
    """The case, with the game's own cards and seats wherever the question says nothing."""
    table = moment.table
    order = tuple(table.names(table.seated))
    seats = _seats(case, table)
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


def _seats(case: Case, table: Table) -> list[int]:
    """Where the people of the case sit. "I" am the player to move."""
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
            seats[at] = table.turn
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
    ]
    return [
        card
        for card in cards
        if judge_allowed(
            case._replace(steps=(Step("play", card), *case.steps)), setup.deck, setup.rules, True
        ).yes
    ]


def judge_game(case: Case, moment: Moment) -> Outcome:
    answers = {
        "last": _last_move,
        "threats": _threats,
        "turn": _turn,
        "options": _options,
        "where": _where,
    }
    return answers[case.question](case, moment)


def _last_move(case: Case, moment: Moment) -> Outcome:
    table, entry, deck = moment.table, moment.entry, moment.table.setup.deck
    if lost := moment.effects("lost"):
        sentences = [
            say("was-lost", effect=effect_name(deck, each), reason=moment.why_lost(each))
            for each in dict.fromkeys(lost)
        ]
        return Outcome(Joined(sentences), rules=["no-target", lost[0].role])
    if moment.effects("cut-short"):
        return Outcome(say("cut-short", name=table.player), rules=["win-timing"])
    if table.pending:
        names = [effect_name(deck, effect) for effect in table.pending]
        return Outcome(
            say("still-waiting", name=table.player, effects=names), rules=rules_of(table.pending)
        )
    if not isinstance(entry, Played):
        return Outcome(say("no-move-yet"), rules=["couple"])
    name, move = table.setup.players[entry.seat], entry.move
    if move.verb == "play" and move.card is not None:
        before = table.copy()
        before.turn = entry.seat
        before.lift(move.card)
        reason = why_no_effect(before, Laid(move.card, move.side))
        card = name_cards(Description(move.card, side=move.side), deck)
        return Outcome(
            say("set-off-nothing", name=name, card=card, reason=reason),
            rules=["couple", "sides"],
            effects=(),
        )
    if move.effect:
        return Outcome(
            say(f"last-{move.verb}", name=name, effect=effect_name(deck, move.effect)),
            rules=[move.effect.role],
        )
    return Outcome(say("no-card-laid", name=name), rules=["couple"])


def _threats(case: Case, moment: Moment) -> Outcome:
    table = moment.table
    if table.winner is not None:
        return Outcome(say("has-won", name=table.player), rules=["win"], players=(table.player,))
    circle = table.seated
    start = circle.index(table.turn)
    threats = {
        seat: cards
        for seat in circle[start:] + circle[:start]
        if (cards := _winning_cards(moment, seat))
    }
    if not threats:
        return Outcome(say("no-threat"), rules=["win"], players=())
    names = table.names(threats)
    details = [
        say("threat", name=name, cards=cards)
        for name, cards in zip(names, threats.values(), strict=True)
    ]
    return Outcome(
        say("threats", names=names, details=Joined(details)),
        rules=["win", "wild"],
        players=tuple(names),
    )


def _winning_cards(moment: Moment, seat: int) -> list[int]:
    table = moment.table.copy()
    table.turn, table.pending = seat, ()
    plays = [
        move
        for move in turn.legal_moves(table, moment.knowledge.candidates(seat))
        if move.verb == "play"
    ]
    drawn = moment.knowledge.candidates(PILE)[:1] or [*table.discard[:1]]
    return sorted(
        {move.card for move in plays if move.card is not None and can_win(table, move, drawn)}
    )


def _turn(case: Case, moment: Moment) -> Outcome:
    table = moment.table
    key = "to-play" if table.winner is None else "has-won"
    return Outcome(say(key, name=table.player), rules=["turn"], players=(table.player,))


def _options(case: Case, moment: Moment) -> Outcome:
    table = moment.table
    if table.winner is not None or table.pending:
        return _turn(case, moment) if table.winner is not None else _last_move(case, moment)
    verbs = list(dict.fromkeys(move.verb for move in moment.legal_moves()))
    return Outcome(
        say("options", name=table.player, verbs=[say(f"verb-{verb}") for verb in verbs]),
        rules=["turn", *verbs],
    )


def _where(case: Case, moment: Moment) -> Outcome:
    table = moment.table
    numbers = [number for card in case.cards for number in card.numbers(table.setup.deck)]
    if not 0 < len(numbers) <= _MOST_WAYS:
        raise UnsureError(say("which-card"))
    return Outcome(
        Joined([_place(moment, card) for card in numbers]),
        rules=["visibility", "card-location"],
        cards=tuple(sorted(numbers)),
    )


def _place(moment: Moment, card: int) -> Text:
    table = moment.table
    if (owner := table.owner(card)) is not None:
        return say("in-district", card=card, name=table.setup.players[owner])
    if card in table.discard:
        return say("in-discard", card=card)
    names = table.names(seat for seat in table.seated if moment.knowledge.could_hold(seat, card))
    places = [say("in-hands", names=names)] if names else []
    places += [say("in-pile")] if moment.knowledge.could_hold(PILE, card) else []
    return say("face-down", card=card, places=places)
