"""A snapshot of the table for programs, with players by name."""

from collections.abc import Mapping
from dataclasses import dataclass

from cartes18.rules.moves import Effect, Laid
from cartes18.rules.table import Table


@dataclass(frozen=True)
class State:
    """What everyone at the table can see. `turn` is None once there is a winner."""

    turn: str | None
    winner: str | None
    districts: Mapping[str, tuple[Laid, ...]]
    hands: Mapping[str, int]
    pile: int
    discard: tuple[int, ...]
    pending: tuple[Effect, ...]


def state_of(table: Table) -> State:
    players, over = table.setup.players, table.winner is not None
    return State(
        turn=None if over else table.player,
        winner=table.player if over else None,
        districts={players[seat]: table.districts[seat] for seat in table.seated},
        hands={players[seat]: table.hands[seat] for seat in table.seated},
        pile=table.pile,
        discard=table.discard,
        pending=tuple(sorted(table.pending, key=str)),
    )
