"""The set-up: who plays, who starts, with which deck and house rules."""

from collections.abc import Iterable
from functools import partial

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from cartes18.deck.loading import load_deck
from cartes18.rules.house import SETTINGS
from cartes18.session.host import Host
from cartes18.session.seating import SEATS, deck_name
from cartes18.text.phrases import Catalogue, Text
from tracker.drawing import form
from tracker.drawing.banner import draw_town
from tracker.drawing.form import DECK, FIRST, SCORE, START, UNDER_WAY, Form
from tracker.drawing.pen import Pen
from tracker.events import Begin, Close, Pick
from tracker.screens.page import Page
from tracker.widgets.field import Field
from tracker.widgets.panel import Panel

say = Catalogue(__file__, "setup")

_ROW_STEPS = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
_VALUE_STEPS = {"left": -1, "right": 1, " ": 1}
_CHAIR_STEPS = {"shift+up": -1, "ctrl+up": -1, "shift+down": 1, "ctrl+down": 1}
_ROWS_ROUND_FORM = 11


class SetupPage(Page):
    """The first rows are the chairs, so a chair's number is also its row's."""

    def __init__(self, pen: Pen, host: Host) -> None:
        self._seating = seating = host.seating()
        super().__init__(pen, seating.deck)
        self._score = host.session.series.summary() if host.session else None
        self._is_next = host.session is not None
        options = [FIRST, DECK, *SETTINGS, *([SCORE] if self._is_next else [])]
        rows = [*map(str, range(SEATS)), *options, START, UNDER_WAY]
        self._form = Form(pen, seating, rows, START if seating.is_enough else "0")
        self._fields = {
            str(chair): Field(name, row=chair) for chair, name in enumerate(seating.names)
        }
        self._fields[DECK] = Field(seating.deck_file, self._deck_hint(), rows.index(DECK))

    @property
    def field(self) -> Field | None:
        return self._fields.get(self._form.row)

    def body(self) -> ComposeResult:
        sheet = self._form
        with Vertical(id="sheet"):
            yield Panel(self._town)
            yield Panel(sheet.heading)
            for row in sheet.rows[:-2]:
                with Horizontal(classes="spaced" if row == FIRST else ""):
                    yield Panel(partial(sheet.label, row), classes="label")
                    if row in self._fields:
                        yield self._fields[row]
                        yield Panel(partial(sheet.tools, row), classes="tools")
                    else:
                        yield Panel(partial(sheet.value, row))
            yield Panel(sheet.buttons, classes="spaced")
            yield Panel(lambda w, _: sheet.remarks(self.error, self._score, w), id="remarks")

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
        sheet, chair = self._form, self._form.chair
        if key == "escape":
            self.ask(Close())
        elif key in _ROW_STEPS:
            sheet.step(_ROW_STEPS[key])
        elif key == "enter":
            self._confirm()
        elif key in _CHAIR_STEPS and chair is not None:
            self._move(chair, _CHAIR_STEPS[key])
        elif self.field:
            self.field.press(key)
            self._read_fields()
        elif key in _VALUE_STEPS:
            self._change(_VALUE_STEPS[key])
        elif key == "q":
            self.ask(Close())

    def pick(self, pick: Pick) -> None:
        if pick.what.startswith("scroll"):
            return
        self._form.row = self._form.rows[pick.number]
        if pick.what == form.FILL and self.field:
            self.field.fill(say("anonymous", number=pick.number + 1).render(self.pen.lang))
        elif pick.what == form.CLEAR and self.field:
            self.field.fill("")
            if self._form.row == DECK:
                self._seating.deck = load_deck()
                self.field.placeholder = self._deck_hint()
        self._read_fields()

    def _confirm(self) -> None:
        sheet, chair = self._form, self._form.chair
        if chair is None:
            self.ask(Begin(self._seating, under_way=sheet.row == UNDER_WAY))
        elif chair == SEATS - 1 or (self._seating.is_enough and chair > self._seating.taken[-1]):
            sheet.row = START
        else:
            sheet.step(1)

    def _change(self, step: int) -> None:
        seating, row = self._seating, self._form.row
        if row == FIRST:
            seating.cycle_first(step)
        elif row == SCORE:
            seating.keep_score = not seating.keep_score
        elif row in SETTINGS:
            seating.cycle_rule(row, step)
        else:
            self._form.row = UNDER_WAY if row == START else START

    def _move(self, chair: int, step: int) -> None:
        other = (chair + step) % SEATS
        self._seating.swap(chair, other)
        for each in (chair, other):
            self._fields[str(each)].fill(self._seating.names[each])
        self._form.row = str(other)

    def _read_fields(self) -> None:
        *names, deck_file = (field.value for field in self._fields.values())
        self._seating.names, self._seating.deck_file = names, deck_file

    def _deck_hint(self) -> str:
        return say("deck-hint", deck=deck_name(self._seating.deck)).render(self.pen.lang)

    def _town(self, width: int, _height: int) -> list[Line]:
        is_roomy = self.app.size.height - len(self._form.rows) >= _ROWS_ROUND_FORM
        return [*(draw_town(self.deck, width) if is_roomy else ()), Line()]
