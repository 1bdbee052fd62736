"""The shared screen in one language: rendered once for all the phones, and if possible ahead."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from cartes18.companion.actions import Action, Enter, Redo, Undo
from cartes18.companion.client import Client
from cartes18.companion.companion import Companion
from cartes18.companion.views import View
from cartes18.errors import Cartes18Error
from cartes18.text.language import Lang
from cartes18_webapp.art import DeckArt
from cartes18_webapp.drafts import Draft
from cartes18_webapp.screen import Screen
from cartes18_webapp.templating import render, render_macro

_MOST_FORESEEN = 40  # More than the start of a turn offers with the standard deck.
_SETTLING_SECONDS = 0.25  # A browser on this computer first paints the last move.
_PAUSE_SECONDS = 0.001  # Lets a request through between two screens.


class SharedScreen:
    """A screen that was rendered ahead is shown only if its view proves to be the real one."""

    def __init__(self, client: Client, art: Callable[[], DeckArt]) -> None:
        self._client = client
        self._art = art
        self._latest: Screen | None = None
        self._foreseen: list[tuple[View, Screen]] = []

    def now(self) -> Screen:
        """The table or, without a game, the welcome."""
        view = self._client.view()
        if self._latest is None or self._latest.revision != view.revision:
            ready = next((screen for each, screen in self._foreseen if each == view), None)
            self._latest = ready or Screen(view.revision, self._render(view), self._latest)
            self._foreseen = []
        return self._latest

    def turned_to(self, task: int) -> Screen:
        """For the one phone that has chosen another of the waiting effects."""
        view = self._client.view()
        return Screen(view.revision, self._render(view, task))

    def foresee(self) -> Iterator[None]:
        """Render the screen that each likely tap would bring, one for each step."""
        before, self._foreseen = self.now(), []
        for action in islice(_likely_actions(self._client.view()), _MOST_FORESEEN):
            with suppress(Cartes18Error):  # An offered card may be provably elsewhere.
                view = self._client.foresee(action)
                self._foreseen.append((view, Screen(view.revision, self._render(view), before)))
            yield

    def _render(self, view: View, task: int = 0) -> str:
        lang, art = self._client.lang, self._art()
        if view.game:
            values = art, view.revision, view.game, Draft(task=task)
            return render_macro("table.html", "screen", lang, *values)
        saved = list(self._client.saved_games())
        return render("welcome.html", lang, view=view, art=art, saved=saved)


def _likely_actions(view: View) -> Iterator[Action]:
    if not (game := view.game):
        return
    if game.can_undo:
        yield Undo(view.revision)
    if game.can_redo:
        yield Redo(view.revision)
    for task in game.table.tasks:
        yield from (Enter(view.revision, offer.line) for offer in task.offers)


class Foresight:
    """Renders ahead while the players think, which spares the phones that wait after a move."""

    def __init__(self, companion: Companion, screens: dict[Lang, SharedScreen]) -> None:
        self._companion = companion
        self._screens = screens
        self._tasks: dict[Lang, tuple[int, asyncio.Task[None]]] = {}

    def start(self, lang: Lang) -> None:
        """Once for each revision, however many pages ask."""
        revision = self._companion.revision
        if lang in self._tasks:
            known, task = self._tasks[lang]
            if known == revision:
                return
            task.cancel()
        self._tasks[lang] = revision, asyncio.create_task(self._run(lang, revision))

    async def _run(self, lang: Lang, revision: int) -> None:
        await asyncio.sleep(_SETTLING_SECONDS)
        for _ in self._screens[lang].foresee():
            await asyncio.sleep(_PAUSE_SECONDS)
            if self._companion.revision != revision:
                return
