"""From the bytes of a user's file to its text."""

from contextlib import suppress
from typing import NamedTuple

from cartes18 import limits
from cartes18.errors import InputError, Problem
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "decoding")

# Left to choose among all that it knows, chardet misreads most short French files.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman")


class Decoded(NamedTuple):
    """A file's text, with a note if its encoding is an unusual one."""

    text: str
    notes: tuple[Text, ...] = ()


def decode(data: bytes | str, file: str | None = None) -> Decoded:
    """The text of a file or an upload, or an `InputError` if it is too big or is no text."""
    if isinstance(data, str):
        return Decoded(data.lstrip("\ufeff"))
    check_file_size(data, file)
    # Our own files are UTF-8, and must not wait for chardet, which takes 0.15 s to load.
    with suppress(UnicodeDecodeError):
        if b"\0" not in data[:2]:
            return decode(data.decode())
    import chardet

    encoding = chardet.detect(data, max_bytes=len(data), include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise InputError(Problem(say("not-text"), file))
    notes = (Problem(say("mac-roman"), file),) if encoding == "MacRoman" else ()
    return Decoded(data.decode(encoding, "replace"), notes)


def check_file_size(data: bytes, file: str | None) -> None:
    if len(data) > limits.FILE_BYTES:
        raise InputError(Problem(say("too-big", limit=limits.FILE_MEGABYTES), file))
