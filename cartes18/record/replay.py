"""Judging the entries of a record, one after the other."""

from dataclasses import dataclass

from cartes18.errors import AmbiguousMoveError, IllegalMoveError, Problem
from cartes18.game.timeline import Timeline
from cartes18.record.reading import Record


@dataclass(frozen=True)
class Replay:
    """The legal part of a record, and the error at the entry after it, if there is one."""

    record: Record
    timeline: Timeline
    error: IllegalMoveError | AmbiguousMoveError | None = None

    @property
    def entry(self) -> int:
        """The number of the entry at fault, from 1."""
        return self.timeline.now.number + 1

    @property
    def line(self) -> int:
        """The line of the entry at fault."""
        return self.record.lines[self.entry - 1]

    def raise_error(self) -> None:
        """Raise the error, if any, with its file and line."""
        if self.error is None:
            return
        problem = Problem(self.error.problems[0], self.record.file, self.line, self.entry)
        if isinstance(self.error, IllegalMoveError):
            raise IllegalMoveError(self.error.rule, problem)
        raise AmbiguousMoveError(problem, self.error.choices)


def replay(record: Record) -> Replay:
    timeline = Timeline(record.setup)
    try:
        for entry in record.entries:
            timeline.push(entry)
    except (IllegalMoveError, AmbiguousMoveError) as error:
        return Replay(record, timeline, error)
    return Replay(record, timeline)
