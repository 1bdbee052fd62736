"""What differs between two experiments by more than luck."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cartes18.dealt.simulation.experiment import Experiment
from cartes18.dealt.simulation.tally import Tally
from cartes18.deck.model import COLOURS

# How often a whole run may show a difference where there is none. One run in twenty is promised;
# the rest is a margin, as the test is approximate for few games.
FALSE_ALARMS = 0.03


class Difference(NamedTuple):
    """A figure of the JSON report, and its value on each side: a share, a rate or a length."""

    name: str
    key: str | int | None
    first: float
    second: float

    @property
    def measure(self) -> str:
        return self.name if self.key is None else f"{self.name}.{self.key}"


def find_differences(
    comparisons: Sequence[tuple[Experiment, Tally, Tally]],
) -> list[list[Difference]]:
    """The differences at each table. Holm's method allows for all the measures of all tables."""
    tests = [
        (_chance_of_luck(one, other), table, _difference(name, key, one, other, first, second))
        for table, (experiment, first, second) in enumerate(comparisons)
        for (name, key, one), (_, _, other) in zip(
            _measures(experiment, first), _measures(experiment, second), strict=True
        )
        if one.total() and other.total() and len(one + other) > 1
    ]
    limit = -1.0
    for rank, chance in enumerate(sorted(chance for chance, _, _ in tests)):
        if chance > FALSE_ALARMS / (len(tests) - rank):
            break
        limit = chance
    found: list[list[Difference]] = [[] for _ in comparisons]
    for chance, table, difference in tests:
        if chance <= limit:
            found[table].append(difference)
    return found


def _measures(
    experiment: Experiment, tally: Tally
) -> Iterator[tuple[str, str | int | None, Counter[int]]]:
    """Each measure, with how many games had each value of it."""
    yield "median_turns", None, tally.games_by_turns
    for name in ("unfinished", "games_with_empty_piles", "games_with_a_pass"):
        yield name, None, _yes_or_no(getattr(tally, name), tally.games)
    yield "reshuffles", None, tally.games_by("reshuffles")
    for seat in range(len(experiment.bots)):
        yield "wins_by_seat", seat, _yes_or_no(tally.wins_by_seat[seat], tally.finished)
    for colour in COLOURS:
        yield "wins_by_colour", colour, _yes_or_no(tally.wins_by_colour[colour], tally.finished)
    for bot in dict.fromkeys(experiment.bots):
        yield "wins_by_bot", bot, _yes_or_no(tally.wins_by_bot[bot], tally.finished)
    for name in ("effects_applied", "effects_unused"):
        for role in experiment.deck.roles:
            yield name, role, tally.games_by(name, role)


def _yes_or_no(count: int, total: int) -> Counter[int]:
    return Counter({1: count, 0: total - count})


def _difference(
    name: str, key: str | int | None, one: Counter[int], other: Counter[int], *tallies: Tally
) -> Difference:
    if name == "median_turns":
        first, second = (tally.turns_at(0.5) for tally in tallies)
        if first != second:
            return Difference(name, key, first, second)
        name = "mean_turns"
    return Difference(name, key, _mean(one), _mean(other))


def _mean(games: Counter[int]) -> float:
    return round(sum(value * count for value, count in games.items()) / games.total(), 4)


def _chance_of_luck(one: Counter[int], other: Counter[int]) -> float:
    """The two-sided p-value of Mann and Whitney's rank test, which a few long games cannot sway."""
    m, n, both = one.total(), other.total(), one + other
    below, above = 0, 0.0
    for value in sorted(both):
        above += one[value] * (below + other[value] / 2)
        below += other[value]
    ties = sum(count**3 - count for count in both.values()) / ((m + n) * (m + n - 1))
    variance = m * n * (m + n + 1 - ties) / 12
    return math.erfc(abs(above - m * n / 2) / math.sqrt(2 * variance))
