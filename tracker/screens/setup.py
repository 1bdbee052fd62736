"""The set-up: who plays, who starts, with which deck and house rules."""

from collections.abc import Iterable

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.containers import Vertical

from cartes18.deck.loading import load_deck
from cartes18.rules.house import SETTINGS
from cartes18.session.host import Host
from cartes18.session.seating import SEATS
from cartes18.text.phrases import Catalogue, Text
from tracker.drawing import form
from tracker.drawing.banner import draw_town
from tracker.drawing.form import DECK, FIRST, SCORE, START, UNDER_WAY, Form
from tracker.drawing.pen import Pen
from tracker.events import Begin, Close, Pick
from tracker.screens.page import LIST_STEPS, Page
from tracker.widgets.field import Field
from tracker.widgets.panel import Panel

say = Catalogue(__file__, "setup")

_VALUE_STEPS = {"left": -1, "right": 1, " ": 1}
_CHAIR_STEPS = {"shift+up": -1, "ctrl+up": -1, "shift+down": 1, "ctrl+down": 1}
_ROWS_ROUND_FORM = 11


class SetupPage(Page):
    """One field serves all the rows to type in: it lies over the one that has the cursor."""

    def __init__(self, pen: Pen, host: Host) -> None:
        self._seating = seating = host.seating()
        super().__init__(pen, seating.deck)
        self._score = host.session.series.summary() if host.session else None
        self._is_next = host.session is not None
        options = [FIRST, DECK, *SETTINGS, *([SCORE] if self._is_next else [])]
        rows = [*map(str, range(SEATS)), *options, START, UNDER_WAY]
        self._form = Form(pen, seating, rows, START if seating.is_enough else "0")
        self._field = Field()
        self._field.styles.width = form.TEXT_WIDTH

    @property
    def field(self) -> Field | None:
        return None if self._form.text(self._form.row) is None else self._field

    def body(self) -> ComposeResult:
        with Vertical(id="sheet"):
            yield Panel(self._town)
            yield Vertical(Panel(self._rows), self._field, id="form")

    def on_mount(self) -> None:
        self._go_to(self._form.row)

    def titles(self) -> list[Text]:
        return [say("next-game" if self._is_next else "new-game")]

    def shortcuts(self) -> Iterable[Line]:
        labels = {"up": say("up"), "down": say("down")}
        if self.field is None:
            labels["right"] = say("change")
        labels["enter"] = say("start" if self._form.chair is None else "next-name")
        labels["escape"] = say("quit" if self.is_first else "back")
        return self.pen.shortcuts(labels)

    def press(self, key: str) -> None:
        chair = self._form.chair
        if key in LIST_STEPS:
            self._step(LIST_STEPS[key])
        elif key == "enter":
            self._confirm()
        elif key in _CHAIR_STEPS and chair is not None:
            other = (chair + _CHAIR_STEPS[key]) % SEATS
            self._seating.swap(chair, other)
            self._go_to(str(other))
        elif key == "escape" or (key == "q" and not self.field):
            self.ask(Close())
        elif self.field:
            self.field.press(key)
            self._write(self.field.value)
        elif key in _VALUE_STEPS:
            self._change(_VALUE_STEPS[key])

    def paste(self, lines: list[str]) -> None:
        """A list of names fills a chair each."""
        super().paste(lines[:1])
        if (first := self._form.chair) is not None:
            for chair, name in zip(range(first + 1, SEATS), lines[1:], strict=False):
                self._seating.names[chair] = name.strip()
                self._go_to(str(chair))

    def pick(self, pick: Pick) -> None:
        if pick.what.startswith("scroll"):
            return
        self._form.row = row = self._form.rows[pick.number]
        if pick.what == form.FILL:
            self._write(say("anonymous", number=pick.number + 1).render(self.pen.lang))
        elif pick.what == form.CLEAR:
            self._write("")
            if row == DECK:
                self._seating.deck = load_deck()
        self._go_to(row)

    def _go_to(self, row: str) -> None:
        self._form.row = row
        self._field.display = self.field is not None
        self._field.placeholder = self._form.hint(row)
        self._field.fill(self._form.text(row) or "")
        self._field.styles.offset = (form.LABEL_WIDTH, self._form.line)

    def _step(self, step: int) -> None:
        rows = self._form.rows
        self._go_to(rows[(rows.index(self._form.row) + step) % len(rows)])

    def _write(self, text: str) -> None:
        if self._form.chair is None:
            self._seating.deck_file = text
        else:
            self._seating.names[self._form.chair] = text

    def _confirm(self) -> None:
        chair = self._form.chair
        if chair is None:
            self.ask(Begin(self._seating, under_way=self._form.row == UNDER_WAY))
        elif chair == SEATS - 1 or (self._seating.is_enough and chair > self._seating.taken[-1]):
            self._go_to(START)
        else:
            self._step(1)

    def _change(self, step: int) -> None:
        seating, row = self._seating, self._form.row
        if row == FIRST:
            seating.cycle_first(step)
        elif row == SCORE:
            seating.keep_score = not seating.keep_score
        elif row in SETTINGS:
            seating.cycle_rule(row, step)
        else:
            self._go_to(UNDER_WAY if row == START else START)

    def _town(self, width: int, _height: int) -> list[Line]:
        is_roomy = self.app.size.height - len(self._form.rows) >= _ROWS_ROUND_FORM
        return [*(draw_town(self.deck, width) if is_roomy else ()), Line()]

    def _rows(self, width: int, _height: int) -> list[Line]:
        return self._form.draw(width) + self._form.remarks(self.error, self._score, width)
