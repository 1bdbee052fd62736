"""The referee, with or without a game: a question, the rules by topic, and the way to the board."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from cartes18.companion.base_client import BaseClient
from cartes18.companion.referee_views import AnswerView
from cartes18.companion.views import TopicView
from cartes18.referee.board import Board
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import styled
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.drawing.rules import draw_answer, draw_rule, draw_rulings
from cartes18_tracker.screens.base import BaseScreen
from cartes18_tracker.screens.case import CaseScreen
from cartes18_tracker.widgets.field import Field
from cartes18_tracker.widgets.panel import Panel

say = Catalogue(__file__, "referee")


class Row(NamedTuple):
    """A row of the contents: what to `read` at some width, and what Enter does. Else a heading."""

    label: Words
    read: Callable[[int], list[Line]] | None = None
    choose: Callable[[], object] | None = None


class RulesScreen(BaseScreen[None]):
    """The question keeps the focus, and the screen passes the arrows on to the contents."""

    AUTO_FOCUS = "Field"
    BINDINGS: ClassVar = [
        Binding("up,shift+tab", "contents('cursor_up')", "up", priority=True),
        Binding("down,tab", "contents('cursor_down')", "down", priority=True),
        Binding("enter", "contents('select')", "open", priority=True),
        Binding("pagedown", "read(1)", "read-on", priority=True),
        Binding("pageup", "read(-1)", priority=True),
        Binding("escape", "back", "back"),
    ]

    def __init__(self, client: BaseClient, refused_by: str | None = None) -> None:
        super().__init__(client.lang, client.deck)
        self._client, self._refused_by = client, refused_by
        self._topics = client.rulebook()
        self._question = Field(placeholder=self.painter.plain(say("placeholder")))
        self._answered, self._answer = "", client.ask("", refused_by)
        self._open_topic: TopicView | None = None
        self._rows: list[Row] = []
        self._contents = OptionList(id="contents", compact=True)
        self._contents.can_focus = False
        self._reader = VerticalScroll(Panel(self._reading), id="reader", can_focus=False)

    def body(self) -> ComposeResult:
        mark = Panel(lambda *_: [styled("?", palette.TURN)], classes="mark")
        yield Horizontal(mark, self._question, id="question")
        yield Horizontal(self._contents, self._reader, id="book")

    def on_mount(self) -> None:
        self._list_contents()

    def titles(self) -> list[Words]:
        return [say("title")]

    def redraw(self) -> None:
        try:
            self._search()
        finally:
            super().redraw()

    async def action_contents(self, action: str) -> None:
        self._search()
        await self._contents.run_action(action)

    def action_read(self, pages: int) -> None:
        self._reader.scroll_relative(y=pages * (self._reader.size.height - 2), animate=False)

    def on_option_list_option_highlighted(self) -> None:
        self._reader.scroll_home(animate=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if choose := self._rows[event.option_index].choose:
            choose()

    def _search(self) -> None:
        """Only when the answer is needed, so that quick typing does not search at each letter."""
        if (question := self._question.value) == self._answered:
            return
        # Should asking fail, the old answer must not stay under the new question.
        self._answered, self._answer, self._open_topic = question, AnswerView([]), None
        try:
            self._answer = self._client.ask(question, self._refused_by)
        finally:
            self._list_contents()

    def _list_contents(self) -> None:
        self._rows = [*self._answer_rows(), *self._topic_rows(), *self._case_rows()]
        self._contents.set_options(
            Option(self.painter.write(row.label), disabled=not row.read) for row in self._rows
        )
        self._contents.highlighted = 1
        self._reader.scroll_home(animate=False)

    def _answer_rows(self) -> Iterator[Row]:
        answer = self._answer
        if self._answered.strip():
            yield Row(say("your-question"))
            yield self._row(say("answer"), self._read_answer)
            if answer.board:
                change = partial(self._open_case, answer.board, answer)
                yield self._row(say("change-case"), self._read_answer, change)
        elif answer.rules:
            yield Row(say("just-now"))
        else:
            return
        yield from (self._row(r.title, partial(draw_rule, self.painter, r)) for r in answer.rules)
        yield Row(" ")

    def _topic_rows(self) -> Iterator[Row]:
        rulings_of = partial(partial, draw_rulings, self.painter)
        yield Row(say("topics"))
        yield self._row(say("most-useful"), rulings_of(self._client.most_useful_rulings()))
        for topic in self._topics:
            is_open = topic is self._open_topic
            yield self._row(
                f"{'▾' if is_open else '▸'} {topic.title}",
                rulings_of([ruling for rule in topic.rules for ruling in rule.rulings]),
                partial(self._unfold, topic),
            )
            for rule in topic.rules if is_open else ():
                yield self._row(f"   {rule.title}", partial(draw_rule, self.painter, rule))

    def _case_rows(self) -> Iterator[Row]:
        words_of = partial(partial, self.painter.paragraph)
        yield from (Row(" "), Row(say("what-if")))
        yield self._row(say("case"), words_of(say("case-explained")), self._open_case)
        if (code := self._client.table_board()) != Board().code:
            copy = partial(self._open_case, code)
            yield self._row(say("copy-table"), words_of(say("copy-explained")), copy)

    def _row(
        self,
        label: Words,
        read: Callable[[int], list[Line]],
        choose: Callable[[], object] | None = None,
    ) -> Row:
        return Row(f" {self.painter.plain(label)}", read, choose)

    def _unfold(self, topic: TopicView) -> None:
        row = self._contents.highlighted or 0
        if self._open_topic and self._topics.index(self._open_topic) < self._topics.index(topic):
            row -= len(self._open_topic.rules)
        self._open_topic = None if topic is self._open_topic else topic
        self._list_contents()
        self._contents.highlighted = row + bool(self._open_topic)

    def _open_case(self, code: str = "", answer: AnswerView | None = None) -> None:
        self.app.push_screen(CaseScreen(self._client, code, answer.words if answer else []))

    def _read_answer(self, width: int) -> list[Line]:
        lines = draw_answer(self.painter, self._answer, width)
        return lines or self.painter.paragraph(say("no-answer"), width, palette.STRONG)

    def _reading(self, width: int, _height: int) -> list[Line]:
        row = self._contents.highlighted
        read = None if row is None else self._rows[row].read
        return read(width) if read else []
