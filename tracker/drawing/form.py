"""The rows of the set-up."""

from dataclasses import dataclass

from rich.text import Text as Line

from cartes18.errors import Cartes18Error
from cartes18.rules.house import SETTINGS, describe_rule, describe_setting
from cartes18.session.seating import Seating, printing_warning
from cartes18.text.phrases import Catalogue, Text
from tracker.drawing import palette
from tracker.drawing.lines import clickable, cropped, fitted, joined, styled
from tracker.drawing.pen import Pen
from tracker.events import Pick

say = Catalogue(__file__, "form")

FIRST, DECK, SCORE, START, UNDER_WAY = "first", "deck", "score", "start", "under-way"
FILL, CLEAR = "fill", "clear"
_LONGEST_VALUE = 54


@dataclass
class Form:
    """A row is a chair's number, a house rule or one of the names above; `row` has the cursor."""

    pen: Pen
    seating: Seating
    rows: list[str]
    row: str

    @property
    def chair(self) -> int | None:
        return int(self.row) if self.row.isdigit() else None

    def step(self, step: int) -> None:
        self.row = self.rows[(self.rows.index(self.row) + step) % len(self.rows)]

    def heading(self, width: int, _height: int) -> list[Line]:
        order = self.pen.write(say("order"), palette.QUIET)
        return [
            cropped(joined("  ", self.pen.write(say("players"), palette.STRONG), " ", order), width)
        ]

    def label(self, row: str, width: int, _height: int) -> list[Line]:
        if row.isdigit():
            text: Text = say("chair", number=int(row) + 1)
        else:
            text = describe_rule(row) if row in SETTINGS else say(f"label-{row}")
        mark, style = ("▶ ", palette.TURN) if row == self.row else ("  ", palette.PLAIN)
        label = styled(mark + text.render(self.pen.lang), style)
        return [clickable(fitted(label, width), self._pick(row))]

    def value(self, row: str, _width: int, _height: int) -> list[Line]:
        seating, pick = self.seating, self._pick(row)
        if row == FIRST:
            value = Line(seating.starter) if seating.starter else self.pen.write(say("by-lot"))
        elif row == SCORE:
            value = self.pen.write(say("kept" if seating.keep_score else "reset"))
        else:
            value = self.pen.write(describe_setting(getattr(seating.rules, row)))
        style = palette.TURN if row == self.row else palette.QUIET
        back = clickable(styled("◀ ", style), pick, "left")
        value = joined(back, cropped(value, _LONGEST_VALUE), styled(" ▶", style))
        return [clickable(value, pick, "right")]

    def tools(self, row: str, _width: int, _height: int) -> list[Line]:
        seating, pick = self.seating, self._pick(row)
        clear = clickable(Line(" ✗ "), self._pick(row, CLEAR))
        if row == DECK:
            tools = [clear] if seating.deck_file or seating.deck.code else []
        elif int(row) in seating.taken:
            up, down = (
                clickable(Line(f" {a} "), pick, k)
                for a, k in (("↑", "shift+up"), ("↓", "shift+down"))
            )
            starts = (
                self.pen.write(say("starts"), palette.TURN) if seating.first == int(row) else ""
            )
            tools = [up, down, clear, joined(starts)]
        else:
            tools = [clickable(Line(" + "), self._pick(row, FILL))]
        return [joined(" ", *tools)]

    def buttons(self, _width: int, _height: int) -> list[Line]:
        line = Line()
        for row in (START, UNDER_WAY):
            mark, style = ("▶ ", palette.TURN_TAB) if row == self.row else ("  ", palette.KEY)
            button = styled(f" {say(f'label-{row}').render(self.pen.lang)} ", style)
            line = joined(
                line, styled(mark, palette.TURN), clickable(button, self._pick(row), "enter"), " "
            )
        return [line]

    def remarks(self, error: Cartes18Error | None, score: Text | None, width: int) -> list[Line]:
        pen = self.pen
        lines = pen.refusal(error, width) if error else []
        if warning := printing_warning(self.seating.rules):
            lines += pen.paragraph(warning, width, palette.TURN, "!")
        if self.row == DECK:
            lines += pen.paragraph(say("deck-help"), width, palette.QUIET, " ")
        if score and self.seating.keep_score:
            lines += pen.paragraph(score, width, palette.GOOD, " ")
        return lines

    def _pick(self, row: str, what: str = "row") -> Pick:
        return Pick(what, self.rows.index(row))
