"""Long work in small slices, so that a screen stays alive without threads."""

from collections.abc import Generator
from time import monotonic
from typing import Generic, TypeVar

Result = TypeVar("Result")
# Work that pauses every few milliseconds, and in the end returns its result.
Steps = Generator[None, None, Result]


class Thinking(Generic[Result]):
    """Work under way.

    while not thinking.step():
        await asyncio.sleep(0)
    show(thinking.result())
    """

    def __init__(self, steps: Steps[Result]) -> None:
        self._steps = steps
        self._results: list[Result] = []

    def step(self, seconds: float = 0.015) -> bool:
        """Work for about this long. True once the result is ready."""
        pause = monotonic() + seconds
        while not self._results:
            try:
                next(self._steps)
            except StopIteration as end:
                self._results.append(end.value)
            if monotonic() >= pause:
                break
        return bool(self._results)

    def result(self) -> Result:
        """The result, after whatever work remains."""
        self.step(float("inf"))
        return self._results[0]


class Deadline:
    """When to stop thinking: so many seconds from now, or never."""

    def __init__(self, seconds: float | None) -> None:
        self._end = None if seconds is None else monotonic() + seconds

    @property
    def passed(self) -> bool:
        return self._end is not None and monotonic() >= self._end
