"""One game being followed, in which every change can be undone."""

from collections import deque
from collections.abc import Iterable

from cartes18.errors import InputError
from cartes18.game.moment import Entry
from cartes18.game.timeline import Timeline
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "companion")

_STEPS_KEPT = 200  # Further back, undo takes one entry at a time.


class TrackedGame:
    """A game's `timeline`, which each change replaces by another, and those that were `undone`."""

    def __init__(self, timeline: Timeline, undone: Iterable[Timeline] = ()) -> None:
        self.timeline = timeline
        self.undone = list(undone)
        self._done: deque[Timeline] = deque(maxlen=_STEPS_KEPT)

    @property
    def can_undo(self) -> bool:
        return bool(self._done or self.timeline.now.number)

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    def enter(self, *entries: Entry) -> None:
        """Add moves or positions, as one step. If the engine refuses any, nothing changes."""
        longer = self.timeline.up_to(self.timeline.now.number)
        for entry in entries:
            longer.push(entry)
        self.rewrite(longer)

    def rewrite(self, timeline: Timeline) -> None:
        """Replace the whole history, as one step."""
        self._done.append(self.timeline)
        self.undone.clear()
        self.timeline = timeline

    def undo(self) -> Text:
        """Take back the last change; past a resume, the last entry. Says what was undone."""
        if not self.can_undo:
            raise InputError(say("nothing-to-undo"))
        later = self.timeline
        self.undone.append(later)
        self.timeline = self._done.pop() if self._done else later.up_to(later.now.number - 1)
        kept = len(self.timeline.moments)
        if len(later.moments) > kept and later.moments[kept - 1] is self.timeline.now:
            return say("move-undone", number=kept)
        return say("edit-undone")

    def redo(self) -> None:
        if not self.can_redo:
            raise InputError(say("nothing-to-redo"))
        self._done.append(self.timeline)
        self.timeline = self.undone.pop()
