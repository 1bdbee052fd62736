"""The rulebook, without leaving the game: a search, the topics, and a move to try."""

from typing import ClassVar, Literal

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from cartes18.companion.base_client import BaseClient
from cartes18.companion.views import RuleView, TopicView
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import styled
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.drawing.rules import draw_answer, draw_rule
from cartes18_tracker.screens.base import BaseScreen
from cartes18_tracker.screens.try_out import TryOutScreen
from cartes18_tracker.widgets.field import Field
from cartes18_tracker.widgets.panel import Panel

say = Catalogue(__file__, "screens")

# What a row of the contents leads to; None for a heading.
_Target = RuleView | TopicView | Literal["try-out"] | None


class RulesScreen(BaseScreen[None]):
    """The question keeps the focus, and the screen passes the arrows on to the contents."""

    AUTO_FOCUS = "Field"
    BINDINGS: ClassVar = [
        Binding("up,shift+tab", "contents('cursor_up')", "up", priority=True),
        Binding("down,tab", "contents('cursor_down')", "down", priority=True),
        Binding("enter", "contents('select')", "open", priority=True),
        Binding("pagedown", "read(1)", "read-on", priority=True),
        Binding("pageup", "read(-1)", priority=True),
        Binding("escape", "back", "to-game"),
    ]

    def __init__(self, client: BaseClient, refused_by: str | None) -> None:
        super().__init__(client.lang, client.deck)
        self._client, self._refused_by = client, refused_by
        self._topics = client.rulebook()
        self._question = Field(placeholder=self.painter.plain(say("placeholder")))
        self._answered, self._answer = "", client.ask("", refused_by)
        self._open_topic: TopicView | None = None
        self._targets: list[_Target] = []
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
        return [say("label-rules")]

    def redraw(self) -> None:
        self._search()
        super().redraw()

    async def action_contents(self, action: str) -> None:
        self._search()
        await self._contents.run_action(action)

    def action_read(self, pages: int) -> None:
        self._reader.scroll_relative(y=pages * (self._reader.size.height - 2), animate=False)

    def on_option_list_option_highlighted(self) -> None:
        self._reader.scroll_home(animate=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        target = self._targets[event.option_index]
        if target == "try-out":
            self.app.push_screen(TryOutScreen(self._client))
        elif isinstance(target, TopicView):
            self._open_topic = None if target is self._open_topic else target
            self._list_contents()
            self._contents.highlighted = self._targets.index(target) + bool(self._open_topic)

    def _search(self) -> None:
        """Only when the answer is needed, so that quick typing does not search at each letter."""
        if (question := self._question.value) != self._answered:
            self._answered, self._answer = question, self._client.ask(question, self._refused_by)
            self._open_topic = None
            self._list_contents()

    def _list_contents(self) -> None:
        rules, plain = self._answer.rules, self.painter.plain
        rows: list[tuple[str, _Target]] = [(f" {rule.title}", rule) for rule in rules]
        if rules:
            heading = say("answers" if self._answered.strip() else "just-now")
            rows = [(plain(heading), None), *rows, (" ", None)]
        rows.append((plain(say("topics")), None))
        for topic in self._topics:
            is_open = topic is self._open_topic
            rows.append((f" {'▾' if is_open else '▸'} {topic.title}", topic))
            rows += [(f"    {rule.title}", rule) for rule in topic.rules if is_open]
        rows += [(" ", None), (plain(say("can-i")), None), (f" {plain(say('try'))}", "try-out")]
        self._targets = [target for _, target in rows]
        self._contents.set_options(Option(Line(label), disabled=not to) for label, to in rows)
        self._contents.highlighted = 1

    def _reading(self, width: int, _height: int) -> list[Line]:
        painter, answer, row = self.painter, self._answer, self._contents.highlighted
        target = None if row is None else self._targets[row]
        lines = draw_answer(painter, answer, width)
        if isinstance(target, RuleView):
            return lines + draw_rule(painter, target, width)
        if row == 1:
            return lines or painter.paragraph(say("no-answer"), width, palette.STRONG)
        if not isinstance(target, TopicView):
            return lines + painter.paragraph(say("trial-explained"), width)
        lines += [styled(target.title, palette.STRONG), Line()]
        return lines + [
            r for it in target.rules for r in painter.paragraph(it.title, width, mark="·")
        ]
