"""A disk that fills up, turns read-only, or loses the process that writes to it."""

from pathlib import Path

from cartes18.errors import InputError, Problem
from cartes18.storage.memory import MemoryStorage
from cartes18.text.phrases import Bilingual


class FailingStorage(MemoryStorage):
    """`fault` is "full", or "read-only" for the games folder alone.

    After `writes_left` more changes the process is dead: it goes on, but nothing reaches the disk.
    """

    def __init__(self, contents=()):
        super().__init__()
        self.contents.update(contents)
        self.fault, self.writes_left = "", None

    def write(self, path, text):
        if self.fault == "full" or self._is_read_only(path):
            raise InputError(Problem(Bilingual(self.fault, self.fault), str(path)))
        self._count()
        super().write(path, text)

    def delete(self, path):
        if self.exists(path) and not self._is_read_only(path):
            self._count()
            super().delete(path)

    def after_restart(self):
        """The same disk, for a new process."""
        has_died = self.writes_left is not None and self.writes_left < 0
        storage = FailingStorage(self._at_death if has_died else self.contents)
        storage.fault, storage._clock = self.fault, self._clock
        return storage

    def _is_read_only(self, path):
        return self.fault == "read-only" and Path(path).parent == self.games_folder

    def _count(self):
        if self.writes_left == 0:
            self._at_death = dict(self.contents)
        if self.writes_left is not None:
            self.writes_left -= 1
