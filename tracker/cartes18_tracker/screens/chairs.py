"""A form that starts with the players' names, in order of play, and who starts."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text as Line
from textual.binding import Binding
from textual.widget import Widget

from cartes18.companion.views import Refusal
from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.files.typed.names import read_names
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import clickable, joined
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import Result
from cartes18_tracker.screens.form import FormScreen
from cartes18_tracker.widgets.field import Field
from cartes18_tracker.widgets.setting import Setting

say = Catalogue(__file__, "screens")

_BY_LOT = "lot"


class ChairsScreen(FormScreen[Result]):
    """A field for each chair; a blank one is empty. `first` is a chair, or None to draw lots."""

    CAN_DRAW_LOTS = True
    BINDINGS: ClassVar = [
        Binding("shift+up,ctrl+up", "move(-1)"),
        Binding("shift+down,ctrl+down", "move(1)"),
        Binding("enter", "next_name", "next-name", priority=True),
        Binding("enter", "submit", "start", priority=True),
    ]

    def __init__(
        self, lang: Lang, deck: Deck, players: Sequence[str], first: int | None, *buttons: Words
    ) -> None:
        super().__init__(lang, deck, *buttons)
        self._known_names = players
        self.names = [Field(name) for name in players]
        self._first = Setting(self._starters(), _BY_LOT if first is None else str(first))
        self.labels |= {name: say("chair", number=at + 1) for at, name in enumerate(self.names)}
        self.labels[self._first] = say("who-starts")

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(name.value for name in self.names)

    @property
    def first(self) -> int | None:
        return None if self._first.value == _BY_LOT else int(self._first.value)

    @property
    def has_enough_players(self) -> bool:
        return len(self._taken) >= PLAYER_COUNTS[0]

    def chairs(self) -> Widget:
        return self.rows(self.names, "chairs", self._chair_tools)

    def settings(self) -> list[Widget]:
        """The fields under the chairs."""
        return list(self.labels)[len(self.names) :]

    def chairs_heading(self) -> Line:
        order = self.painter.write(say("order"), palette.QUIET)
        return joined("  ", self.painter.write(say("players"), palette.STRONG), " ", order)

    def spread_lists(self) -> bool:
        """Seat any list of names that was typed in one field, and say whether there was one."""
        return any(self._seat_list(chair, name) for chair, name in enumerate(self.players))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("next_name", "move"):
            return self._chair is not None
        return super().check_action(action, parameters)

    def action_next_name(self) -> None:
        chair = self._chair or 0
        if not self._seat_list(chair, self.players[chair]):
            is_done = self.has_enough_players and chair > self._taken[-1]
            self.set_focus(self.buttons[0] if is_done else [*self.names, *self.buttons][chair + 1])

    def action_move(self, step: int) -> None:
        self.action_swap(self._chair or 0, step)

    def action_swap(self, chair: int, step: int) -> None:
        other = (chair + step) % len(self.names)
        one, two = self.players[chair], self.players[other]
        self.names[chair].fill(two)
        self.action_fill(other, one)
        first, swapped = self._first.value, {str(chair): str(other), str(other): str(chair)}
        self._first.relabel(self._starters(), swapped.get(first, first))

    def action_fill(self, chair: int, name: str) -> None:
        self.names[chair].fill(name)
        self.set_focus(self.names[chair])

    def on_input_changed(self) -> None:
        self._first.relabel(self._starters(), self._first.value)

    def paste(self, lines: list[str]) -> None:
        if self._chair is None or not self._seat_list(self._chair, "\n".join(lines)):
            super().paste(lines)

    @property
    def _taken(self) -> list[int]:
        return [chair for chair, name in enumerate(self.players) if name.strip()]

    @property
    def _chair(self) -> int | None:
        return next((at for at, name in enumerate(self.names) if name is self.focused), None)

    def _seat_list(self, chair: int, text: str) -> bool:
        """If the text is a list of names, give each a chair from this one on."""
        names, free = read_names(text).names, len(self.names) - chair
        is_whole_table = len(names) >= PLAYER_COUNTS[0]
        is_list = len(names) > 1 and (is_whole_table or "," in text or "\n" in text)
        if not is_list or text in self._known_names:
            return False
        if len(names) > free:
            too_many = say("too-many-names", count=len(names), free=free)
            self.refusal = Refusal([self.painter.plain(too_many)])
            return True
        for field in self.names if is_whole_table and chair == 0 else ():
            field.fill("")
        for at, name in enumerate(names, chair):
            self.action_fill(at, name)
        return True

    def _starters(self) -> dict[str, str]:
        names = {str(chair): self.players[chair] for chair in self._taken}
        by_lot = {_BY_LOT: self.painter.plain(say("by-lot"))}
        return by_lot | names if self.CAN_DRAW_LOTS or not names else names

    def _chair_tools(self, _width: int, _height: int) -> list[Line]:
        lines = []
        for chair in range(len(self.names)):
            if chair in self._taken:
                tools = {
                    "↑": f"swap({chair}, -1)",
                    "↓": f"swap({chair}, 1)",
                    "✗": f"fill({chair}, '')",
                }
            else:
                name = self.painter.plain(say("anonymous", number=chair + 1))
                tools = {"+": f"fill({chair}, {name!r})"}
            starts = say("starts") if self.first == chair else ""
            signs = (clickable(Line(f" {sign} "), action) for sign, action in tools.items())
            lines.append(joined(" ", *signs, self.painter.write(starts, palette.TURN)))
        return lines
