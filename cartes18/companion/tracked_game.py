"""One game being followed: every change is saved at once, and can be undone."""

from typing import NamedTuple

from cartes18.errors import Cartes18Error, InputError
from cartes18.game.moment import Entry, Moment
from cartes18.game.timeline import Timeline
from cartes18.storage.autosave import Autosave
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "companion")


class _Ending(NamedTuple):
    """The moments that follow the first `kept`: one step of undo or redo."""

    kept: int
    moments: list[Moment]


class TrackedGame:
    def __init__(self, timeline: Timeline, autosave: Autosave) -> None:
        self.timeline = timeline
        self.autosave = autosave
        self._undo: list[_Ending] = []
        self._redo: list[_Ending] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._undo or self.timeline.now.number)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def enter(self, *entries: Entry) -> None:
        """Add moves or positions, as one step. If the engine refuses any, nothing changes."""
        moments, kept = self.timeline.moments, len(self.timeline.moments)
        try:
            for entry in entries:
                self.timeline.push(entry)
        except Cartes18Error:
            del moments[kept:]
            raise
        self._undo.append(_Ending(kept, []))
        self._redo.clear()
        self.autosave.save()

    def rewrite(self, moments: list[Moment]) -> None:
        """Replace the whole history, as one step."""
        self._undo.append(self._swap(_Ending(0, moments)))
        self._redo.clear()

    def undo(self) -> Text:
        """Take back the last change; past a resume, the last entry. Says what was undone."""
        if not self.can_undo:
            raise InputError(say("nothing-to-undo"))
        ending = self._undo.pop() if self._undo else _Ending(self.timeline.now.number, [])
        self._redo.append(self._swap(ending))
        return say("move-undone", number=ending.kept) if ending.kept else say("edit-undone")

    def redo(self) -> None:
        if not self.can_redo:
            raise InputError(say("nothing-to-redo"))
        self._undo.append(self._swap(self._redo.pop()))

    def _swap(self, ending: _Ending) -> _Ending:
        """Give the game another ending, and return the one that it had."""
        moments = self.timeline.moments
        former = _Ending(ending.kept, moments[ending.kept :])
        moments[ending.kept :] = ending.moments
        self.autosave.save()
        return former
