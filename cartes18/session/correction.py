"""A position being edited to match the real table."""

from cartes18.errors import IllegalMoveError
from cartes18.rules.moves import Laid
from cartes18.rules.position import Position, set_table
from cartes18.rules.table import HAND_LIMIT, Setup, Table


class Correction:
    """`table` may be impossible on the way to the right one; `problem` then says why."""

    def __init__(self, setup: Setup, start: Position) -> None:
        self.table = Table(
            setup, start.turn, list(start.districts), list(start.hands), 0, start.discard
        )
        self._count_pile()

    @property
    def position(self) -> Position:
        return Position.of(self.table)

    @property
    def problem(self) -> IllegalMoveError | None:
        try:
            set_table(self.table.setup, self.position)
        except IllegalMoveError as error:
            return error
        return None

    def lay(self, seat: int, laid: Laid) -> None:
        """Put a card in a district, from wherever it was; or, if it is there, turn it round."""
        districts = self.table.districts
        if self.table.owner(laid.card) == seat:
            districts[seat] = tuple(laid if c.card == laid.card else c for c in districts[seat])
            return
        self.hide(laid.card)
        districts[seat] += (laid,)
        self._count_pile()

    def discard(self, card: int) -> None:
        self.hide(card)
        self.table.discard += (card,)
        self._count_pile()

    def hide(self, card: int) -> None:
        """A card is face down, in a hand or in the draw pile."""
        if self.table.owner(card) is not None:
            self.table.lift(card)
        self.table.discard = tuple(other for other in self.table.discard if other != card)
        self._count_pile()

    def set_hand(self, seat: int, size: int) -> None:
        self.table.hands[seat] = max(0, min(size, HAND_LIMIT))
        self._count_pile()

    def _count_pile(self) -> None:
        self.table.pile = self.position.pile(self.table.setup.deck)
