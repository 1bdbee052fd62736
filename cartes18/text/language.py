"""The two languages, and the language and the paper of the user's system."""

import locale
import os
import re
import sys
from typing import Literal

Lang = Literal["fr", "en"]
LANGUAGES: tuple[Lang, ...] = ("fr", "en")
LETTER_REGIONS = ("US", "CA")

_LOCALE_IPAPERSIZE = 0x100A
_WINDOWS_AMERICAN_PAPERS = ("1", "5")  # Letter and Legal; 8 is A3 and 9 is A4.


def language_of(tag: str) -> Lang | None:
    """The language of a tag such as `fr`, `FR-ca` or `en_GB.UTF-8`, if it is one of ours."""
    code = tag.strip().lower().replace("-", "_").partition(".")[0].partition("_")[0]
    return next((lang for lang in LANGUAGES if lang == code), None)


def _system_locale(category: str) -> str:
    """The user's locale for a POSIX category, such as `fr_CA.UTF-8`; empty when unknown."""
    for variable in ("LC_ALL", category, "LANG"):
        if value := os.environ.get(variable):
            return value
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale.setlocale(locale.LC_CTYPE)


def preferred_language() -> Lang:
    """`CARTES18_LANG`, else the system's language, else English."""
    tags = [
        os.environ.get("CARTES18_LANG", ""),
        *os.environ.get("LANGUAGE", "").split(":"),
        _system_locale("LC_MESSAGES"),
    ]
    return next(filter(None, map(language_of, tags)), "en")


def system_paper() -> Literal["a4", "letter"]:
    """The paper of the user's region, whatever language the system is shown in."""
    # On Windows LANG is no guide: Git's shell sets it from the display language.
    if sys.platform == "win32" and not (os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")):
        import ctypes

        size = ctypes.create_unicode_buffer(8)
        ctypes.windll.kernel32.GetLocaleInfoEx(None, _LOCALE_IPAPERSIZE, size, len(size))
        return "letter" if size.value in _WINDOWS_AMERICAN_PAPERS else "a4"
    region = re.match("[a-z]+[_-]([a-z]+)", _system_locale("LC_PAPER"), re.IGNORECASE)
    return "letter" if region and region[1].upper() in LETTER_REGIONS else "a4"
