"""The course of a turn: which moves are legal, and what each one does."""

from collections.abc import Iterable
from functools import cache, partial

from cartes18.rules.events import Event, Events, Outcome, cached_event
from cartes18.rules.moves import DRAW, PASS, SIDES, Effect, Laid, Move
from cartes18.rules.roles import ROLE_RULES, UNSEEN, ZONELESS_ROLES
from cartes18.rules.table import DISTRICT_LIMIT, FaceDown, Table

_laid = cache(Laid)
_discard_move = cache(partial(Move, "discard"))


def legal_moves(
    table: Table, hand: Iterable[int], drawn: Iterable[int | None] = UNSEEN
) -> list[Move]:
    """The moves open to the player, who holds some of `hand` and may draw some of `drawn`."""
    if table.winner is not None:
        return []
    if table.pending:
        return _effect_moves(table, drawn)
    district = table.districts[table.turn]
    moves = [DRAW] if table.can_draw else []
    if table.hands[table.turn] and len(district) < DISTRICT_LIMIT:
        ends = table.setup.rules.cards_have_ends
        for card in hand:
            moves += _play_moves(card, ends)
    for laid in district:
        moves.append(_discard_move(laid.card))
    return moves or [PASS]


def apply(table: Table, move: Move, face_down: FaceDown) -> Events:
    """Change the table by a legal move of the player whose turn it is; report what happened."""
    if move.effect:
        events = _settle(table, move, move.effect, face_down)
    elif move.verb == "forget":
        events = _drop_effects(table, "forgotten")
    elif move.card is None:
        events = table.draw(face_down) if move.verb == "draw" else (Event("passed"),)
    elif move.verb == "play":
        events = _lay(table, _laid(move.card, move.side), face_down)
    else:
        events = table.throw_away(move.card)
    return _go_on(table, events)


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


def _go_on(table: Table, events: Events) -> Events:
    """End the turn, unless a waiting effect can still be applied."""
    if table.pending:
        for effect in table.pending:
            if can_apply(table, effect):
                return events
        events += _drop_effects(table, "lost")
    if table.winning_colour(table.turn):
        table.winner = table.turn
        return (*events, Event("won"))
    table.turn = table.next_seat
    return events


def can_apply(table: Table, effect: Effect) -> bool:
    return bool(ROLE_RULES[effect.role].moves(table, effect))


def effects_of(table: Table, new: Laid) -> tuple[Effect, ...]:
    """The effects that a card sets off if the player lays it now."""
    cards = table.setup.deck.by_number
    card = cards[new.card]
    couples = table.setup.rules.couples
    acts = new.side == "role" or couples in ("backward", "crossed")
    is_acted_on = new.side == "zone" or couples in ("forward", "crossed")
    zoneless = card.role in ZONELESS_ROLES
    effects = [Effect(card.role)] if zoneless and new.side != "zone" else []
    for number, side in table.districts[table.turn]:
        other = cards[number]
        if acts and side != "role" and not zoneless:
            effects.append(Effect(card.role, other.zone))
        if is_acted_on and side != "zone" and other.role not in ZONELESS_ROLES:
            effects.append(Effect(other.role, card.zone))
    return tuple(effects)


def _effect_moves(table: Table, drawn: Iterable[int | None]) -> list[Move]:
    moves = []
    for effect in dict.fromkeys(table.pending):
        ways = ROLE_RULES[effect.role].moves(table, effect, drawn)
        moves += ways
        if table.setup.rules.effects == "optional" or not (ways or can_apply(table, effect)):
            moves.append(Move("skip", effect=effect))
    return moves


def _settle(table: Table, move: Move, effect: Effect, face_down: FaceDown) -> Events:
    index = table.pending.index(effect)
    table.pending = table.pending[:index] + table.pending[index + 1 :]
    if move.verb == "skip":
        return (Event("skipped", effect=effect),)
    choice = table.setup.players.index(move.target) if move.target else move.card
    return ROLE_RULES[effect.role].apply(table, effect, choice, face_down)


def _lay(table: Table, laid: Laid, face_down: FaceDown) -> Events:
    table.pending = effects_of(table, laid)
    table.hands[table.turn] -= 1
    face_down.reveal(table.turn, laid.card)
    table.districts[table.turn] += (laid,)
    events = (cached_event("laid", laid.card),)
    if table.pending and table.setup.rules.win == "at_once" and table.winning_colour(table.turn):
        return events + _drop_effects(table, "cut-short")
    return events


def _drop_effects(table: Table, why: Outcome) -> Events:
    effects, table.pending = table.pending, ()
    return tuple([cached_event(why, effect=effect) for effect in effects])


@cache
def _play_moves(card: int, ends: bool) -> tuple[Move, ...]:
    return tuple(Move("play", card, side) for side in SIDES) if ends else (Move("play", card),)
