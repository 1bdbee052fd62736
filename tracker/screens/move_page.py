"""A screen on which moves are entered: by keys, by mouse, or typed out after a colon."""

from collections.abc import Iterable

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.containers import Horizontal

from cartes18.game.guidance import instruction, targets
from cartes18.game.moment import Moment
from cartes18.game.notation import spell
from cartes18.rules.table import Setup
from cartes18.session.keypad import DRAW_KEY, Keypad
from cartes18.session.typed import read_entry
from cartes18.text.phrases import Catalogue
from tracker.drawing import palette
from tracker.drawing.choices import draw_choices
from tracker.drawing.lines import joined, styled, wrapped
from tracker.drawing.pen import Pen
from tracker.drawing.scene import Scene
from tracker.events import Pick
from tracker.screens.board_page import BoardPage
from tracker.widgets.field import Field
from tracker.widgets.panel import Panel

say = Catalogue(__file__, "page")

_ROOM_FOR_REFUSAL = 4


class MovePage(BoardPage):
    def __init__(self, pen: Pen, setup: Setup) -> None:
        super().__init__(pen, setup)
        self._keypad: Keypad | None = None
        self._line = Field()
        self._command = Horizontal(
            Panel(lambda *_: [styled(":", palette.TURN)]), self._line, id="command"
        )
        self._is_typing = False
        self._last_line = ""

    @property
    def moment(self) -> Moment:
        raise NotImplementedError

    def command(self, key: str) -> None:
        """A key that is not part of a move."""
        raise NotImplementedError

    def commands(self) -> Iterable[Line]:
        raise NotImplementedError

    def remarks(self, width: int, height: int) -> list[Line]:
        """What fills the desk under the buttons."""
        raise NotImplementedError

    @property
    def keypad(self) -> Keypad:
        if self._keypad is None or self._keypad.moment is not self.moment:
            self._keypad = Keypad(self.moment)
        return self._keypad

    @property
    def field(self) -> Field | None:
        return self._line if self._is_typing else None

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self._command

    def press(self, key: str) -> None:
        if self._is_typing:
            self._type(key)
        elif key == ":":
            self.keypad.buffer.take()
            self._line.fill("")
            self._is_typing = True
        elif not self.keypad.takes(key):
            self.command(key)
        elif played := self.keypad.press(key):
            self.enter(played)

    def paste(self, lines: list[str]) -> None:
        if lines and not self._is_typing:
            self.press(":")
        super().paste(lines)

    def pick(self, pick: Pick) -> None:
        if pick.what not in ("pile", "card", "seat"):
            return
        self._is_typing = False
        keypad = self.keypad
        keypad.buffer.take()
        if pick.what == "pile":
            keys = [DRAW_KEY]
        else:
            keys = (keypad.keys_for_card if pick.what == "card" else keypad.keys_for_seat)(
                pick.number
            )
        for key in keys:
            self.press(key)

    def redraw(self) -> None:
        self._command.set_class(self._is_typing, "-open")
        super().redraw()

    def scene(self) -> Scene:
        table, effect = self.moment.table, self.keypad.effect
        if effect is None:
            return Scene(table)
        cards = [move.card for move in self.keypad.offered if move.card is not None]
        takeable = () if effect.role == "seer" else cards
        return Scene(table, table.reach(effect.zone), targets(table, effect), takeable)

    def desk(self, width: int, height: int) -> list[Line]:
        lines = self.prompt(width)
        if self.error:
            refusal = self.pen.refusal(self.error, width, self.setup)
            return (
                lines
                + self.choices(width)[: max(0, height - len(lines) - _ROOM_FOR_REFUSAL)]
                + refusal
            )
        lines += self.choices(width)
        remarks = self.remarks(width, height - len(lines))
        return lines + [Line()] * (len(lines) + len(remarks) < height) + remarks

    def prompt(self, width: int) -> list[Line]:
        effect = self.keypad.effect
        words = self.pen.write(instruction(self.moment, effect), palette.STRONG)
        return wrapped(words, width, styled("▶ ", palette.ZONE if effect else palette.TURN))

    def choices(self, width: int) -> list[Line]:
        return draw_choices(self.pen, self.keypad, width)

    def shortcuts(self) -> Iterable[Line]:
        pen = self.pen
        if not self._is_typing:
            return [*self._number_hints(), pen.shortcut(":", say("type-move")), *self.commands()]
        keys = [pen.shortcut("enter", say("confirm")), pen.shortcut("escape", say("cancel"))]
        for move in self.keypad.offered[-1:]:
            keys.append(pen.write(say("example", move=spell(self.setup, move)), palette.QUIET))
        return keys

    def _number_hints(self) -> list[Line]:
        if self.keypad.effect and not self.keypad.obvious:
            hints = [(say("number-and-enter").render(self.pen.lang), say("choose"))]
        elif self.moment.table.winner is None and not self.keypad.effect:
            ends = [("7r", say("as-role")), ("7z", say("as-zone"))]
            hints = ends if self.setup.rules.cards_have_ends else [("7p", say("play-card"))]
            hints.append(("7d", say("discard-card")))
        else:
            hints = []
        return [joined(styled(keys, palette.GOOD), " ", self.pen.write(it)) for keys, it in hints]

    def _type(self, key: str) -> None:
        if key == "up":
            self._line.fill(self._last_line)
        elif key == "escape" or (key == "backspace" and not self._line.value):
            self._is_typing = False
        elif key != "enter":
            self._line.press(key)
        else:
            self._is_typing = False
            if self._line.value.strip():
                self._last_line = self._line.value
                self.enter(read_entry(self.moment, self._line.value))
