"""What a move does to face-down cards, as data: to be carried out, remembered or hidden."""

from typing import NamedTuple

from cartes18.rules.moves import Laid, Move
from cartes18.rules.table import PEEK, PILE

# A place beside the hands, the pile and the peek: any district, or the discard pile.
FACE_UP = min(PILE, PEEK) - 1


class Movement(NamedTuple):
    """Cards go from one place to another. Without `cards`, one goes and it is not known which."""

    source: int
    destination: int
    cards: tuple[int, ...] = ()
    blind: bool = False  # Taken from a hand by chance, where its owner would otherwise choose.

    @property
    def needs_choice(self) -> bool:
        """Whether the owner of the hand that it leaves must say which card goes."""
        return self.source >= 0 and not (self.cards or self.blind)


class TurnTaken(NamedTuple):
    """What a player did with their turn, and their district just before."""

    seat: int
    district: tuple[Laid, ...]
    move: Move


Observation = Movement | TurnTaken


class Movements(list[Movement]):
    """A `FaceDown` that only writes down what the rules tell it."""

    def reveal(self, place: int, card: int) -> None:
        self.append(Movement(place, FACE_UP, (card,)))

    def receive(self, seat: int, card: int) -> None:
        self.append(Movement(FACE_UP, seat, (card,)))

    def transfer(self, source: int, destination: int, blind: bool = False) -> None:
        self.append(Movement(source, destination, (), blind))

    def exchange(self, seat: int, target: int) -> None:
        self.append(Movement(target, seat, blind=True))
        self.append(Movement(seat, target))

    def shuffle_in(self, cards: tuple[int, ...]) -> None:
        self.append(Movement(FACE_UP, PILE, cards))
