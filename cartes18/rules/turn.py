"""The course of a turn: which moves are legal, and what each one does."""

from collections.abc import Iterable
from functools import cache

from cartes18.rules.events import Event, Events, Outcome, cached_event
from cartes18.rules.moves import DRAW, PASS, Effect, Laid, Move, Side, cached_move
from cartes18.rules.roles import ROLE_RULES, UNSEEN, ZONELESS_ROLES
from cartes18.rules.table import DISTRICT_LIMIT, FaceDown, Table

_effect = cache(Effect)  # Made once, like `cached_move`.


def legal_moves(
    table: Table, hand: Iterable[int], drawn: Iterable[int | None] = UNSEEN
) -> list[Move]:
    """The moves open to the player, who holds some of `hand` and may draw some of `drawn`."""
    if table.winner is not None:
        return []
    if table.pending:
        return _effect_moves(table, drawn)
    district, cards = table.districts[table.turn], table.setup.cards
    moves = [DRAW] if table.can_draw() else []
    if table.hands[table.turn] and len(district) < DISTRICT_LIMIT:
        for card in hand:
            moves += cards[card].plays
    for laid in district:
        moves.append(cards[laid.card].discard)
    return moves or [PASS]


def apply(table: Table, move: Move, face_down: FaceDown) -> Events:
    """Change the table by a legal move of the player whose turn it is; report what happened."""
    if move.effect:
        return _go_on(table, _settle(table, move, move.effect, face_down))
    if move.card is None:
        if move.verb == "forget":
            return _go_on(table, _drop_effects(table, "forgotten"))
        events = table.draw(face_down) if move.verb == "draw" else (cached_event("passed"),)
    elif move.verb == "play":
        return _lay(table, move.card, move.side, face_down)
    else:
        events = table.throw_away(move.card)
    table.turn = table.seat_after(table.turn)  # Only laying a card sets off effects, or wins.
    return events


def leave(table: Table, seat: int, hand: tuple[int, ...], face_down: FaceDown) -> Events:
    """A player leaves the table, in or out of turn, and shows their hand."""
    for card in hand:
        face_down.reveal(seat, card)
    table.discard += (*(laid.card for laid in table.districts[seat]), *hand)
    table.districts[seat], table.hands[seat] = (), 0
    table.gone = tuple(sorted((*table.gone, seat)))
    events = (Event("left", None, (seat,)),)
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
        for effect in table.pending:
            if ROLE_RULES[effect.role].can_apply(table, effect):
                return events
        events += _drop_effects(table, "lost")
    if table.winning_colour(table.turn):
        table.winner = table.turn
        return (*events, Event("won"))
    table.turn = table.seat_after(table.turn)
    return events


def can_apply(table: Table, effect: Effect) -> bool:
    return ROLE_RULES[effect.role].can_apply(table, effect)


def effects_of(table: Table, new: Laid) -> tuple[Effect, ...]:
    """The effects that a card sets off if the player lays it now."""
    cards, couples = table.setup.cards, table.setup.rules.couples
    card, side = cards[new.card], new.side
    zoneless = card.role in ZONELESS_ROLES
    acts = not zoneless and (side == "role" or couples in {"backward", "crossed"})
    is_acted_on = side == "zone" or couples in {"forward", "crossed"}
    effects: tuple[Effect, ...] = (_effect(card.role),) if zoneless and side != "zone" else ()
    for old in table.districts[table.turn]:
        if acts and old.side != "role":
            effects += (_effect(card.role, cards[old.card].zone),)
        if is_acted_on and old.side != "zone" and cards[old.card].role not in ZONELESS_ROLES:
            effects += (_effect(cards[old.card].role, card.zone),)
    return effects


def _effect_moves(table: Table, drawn: Iterable[int | None]) -> list[Move]:
    moves = []
    for effect in dict.fromkeys(table.pending) if len(table.pending) > 1 else table.pending:
        ways = ROLE_RULES[effect.role].moves(table, effect, drawn)
        moves += ways
        if table.setup.rules.effects == "optional" or not (ways or can_apply(table, effect)):
            moves.append(cached_move("skip", effect=effect))
    return moves


def _settle(table: Table, move: Move, effect: Effect, face_down: FaceDown) -> Events:
    index = table.pending.index(effect)
    table.pending = table.pending[:index] + table.pending[index + 1 :]
    if move.verb == "skip":
        return (Event("skipped", effect=effect),)
    choice = table.setup.players.index(move.target) if move.target else move.card
    return ROLE_RULES[effect.role].apply(table, effect, choice, face_down)


def _lay(table: Table, card: int, side: Side | None, face_down: FaceDown) -> Events:
    seat, ready = table.turn, table.setup.cards[card]
    laid = ready.laid[side]
    table.pending = effects_of(table, laid)
    table.hands[seat] -= 1
    face_down.reveal(seat, card)
    table.districts[seat] += (laid,)
    if table.pending and table.setup.rules.win == "at_once" and table.winning_colour(seat):
        return _go_on(table, ready.laid_events + _drop_effects(table, "cut-short"))
    return _go_on(table, ready.laid_events)


def _drop_effects(table: Table, why: Outcome) -> Events:
    effects, table.pending = table.pending, ()
    return tuple([cached_event(why, None, (), effect) for effect in effects])
