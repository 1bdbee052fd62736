"""The engine of 18 Cartes. The names below are the public API; its modules are not."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cartes18.api import Game, load_deck
    from cartes18.dealt.bots.rating import Advice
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
    "Advice",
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

if not TYPE_CHECKING:  # Or a type checker would accept any misspelt name.

    def __getattr__(name: str) -> object:
        """Loaded on first use: with the whole engine, `print` and `ask` miss their budgets."""
        for module in ("errors", "deck.model", "rules.moves", "api") if name in __all__ else ():
            if value := getattr(import_module(f"{__name__}.{module}"), name, None):
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
