"""All that a screen can ask the companion to do. Each action is plain data."""

from dataclasses import dataclass, field, replace
from typing import Literal

Edit = Literal["change", "insert", "remove", "add"]
RecordPart = Literal["", "legal", "copy", "own"]


@dataclass(frozen=True)
class Action:
    """`revision` is that of the view on which the action was chosen."""

    revision: int


@dataclass(frozen=True)
class Confirmable(Action):
    """An action that may be refused with a question, whose answer sends it again, `confirmed`."""

    confirmed: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class Enter(Confirmable):
    """Record a move or a position: an offer's `line`, or whatever someone typed.

    If it names a later player, the draws before it follow. `sender` tells phones apart.
    """

    line: str
    sender: str = ""


@dataclass(frozen=True)
class Undo(Action):
    """Take back the last change to the game."""


@dataclass(frozen=True)
class Redo(Action):
    """Make again the last change that was undone."""


@dataclass(frozen=True)
class Mend(Action):
    """Edit the history at entry `number`, or add to its end, and replay what follows.

    `steps` grows until nothing is left to settle: each is a line, a card, or a remedy's choice.
    """

    edit: Edit = "add"
    number: int = 0
    steps: tuple[str, ...] = ()

    def then(self, step: str) -> "Mend":
        return replace(self, steps=(*self.steps, step))


@dataclass(frozen=True)
class Reseat(Action):
    """Put the names and the seats right. A blank name is an empty chair; `first` is a chair.

    The moves so far keep their order, counted from whoever started. With `cards_follow`, each
    stays with the player of its name instead. Where it matters, it is asked whether a new name
    holds `in_evening`, for the other games too.
    """

    players: tuple[str, ...]
    first: int | None = None
    cards_follow: bool = False
    in_evening: bool | None = None


@dataclass(frozen=True)
class Start(Confirmable):
    """Begin a game. A blank name is an empty chair; `first` is a chair, or None to draw lots.

    `deck` is the id of one of the set-up's decks.
    """

    players: tuple[str, ...]
    first: int | None = 0
    rules: dict[str, str] = field(default_factory=dict)
    deck: str = ""
    keep_score: bool = False


@dataclass(frozen=True)
class Resume(Confirmable):
    """Put a saved game on the table, by its id.

    Where a choice is needed, `part` takes its "legal" start, its more advanced "copy", or its "own"
    file all the same.
    """

    game: str
    part: RecordPart = ""


@dataclass(frozen=True)
class Delete(Confirmable):
    """Delete a saved game, by its id, with its copies."""

    game: str


@dataclass(frozen=True)
class Restore(Action):
    """Bring back one of the deleted games, by the id that it has among them."""

    game: str


@dataclass(frozen=True)
class Import(Action):
    """Keep the text of a record among the saved games, and open it. `name` is only a suggestion."""

    name: str
    text: str
    notes: tuple[str, ...] = ()  # What was guessed to get the text from the file.


@dataclass(frozen=True)
class Switch(Action):
    """Turn an aid on or off, for the whole table."""

    aid: Literal["memory_aid", "near_wins"]
    on: bool
