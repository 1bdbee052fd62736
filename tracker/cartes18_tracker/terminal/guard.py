"""A bug is not a crash.

Textual ends the app at any exception that reaches it, and has no public hook for that. So each way
in which it calls our code is guarded: handlers, actions, and the callbacks of dismissed screens.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from textual import events
from textual.app import App
from textual.dom import DOMNode

_NOTICE_SECONDS = 60


class GuardedNode(DOMNode):
    """A screen or an app whose `on_…` methods, in every subclass, report what they raise."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for name, handler in list(vars(cls).items()):
            if name.startswith("on_"):
                setattr(cls, name, _guarded(handler))

    async def on_event(self, event: events.Event) -> None:
        """Whatever `call_later` and timers run comes this way."""
        with guard(self):
            await super().on_event(event)


class GuardedApp(GuardedNode, App[None]):
    """An app that goes on after an exception. `report` logs one, and gives the words to show."""

    def __init__(self, report: Callable[[Exception], str]) -> None:
        super().__init__(ansi_color=True)
        self.report = report
        self.last_failure = ("", "")

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        with guard(self):
            return await super().run_action(*arguments, **options)
        return True

    def push_screen(self, screen: Any, callback: Any = None, *more: Any, **options: Any) -> Any:
        def call_back(result: object) -> None:
            with guard(self):
                callback(result)

        return super().push_screen(screen, callback and call_back, *more, **options)


def log_failure(node: DOMNode, error: Exception) -> str:
    """The words to show. A bug that repeats at each redraw is logged once."""
    app = node.app
    assert isinstance(app, GuardedApp)
    if repr(error) != app.last_failure[0]:
        app.last_failure = repr(error), app.report(error)
    return app.last_failure[1]


@contextmanager
def guard(node: DOMNode) -> Iterator[None]:
    """Tell the player of any exception in this block, and go on after it."""
    try:
        yield
    except Exception as error:
        words = log_failure(node, error)
        node.app.clear_notifications()
        node.app.notify(words, severity="error", timeout=_NOTICE_SECONDS, markup=False)


def _guarded(handler: Callable[..., object]) -> Callable[..., Awaitable[None]]:
    @wraps(handler)
    async def handle(node: DOMNode, *message: object) -> None:
        with guard(node):
            if inspect.isawaitable(result := handler(node, *message)):
                await result

    return handle
