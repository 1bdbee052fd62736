"""The rulebook, without leaving the game: a search, the topics, and a move to try."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.containers import Horizontal

from cartes18.game.moment import Moment
from cartes18.rulebook.book import Rulebook
from cartes18.session.inquiry import Answer, answer
from cartes18.text.phrases import Catalogue, Text
from tracker.drawing import palette
from tracker.drawing.lines import backed, clickable, fitted, joined, styled, window
from tracker.drawing.pen import Pen
from tracker.drawing.rule import draw_rule, draw_verdict
from tracker.events import Close, Open, Pick
from tracker.screens.page import LIST_STEPS, Page
from tracker.screens.trial import TrialPage
from tracker.widgets.field import Field
from tracker.widgets.panel import Panel

say = Catalogue(__file__, "rules")

_SCROLLS = {"pageup": -8, "pagedown": 8}


class _Row(NamedTuple):
    kind: Literal["heading", "answer", "topic", "entry", "trial"]
    label: Text
    id: str = ""


class RulesPage(Page):
    def __init__(self, pen: Pen, moment: Moment, refusal: str | None) -> None:
        setup = moment.table.setup
        super().__init__(pen, setup.deck)
        self._moment, self._refusal = moment, refusal
        self._book = Rulebook(setup.deck, setup.rules)
        self._question = Field(placeholder=say("placeholder").render(pen.lang))
        self._answered: tuple[str, Answer] | None = None
        self._topic = ""
        self._chosen = self._scroll = 0

    @property
    def field(self) -> Field:
        return self._question

    @property
    def answer(self) -> Answer:
        """Found only when it is needed, so that quick typing does not search at each letter."""
        question = self._question.value
        if self._answered is None or self._answered[0] != question:
            self._answered = question, answer(self._moment, question, self._refusal)
        return self._answered[1]

    def body(self) -> ComposeResult:
        mark = Panel(lambda *_: [styled("?", palette.TURN)])
        yield Horizontal(mark, self._question, id="question")
        contents, reader = Panel(self._contents, id="contents"), Panel(self._reader, id="reader")
        yield Horizontal(contents, reader, id="book")

    def titles(self) -> list[Text]:
        return [say("title")]

    def shortcuts(self) -> Iterable[Line]:
        labels = {"up": say("up"), "down": say("down"), "enter": say("open"), "escape": say("back")}
        return self.pen.shortcuts(labels)

    def press(self, key: str) -> None:
        if key == "escape":
            self.ask(Close())
        elif key in LIST_STEPS:
            self._choose(self._chosen + LIST_STEPS[key])
        elif key in _SCROLLS:
            self._scroll = max(0, self._scroll + _SCROLLS[key])
        elif key == "enter":
            self._open(self._choices()[self._chosen])
        else:
            before = self._question.value
            self._question.press(key)
            if self._question.value != before:
                self._topic, self._chosen, self._scroll = "", 0, 0

    def pick(self, pick: Pick) -> None:
        if pick.what == "row":
            self._choose(pick.number)
            self.press("enter")
        elif pick.what == "scroll-contents":
            self._choose(self._chosen + pick.number)
        elif pick.what == "scroll-reader":
            self._scroll = max(0, self._scroll + pick.number)

    def _rows(self) -> list[_Row]:
        book, ids = self._book, self.answer.rules
        heading = say("answers" if self._question.value.strip() else "just-now")
        rows = [_Row("heading", heading)] if ids else []
        rows += [_Row("answer", book[id_].title, id_) for id_ in ids]
        rows.append(_Row("heading", say("topics")))
        for topic in book.topics:
            rows.append(_Row("topic", topic.title, topic.id))
            if topic.id == self._topic:
                rows += [_Row("entry", entry.title, entry.id) for entry in topic.entries]
        return [*rows, _Row("heading", say("can-i")), _Row("trial", say("try"))]

    def _choices(self) -> list[_Row]:
        return [row for row in self._rows() if row.kind != "heading"]

    def _choose(self, index: int) -> None:
        self._chosen, self._scroll = index % len(self._choices()), 0

    def _open(self, row: _Row) -> None:
        if row.kind == "trial":
            self.ask(Open(TrialPage(self.pen, self._moment)))
        elif row.kind == "topic":
            self._topic = "" if self._topic == row.id else row.id
            self._choose(self._choices().index(row) + bool(self._topic))

    def _contents(self, width: int, height: int) -> list[Line]:
        lines: list[Line] = []
        index = focus = 0
        for row in self._rows():
            if row.kind == "heading":
                lines += [Line()] * bool(lines) + [self.pen.write(row.label, palette.GOOD)]
                continue
            marks = {"topic": " ▾ " if row.id == self._topic else " ▸ ", "entry": "    "}
            line = fitted(joined(marks.get(row.kind, " "), self.pen.write(row.label)), width)
            if index == self._chosen:
                line, focus = backed(line, palette.KEY), len(lines)
            lines.append(clickable(line, Pick("row", index)))
            index += 1
        return [lines[row] for row in window(len(lines), focus, height)]

    def _reader(self, width: int, height: int) -> list[Line]:
        lines = self._reading(width)
        self._scroll = max(0, min(self._scroll, len(lines) - height))
        shown = lines[self._scroll :][:height]
        if height and self._scroll + height < len(lines):
            shown[-1] = self.pen.shortcut("pagedown", say("more"))
        if shown and self._scroll:
            shown[0] = self.pen.shortcut("pageup", say("beginning"))
        return shown

    def _reading(self, width: int) -> list[Line]:
        pen, found, row = self.pen, self.answer, self._choices()[self._chosen]
        lines = [*draw_verdict(pen, found.verdict, width), Line()] if found.verdict else []
        if row.kind in ("answer", "entry"):
            return lines + draw_rule(pen, self._book[row.id], width)
        if not (found.rules or found.verdict or self._chosen):
            return pen.paragraph(say("no-answer"), width, palette.STRONG)
        if row.kind == "trial":
            return lines + pen.paragraph(say("trial-explained"), width)
        titles = [entry.title for entry in self._book if entry.topic == row.id]
        lines += [pen.write(row.label, palette.STRONG), Line()]
        return lines + [line for title in titles for line in pen.paragraph(title, width, mark="·")]
