"""One tab's app, kept in step with what the browser stores and with the other tabs."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import asdict
from importlib import invalidate_caches
from pathlib import Path
from typing import Protocol

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from cartes18.companion.companion import Companion
from cartes18.companion.evening import EVENING_SECONDS
from cartes18.errors import InputError
from cartes18.storage.evening import SCORE_SUFFIX
from cartes18.storage.names import copy_of, free_paths
from cartes18.storage.settings import Settings
from cartes18_webapp.app import create_app
from cartes18_webapp.state import Result, client_of
from website.runtime.asgi import Reply, call
from website.runtime.deck import site_deck
from website.runtime.links import site_links
from website.runtime.storage import BrowserStorage, StoredFile
from website.templating import render, say

_FILE_LIBRARIES = ("chardet", "python_calamine", "xlsxwriter")


class Browser(Protocol):
    """What `workers/worker.js` offers."""

    def exchange(self, since: float, changes: str) -> Awaitable[str]:
        """The function of `workers/database.js`, in JSON; or `{"failure": cause}`."""

    def load_library(self, archive: str) -> Awaitable[bool]:
        """Unpack an archive of `engine/`, such as "printing", if it can be had."""

    def warn(self, failure: str) -> None:
        """Why nothing can be stored ("full" or "refused"); empty once all is well again."""

    def changed(self) -> None:
        """The game has changed: by a tap, by a bot's move, or in another tab."""


class Tab:
    """Await `open` first. Tabs that show the same evening follow each other, as phones do."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._storage = BrowserStorage()
        self._serial = 0.0
        self._failure = ""
        self._races_lost = 0
        self._syncing = asyncio.Lock()

    async def open(self, game: str = "") -> None:
        """Go back to the evening of the game, by id, that this tab showed; or else to tonight's."""
        self._storage.take_in(await self._exchange([]) or [])
        self._start_app()
        self._rejoin(self._game_to_show(game))

    async def respond(self, method: str, url: str, body: bytes = b"") -> Reply:
        """Nothing is answered until what it changed is stored, or the page has been warned."""
        while True:
            await self.sync()
            races_lost = self._races_lost
            reply = await call(self._app, method, url, body)
            if self._storage.unsaved:
                await self.sync()
            # If another tab was quicker, the action is judged again, and found stale.
            if self._races_lost == races_lost:
                return reply

    async def sync(self) -> None:
        """Store our changes, and take in those of the other tabs."""
        async with self._syncing:
            changes, were_shown = self._storage.changes(), bool(self._failure)
            if (news := await self._exchange(changes)) is None:
                return
            theirs = {file["path"] for file in news}
            self._storage.mark_saved([file for file in changes if file["path"] not in theirs])
            if news:
                self._take_in(news, were_shown)

    def _take_in(self, news: list[StoredFile], were_shown: bool) -> None:
        """Moves that were shown while nothing could be stored are not lost.

        Of two versions of a file, the one that went further stands, and the other becomes a copy.
        """
        storage, game = self._storage, self.companion.game
        changed = {Path(file["path"]) for file in news}
        outdated = set(filter(storage.is_in_use, changed))
        ours = {path: storage.read(path) for path in outdated & storage.unsaved}
        storage.take_in(news)
        if were_shown:
            for path, text in ours.items():
                lesser, further = sorted((storage.read(path), text), key=len)
                storage.write(path, further)
                if lesser and not path.name.endswith(SCORE_SUFFIX):
                    storage.write(next(free_paths(storage, copy_of(path))), lesser)
        elif ours:
            self._races_lost += 1
        for name, value in asdict(Settings.load(storage)).items():
            setattr(self.companion.settings, name, value)
        if any(path.parent == storage.solo_folder for path in outdated):
            self._storage = storage.copy()  # The old app's bots play on into a storage of no use.
            self._start_app()
            self._rejoin(game.path if game else None)
        elif self._concerns_table(changed):
            self.companion.follow_files()
        else:
            return
        self._browser.changed()

    def _concerns_table(self, changed: set[Path]) -> bool:
        """With no game open, the screen lists the saved ones."""
        if (game := self.companion.game) is None:
            return any(path.parent == self._storage.games_folder for path in changed)
        if self.companion.secrets.path_for(game.timeline.setup) in changed:
            return True
        evenings = game.evening, self.companion.library.evening_of(game.path)
        return any(it.file in changed or any(map(it.find, changed)) for it in evenings)

    async def _exchange(self, changes: list[StoredFile]) -> list[StoredFile] | None:
        answer = json.loads(await self._browser.exchange(self._serial, json.dumps(changes)))
        if (failure := answer.get("failure", "")) != self._failure:
            self._failure = failure
            self._browser.warn(failure)
        if failure:
            return None
        self._serial = answer["serial"]
        news: list[StoredFile] = answer["news"]
        return news

    def _start_app(self) -> None:
        self.companion = Companion(self._storage, site_deck())
        self._app = create_app(
            self.companion,
            run_job=self._run_job,
            extra_panels=("invite",),
            site_links=site_links(),
            on_change=self._browser.changed,
        )
        self._app.router.routes.append(Route("/panels/invite", _invite))

    def _rejoin(self, game: Path | None) -> None:
        if game:
            self.companion.rejoin(game)

    def _game_to_show(self, id_: str) -> Path | None:
        with suppress(InputError):
            return self.companion.evening.path_of(id_)
        listing, since = self.companion.library.listing(), time.time() - EVENING_SECONDS
        return next((Path(it) for it in listing.newest() if listing.written[it] > since), None)

    async def _run_job(self, job: Callable[[], Result]) -> Result:
        """Only a PDF or a user's file needs some libraries, and their import says when."""
        loaded = set()
        while True:
            try:
                return job()
            except ModuleNotFoundError as error:
                archive = str(error.name) if error.name in _FILE_LIBRARIES else "printing"
                if archive in loaded:
                    raise
            if not await self._browser.load_library(archive):
                raise InputError(
                    say("printing-missing" if archive == "printing" else "library-missing")
                )
            loaded.add(archive)
            invalidate_caches()


async def _invite(request: Request) -> Response:
    client = client_of(request)
    return HTMLResponse(render("several-phones.html", client.lang, view=client.view()))
