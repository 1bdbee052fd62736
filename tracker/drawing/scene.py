"""What the board shows: a table, and what is lit on it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from cartes18.rules.table import Table
from cartes18.text.phrases import Text


@dataclass(frozen=True)
class Scene:
    table: Table
    # The seats of the waiting effect's zone, those on which it works, and the cards it may take.
    zone: Collection[int] = ()
    targets: Collection[int] = ()
    takeable: Collection[int] = ()
    # The seat that is being corrected.
    selected: int | None = None
    # The memory aid, by seat; empty when it is off.
    facts: Sequence[list[Text]] = ()
