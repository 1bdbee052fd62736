"""Telling the open pages that the game has changed, and sorting out taps that came together."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import replace

from cartes18.companion.actions import Action
from cartes18.companion.base_companion import BaseCompanion

HEARTBEAT_SECONDS = 10
_ECHO_SECONDS = 0.3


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


class EchoFilter:
    """Two people enter the same draw, and the slower one's page is redrawn under their finger.

    That tap bears the new revision, and would draw for the next player.
    """

    def __init__(self) -> None:
        self.clock: Callable[[], float] = time.monotonic
        self._last: tuple[Action, str, float] | None = None

    def note(self, action: Action, page: str) -> None:
        self._last = action, page, self.clock()

    def as_chosen(self, action: Action, page: str) -> Action:
        """An echo of another page's action gets the revision that its author was looking at."""
        if self._last is None:
            return action
        last, last_page, when = self._last
        is_same = replace(action, revision=last.revision) == last
        is_echo = is_same and page != last_page and self.clock() - when < _ECHO_SECONDS
        return last if is_echo else action
