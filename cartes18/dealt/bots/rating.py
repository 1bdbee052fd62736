"""A move with its rating. It stands alone so that the API can name it without loading the bots."""

from typing import NamedTuple

from cartes18.rules.moves import Move


class Advice(NamedTuple):
    """A legal move, and an estimate of the chance of winning the game with it, from 0 to 1."""

    move: Move
    chance: float
