"""Playing alone. The bots play for as long as the table is in view."""

from textual.worker import Worker

from cartes18.companion.dealt.actions import Deal
from cartes18.companion.solo.client import SoloClient
from cartes18_tracker.app import BaseApp
from cartes18_tracker.solo.menus import HomeScreen, LessonsScreen
from cartes18_tracker.solo.review import ReviewScreen
from cartes18_tracker.solo.table import SoloTableScreen
from cartes18_tracker.terminal.guard import guard


class SoloApp(BaseApp):
    """The app of `play` and `learn`.

    It starts at the lessons if asked to, else at the open game, else at the menu.
    """

    def __init__(self, client: SoloClient, learn: bool = False, asked: Deal | None = None) -> None:
        super().__init__(client.lang)
        self.client = client
        self._learn, self._asked = learn, asked
        self._advancing: Worker[None] | None = None

    def on_mount(self) -> None:
        client = self.client
        client.companion.subscribe(self._redraw_soon)
        self.push_screen(LessonsScreen(client) if self._learn else HomeScreen(client, self._asked))
        if client.view().game:
            self.push_screen(SoloTableScreen(client))

    def on_ready(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if self.return_code is not None:
            return
        game = self.client.view().game
        work = game.dealt.work if game and game.dealt else ""
        is_watched = isinstance(self.screen, ReviewScreen if work == "review" else SoloTableScreen)
        is_advancing = self._advancing and not self._advancing.is_finished
        if self._advancing and not is_watched:
            self._advancing.cancel()
            self._advancing = None
        elif is_watched and work and not is_advancing:
            self._advancing = self.run_worker(self._advance)
        super().redraw()

    async def _advance(self) -> None:
        with guard(self):
            await self.client.companion.advance()

    def _redraw_soon(self) -> None:
        """Not at once: a screen may be in the middle of the action that made the change."""
        self.call_later(self.redraw)
