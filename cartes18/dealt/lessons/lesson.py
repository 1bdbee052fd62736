"""A lesson, as a learner meets it."""

from dataclasses import dataclass

from cartes18.dealt.lessons.goals import LessonGoal
from cartes18.dealt.prepared import PreparedTable
from cartes18.rules.table import Setup
from cartes18.text.phrases import Text

LEARNER = 0  # The learner's seat.


@dataclass(frozen=True)
class Lesson:
    """A prepared table with one thing to do, and the words that go with it."""

    id: str
    title: Text
    intro: Text
    task: Text
    tip: Text  # After a wrong try.
    success: Text
    setup: Setup
    table: PreparedTable
    goal: LessonGoal
    turns: int
