"""What a waiting effect can do, and what it does. `effect_moves` alone decides what is legal."""

from collections.abc import Iterable

from cartes18.deck.effects import RoleEffect
from cartes18.rules.events import RESHUFFLED, CardEvent, Event, Events
from cartes18.rules.moves import Effect, Move, shared_move
from cartes18.rules.table import PEEK, PILE, FaceDown, Table

# Stands for a drawn card that nobody has seen yet.
UNSEEN = (None,)

_FACE_UP_EVENTS: dict[tuple[str | None, str | None], CardEvent] = {
    ("district", "hand"): "took",
    ("district", "discard"): "discarded",
    ("district", "pile"): "shuffled-in",
    ("district", "owner"): "sent-back",
    ("discard", "hand"): "retrieved",
    ("discard", "pile"): "recycled",
}


def effect_moves(table: Table, effect: Effect, drawn: Iterable[int | None] = UNSEEN) -> list[Move]:
    """Every way to apply an effect, where `drawn` is what could come off the draw pile."""
    role = table.setup.effect_of(effect.role)
    if role.needs_room and not table.has_room:
        return []
    seats = targets(table, effect)
    cards: Iterable[int | None]
    match role.take:
        case "hand":
            return [Move("apply", effect=effect, target=name) for name in table.names(seats)]
        case "district":
            cards = [laid.card for seat in seats for laid in table.districts[seat]]
        case "discard":
            cards = table.discard
        case "hands":
            cards = [None] if seats or (role.then_draw and table.can_draw()) else []
        case "pile":
            cards = drawn if peeks(table, effect) else [None] if table.drawable else []
        case None:
            cards = [None]
    return [shared_move("apply", card, effect=effect) for card in cards]


def can_apply(table: Table, effect: Effect) -> bool:
    return bool(effect_moves(table, effect))


def targets(table: Table, effect: Effect) -> list[int]:
    """The seats on which an effect can work."""
    role, seats = table.setup.effect_of(effect.role), table.reach(effect.zone)
    if role.needs_room and not table.has_room:
        return []
    if role.to == "owner":
        seats = [seat for seat in seats if table.room(seat)]
    match role.take:
        case "district":
            return [seat for seat in seats if table.districts[seat]]
        case "hand":
            return [seat for seat in seats if table.hands[seat] and seat != table.turn]
        case "hands":
            return [seat for seat in seats if table.hands[seat]]
    return seats


def target_seat(table: Table, move: Move) -> int | None:
    """The seat that a move aims at, if it aims at one."""
    return table.setup.players.index(move.target) if move.target else table.owner(move.card)


def peeks(table: Table, effect: Effect) -> int:
    """How many cards of the draw pile the player sees before naming the one to discard."""
    among = table.setup.effect_of(effect.role).among
    return among if 1 < among <= table.drawable else 0


def apply_effect(table: Table, effect: Effect, move: Move, face_down: FaceDown) -> Events:
    """Change the table by one of `effect_moves`, and report what happened."""
    role = table.setup.effect_of(effect.role)
    match role.take:
        case "district" | "discard":
            assert move.card is not None
            events = _move_face_up(table, role, move.card, face_down)
        case "hand":
            assert move.target
            events = _take_blind(table, role, table.setup.players.index(move.target), face_down)
        case "hands":
            events = _collect(table, targets(table, effect), face_down)
        case "pile" if role.among > 1:
            events = _draw_two(table, move.card, face_down)
        case "pile":
            events = table.draw(face_down)
        case None:
            events = (Event("manual"),)
    return events + table.draw(face_down) if role.then_draw else events


def _move_face_up(table: Table, role: RoleEffect, card: int, face_down: FaceDown) -> Events:
    owners: tuple[int, ...] = ()
    if role.take == "district":
        owners = (table.remove_laid(card),)
    else:
        table.discard = tuple(other for other in table.discard if other != card)
    if role.to == "discard":
        table.discard += (card,)
    elif role.to == "pile":
        table.pile += 1
        face_down.shuffle_in((card,))
    else:
        seat = owners[0] if role.to == "owner" else table.turn
        table.hands[seat] += 1
        face_down.receive(seat, card)
    return (Event(_FACE_UP_EVENTS[role.take, role.to], card, owners),)


def _take_blind(table: Table, role: RoleEffect, target: int, face_down: FaceDown) -> Events:
    if role.give_back:
        face_down.exchange(table.turn, target)
        return (Event("swapped", seats=(target,)),)
    table.transfer(target, PILE if role.to == "pile" else table.turn, face_down, blind=True)
    return (Event("shuffled-blind" if role.to == "pile" else "took-blind", seats=(target,)),)


def _collect(table: Table, payers: list[int], face_down: FaceDown) -> Events:
    for seat in payers:
        table.transfer(seat, PILE, face_down)
    return (Event("paid" if payers else "unpaid", seats=tuple(payers)),)


def _draw_two(table: Table, discarded: int | None, face_down: FaceDown) -> Events:
    """The player draws two cards and discards one; with None, keeps the only card left."""
    if discarded is None:
        return (*table.draw(face_down)[:-1], Event("drew-last"))
    before, between = table.draw_to(PEEK, face_down), table.draw_to(PEEK, face_down)
    face_down.reveal(PEEK, discarded)
    table.discard += (discarded,)
    table.transfer(PEEK, table.turn, face_down)
    if between:
        return (Event("peeked"), RESHUFFLED, Event("drew-second", discarded))
    return (RESHUFFLED,) * before + (Event("drew-two", discarded),)
