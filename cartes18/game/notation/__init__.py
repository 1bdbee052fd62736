"""Moves as text: read as people say them, and spelt in each language."""

from cartes18.game.notation.reading import Notation
from cartes18.game.notation.spelling import spell

__all__ = ["Notation", "spell"]
