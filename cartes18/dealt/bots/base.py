"""What a bot is asked, and the simplest one."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from cartes18.rules.moves import Move
from cartes18.rules.table import Table


class Bot(Protocol):
    """A player. It is shown the table, which holds no secret, and its own cards."""

    def choose(self, table: Table, hand: Sequence[int], moves: Sequence[Move]) -> Move:
        """One of the legal moves."""

    def give_up(self, table: Table, seat: int, hand: Sequence[int], among: Sequence[int]) -> int:
        """The card to pay, give back or discard, out of some of those that it holds."""


class RandomBot:
    """Takes any legal move, each as likely as the next."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random  # Several times quicker than `Random.choice`.

    def choose(self, table: Table, hand: Sequence[int], moves: Sequence[Move]) -> Move:
        return moves[int(self._random() * len(moves))]

    def give_up(self, table: Table, seat: int, hand: Sequence[int], among: Sequence[int]) -> int:
        return among[int(self._random() * len(among))]
