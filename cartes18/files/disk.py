"""Reading a user's file, and writing files all or nothing."""

import errno
import os
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

from cartes18 import limits
from cartes18.errors import InputError, Problem
from cartes18.files.decoding import decode
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "disk")
FilePath = str | os.PathLike[str]

_CAUSES = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "missing",
    errno.EISDIR: "folder",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "read-only",
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.ENAMETOOLONG: "long-name",
}
_TEMPORARY = ".cartes18-{}.tmp"
# Seconds to wait before each new try, while a virus scanner or OneDrive has the file open.
_RETRY_DELAYS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


def read_bytes(path: FilePath, limit: int = limits.FILE_BYTES) -> bytes:
    """A file's content, cut one byte past the limit; or an `InputError` that says why not."""
    try:
        with _checked(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise _error(say("cannot-read", cause=explain(error)), path) from error


def read_text(path: FilePath) -> str:
    """A user's text file, in whatever encoding it was saved."""
    return decode(read_bytes(path), os.fspath(path)).text


def write_file(path: FilePath, data: bytes) -> None:
    """Write all of the data to disk, or raise `InputError` and leave any old file as it was."""
    try:
        target = _checked(path)
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # A device or a pipe must not be replaced by a file.
        else:
            _replace(Path(os.path.realpath(target)), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise _error(say("cannot-write", cause=explain(error)), path) from error


def make_folder(path: FilePath) -> None:
    """Create a folder and its parents unless they exist, or raise `InputError`."""
    try:
        _checked(path).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = say("not-a-folder") if isinstance(error, FileExistsError) else explain(error)
        raise _error(say("cannot-write", cause=cause), path) from error


def explain(error: OSError) -> Text:
    """The cause of a failed read or write, and its cure."""
    if cause := _CAUSES.get(error.errno or 0):
        return say(f"cause-{cause}")
    if error.errno == errno.EINVAL and error.filename:  # Windows, for a name with * ? < > or |.
        return say("cause-bad-name")
    return say("cause-other", reason=error.strerror or str(error))


def remove_leftovers(folder: Path) -> None:
    """Delete the temporary files of writes that were killed. One still being written stays."""
    with suppress(OSError):
        for leftover in folder.glob(_TEMPORARY.format("?" * 12)):
            with suppress(OSError):
                if leftover.is_file():
                    with leftover.open("rb") as file:
                        _lock(file.fileno())
                    leftover.unlink()


def _checked(path: FilePath) -> Path:
    with suppress(TypeError, UnicodeError):
        if b"\0" not in os.fsencode(path):
            return Path(path)
    raise InputError(say("not-a-path", value=repr(path)))


def _error(cause: Text, path: FilePath) -> InputError:
    return InputError(Problem(cause, os.fspath(path)))


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    remove_leftovers(target.parent)
    temporary = target.with_name(_TEMPORARY.format(os.urandom(6).hex()))
    try:
        for delay in (*_RETRY_DELAYS, None):
            if not temporary.exists():  # Once closed, another writer may take it for a leftover.
                _write_beside(target, temporary, data)
            try:
                temporary.replace(target)
                break
            except OSError as error:
                if not delay or error.errno not in (errno.EACCES, errno.EBUSY, errno.ENOENT):
                    raise
                time.sleep(delay)
    finally:
        with suppress(OSError):
            temporary.unlink()
    with suppress(OSError):  # Makes the rename survive a power cut, on the systems that allow it.
        descriptor = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _write_beside(target: Path, temporary: Path, data: bytes) -> None:
    with temporary.open("xb") as file:
        with suppress(OSError):
            _lock(file.fileno())
        with suppress(OSError):  # The target may be new, and memory sticks have no permissions.
            temporary.chmod(stat.S_IMODE(target.stat().st_mode))
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _lock(descriptor: int) -> None:
    """Mark a file as in use until it is closed; `BlockingIOError` if it is already."""
    if sys.platform not in ("win32", "emscripten"):  # Windows deletes no file that is open.
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
