"""Counts over many games, whose size does not depend on how many."""

import math
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate

from cartes18.deck.model import Colour
from cartes18.rules.moves import Side

_Z_95 = 1.96


@dataclass
class Tally:
    """What happened in some games. Tallies add up, so the games can be played in any order."""

    games: int = 0
    unfinished: int = 0
    moves: int = 0
    games_with_empty_piles: int = 0
    games_with_a_pass: int = 0
    games_by_turns: Counter[int] = field(default_factory=Counter)
    wins_by_seat: Counter[int] = field(default_factory=Counter)
    wins_by_colour: Counter[Colour] = field(default_factory=Counter)
    wins_by_bot: Counter[str] = field(default_factory=Counter)
    # Games by how often something happened in them, as ((what, with which role), times).
    games_by_count: Counter[tuple[tuple[str, str], int]] = field(default_factory=Counter)
    cards_laid: Counter[tuple[int, Side | None]] = field(default_factory=Counter)
    cards_setting_off: Counter[int] = field(default_factory=Counter)
    cards_winning: Counter[int] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        for name, count in vars(other).items():
            setattr(self, name, getattr(self, name) + count)

    @property
    def finished(self) -> int:
        return self.games - self.unfinished

    @property
    def mean_turns(self) -> float:
        return sum(turns * games for turns, games in self.games_by_turns.items()) / self.games

    def games_by(self, what: str, role: str = "") -> Counter[int]:
        """How many games had each number of `reshuffles`, `effects_applied` or `effects_unused`."""
        counts = self.games_by_count.items()
        games = Counter({times: n for (key, times), n in counts if key == (what, role)})
        games[0] = self.games - games.total()
        return games

    def total(self, what: str, role: str = "") -> int:
        return sum(times * games for times, games in self.games_by(what, role).items())

    def turns_at(self, fraction: float) -> int:
        """The length in turns that this fraction of the games do not exceed."""
        lengths = sorted(self.games_by_turns)
        totals = accumulate(self.games_by_turns[turns] for turns in lengths)
        enough = fraction * self.games
        return next(turns for turns, total in zip(lengths, totals, strict=True) if total >= enough)


def confidence_interval(count: int, total: int, z: float = _Z_95) -> tuple[float, float]:
    """Where the true share lies, by default with 95% confidence: Wilson's interval."""
    if not total:
        return 0.0, 1.0
    square = z**2
    centre = (count + square / 2) / (total + square)
    spread = z * math.sqrt(count * (total - count) / total + square / 4) / (total + square)
    return max(0.0, centre - spread), min(1.0, centre + spread)
