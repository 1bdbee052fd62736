"""One companion with the pages that watch it: the table's, or that of a phone playing alone."""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from weakref import WeakKeyDictionary

from cartes18.companion.base_client import BaseClient
from cartes18.companion.dealt.master import GameMaster
from cartes18.companion.failures import report_failure
from cartes18.text.language import Lang
from cartes18_webapp.changes import Changes

_MOST_CLIENTS = 64


class Room:
    """Has a `client` for each language and device, and in `screens` the latest one of each."""

    def __init__(
        self, companion: GameMaster, new_client: Callable[[Lang, str], BaseClient]
    ) -> None:
        self.companion = companion
        self.changes = Changes(companion)
        self.screens = WeakKeyDictionary[BaseClient, tuple[int, str]]()
        self.client = lru_cache(_MOST_CLIENTS)(new_client)
        self._work: asyncio.Task[None] | None = None

    def set_to_work(self) -> None:
        """Have the bots and the coach think between requests, if they have anything to do."""
        if self.companion.has_work and (self._work is None or self._work.done()):
            self._work = asyncio.create_task(self._advance())

    def close(self) -> None:
        if self._work:
            self._work.cancel()
        self.changes.end_all()

    async def _advance(self) -> None:
        companion = self.companion
        try:
            await companion.advance()
        except Exception as error:
            companion.notices = [report_failure(error, companion.storage)]
            companion.announce()
