"""Reading text in whatever encoding it was saved, and writing files all or nothing."""

import codecs
import errno
import os
import stat
from contextlib import suppress
from pathlib import Path

from cartes18 import limits
from cartes18.errors import InputError, Problem
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "disk")
FilePath = str | os.PathLike[str]

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it begins with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# TextEdit saves RTF unless told otherwise, and Word a zip archive.
_DOCUMENT_MARKS = (b"{\\rtf", b"PK\x03\x04", b"%PDF-")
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


def read_text(path: FilePath) -> str:
    """A user's text file, or an `InputError` that says why not."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise _error(say("cannot-read", cause=explain(error)), path) from error
    if len(data) > limits.FILE_BYTES:
        raise _error(say("too-big", limit=limits.FILE_MEGABYTES), path)
    if data.startswith(_DOCUMENT_MARKS):
        raise _error(say("not-text"), path)
    if _is_utf8_cut_short(data):
        return data.decode("utf-8-sig", errors="replace")
    for encoding in _likely_encodings(data):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding).lstrip("\ufeff")
    raise _error(say("not-text"), path)


def write_file(path: FilePath, data: bytes) -> None:
    """Write all of the data to disk, or raise `InputError` and leave any old file as it was."""
    try:
        target = Path(path)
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
        Path(path).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = say("not-a-folder") if isinstance(error, FileExistsError) else explain(error)
        raise _error(say("cannot-write", cause=cause), path) from error


def explain(error: OSError) -> Text:
    """The cause of a failed read or write, and its cure."""
    if cause := _CAUSES.get(error.errno or 0):
        return say(f"cause-{cause}")
    return say("cause-other", reason=error.strerror or str(error))


def _error(cause: Text, path: FilePath) -> InputError:
    return InputError(Problem(cause, os.fspath(path)))


def _is_utf8_cut_short(data: bytes) -> bool:
    """Whether accented UTF-8 stops in the middle of a character, as a damaged file may."""
    try:
        text, length = codecs.utf_8_decode(data)
    except UnicodeDecodeError:
        return False
    return length < len(data) and not text.isascii()


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    even, odd = data[:200:2].count(0), data[1:200:2].count(0)
    if even + odd > len(data[:200]) / 4:
        return ("utf-16-le" if odd > even else "utf-16-be",)
    return ("utf-8",) if data.startswith(codecs.BOM_UTF8) else ("utf-8", "cp1252")


def _replace(target: Path, data: bytes) -> None:
    exists = target.exists()
    if exists and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = target.with_name(f".cartes18-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if exists:
            with suppress(OSError):  # Memory sticks have no permissions.
                temporary.chmod(stat.S_IMODE(target.stat().st_mode))
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()
    with suppress(OSError):  # Makes the rename survive a power cut, on the systems that allow it.
        descriptor = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
