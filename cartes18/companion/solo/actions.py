"""All that a screen can ask of a solo companion, besides `Enter`. Each action is plain data."""

from dataclasses import dataclass, field

from cartes18.companion.actions import Action


@dataclass(frozen=True)
class Deal(Action):
    """Begin a game, in place of the saved one. `bots` has a level for each opponent.

    `deck` is the id of one of the set-up's decks. A `seed` decides the cards and who starts.
    """

    bots: tuple[str, ...]
    name: str = ""
    rules: dict[str, str] = field(default_factory=dict)
    deck: str = ""
    seed: int | None = None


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
class AskHint(Action):
    pass


@dataclass(frozen=True)
class AskReview(Action):
    """Have the coach go over the finished game."""


@dataclass(frozen=True)
class PlayFrom(Action):
    """Take the reviewed game back to just before one of its moments, counted from 0."""

    moment: int


@dataclass(frozen=True)
class SetPace(Action):
    pace: str


@dataclass(frozen=True)
class Hurry(Action):
    """Do not wait before the next bot's move."""
