"""From the bytes of a user's file to its text, in whatever encoding it was saved."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cartes18 import limits
from cartes18.errors import InputError, Problem
from cartes18.files.saves import is_saved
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
_CODE_PAGES = {
    "cp1252": "Windows-1252",
    "mac_roman": "Mac Roman",
    "iso8859_15": "ISO 8859-15",
    "cp850": "DOS 850",
}

_LETTER = "A-Za-zÀ-ÖØ-öø-ÿŒœŠšŽžŸ"
_OTHER_SCRIPTS = "\u0220-\u02ff\u0370-\u1dff\u2e80-\ud7ff"
# The later bytes of a UTF-8 character in Windows-1252: those that nobody types after a letter; all.
_ODD_TAIL = "€„Š‹ŒŽš›œžŸ¡-¨ª¬¯±-º¼-¿"
_TAIL = f"{_ODD_TAIL}‚ƒ…†‡ˆ‰‘’“”•–—˜™\xa0-¿"
# What nobody types, so that a text which holds it was decoded in the wrong way.
_GARBLED = (
    "[a-zß-öø-ÿœ][À-ÈÊ-ÖØ-ÞŒŠŽŸ]",  # Not É, as in McÉwan.
    f"[{_LETTER}][^\0-\x7f{_LETTER}\u0100-\u1fff\u2e80-\ud7ff‘’–—…•·´¨\xa0\xad][{_LETTER}]",
    "[\x80-\x9f‚ƒ‡ˆ˜¤\u2200-\u2211\u2213-\u22ff\u2500-\u259f]|(?<![0-9 ])‰| ‰[a-z]",
    f"(?<![A-Z]{{2}})[ÂÃ][{_TAIL}]|Å[’“]|[Â-ß][{_ODD_TAIL}]",
    f"â[{_TAIL}]{{2}}|[à-ô](?:[{_ODD_TAIL}][{_TAIL}]|[{_TAIL}][{_ODD_TAIL}])",
    f"[A-Za-z][{_OTHER_SCRIPTS}]|[{_OTHER_SCRIPTS}][A-Za-z]",
    # Mac Roman's é, ë, ï, À, dashes, guillemets, ’, ü and °, as Windows-1252 shows them.
    f"Ž(?![aeiouAEIOU])|[A-Z]Ž|[A-Z]Š[a-z]|[A-Za-z][ao][‘•]|(?<![{_LETTER}])[ËÐÑ] |Ç[ Ê].*È",
    "[A-Za-z][ÕŸ][a-zÏƒ]|[Nn]¡",
)
# What only helps to choose between readings, each with its weight.
_UNLIKELY = (
    (1, "[Žì†‰¦¨¬¯¸]|[À-ÖØ-öø-ÿ]{3}|[a-zß-öø-ÿ][É‘“•]|[A-Z]{2}[ß-öø-ÿ]|[ß-öø-ÿ][A-Z]"),
    (1, "[A-Z][À-ÖØ-Þ][a-z]|Ç[b-df-hj-np-tv-z]"),
    (-2, "œu|\xa0[:;!?»]"),  # Hardly ever by chance.
)
# A last capital and its punctuation, as in "CAFÉ…", which is valid UTF-8 by chance.
_UTF8_BY_CHANCE = rb"[A-Z][\xc8\xc9\xd9][\x85\x92\x96\x97\xa0\xae](?![a-z])|\xc9\x85"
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
            text = data.decode(encoding).lstrip("\ufeff")
            if encoding == "utf-8" and _is_utf8_by_chance(data, text):
                return Decoded(data.decode("cp1252"), (_note("cp1252", file),))
            return Decoded(text)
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


def _is_utf8_by_chance(data: bytes, text: str) -> bool:
    has_start = any(byte in data for byte in b"\xc8\xc9\xd9")  # Saves compiling the pattern.
    if not (has_start and re.sub(_UTF8_BY_CHANCE, b"", data).isascii()):
        return False
    return not (text.startswith("{") or is_saved(text))  # Our JSON files and saves are UTF-8.


def _guess(data: bytes, file: str | None) -> Decoded | None:
    """Windows-1252, which is usual, unless that is garbled and another reading is less so."""
    if _is_utf8_cut_short(data):
        return Decoded(data.decode("utf-8-sig", errors="replace"))
    with suppress(UnicodeDecodeError):
        usual = data.decode("cp1252")
        if not (data.startswith(codecs.BOM_UTF8) or _garbled(_sample(usual))):
            return Decoded(usual)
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
            notes = () if page == "cp1252" else (_note(page, file),)
            yield Decoded(data.decode(page), notes)
        strays = {0xDC00 + byte: bytes([byte]).decode(page, "replace") for byte in range(128, 256)}
        if "\N{REPLACEMENT CHARACTER}" not in (text := escaped.translate(strays)):
            yield Decoded(text, (Problem(say("mixed", name=name), file, line),))


def _note(page: str, file: str | None) -> Text:
    return Problem(say("code-page", name=_CODE_PAGES[page]), file)


def _sample(text: str) -> str:
    accented = [line[:1000] for line in text.splitlines() if not line.isascii()]
    return "\n".join(accented[:_SAMPLE_LINES])


def _garbled(sample: str) -> int:
    """Each sign counts once, or an odd name on every line would outweigh all else."""
    return sum(len(set(re.findall(pattern, sample))) for pattern in _GARBLED)


def _garbling(text: str) -> int:
    sample = _sample(text)
    hints = (weight * len(set(re.findall(pattern, sample))) for weight, pattern in _UNLIKELY)
    return 2 * _garbled(sample) + sum(hints)
