"""Telling the open pages that the game has changed."""

import asyncio
from collections.abc import AsyncIterator

from cartes18.companion.base_companion import BaseCompanion

HEARTBEAT_SECONDS = 10


class Changes:
    """Wakes the streams of the pages that watch one companion."""

    def __init__(self, companion: BaseCompanion) -> None:
        self._waiting: set[asyncio.Event] = set()
        companion.subscribe(self._wake)

    @property
    def is_watched(self) -> bool:
        return bool(self._waiting)

    async def watch(self) -> AsyncIterator[bool]:
        """True at once and after each change; False when it has been quiet for a while.

        Nothing queues up for a slow phone: changes that it missed count as one.
        """
        changed = asyncio.Event()
        changed.set()
        self._waiting.add(changed)
        try:
            while True:
                try:
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await changed.wait()
                except TimeoutError:
                    yield False
                    continue
                if changed not in self._waiting:
                    return
                changed.clear()
                yield True
        finally:
            self._waiting.discard(changed)

    def end_all(self) -> None:
        self._wake()
        self._waiting.clear()

    def _wake(self) -> None:
        for changed in self._waiting:
            changed.set()
