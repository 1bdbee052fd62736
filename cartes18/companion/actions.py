"""All that a screen can ask the companion to do. Each action is plain data."""

from dataclasses import dataclass, field
from typing import Literal

Edit = Literal["change", "insert", "remove"]
Part = Literal["", "legal", "copy", "own"]


@dataclass(frozen=True)
class Action:
    """`revision` is that of the view on which the action was chosen."""

    revision: int


@dataclass(frozen=True)
class Confirmable(Action):
    """An action that may be refused with a question, whose answer sends it again, `confirmed`."""

    confirmed: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class Enter(Action):
    """Record a move or a position: an offer's `line`, or whatever someone typed."""

    line: str


@dataclass(frozen=True)
class Forget(Action):
    """The waiting effects were forgotten. `then` is the next player's move, if it is known."""

    then: str = ""


@dataclass(frozen=True)
class Leave(Action):
    """The player of a seat leaves, and shows the `cards` of their hand."""

    seat: int
    cards: tuple[int, ...] = ()


@dataclass(frozen=True)
class Replace(Action):
    """The card entered as `wrong` was really `right`, all through the history.

    The one in `cards` stands for whichever of the two is None. `then` is the line whose refusal
    brought the mistake to light, and is entered in the same step.
    """

    wrong: int | None
    right: int | None = None
    cards: tuple[int, ...] = ()
    then: str = ""


@dataclass(frozen=True)
class Undo(Action):
    pass


@dataclass(frozen=True)
class Redo(Action):
    pass


@dataclass(frozen=True)
class Mend(Action):
    """Edit the history at entry `number`, and replay what follows.

    `steps` grows as conflicts are settled: each is a line to enter, or the `line` of a way out.
    """

    edit: Edit
    number: int
    steps: tuple[str, ...] = ()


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
    part: Part = ""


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
