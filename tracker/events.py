"""What the user does, and the messages that widgets and screens send to the app."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from textual.message import Message
from textual.screen import Screen

from cartes18.game.moment import Entry
from cartes18.session.host import Damaged
from cartes18.session.seating import Seating

if TYPE_CHECKING:
    from tracker.screens.page import Page


class Pick(NamedTuple):
    """Something chosen with the mouse, such as `Pick("card", 7)`."""

    what: str
    number: int = 0


class Pasted(NamedTuple):
    """Text that was pasted or dropped on the window. Its letters are never shortcuts."""

    lines: list[str]


# A key is the character typed, or Textual's name for it. A button is the keys that it stands for.
Press = str | Pick
Input = Press | Pasted


@dataclass
class Clicked(Message):
    screen: Screen[object]
    presses: tuple[Press, ...]
    is_second_click: bool = False


@dataclass
class Open(Message):
    """Show a screen over the present one."""

    page: "Page"


@dataclass
class Close(Message):
    """Go back, perhaps with an entry for the screen below; from the first screen, quit."""

    entry: Entry | None = None


@dataclass
class ChooseTable(Message):
    """Show the set-up of a new game."""


@dataclass
class Begin(Message):
    seating: Seating
    under_way: bool = False


@dataclass
class Resume(Message):
    path: Path


@dataclass
class CopyLegalPart(Message):
    damaged: Damaged
