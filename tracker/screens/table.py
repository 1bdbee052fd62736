"""The game itself."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from rich.text import Text as Line
from textual.app import ComposeResult

from cartes18 import limits
from cartes18.errors import Cartes18Error, IllegalMoveError
from cartes18.game.guidance import how_to_deal
from cartes18.game.memory import hand_facts
from cartes18.game.moment import Entry, Moment
from cartes18.rules.position import Position
from cartes18.session.host import Host
from cartes18.session.seating import deck_name, printing_warning
from cartes18.text.phrases import Catalogue, Text
from tracker import screens
from tracker.drawing import palette
from tracker.drawing.journal import draw_journal
from tracker.drawing.lines import backed, fitted, flowed, joined
from tracker.drawing.names import short_name
from tracker.drawing.pen import Pen
from tracker.drawing.scene import Scene
from tracker.events import ChooseTable, Close, Open, Resume
from tracker.screens.move_page import MovePage
from tracker.widgets.panel import Panel

say = Catalogue(__file__, "table")

_SYNONYMS = {"ctrl+z": "u", "ctrl+y": "y", "f1": "?"}
_NAME_WIDTHS = (limits.NAME_LENGTH, 20, 12, 8, 6, 4)


class TablePage(MovePage):
    def __init__(self, pen: Pen, host: Host, offer_resume: bool = False) -> None:
        assert host.session
        super().__init__(pen, host.session.timeline.setup)
        self.session = host.session
        self._host = host
        self._unfinished = offer_resume and any(not game.finished for game in host.saved_games())
        self._notes: list[Text] = []
        self._refused_rule: str | None = None
        self._changed()
        if self.moment.table.winner is None and self.session.series.latest_after(self.session.path):
            self._notes.append(say("went-on"))

    @property
    def moment(self) -> Moment:
        return self.session.now

    def body(self) -> ComposeResult:
        yield Panel(self._save_warning)
        yield from super().body()

    def enter(self, entry: Entry) -> None:
        self.session.enter(entry)
        self._changed()

    def refuse(self, error: Cartes18Error) -> None:
        super().refuse(error)
        if isinstance(error, IllegalMoveError):
            self._refused_rule = error.rule

    def correction(self) -> "screens.CorrectionPage":
        table = self.moment.table
        return screens.CorrectionPage(self.pen, self.setup, Position.of(table), bool(table.pending))

    def command(self, key: str) -> None:
        pen, host = self.pen, self._host
        actions: dict[str, Callable[[], object]] = {
            "u": lambda: self._changed(self.session.undo()),
            "y": self._redo,
            "m": host.toggle_memory_aid,
            "n": self._next_game,
            "h": self._open_history,
            "c": lambda: self.ask(Open(self.correction())),
            "o": lambda: self.ask(Open(screens.ResumePage(pen, list(host.saved_games())))),
            "?": lambda: self.ask(Open(screens.RulesPage(pen, self.moment, self._refused_rule))),
            "q": lambda: self.ask(Close()),
        }
        if action := actions.get(_SYNONYMS.get(key, key)):
            action()

    def commands(self) -> Iterable[Line]:
        labels = {
            "u": say("undo"),
            "y": say("redo"),
            "h": say("history"),
            "c": say("correct"),
            "m": say("memory"),
            "n": say("new"),
            "o": say("open"),
            "?": say("rules"),
            "q": say("quit"),
        }
        del labels["o" if self.moment.number else "h"]  # Both would not fit in two lines.
        return self.pen.shortcuts(labels)

    def titles(self) -> list[Text]:
        titles: list[Text] = [say("game", number=self.session.series.number(self.session.path))]
        titles += [say("move", number=self.moment.number)] if self.moment.number else []
        return [*titles, deck_name(self.deck)] if self.deck.code else titles

    def asides(self) -> Iterable[Text]:
        """Names give way before the figures do."""
        series = self.session.series
        names = [name for name, _ in series.score()]
        for width in _NAME_WIDTHS:
            if score := series.summary(partial(short_name, names=names, width=width)):
                yield score

    def scene(self) -> Scene:
        if not self._host.settings.memory_aid:
            return super().scene()
        seats = range(len(self.setup.players))
        return replace(super().scene(), facts=[hand_facts(self.moment, seat) for seat in seats])

    def prompt(self, width: int) -> list[Line]:
        if not self.moment.number:
            dealing = self.pen.paragraph(how_to_deal(self.moment.table), width, palette.TURN, "→")
            return dealing + super().prompt(width)
        if self.moment.table.winner is None:
            return super().prompt(width)
        words = [line[2:] for line in super().prompt(width - 4)]
        return [backed(fitted(line, width, "centre"), palette.TURN_TAB) for line in words]

    def choices(self, width: int) -> list[Line]:
        if self.moment.table.winner is None or self.keypad.buffer.digits:
            return super().choices(width)
        is_last = self.session.series.latest_after(self.session.path) is None
        label = say("next-game" if is_last else "latest-game")
        buttons = [self.pen.button("n", label), self.pen.button("u", say("undo-win"))]
        return flowed(buttons, width)

    def remarks(self, width: int, height: int) -> list[Line]:
        self._notes += self.session.take_notes()
        pen = self.pen
        lines = [
            row for note in self._notes for row in pen.paragraph(note, width, palette.GOOD, "•")
        ]
        if self.moment.number:
            return lines + draw_journal(
                pen, self.session.timeline.moments, width, height - len(lines)
            )
        if warning := printing_warning(self.setup.rules):
            lines += pen.paragraph(warning, width, palette.TURN, "→")
        buttons = [pen.button("o", say("unfinished"), palette.GOOD_TAB)] if self._unfinished else []
        return lines + flowed([*buttons, pen.button("c", say("under-way"))], width)

    def _changed(self, *notes: Text) -> None:
        self._notes, self._refused_rule = list(notes), None

    def _open_history(self) -> None:
        self._changed()  # The game may come back another, of which the notes would be untrue.
        self.ask(Open(screens.HistoryPage(self.pen, self.session)))

    def _redo(self) -> None:
        self.session.redo()
        self._changed()

    def _next_game(self) -> None:
        latest = self.session.series.latest_after(self.session.path)
        self.ask(Resume(latest) if latest else ChooseTable())

    def _save_warning(self, width: int, _height: int) -> list[Line]:
        if (problem := self.session.save_problem) is None:
            return []
        warning = say("saved-aside" if self.session.rescued_in else "not-saved", problem=problem)
        lines = self.pen.paragraph(warning, width - 2)
        return [backed(fitted(joined(" ", line), width), palette.ALERT_TAB) for line in lines]
