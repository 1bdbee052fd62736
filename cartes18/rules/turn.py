"""The course of a turn: which moves are legal, and what each one does."""

from collections.abc import Iterable
from functools import cache

from cartes18.deck.model import ZONELESS_ROLES
from cartes18.rules.moves import DRAW, PASS, SIDES, Effect, Laid, Move
from cartes18.rules.roles import ROLE_RULES, UNSEEN
from cartes18.rules.table import DISTRICT_LIMIT, FaceDown, Table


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
            moves += _plays(card, ends)
    for laid in district:
        moves.append(_discarding(laid.card))
    return moves or [PASS]


def apply(table: Table, move: Move, face_down: FaceDown) -> None:
    """Change the table by a legal move."""
    table.lost, table.reshuffled = (), False
    if move.effect:
        index = table.pending.index(move.effect)
        table.pending = table.pending[:index] + table.pending[index + 1 :]
        if move.verb == "apply":
            ROLE_RULES[move.effect.role].apply(table, move, face_down)
    elif move.verb == "draw":
        table.draw_to(table.turn, face_down)
    elif move.card is not None:
        if move.verb == "play":
            _lay(table, Laid(move.card, move.side), face_down)
        else:
            table.throw_away(move.card)
    if table.pending and not any(can_apply(table, effect) for effect in table.pending):
        table.lost, table.pending = table.pending, ()
    if not table.pending:
        _end_turn(table)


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
        power = ROLE_RULES[effect.role]
        moves += power.moves(table, effect, drawn)
        if table.setup.rules.effects == "optional" or not can_apply(table, effect):
            moves.append(Move("skip", effect=effect))
    return moves


def _lay(table: Table, laid: Laid, face_down: FaceDown) -> None:
    table.pending = effects_of(table, laid)
    table.hands[table.turn] -= 1
    face_down.reveal(table.turn, laid.card)
    table.districts[table.turn] += (laid,)
    if table.setup.rules.win == "at_once" and table.winning_colour(table.turn):
        table.pending = ()


def _end_turn(table: Table) -> None:
    if table.winning_colour(table.turn):
        table.winner = table.turn
    else:
        table.turn = (table.turn + 1) % len(table.hands)


@cache
def _plays(card: int, ends: bool) -> tuple[Move, ...]:
    return tuple(Move("play", card, side) for side in SIDES) if ends else (Move("play", card),)


@cache
def _discarding(card: int) -> Move:
    return Move("discard", card)
