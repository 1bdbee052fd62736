"""Trying moves on a copy of a table. The engine judges; this only names what stood in the way."""

from dataclasses import replace
from typing import Literal

from cartes18.errors import IllegalMoveError
from cartes18.rules import turn
from cartes18.rules.effects import can_apply, targets
from cartes18.rules.events import Events
from cartes18.rules.moves import Effect, Laid, Move
from cartes18.rules.refusals import check_move
from cartes18.rules.table import Table

Obstacle = Literal[
    "outside", "empty-zone", "full-hand", "own-hand", "owner-full",
    "no-district", "no-hand", "no-hands", "no-discard", "no-pile",
]  # fmt: skip


class _Unfollowed:
    """A `FaceDown` that keeps no track: a trial never looks at hidden cards."""

    def reveal(self, place: int, card: int) -> None: ...
    def receive(self, seat: int, card: int) -> None: ...
    def transfer(self, source: int, destination: int, blind: bool = False) -> None: ...
    def exchange(self, seat: int, target: int) -> None: ...
    def shuffle_in(self, cards: tuple[int, ...]) -> None: ...


def tried(table: Table, move: Move) -> tuple[Table, Events]:
    """The table after a legal move, and what happened."""
    after = table.copy()
    return after, turn.apply(after, move, _Unfollowed())


def refusal(table: Table, move: Move, seat: int | None = None) -> IllegalMoveError | None:
    try:
        check_move(table, table.turn if seat is None else seat, move)
    except IllegalMoveError as error:
        return error
    return None


def at_turn_of(table: Table, seat: int) -> Table:
    """The table as a player would find it, if nothing changed before their turn."""
    return replace(table, turn=seat, pending=())


def just_laid(table: Table, laid: Laid) -> Table:
    """The table as a card lands: all that it sets off is waiting, even what will be lost."""
    after, events = tried(table, Move("play", *laid))
    is_cut_short = any(event.kind == "cut-short" for event in events)
    effects = () if is_cut_short else turn.effects_of(table, laid)
    return replace(after, turn=table.turn, pending=effects)


def can_win(table: Table, move: Move) -> bool:
    """Whether a move wins, with the best choices for the effects that it sets off."""
    after, _ = tried(table, move)
    if not after.pending:
        return after.winner == table.turn
    return any(can_win(after, each) for each in turn.legal_moves(after, (), spare_cards(after)[:1]))


def spare_cards(table: Table) -> list[int]:
    """The cards that are not face up."""
    seen = {laid.card for district in table.districts for laid in district} | {*table.discard}
    return [card for card in sorted(table.setup.deck.by_number) if card not in seen]


def obstacle(table: Table, effect: Effect, seat: int | None = None) -> Obstacle | None:
    """Why an effect does not work on a seat, or on anyone; None if it does."""
    does, reach = table.setup.deck.roles[effect.role].effect, table.reach(effect.zone)
    if does.take == "hand" and seat == table.turn:
        return "own-hand"
    if seat is not None and seat not in reach:
        return "outside"
    if can_apply(table, effect) and (seat is None or does.is_manual):
        return None
    if seat in targets(table, effect):
        return None
    if does.needs_room and not table.has_room:
        return "full-hand"
    if effect.zone and not reach:
        return "empty-zone"
    if does.to == "owner" and any(table.districts[each] for each in reach if seat in (None, each)):
        return "owner-full"
    return _NOTHING_TO_TAKE[does.take]


_NOTHING_TO_TAKE: dict[str | None, Obstacle] = {
    "district": "no-district",
    "hand": "no-hand",
    "hands": "no-hands",
    "discard": "no-discard",
    "pile": "no-pile",
}
