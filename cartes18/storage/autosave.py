"""Saving a game at each change, whatever happens to its file."""

from contextlib import suppress
from pathlib import Path

from cartes18.errors import InputError
from cartes18.game.state import state_of
from cartes18.game.timeline import Timeline
from cartes18.record.writing import RecordWriter
from cartes18.storage.comments import Comments
from cartes18.storage.evening import Evening
from cartes18.storage.names import copy_of, spare_of, with_short_name
from cartes18.storage.record_file import RecordFile
from cartes18.storage.settings import Settings
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import printable

say = Catalogue(__file__, "storage")


class Autosave:
    """While its file refuses the game, each change goes to a spare one in the games folder.

    `warning` lasts until a save succeeds.
    """

    def __init__(
        self,
        file: RecordFile,
        timeline: Timeline,
        evening: Evening,
        settings: Settings,
        comments: Comments | None = None,
        spare: RecordFile | None = None,
    ) -> None:
        self.timeline = timeline
        self.evening = evening
        self.warning: Text | None = None
        self._file = file
        self._storage = file.storage
        self._settings = settings
        self._comments = comments
        self._writer = RecordWriter(timeline.setup)
        self._spare = spare
        self._notes: list[Text] = []
        self._note_winner()

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def text(self) -> str:
        entries = self.timeline.entries
        text = self._writer.text(entries)
        return self._comments.put_back(text, entries) if self._comments else text

    def save(self) -> None:
        self._note_winner()
        try:
            self._save_record()
            self.evening.save()
        except InputError as error:
            problem = with_short_name(error.problems[0])
            self.warning = say("saved-aside" if self._is_rescued else "not-saved", problem=problem)
        else:
            self.warning = None

    def take_notes(self) -> list[Text]:
        """What the players have not yet been told about their file."""
        notes, self._notes = self._notes, []
        return notes

    def close(self) -> Text | None:
        """Let go of the files. If the game is not in its own, say where it is or give its text."""
        if self.warning or self._storage.modified(self.path) is None:
            self.save()
        self._file.release()
        if self._spare is None:
            return None
        self._spare.release()
        if self._is_rescued:
            return say("rescued", file=printable(str(self._spare.path)))
        return say("unsaved", record=self.text)

    @property
    def _is_rescued(self) -> bool:
        return self._spare is not None and self._spare.text == self.text

    def _save_record(self) -> None:
        text, storage = self.text, self._storage
        try:
            if self._file.was_edited():
                self._move_to_a_copy()
            self._file.write(text)
        except InputError:
            self._spare = self._spare or RecordFile.create(storage, spare_of(storage, self.path))
            with suppress(InputError):
                self._spare.write(text)
            raise
        if self._spare:
            self._spare.delete()
            self._spare = None

    def _note_winner(self) -> None:
        self.evening.update(self.path, state_of(self.timeline.now.table).winner)

    def _move_to_a_copy(self) -> None:
        edited, self._file = self._file, RecordFile.create(self._storage, copy_of(self.path))
        edited.release()
        self.evening.rename(edited.path, self.path)
        self._settings.note_game(self._storage, self.path)
        names = {"file": printable(edited.path.name), "copy": printable(self.path.name)}
        self._notes.append(say("edited-meanwhile", **names))
