"""One game being followed: every change is saved at once, and can be undone."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cartes18.errors import InputError, Problem
from cartes18.game.moment import Entry, Moment
from cartes18.game.timeline import Timeline
from cartes18.record.writing import record_text
from cartes18.session.comments import Comments
from cartes18.session.places import copy_of, dated_game
from cartes18.session.savefile import SaveFile
from cartes18.session.series import Series
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import printable

say = Catalogue(__file__, "saving")


class _Ending(NamedTuple):
    """The moments that follow the first `kept`: one step of undo or redo."""

    kept: int
    moments: list[Moment]


class Session:
    """`save_problem` lasts until a save succeeds; `notes` wait for a front end to show them.

    While its file refuses the game, each change goes to a `spare` one in the data folder.
    """

    def __init__(
        self, file: SaveFile, timeline: Timeline, series: Series, comments: Comments | None = None
    ) -> None:
        self.file = file
        self.timeline = timeline
        self.series = series
        self.save_problem: Text | None = None
        self.spare: SaveFile | None = None
        self.notes: list[Text] = []
        self.on_new_path: Callable[[Path], None] = lambda _: None
        self._comments = comments
        self._undo: list[_Ending] = []
        self._redo: list[_Ending] = []
        self._note_winner()

    @property
    def now(self) -> Moment:
        return self.timeline.now

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def text(self) -> str:
        entries = self.timeline.entries
        text = record_text(self.timeline.setup, entries)
        return self._comments.put_back(text, entries) if self._comments else text

    @property
    def rescued_in(self) -> Path | None:
        """The spare file, if it holds the game as it now stands."""
        return self.spare.path if self.spare and self.spare.text == self.text else None

    def enter(self, entry: Entry) -> None:
        """Add a move or a position. If the engine refuses it, nothing changes."""
        self._undo.append(_Ending(self.timeline.push(entry).number, []))
        self._redo.clear()
        self.save()

    def rewrite(self, moments: list[Moment]) -> None:
        """Replace the whole history, as one step."""
        self._undo.append(self._swap(_Ending(0, moments)))
        self._redo.clear()

    def undo(self) -> Text:
        """Take back the last change; past a resume, the last entry. Says what was undone."""
        if not (self._undo or self.now.number):
            raise InputError(say("nothing-to-undo"))
        ending = self._undo.pop() if self._undo else _Ending(self.now.number, [])
        self._redo.append(self._swap(ending))
        return say("move-undone", number=ending.kept) if ending.kept else say("edit-undone")

    def redo(self) -> None:
        if not self._redo:
            raise InputError(say("nothing-to-redo"))
        self._undo.append(self._swap(self._redo.pop()))

    def save(self) -> None:
        self._note_winner()
        try:
            self._save_record()
            self.series.save()
        except InputError as error:
            problem = error.problems[0]
            if isinstance(problem, Problem) and problem.file:  # A whole path would fill the screen.
                problem = Problem(problem.cause, Path(problem.file).name)
            self.save_problem = problem
        else:
            self.save_problem = None

    def take_notes(self) -> list[Text]:
        notes, self.notes = self.notes, []
        return notes

    def _save_record(self) -> None:
        text = self.text
        try:
            if self.file.was_edited():
                self._move_to_a_copy()
            self.file.write(text)
        except InputError:
            self.spare = self.spare or SaveFile.create(dated_game())
            with suppress(InputError):
                self.spare.write(text)
            raise
        if self.spare:
            self.spare.delete()
            self.spare = None

    def _swap(self, ending: _Ending) -> _Ending:
        """Give the game another ending, and return the one that it had."""
        moments = self.timeline.moments
        former = _Ending(ending.kept, moments[ending.kept :])
        moments[ending.kept :] = ending.moments
        self.save()
        return former

    def _note_winner(self) -> None:
        table = self.now.table
        self.series.winners[self.path.name] = None if table.winner is None else table.player

    def _move_to_a_copy(self) -> None:
        edited, self.file = self.file, SaveFile.create(copy_of(self.path))
        edited.release()
        self.series.rename(edited.path, self.path)
        self.on_new_path(self.path)
        names = {"file": printable(edited.path.name), "copy": printable(self.path.name)}
        self.notes.append(say("edited-meanwhile", **names))
