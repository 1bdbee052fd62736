"""The lessons, as read from lessons.yaml."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from cartes18.dealt.lessons.goals import LessonGoal
from cartes18.dealt.prepared import PreparedTable
from cartes18.deck.loading import load_deck
from cartes18.game.notation import Notation
from cartes18.rules.table import DEALT, Setup
from cartes18.text.phrases import Bilingual, read_own_yaml

LEARNER = 0  # The learner's seat.


@dataclass(frozen=True)
class Lesson:
    """A prepared table with one thing to do. It always has the standard deck and rules."""

    id: str
    title: Bilingual
    intro: Bilingual
    task: Bilingual
    tip: Bilingual  # After a wrong try.
    success: Bilingual
    setup: Setup
    table: PreparedTable
    goal: LessonGoal
    turns: int


@cache
def lessons() -> tuple[Lesson, ...]:
    """In the order in which to take them."""
    return tuple(map(_lesson, read_own_yaml(Path(__file__).with_name("lessons.yaml"))))


def _lesson(fields: Any) -> Lesson:
    setup, goal = Setup(tuple(fields["players"]), load_deck()), fields["goal"]
    title, intro, task, tip, success = (
        Bilingual(**fields[key]) for key in ("title", "intro", "task", "tip", "success")
    )
    empty, stop = (tuple(map(setup.players.index, goal.get(key, ()))) for key in ("empty", "stop"))
    hold, lay, discard = (_cards(goal, key) for key in ("hold", "lay", "discard"))
    wanted = LessonGoal("win" in goal, hold, lay, discard, empty, stop)
    table, turns = _table(setup, fields), int(fields.get("turns", 1))
    return Lesson(fields["id"], title, intro, task, tip, success, setup, table, wanted, turns)


def _table(setup: Setup, fields: Any) -> PreparedTable:
    """A player whose hand is not given gets some of the cards that the lesson does not use."""
    notation, given = Notation(setup), fields["hands"]
    districts = tuple(
        tuple(map(notation.laid, fields["districts"].get(name, ()))) for name in setup.players
    )
    discard, top = _cards(fields, "discard"), _cards(fields, "top")
    used = {*discard, *top, *(card for name in given for card in _cards(given, name))}
    used.update(card for district in districts for card, _ in district)
    spare = [card for card in setup.deck.by_number if card not in used]
    hands = tuple(
        _cards(given, name) if name in given else tuple(spare.pop(0) for _ in range(DEALT))
        for name in setup.players
    )
    return PreparedTable(districts, hands, discard, top)


def _cards(fields: Any, key: str) -> tuple[int, ...]:
    return tuple(map(int, fields.get(key, ())))
