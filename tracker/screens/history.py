"""Stepping through the game, and choosing the move to change."""

from collections.abc import Iterable

from rich.text import Text as Line

from cartes18 import limits
from cartes18.game.story import tell
from cartes18.session.revision import Edit, Revision
from cartes18.session.session import Session
from cartes18.text.phrases import Catalogue, Joined, Text
from tracker.drawing import palette
from tracker.drawing.lines import backed, clickable, fitted, flowed, joined, window, wrapped
from tracker.drawing.pen import Pen
from tracker.drawing.scene import Scene
from tracker.events import Close, Open, Pick
from tracker.screens.board_page import BoardPage
from tracker.screens.revision import RevisionPage

say = Catalogue(__file__, "history")

_EDITS: dict[str, Edit] = {"e": "change", "i": "insert", "x": "remove"}
_SYNONYMS = {"enter": "e", "delete": "x"}
_STEPS = {
    **dict.fromkeys(("up", "left"), -1),
    **dict.fromkeys(("down", "right"), 1),
    "pageup": -10,
    "pagedown": 10,
    "home": -limits.MOVES,
    "end": limits.MOVES,
}


class HistoryPage(BoardPage):
    """The board shows the table just after the chosen move."""

    def __init__(self, pen: Pen, session: Session) -> None:
        super().__init__(pen, session.timeline.setup)
        self._session = session
        self._chosen = session.now.number

    @property
    def number(self) -> int:
        return max(0, min(self._chosen, self._session.now.number))

    def press(self, key: str) -> None:
        key = _SYNONYMS.get(key, key)
        if key in _STEPS:
            self._chosen = self.number + _STEPS[key]
        elif key in _EDITS and self.number:
            self._revise(_EDITS[key])
        elif key == "u":
            self._session.undo()
        elif key == "y":
            self._session.redo()
        elif key in ("escape", "h", "q"):
            self.ask(Close())

    def pick(self, pick: Pick) -> None:
        if pick.what == "row":
            self._chosen = pick.number
        elif pick.what == "scroll-desk":
            self._chosen = self.number + pick.number

    def titles(self) -> list[Text]:
        return [say("title"), say("place", number=self.number, count=self._session.now.number)]

    def scene(self) -> Scene:
        return Scene(self._session.timeline.moments[self.number].table)

    def desk(self, width: int, height: int) -> list[Line]:
        pen = self.pen
        buttons = [pen.button(key, say(f"edit-{edit}")) for key, edit in _EDITS.items()]
        foot = flowed(buttons, width) if self.number else [Line()]
        foot = pen.refusal(self.error, width) if self.error else foot
        room = height - len(foot) - 1
        chosen = self._rows(self.number, width)[: max(1, room)]
        numbers = window(self._session.now.number + 1, self.number, room - len(chosen) + 1)
        entries = (chosen if n == self.number else self._rows(n, width) for n in numbers)
        return [*(row for entry in entries for row in entry), Line(), *foot]

    def shortcuts(self) -> Iterable[Line]:
        labels = {
            "up": say("earlier"),
            "down": say("later"),
            "u": say("undo"),
            "y": say("redo"),
            "escape": say("back"),
        }
        return self.pen.shortcuts(labels)

    def _rows(self, number: int, width: int) -> list[Line]:
        """The chosen move is told in full, and the others in one line."""
        moments = self._session.timeline.moments
        story = Joined(tell(moments[number - 1], moments[number])) if number else say("dealt")
        words = self.pen.write(story)
        if number != self.number:
            return [clickable(fitted(joined(f" {number:>3}  ", words), width), Pick("row", number))]
        rows = wrapped(words, width, Line(f"▶{number:>3}  "))
        return [backed(fitted(row, width), palette.GOOD_TAB) for row in rows]

    def _revise(self, edit: Edit) -> None:
        revision = Revision(self._session.timeline, edit, self.number)
        if revision.is_done:
            self._session.rewrite(revision.timeline.moments)
        else:
            self.ask(Open(RevisionPage(self.pen, self._session, revision)))
