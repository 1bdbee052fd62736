"""The rows of the set-up."""

from dataclasses import dataclass

from rich.text import Text as Line

from cartes18.errors import Cartes18Error
from cartes18.rules.house import SETTINGS, describe_rule, describe_setting
from cartes18.session.seating import Seating, deck_name, printing_warning
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import printable
from tracker.drawing import palette
from tracker.drawing.lines import backed, clickable, cropped, fitted, joined, styled
from tracker.drawing.pen import Pen
from tracker.events import Pick

say = Catalogue(__file__, "form")

FIRST, DECK, SCORE, START, UNDER_WAY = "first", "deck", "score", "start", "under-way"
FILL, CLEAR = "fill", "clear"
LABEL_WIDTH, TEXT_WIDTH = 17, 42
_BUTTONS = (START, UNDER_WAY)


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

    @property
    def line(self) -> int:
        """Where the cursor's row is drawn: under the heading, and a gap after the chairs."""
        return self.rows.index(self.row) + (2 if self.chair is None else 1)

    def text(self, row: str) -> str | None:
        """What is typed in a row, if it is one to type in."""
        if row.isdigit():
            return self.seating.names[int(row)]
        return self.seating.deck_file if row == DECK else None

    def hint(self, row: str) -> str:
        deck = deck_name(self.seating.deck)
        return say("deck-hint", deck=deck).render(self.pen.lang) if row == DECK else ""

    def draw(self, width: int) -> list[Line]:
        pen = self.pen
        title, order = (
            pen.write(say("players"), palette.STRONG),
            pen.write(say("order"), palette.QUIET),
        )
        lines = [joined("  ", title, " ", order)]
        for row in self.rows[: -len(_BUTTONS)]:
            text = self.text(row)
            value = self._choice(row) if text is None else self._entry(row, text)
            lines += [Line()] * (row == FIRST)
            lines.append(clickable(joined(self._label(row), value), self._pick(row)))
        lines += [Line(), joined(*map(self._button, _BUTTONS))]
        return [cropped(line, width) for line in lines]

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

    def _label(self, row: str) -> Line:
        if row.isdigit():
            text: Text = say("chair", number=int(row) + 1)
        else:
            text = describe_rule(row) if row in SETTINGS else say(f"label-{row}")
        mark, style = ("▶ ", palette.TURN) if row == self.row else ("  ", palette.PLAIN)
        return fitted(styled(mark + text.render(self.pen.lang), style), LABEL_WIDTH)

    def _choice(self, row: str) -> Line:
        seating, pick = self.seating, self._pick(row)
        if row == FIRST:
            value = Line(seating.starter) if seating.starter else self.pen.write(say("by-lot"))
        elif row == SCORE:
            value = self.pen.write(say("kept" if seating.keep_score else "reset"))
        else:
            value = self.pen.write(describe_setting(getattr(seating.rules, row)))
        style = palette.TURN if row == self.row else palette.QUIET
        back = clickable(styled("◀ ", style), pick, "left")
        return clickable(joined(back, value, styled(" ▶", style)), pick, "right")

    def _entry(self, row: str, text: str) -> Line:
        seating, pick = self.seating, self._pick(row)
        shown = Line(printable(text)) if text else styled(self.hint(row), palette.QUIET)
        clear = clickable(Line(" ✗ "), self._pick(row, CLEAR))
        if row == DECK:
            tools = [clear] if text or seating.deck.code else []
        elif int(row) in seating.taken:
            up = clickable(Line(" ↑ "), pick, "shift+up")
            tools = [up, clickable(Line(" ↓ "), pick, "shift+down"), clear]
            if seating.first == int(row):
                tools.append(self.pen.write(say("starts"), palette.TURN))
        else:
            tools = [clickable(Line(" + "), self._pick(row, FILL))]
        return joined(backed(fitted(shown, TEXT_WIDTH), palette.BLANK_TO_FILL), " ", *tools)

    def _button(self, row: str) -> Line:
        mark, style = ("▶ ", palette.TURN_TAB) if row == self.row else ("  ", palette.KEY)
        button = styled(f" {say(f'label-{row}').render(self.pen.lang)} ", style)
        return joined(styled(mark, palette.TURN), clickable(button, self._pick(row), "enter"), " ")

    def _pick(self, row: str, what: str = "row") -> Pick:
        return Pick(what, self.rows.index(row))
