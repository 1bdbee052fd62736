"""The two lists from which a solo player starts: what to play, and the lessons."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text as Line
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical

from cartes18.companion.actions import Action
from cartes18.companion.solo.actions import Deal, OpenGame, OpenLesson
from cartes18.companion.solo.client import SoloClient
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.banner import draw_town
from cartes18_tracker.drawing.lines import banner, cropped, joined, spread
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import BACK_OR_QUIT, BaseScreen
from cartes18_tracker.screens.menus import Menu
from cartes18_tracker.solo.table import SoloTableScreen
from cartes18_tracker.widgets.panel import Panel

say = Catalogue(__file__, "menus")

_WIDTH, _HEIGHT_FOR_TOWN = 77, 25


class _Row(NamedTuple):
    title: Words
    aside: Words
    choose: Callable[[], None]
    is_next: bool = False


class _ListScreen(BaseScreen[None]):
    """Listed afresh each time that it comes back into view."""

    AUTO_FOCUS = "Menu"
    BINDINGS: ClassVar = [*BACK_OR_QUIT]

    def __init__(self, client: SoloClient) -> None:
        super().__init__(client.lang, client.deck)
        self.client = client
        self._rows: list[_Row] = []

    def rows(self) -> list[_Row]:
        raise NotImplementedError

    def heading(self, width: int) -> list[Line]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Vertical(Panel(self._draw_heading), Menu(compact=True), id="sheet")

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self._rows, menu = self.rows(), self.query_one(Menu)
        menu.set_options(self._prompt(row) for row in self._rows)
        menu.highlighted = next((at for at, row in enumerate(self._rows) if row.is_next), 0)

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self._rows[event.option_index].choose()

    def open(self, action: Action) -> None:
        """Send an action that opens a game or a lesson, and go to its table."""
        self.refusal = self.client.send(action)
        if not self.refusal:
            self.app.push_screen(SoloTableScreen(self.client))

    def _draw_heading(self, width: int, _height: int) -> list[Line]:
        painter, view = self.painter, self.client.view()
        problems = [it for it in (*view.notices, view.warning) if it]
        lines = [row for it in problems for row in painter.paragraph(it, width, palette.ALERT, "!")]
        return [*self.heading(width), Line(), *lines, *painter.refusal(self.refusal, width)]

    def _prompt(self, row: _Row) -> Line:
        title = joined(" ", self.painter.write(row.title, palette.STRONG))
        aside = cropped(self.painter.write(row.aside), _WIDTH - title.cell_len - 3)
        return spread(title, joined(aside, " "), _WIDTH)


class LessonsScreen(_ListScreen):
    def titles(self) -> list[Words]:
        return [say("lessons")]

    def asides(self) -> list[Words]:
        return [self.client.course().progress]

    def heading(self, width: int) -> list[Line]:
        is_roomy = self.app.size.height >= _HEIGHT_FOR_TOWN
        town = [*draw_town(self.painter.deck, width), Line()] if is_roomy else []
        return town + banner([self.painter.write(say("invitation"))], width, palette.STRONG)

    def rows(self) -> list[_Row]:
        course, revision = self.client.course(), self.client.view().revision
        begun = course.next if course.is_under_way else None
        rows = [
            _Row(
                f"{number:>2}  {lesson.title}",
                say("begun") if lesson.id == begun else say("done") if lesson.is_done else "",
                partial(self.open, OpenLesson(revision, lesson.id, resume=True)),
                lesson.id == course.next,
            )
            for number, lesson in enumerate(course.lessons, 1)
        ]
        game = course.real_game
        assert game.action
        return [
            *rows,
            _Row(f" ▶  {game.label}", game.detail, partial(self.open, game.action), True),
        ]


class HomeScreen(_ListScreen):
    """`asked` is a game of the command line, which would replace the unfinished one."""

    def __init__(self, client: SoloClient, asked: Deal | None = None) -> None:
        super().__init__(client)
        self._asked = asked

    def titles(self) -> list[Words]:
        return [say("home")]

    def heading(self, width: int) -> list[Line]:
        return draw_town(self.painter.deck, width)

    def rows(self) -> list[_Row]:
        view, rows = self.client.view(), []
        resume = partial(self.open, OpenGame(view.revision))
        if view.unfinished:
            rows.append(_Row(say("resume"), view.unfinished, resume))
        if self._asked and self._asked.revision == view.revision:
            rows.append(_Row(say("asked"), say("replaces"), partial(self.open, self._asked)))
        rows.append(_Row(say("new"), say("new-detail"), self.set_up))
        if view.finished:
            rows.append(_Row(say("last-game"), view.finished, resume))
        return [*rows, _Row(say("learn"), self.client.course().progress, self._show_lessons)]

    def set_up(self) -> None:
        from cartes18_tracker.solo.setup import SoloSetupScreen

        self.app.push_screen(SoloSetupScreen(self.client), self._show_table)

    def _show_table(self, is_dealt: bool | None) -> None:
        if is_dealt:
            self.app.push_screen(SoloTableScreen(self.client))

    def _show_lessons(self) -> None:
        self.app.push_screen(LessonsScreen(self.client))
