"""A record file that one companion has to itself."""

from contextlib import suppress
from pathlib import Path

from cartes18.errors import InputError
from cartes18.record.writing import check_size
from cartes18.storage.names import free_paths
from cartes18.storage.protocol import InUseError, Storage


class RecordFile:
    """Locked from creation to `release`. `text` is what it held when last read or written."""

    def __init__(self, storage: Storage, path: Path) -> None:
        self.storage = storage
        self.path = path
        self.text = ""
        self._unlock = storage.lock(path)

    @classmethod
    def open(cls, storage: Storage, path: Path) -> "RecordFile":
        """A file that the user names, which need not exist yet; `InputError` if it cannot serve."""
        text = storage.read(path)  # First, so that no lock is put beside what is not a record.
        file = cls(storage, path)
        file.text = text
        return file

    @classmethod
    def create(cls, storage: Storage, model: Path, first: int = 1) -> "RecordFile":
        """A file with a name like the model's, that is no other game's."""
        paths = free_paths(storage, model, first)
        while True:
            with suppress(InUseError):
                return cls(storage, next(paths))

    def was_edited(self) -> bool:
        """Whether something else has written to the file since we did."""
        return self.storage.read(self.path) not in ("", self.text)

    def write(self, text: str) -> None:
        self._unlock = self._unlock or self.storage.lock(self.path)
        check_size(self.path, text)
        self.storage.write(self.path, text)
        self.text = text

    def release(self) -> None:
        if self._unlock:
            self._unlock()
            self._unlock = None

    def delete(self) -> None:
        """Remove what we wrote, unless someone has made it theirs."""
        with suppress(InputError):
            if not self.was_edited():
                self.storage.delete(self.path)
        self.release()
