"""From the bytes of a user's file to its text, in whatever encoding it was saved."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cartes18 import limits
from cartes18.errors import InputError, Problem
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "decoding")

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it begins with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# TextEdit saves RTF unless told otherwise; Word and Excel save a zip archive or a compound file.
_DOCUMENT_MARKS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-")
_CODE_PAGES = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "DOS 850"}

# What Western text hardly ever holds, unless it was decoded in the wrong way, and how surely.
_LETTER = "A-Za-zÀ-ÖØ-öø-ÿŒœŠšŽžŸ"
_OTHER_SCRIPTS = "\u0220-\u02ff\u0370-\u1dff\u2e80-\ud7ff"
_GARBLED = (
    (2, "[a-zß-öø-ÿœ][À-ÖØ-ÞŒŠŽŸ‘“•]"),
    (2, f"(?<=[{_LETTER}])[^\0-\x7f{_LETTER}\u0100-\u1fff\u2e80-\ud7ff’–—…·´\xa0\xad][{_LETTER}]"),
    (2, "[‚ƒ†‡ˆ‰˜¤¦¨¬¯¸\u2200-\u22ff\u2500-\u259f]"),
    (2, "[ÂÃ][\xa0-¿]|Å[’“]|[Â-ô][€„Š‹ŒŽ‘•™š›œžŸ¡-ª¬-º¼-¿]"),
    (2, f"[A-Za-z][{_OTHER_SCRIPTS}]|[{_OTHER_SCRIPTS}][A-Za-z]"),
    # Mac Roman's À, dashes, « and ’, and its ü and °, as Windows-1252 shows them.
    (2, f"(?<![{_LETTER}])[ËÐÑÇ](?![{_LETTER}])|[A-Za-z][ÕŸ][a-zÏƒ]|[Nn]¡"),
    (-2, "œu"),  # Hardly ever by chance.
    (1, "Ž|[À-ÖØ-öø-ÿ]{3}"),
)
_SAMPLE_LINES = 500


class Decoded(NamedTuple):
    """A file's text, with a note if its encoding had to be guessed."""

    text: str
    notes: tuple[Text, ...] = ()


def decode(data: bytes | str, file: str | None = None) -> Decoded:
    """The text of a file or an upload, or an `InputError` if it is too big or is no text."""
    if isinstance(data, str):
        return Decoded(data.lstrip("\ufeff"))
    if len(data) > limits.FILE_BYTES:
        raise InputError(Problem(say("too-big", limit=limits.FILE_MEGABYTES), file))
    if not data.startswith(_DOCUMENT_MARKS):
        encoding = _unicode_encoding(data)
        with suppress(UnicodeDecodeError):
            return Decoded(data.decode(encoding).lstrip("\ufeff"))
        if encoding == "utf-8" and (decoded := _guess(data, file)):
            return decoded
    raise InputError(Problem(say("not-text"), file))


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:200:2].count(0), data[1:200:2].count(0)
    if even + odd > len(data[:200]) / 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _guess(data: bytes, file: str | None) -> Decoded | None:
    """The reading that looks least garbled. Windows-1252 is usual, and wins a tie."""
    if _is_utf8_cut_short(data):
        return Decoded(data.decode("utf-8-sig", errors="replace"))
    readings = _readings(data.removeprefix(codecs.BOM_UTF8), file)
    best = min(readings, key=lambda reading: _garbling(reading.text))
    return None if best.notes and b"\0" in data else best


def _is_utf8_cut_short(data: bytes) -> bool:
    """Whether accented UTF-8 stops in the middle of a character, as a damaged file may."""
    try:
        text, length = codecs.utf_8_decode(data)
    except UnicodeDecodeError:
        return False
    # A lone last byte may as well be a letter of Windows-1252, unless it is how most accents start.
    return not text.isascii() and (
        len(data) - length > 1 or data[length] in b"\xc2\xc3\xc5\xe2\xf0"
    )


def _readings(data: bytes, file: str | None) -> Iterator[Decoded]:
    """In each code page: the whole file, then only those bytes that are not UTF-8."""
    escaped = data.decode("utf-8", "surrogateescape")
    stray = re.search("[\udc80-\udcff]", escaped)
    line = len((escaped[: stray.end()] if stray else "").splitlines())
    for page, name in _CODE_PAGES.items():
        with suppress(UnicodeDecodeError):
            notes = () if page == "cp1252" else (Problem(say("code-page", name=name), file),)
            yield Decoded(data.decode(page), notes)
        strays = {0xDC00 + byte: bytes([byte]).decode(page, "replace") for byte in range(128, 256)}
        if "\N{REPLACEMENT CHARACTER}" not in (text := escaped.translate(strays)):
            yield Decoded(text, (Problem(say("mixed", name=name), file, line),))


def _garbling(text: str) -> int:
    accented = [line[:1000] for line in text.splitlines() if not line.isascii()]
    sample = "\n".join(accented[:_SAMPLE_LINES])
    return sum(weight * len(re.findall(pattern, sample)) for weight, pattern in _GARBLED)
