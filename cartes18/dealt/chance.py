"""Where a dealer gets its luck from."""

from hashlib import sha256
from typing import Protocol


class Chance(Protocol):
    """The part of `random.Random` that a dealer needs."""

    def shuffle(self, cards: list[int], /) -> None: ...

    def randrange(self, stop: int, /) -> int: ...


class StableChance:
    """The same luck for a seed on every Python, which `random` does not promise.

    Stored games are replayed from their seed, so what this class yields must never change.
    """

    def __init__(self, seed: int) -> None:
        self._seed, self._used = seed, 0

    def randrange(self, stop: int) -> int:
        self._used += 1
        digest = sha256(f"{self._seed} {self._used}".encode()).digest()
        return int.from_bytes(digest, "big") % stop

    def shuffle(self, cards: list[int]) -> None:
        for last in range(len(cards) - 1, 0, -1):
            other = self.randrange(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
