"""The engine of 18 Cartes. The names below are the public API; its modules are not."""

from cartes18.api import Game
from cartes18.deck.loading import load_deck
from cartes18.deck.model import Card, Deck
from cartes18.errors import (
    AmbiguousMoveError,
    Cartes18Error,
    IllegalMoveError,
    InputError,
    UnreadableMoveError,
)
from cartes18.game.state import State
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Effect, Laid, Move

__all__ = [
    "AmbiguousMoveError",
    "Card",
    "Cartes18Error",
    "Deck",
    "Effect",
    "Game",
    "HouseRules",
    "IllegalMoveError",
    "InputError",
    "Laid",
    "Move",
    "State",
    "UnreadableMoveError",
    "load_deck",
]
