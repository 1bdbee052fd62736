"""A table described as it stands, in place of the moves that led to it."""

from collections import Counter
from dataclasses import dataclass

from cartes18.deck.model import Deck
from cartes18.errors import IllegalMoveError
from cartes18.rules.moves import Laid
from cartes18.rules.refusals import has_left, wrong_side
from cartes18.rules.table import DISTRICT_LIMIT, Setup, Table
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "position")


@dataclass(frozen=True)
class Position:
    """Whose turn it is, districts and hand sizes by seat, the discard pile, and who has left."""

    turn: int
    districts: tuple[tuple[Laid, ...], ...]
    hands: tuple[int, ...]
    discard: tuple[int, ...] = ()
    gone: tuple[int, ...] = ()

    @classmethod
    def of(cls, table: Table) -> "Position":
        return cls(
            table.turn, tuple(table.districts), tuple(table.hands), table.discard, table.gone
        )

    @property
    def face_up(self) -> list[int]:
        return [laid.card for district in self.districts for laid in district] + [*self.discard]

    def pile(self, deck: Deck) -> int:
        """The rest of the deck is the draw pile; negative if the position takes too many cards."""
        return len(deck.cards) - len(self.face_up) - sum(self.hands)

    def table(self, setup: Setup) -> Table:
        """The table as described, even an impossible one."""
        cards = list(self.districts), list(self.hands), self.pile(setup.deck), self.discard
        return Table(setup, self.turn, *cards, gone=self.gone)


def set_table(setup: Setup, position: Position) -> Table:
    """The table of a position, or `IllegalMoveError` if no table can be like that."""
    _check_limits(setup, position)
    for card, count in Counter(position.face_up).items():
        if count > 1:
            raise IllegalMoveError("card-location", say("card-twice", card=card))
    size, pile = len(setup.deck.cards), position.pile(setup.deck)
    if pile < 0:
        raise IllegalMoveError("deck", say("too-many-cards", needed=size - pile, size=size))
    table = position.table(setup)
    winners = [seat for seat in table.seated if table.winning_colour(seat)]
    if len(winners) > 1:
        raise IllegalMoveError("win", say("two-winners", names=table.names(winners)))
    if winners:
        table.turn = table.winner = winners[0]
    return table


def _check_limits(setup: Setup, position: Position) -> None:
    for seat in position.gone:
        if seat == position.turn or position.hands[seat] or position.districts[seat]:
            raise IllegalMoveError("leaving", has_left(setup.players[seat]))
    for name, hand, district in zip(setup.players, position.hands, position.districts, strict=True):
        if hand > setup.rules.hand:
            reason = say("hand-over", name=name, count=hand, limit=setup.rules.hand)
            raise IllegalMoveError("hand-limit", reason)
        if len(district) > DISTRICT_LIMIT:
            reason = say("district-over", name=name, count=len(district), limit=DISTRICT_LIMIT)
            raise IllegalMoveError("district-limit", reason)
        for laid in district:
            if setup.rules.cards_have_ends != bool(laid.side):
                raise wrong_side(laid)
