"""One game being followed, in which every change can be undone."""

import time
from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from cartes18.companion.actions import Action, Enter, Mend, Redo, Reseat, Undo
from cartes18.companion.lines import read_entry
from cartes18.companion.refusals import DecisionError, Option
from cartes18.companion.repairs.mending import Mending
from cartes18.companion.repairs.seats import reseated
from cartes18.errors import InputError
from cartes18.game.story import tell
from cartes18.game.timeline import Timeline
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "companion")

_STEPS_KEPT = 200  # Further back, undo takes one entry at a time.
_SECOND_TAP_SECONDS = 1


class TrackedGame:
    """A game's `timeline`, which each change replaces by another, and those that were `undone`."""

    def __init__(self, timeline: Timeline, undone: Iterable[Timeline] = ()) -> None:
        self.timeline = timeline
        self.undone = list(undone)
        self._done: deque[Timeline] = deque(maxlen=_STEPS_KEPT)
        self.clock = time.monotonic
        self._last_tap = "", 0.0  # The phone that entered the last move, and when.

    @property
    def can_undo(self) -> bool:
        return bool(self._done or self.timeline.now.number)

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    def carry_out(self, action: Action) -> list[Text]:
        """Make one step of undo, or raise and change nothing. Gives what to tell every screen."""
        match action:
            case Enter():
                self._ask_about_second_tap(action)
                notices = self._mend(Mend(action.revision).then(action.line))
            case Mend():
                notices = self._mend(action)
            case Reseat():
                self.rewrite(reseated(self.timeline, action))
                notices = [say("reseated", names=self.timeline.setup.players)]
            case Undo():
                notices = [self.undo()]
            case Redo():
                notices = self.redo()
            case _:
                raise InputError(say("not-here"))
        self._last_tap = action.sender if isinstance(action, Enter) else "", self.clock()
        return notices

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
        first, last = len(self.timeline.moments), later.now.number
        if not _extends(later, self.timeline):
            return say("edit-undone")
        return say("move-undone" if first == last else "moves-undone", first=first, last=last)

    def redo(self) -> list[Text]:
        """Says so if it changes the past; new moves speak for themselves."""
        if not self.can_redo:
            raise InputError(say("nothing-to-redo"))
        earlier, self.timeline = self.timeline, self.undone.pop()
        self._done.append(earlier)
        return [] if _extends(self.timeline, earlier) else [say("edit-redone")]

    def _mend(self, mend: Mend) -> list[Text]:
        mending = Mending(self.timeline, mend)
        if not mending.is_done:
            raise mending.conflict or InputError(say("mend-unfinished"))
        self.rewrite(mending.timeline)
        return mending.notices

    def _ask_about_second_tap(self, action: Enter) -> None:
        """Two people enter the same draw, and the slower one's would draw for the next player."""
        (sender, when), now = self._last_tap, self.timeline.now
        if action.confirmed or sender in ("", action.sender):
            return
        is_same_move = read_entry(now, action.line) == now.entry
        if is_same_move or self.clock() - when < _SECOND_TAP_SECONDS:
            reason = say("just-entered", told=tell(self.timeline.moments[-2], now)[0])
            yes = Option(say("enter-too"), Joined(()), replace(action, confirmed=True))
            raise DecisionError(say("another-move"), (reason,), [yes])


def _extends(longer: Timeline, shorter: Timeline) -> bool:
    count = shorter.now.number
    is_same_table = longer.setup.players == shorter.setup.players and longer.now.number > count
    return is_same_table and longer.entries[:count] == shorter.entries
