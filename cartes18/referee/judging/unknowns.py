"""Trying every value of what was not said, and telling on what the answer depends."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import reduce
from itertools import product
from math import prod
from operator import ior
from typing import Any, NamedTuple

from cartes18.referee.verdict import UnsureError
from cartes18.rules.moves import Effect
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "unknowns")

World = dict[Hashable, Any]

_MOST_WORLDS = 400
_SAMPLE = 30
_STRIDE = 1_000_003  # A prime, so that a sample strides through every unknown at once.
_MOST_ROWS = 6


class Outcome(NamedTuple):
    """The answer in one world. `brief` stands for `text` in a list of cases.

    One that `is_far_fetched` counts only if all are: nobody asks about a move in a finished game.
    One that `is_from_silence` rests on what the case does not have, such as a third card.
    """

    text: Text
    brief: Text | None = None
    rules: Sequence[str] = ()
    yes: bool | None = None
    effects: tuple[Effect, ...] | None = None
    seats: tuple[int, ...] | None = None
    players: tuple[str, ...] | None = None
    cards: tuple[int, ...] | None = None
    is_far_fetched: bool = False
    is_from_silence: bool = False

    @property
    def answer(self) -> tuple[object, ...]:
        return self.yes, self.effects, self.seats, self.players, self.cards


class Unknown(NamedTuple):
    """`condition` words some of its values, as in "with 3 or 4 players", if they can be listed."""

    name: Text
    condition: Callable[[list[Any]], Text | None] | None = None


_Trial = tuple[World, Outcome]


class Worlds:
    """Every way to fill the unknowns of a case. List the most favourable value of each first."""

    def __init__(self) -> None:
        self._choices: list[Sequence[World]] = []
        self._unknowns: dict[Hashable, Unknown] = {}

    def vary(self, key: Hashable, values: Sequence[object], unknown: Unknown) -> None:
        self.vary_together([{key: value} for value in values], {key: unknown})

    def vary_together(self, choices: Sequence[World], unknowns: dict[Hashable, Unknown]) -> None:
        self._choices.append(choices)
        self._unknowns |= unknowns

    def decide(self, judge: Callable[[World], Outcome | None]) -> Outcome:
        """What all worlds agree on, or on what it depends. `judge` skips impossible ones."""
        is_whole = prod(map(len, self._choices)) <= _MOST_WORLDS
        trials = [(world, outcome) for world in self._worlds(is_whole) if (outcome := judge(world))]
        trials = [trial for trial in trials if not trial[1].is_far_fetched] or trials
        outcomes = [outcome for _, outcome in trials]
        if len({outcome.answer for outcome in outcomes}) > 1:
            rules = list(dict.fromkeys(rule for outcome in outcomes for rule in outcome.rules[:1]))
            answer = _agreed([outcome.answer for outcome in outcomes]) if is_whole else ()
            return Outcome(
                Deferred(lambda: self._dependence(trials, is_whole)), None, rules, *answer
            )
        if not is_whole:
            raise UnsureError(say("too-many-unknowns"))
        if not outcomes:
            raise UnsureError(say("impossible"))
        return outcomes[0]

    def always(self, judge: Callable[[World], Outcome | None]) -> bool:
        """Whether the answer is yes in every possible world. It stops at the first no."""
        outcomes = filter(None, map(judge, self._worlds(True)))
        first = next(outcomes, None)
        return bool(first and first.yes) and all(outcome.yes for outcome in outcomes)

    def _worlds(self, is_whole: bool) -> Iterator[World]:
        choices = product(*self._choices) if is_whole else map(self._nth, range(_SAMPLE))
        for parts in choices:
            yield reduce(ior, parts, {})

    def _nth(self, number: int) -> tuple[World, ...]:
        position, parts = number * _STRIDE, []
        for choices in self._choices:
            position, index = divmod(position, len(choices))
            parts.append(choices[index])
        return tuple(parts)

    def _dependence(self, trials: list[_Trial], is_whole: bool) -> Text:
        keys = [key for key in self._unknowns if len({world.get(key) for world, _ in trials}) > 1]
        for key in reversed(keys if is_whole else []):
            others = [other for other in keys if other != key]
            keys = others if _settles(others, trials) else keys
        names: list[Text] = []
        for key in keys:
            names += [name] if (name := self._unknowns[key].name) not in names else []
        rows = self._rows(keys, trials) if is_whole else []
        return Joined([say("depends", unknowns=names), *rows])

    def _rows(self, keys: list[Hashable], trials: list[_Trial]) -> list[Text]:
        """One sentence for each answer; none if that would be too long."""
        points: dict[tuple[object, ...], dict[tuple[Any, ...], Outcome]] = {}
        for world, outcome in trials:
            points.setdefault(outcome.answer, {})[tuple(world.get(key) for key in keys)] = outcome
        every = [point for group in points.values() for point in group]
        groups = sorted(points.values(), key=lambda group: not next(iter(group.values())).yes)
        rows, unworded = [], []
        for group in groups:
            brief = next(iter(group.values())).brief
            conditions = self._conditions(keys, list(group), every)
            rows += (
                [
                    say(
                        "row",
                        conditions=Capitalised(say("either", conditions=conditions)),
                        answer=brief,
                    )
                ]
                if conditions
                else []
            )
            unworded += [] if conditions else [say("otherwise", answer=brief)]
        if (
            len(groups) == 2
            and len(rows) == 2
            and len(keys) > 1
            and next(iter(groups[0].values())).yes
        ):
            return [rows[0], say("otherwise", answer=next(iter(groups[1].values())).brief)]
        return [*rows, *unworded] if len(unworded) <= 1 and len(groups) <= _MOST_ROWS else []

    def _conditions(
        self, keys: list[Hashable], group: list[tuple[Any, ...]], every: list[tuple[Any, ...]]
    ) -> list[Text]:
        """The points of a group as one condition, or else as a few alternatives."""
        if whole := self._condition(keys, group, every):
            return [whole]
        halves = (
            [point for point in group if point[0] == value]
            for value in dict.fromkeys(point[0] for point in group)
        )
        parts = [self._condition(keys, half, every) for half in halves]
        return list(filter(None, parts)) if all(parts) and 1 < len(parts) <= 2 else []

    def _condition(
        self, keys: list[Hashable], group: list[tuple[Any, ...]], every: list[tuple[Any, ...]]
    ) -> Text | None:
        """Such as "with 5 players and if 3 is a role", if it is true of these points alone."""
        columns = {at: list(dict.fromkeys(point[at] for point in group)) for at in range(len(keys))}

        def is_exact(kept: dict[int, list[Any]]) -> bool:
            return len(group) == sum(all(point[at] in kept[at] for at in kept) for point in every)

        if not is_exact(columns):
            return None
        for at in reversed(range(len(keys))):
            fewer = {other: values for other, values in columns.items() if other != at}
            columns = fewer if is_exact(fewer) else columns
        wordings = [(self._unknowns[keys[at]].condition, values) for at, values in columns.items()]
        parts = [word(values) if word and None not in values else None for word, values in wordings]
        return say("all", conditions=parts) if parts and all(parts) else None


class Deferred(Text):
    """A text that is long to work out, and often not shown."""

    def __init__(self, make: Callable[[], Text]) -> None:
        self._make = make

    def render(self, lang: Any) -> str:
        return self._make().render(lang)


class Capitalised(Text):
    """A text that starts a sentence."""

    def __init__(self, text: Text | str) -> None:
        self._text = Joined([text])

    def render(self, lang: Any) -> str:
        words = self._text.render(lang)
        return words[:1].upper() + words[1:]


def _agreed(answers: list[tuple[object, ...]]) -> list[Any]:
    return [values[0] if len(set(values)) == 1 else None for values in zip(*answers, strict=True)]


def _settles(keys: list[Hashable], trials: list[_Trial]) -> bool:
    """Whether these unknowns alone fix the answer."""
    answers: dict[tuple[object, ...], tuple[object, ...]] = {}
    return all(
        answers.setdefault(tuple(map(world.get, keys)), outcome.answer) == outcome.answer
        for world, outcome in trials
    )
