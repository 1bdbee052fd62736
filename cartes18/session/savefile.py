"""A record file that one tracker has to itself."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from cartes18.errors import InputError, Problem
from cartes18.files.disk import explain, make_folder, read_text
from cartes18.record.writing import write_record_text
from cartes18.session.places import free_paths
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "saving")


class InUseError(InputError):
    """Another tracker has the file."""


class SaveFile:
    """Locked from creation to `release`. `text` is what it held when last read or written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = ""
        # The record itself cannot bear the lock, as each save replaces it.
        real = Path(os.path.realpath(path))
        self._lock = FileLock(real.parent / f".{real.name}.lock", timeout=0, thread_local=False)
        self._take_lock()

    @classmethod
    def open(cls, path: Path) -> "SaveFile":
        """A file that the user names, which need not exist yet; `InputError` if it cannot serve."""
        _check_place(path)
        file = cls(path)
        try:
            file.text = file._on_disk()
        except InputError:
            file.release()
            raise
        return file

    @classmethod
    def create(cls, model: Path, first: int = 1) -> "SaveFile":
        """A file with a name like the model's, that is no other game's."""
        with suppress(InputError):  # The first save will say why.
            make_folder(model.parent)
        paths = free_paths(model, first)
        while True:
            with suppress(InUseError):
                return cls(next(paths))

    def was_edited(self) -> bool:
        """Whether something else has written to the file since we did."""
        return self._on_disk() not in ("", self.text)

    def write(self, text: str) -> None:
        self._take_lock()
        write_record_text(self.path, text)
        self.text = text

    def release(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
            self._lock.release()

    def delete(self) -> None:
        """Remove what we wrote, unless someone has made it theirs."""
        with suppress(InputError, OSError):
            if not self.was_edited():
                self.path.unlink()
        self.release()

    def _on_disk(self) -> str:
        return read_text(self.path) if os.path.exists(self.path) else ""  # noqa: PTH110 - Never raises.

    def _take_lock(self) -> None:
        """A disk that refuses the lock refuses the saves too, and those say so."""
        if self._lock.is_locked:
            return
        try:
            self._lock.acquire()
        except Timeout:
            raise InUseError(Problem(say("in-use"), str(self.path))) from None
        except OSError:
            pass


def _check_place(path: Path) -> None:
    try:
        try:
            mode = path.stat().st_mode
        except FileNotFoundError:
            path.parent.stat()
            return
    except OSError as error:
        raise _refusal(explain(error), path) from error
    if not stat.S_ISREG(mode):
        raise _refusal(say("not-a-file"), path)


def _refusal(cause: Text, path: Path) -> InputError:
    return InputError(Problem(cause, str(path)))
