"""What a shell or a terminal does elsewhere, and a program must do for itself on Windows."""

import ctypes
import errno
import os
import sys
from glob import glob

_STANDARD_OUTPUT = -11  # STD_OUTPUT_HANDLE
_ESCAPES_ON = 0x5  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING


def expand_words(words: list[str]) -> list[str]:
    """The words with `~`, `*` and `?` expanded. A pattern that matches no file stays as it is."""
    if sys.platform != "win32":
        return words
    expanded = []
    for word in words:
        if word.startswith(("~/", "~\\")):
            word = os.path.expanduser(word)  # noqa: PTH111
        # Brackets are ordinary characters of a file's name there.
        pattern = word.replace("[", "[[]")
        matches = glob(pattern) if "*" in word or "?" in word else []  # noqa: PTH207
        expanded += sorted(matches, key=str.casefold) or [word]
    return expanded


def enable_escapes() -> bool:
    """Whether standard output obeys colour codes. The classic console has to be asked to."""
    if sys.platform != "win32":
        return True
    kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
    console = kernel.GetStdHandle(_STANDARD_OUTPUT)
    return bool(
        kernel.GetConsoleMode(console, ctypes.pointer(mode))
        and kernel.SetConsoleMode(console, mode.value | _ESCAPES_ON)
    )


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument, as it does a bad name of a file."""
    unnamed = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and unnamed)
