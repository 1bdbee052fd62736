"""The two lists from which a solo player starts: what to play, and the lessons."""

from functools import partial

from rich.text import Text as Line

from cartes18.companion.actions import Action
from cartes18.companion.dealt.actions import Deal
from cartes18.companion.solo.actions import OpenGame, OpenLesson
from cartes18.companion.solo.client import SoloClient
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.banner import draw_town
from cartes18_tracker.drawing.lines import banner
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.menu import Item, MenuScreen
from cartes18_tracker.solo.setup import SoloSetupScreen
from cartes18_tracker.solo.table import SoloTableScreen

say = Catalogue(__file__, "menus")

_HEIGHT_FOR_TOWN = 25


class _OpeningScreen(MenuScreen[None]):
    """A menu of games and lessons, listed afresh each time that it comes back into view."""

    def __init__(self, client: SoloClient) -> None:
        super().__init__(client.lang, client.deck)
        self.client = client

    def current_items(self) -> list[Item]:
        raise NotImplementedError

    def on_screen_resume(self) -> None:
        self.show(self.current_items())

    def open(self, action: Action) -> None:
        """Send an action that opens a game or a lesson, and go to its table."""
        self.refusal = self.client.send(action)
        if not self.refusal:
            self.app.push_screen(SoloTableScreen(self.client))

    def problems(self, width: int) -> list[Line]:
        painter, saved = self.painter, self.client.saved()
        told = (*saved.notices, saved.warning)
        lines = [row for it in told for row in painter.paragraph(it, width, palette.ALERT, "!")]
        return lines + super().problems(width)


class LessonsScreen(_OpeningScreen):
    """The lessons, with those that are done, and then a real game."""

    def titles(self) -> list[Words]:
        return [say("lessons")]

    def asides(self) -> list[Words]:
        return [self.client.course().progress]

    def introduction(self, width: int) -> list[Line]:
        is_roomy = self.app.size.height >= _HEIGHT_FOR_TOWN
        town = [*draw_town(self.painter.deck, width), Line()] if is_roomy else []
        return town + banner([self.painter.write(say("invitation"))], width, palette.STRONG)

    def current_items(self) -> list[Item]:
        course, revision = self.client.course(), self.client.view().revision
        begun = course.next if course.is_under_way else None
        items = [
            Item(
                lesson.title,
                "",
                partial(self.open, OpenLesson(revision, lesson.id, resume=True)),
                say("begun") if lesson.id == begun else say("done") if lesson.is_done else "",
                is_default=lesson.id == course.next,
            )
            for lesson in course.lessons
        ]
        game = course.real_game
        assert game.action
        return [*items, Item(game.label, "", partial(self.open, game.action), game.detail, True)]


class HomeScreen(_OpeningScreen):
    """The first menu. `asked` is a game of the command line, to replace the unfinished one."""

    def __init__(self, client: SoloClient, asked: Deal | None = None) -> None:
        super().__init__(client)
        self._asked = asked

    def titles(self) -> list[Words]:
        return [say("home")]

    def introduction(self, width: int) -> list[Line]:
        return draw_town(self.painter.deck, width)

    def current_items(self) -> list[Item]:
        view, saved, rows = self.client.view(), self.client.saved(), []
        resume = partial(self.open, OpenGame(view.revision))
        if saved.unfinished:
            rows.append(Item(say("resume"), saved.unfinished, resume))
        if self._asked and self._asked.revision == view.revision:
            rows.append(Item(say("asked"), say("replaces"), partial(self.open, self._asked)))
        rows.append(Item(say("new"), say("new-detail"), self.set_up))
        if saved.finished:
            rows.append(Item(say("last-game"), saved.finished, resume))
        return [*rows, Item(say("learn"), self.client.course().progress, self._show_lessons)]

    def set_up(self) -> None:
        self.app.push_screen(SoloSetupScreen(self.client), self._show_table)

    def _show_table(self, is_dealt: bool | None) -> None:
        if is_dealt:
            self.app.push_screen(SoloTableScreen(self.client))

    def _show_lessons(self) -> None:
        self.app.push_screen(LessonsScreen(self.client))
