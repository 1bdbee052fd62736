"""The course of a turn: which moves are legal, and what each one does."""

from collections.abc import Iterable
from functools import cache

from cartes18.rules.effects import UNSEEN, apply_effect, can_apply, effect_moves
from cartes18.rules.events import Event, Events, TurnEvent
from cartes18.rules.moves import DRAW, PASS, SIDES, Effect, Laid, Move, shared_move
from cartes18.rules.table import DISTRICT_LIMIT, FaceDown, Table


def legal_moves(
    table: Table, hand: Iterable[int], drawn: Iterable[int | None] = UNSEEN
) -> list[Move]:
    """The moves open to the player, who holds some of `hand` and may draw some of `drawn`."""
    if table.winner is not None:
        return []
    if table.pending:
        return _settling_moves(table, drawn)
    district = table.districts[table.turn]
    moves = [DRAW] if table.can_draw() else []
    if table.hands[table.turn] and len(district) < DISTRICT_LIMIT:
        for card in hand:
            moves += _plays(card, table.setup.rules.cards_have_ends)
    for laid in district:
        moves.append(shared_move("discard", laid.card))
    return moves or [PASS]


def apply(table: Table, move: Move, face_down: FaceDown) -> Events:
    """Change the table by a legal move of the player whose turn it is; report what happened."""
    if move.effect:
        return _go_on(table, _settle(table, move, move.effect, face_down))
    if move.verb == "forget":
        return _go_on(table, _drop_effects(table, "forgotten"))
    if move.card is None:
        events = table.draw(face_down) if move.verb == "draw" else (Event("passed"),)
    elif move.verb == "play":
        return _go_on(table, _lay(table, Laid(move.card, move.side), face_down))
    else:
        table.discard += (move.card,)
        events = (Event("discarded", move.card, (table.remove_laid(move.card),)),)
    table.turn = table.next_seat  # Only laying a card sets off effects, or wins.
    return events


def leave(table: Table, seat: int, hand: tuple[int, ...], face_down: FaceDown) -> Events:
    """A player leaves the table, in or out of turn, and shows their hand."""
    for card in hand:
        face_down.reveal(seat, card)
    table.discard += (*(laid.card for laid in table.districts[seat]), *hand)
    table.districts[seat], table.hands[seat] = (), 0
    table.gone = tuple(sorted((*table.gone, seat)))
    events = (Event("left", seats=(seat,)),)
    if seat == table.turn:
        return _go_on(table, events + _drop_effects(table, "forgotten"))
    return _go_on(table, events) if table.pending else events


def declare_win(table: Table, seat: int) -> Events:
    """The players say who won, on a table that was not followed to the end."""
    table.pending = ()
    table.turn = table.winner = seat
    return (Event("won"),)


def _go_on(table: Table, events: Events) -> Events:
    """End the turn, unless a waiting effect can still be applied."""
    if table.pending:
        if any(can_apply(table, effect) for effect in table.pending):
            return events
        events += _drop_effects(table, "lost")
    if table.winning_colour(table.turn):
        table.winner = table.turn
        return (*events, Event("won"))
    table.turn = table.next_seat
    return events


def effects_of(table: Table, new: Laid) -> tuple[Effect, ...]:
    """The effects that a card sets off if the player lays it now."""
    setup, couples = table.setup, table.setup.rules.couples
    card = setup.deck.by_number[new.card]
    needs_zone = setup.effect_of(card.role).needs_zone
    acts = needs_zone and (new.side == "role" or couples in ("backward", "crossed"))
    is_acted_on = new.side == "zone" or couples in ("forward", "crossed")
    effects = [] if needs_zone or new.side == "zone" else [Effect(card.role)]
    for laid in table.districts[table.turn]:
        old = setup.deck.by_number[laid.card]
        if acts and laid.side != "role":
            effects.append(Effect(card.role, old.zone))
        if is_acted_on and laid.side != "zone" and setup.effect_of(old.role).needs_zone:
            effects.append(Effect(old.role, card.zone))
    return tuple(effects)


@cache  # As `shared_move`.
def _plays(card: int, has_ends: bool) -> tuple[Move, ...]:
    return tuple(Move("play", card, side) for side in (SIDES if has_ends else [None]))


def _settling_moves(table: Table, drawn: Iterable[int | None]) -> list[Move]:
    moves = []
    for effect in dict.fromkeys(table.pending):
        ways = effect_moves(table, effect, drawn)
        moves += ways
        # With nothing in `drawn`, an effect that draws has no move, and yet is not blocked.
        if table.setup.rules.effects == "optional" or not (ways or can_apply(table, effect)):
            moves.append(Move("skip", effect=effect))
    return moves


def _settle(table: Table, move: Move, effect: Effect, face_down: FaceDown) -> Events:
    index = table.pending.index(effect)
    table.pending = table.pending[:index] + table.pending[index + 1 :]
    if move.verb == "skip":
        return (Event("skipped", effect=effect),)
    return apply_effect(table, effect, move, face_down)


def _lay(table: Table, laid: Laid, face_down: FaceDown) -> Events:
    seat = table.turn
    table.pending = effects_of(table, laid)
    table.hands[seat] -= 1
    face_down.reveal(seat, laid.card)
    table.districts[seat] += (laid,)
    events = (Event("laid", laid.card),)
    if table.pending and table.setup.rules.win == "at_once" and table.winning_colour(seat):
        return events + _drop_effects(table, "cut-short")
    return events


def _drop_effects(table: Table, why: TurnEvent) -> Events:
    effects, table.pending = table.pending, ()
    return tuple(Event(why, effect=effect) for effect in effects)
