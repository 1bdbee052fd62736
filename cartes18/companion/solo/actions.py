"""What only a solo companion can be asked to do. Each action is plain data."""

from dataclasses import dataclass

from cartes18.companion.actions import Action


@dataclass(frozen=True)
class OpenGame(Action):
    """Go back to the saved game."""


@dataclass(frozen=True)
class OpenLesson(Action):
    """Begin a lesson by its id, or begin it again; with `resume`, go on if it is half done."""

    lesson: str
    resume: bool = False


@dataclass(frozen=True)
class PutAway(Action):
    """Leave the open game or lesson. The bots wait."""


@dataclass(frozen=True)
class PlayFrom(Action):
    """Take the reviewed game back to just before one of its moments, counted from 0."""

    moment: int
