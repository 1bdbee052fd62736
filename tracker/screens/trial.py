"""Trying moves on a copy of the table."""

from collections.abc import Iterable

from rich.text import Text as Line

from cartes18.game.moment import Entry, Moment
from cartes18.game.preview import try_entry
from cartes18.text.phrases import Catalogue, Text
from tracker.drawing import palette
from tracker.drawing.pen import Pen
from tracker.drawing.rule import draw_verdict
from tracker.events import Close
from tracker.screens.move_page import MovePage

say = Catalogue(__file__, "rules")


class TrialPage(MovePage):
    def __init__(self, pen: Pen, moment: Moment) -> None:
        super().__init__(pen, moment.table.setup)
        self._moments = [moment]

    @property
    def moment(self) -> Moment:
        return self._moments[-1]

    def enter(self, entry: Entry) -> None:
        self._moments.append(self.moment.after(entry))

    def command(self, key: str) -> None:
        if key == "u" and len(self._moments) > 1:
            self._moments.pop()
        elif key in ("escape", "q", "?"):
            self.ask(Close())

    def commands(self) -> Iterable[Line]:
        return [self.pen.shortcut("u", say("undo")), self.pen.shortcut("escape", say("end-trial"))]

    def titles(self) -> list[Text]:
        return [say("trial")]

    def asides(self) -> Iterable[Text]:
        return [say("nothing-recorded")]

    def remarks(self, width: int, height: int) -> list[Line]:
        if len(self._moments) == 1 or self.moment.entry is None:
            return self.pen.paragraph(say("try-anything"), width, palette.GOOD, "•")
        return draw_verdict(self.pen, try_entry(self._moments[-2], self.moment.entry), width)
