"""What both companions do for their screens: one change at a time, each announced."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cartes18.companion.actions import Action
from cartes18.companion.refusals import StaleActionError
from cartes18.errors import Cartes18Error
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "base-companion")


class BaseCompanion(ABC):
    """Carries out actions and tells its listeners. `notices` last until the next action.

    `revision` rises with every change. It starts from the clock, so that a screen left open across
    a restart is out of date too.
    """

    def __init__(self) -> None:
        self.revision = time.time_ns() // 1000
        self.notices: list[Text] = []
        self._listeners: list[Callable[[], None]] = []

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` after each change, once it is saved. Returns the call that stops that."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def act(self, action: Action) -> None:
        """Carry out an action and tell the listeners; or raise, and change nothing."""
        with self._change(action):
            self._carry_out(action)

    @contextmanager
    def _change(self, action: Action) -> Iterator[None]:
        if self._is_stale(action):
            raise StaleActionError(say("stale"))
        notices, self.notices = self.notices, []
        try:
            yield
        except Cartes18Error:
            self.notices = notices
            raise
        except Exception:
            self.announce()  # A bug may have struck after the change, which screens must then show.
            raise
        self.announce()

    def _is_stale(self, action: Action) -> bool:
        return action.revision != self.revision

    @abstractmethod
    def _carry_out(self, action: Action) -> None: ...

    def announce(self) -> None:
        self.revision += 1
        for listener in self._listeners.copy():
            listener()
