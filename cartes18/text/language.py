"""The two languages, and which one the user's system speaks."""

import locale
import os
import sys
from typing import Literal

Lang = Literal["fr", "en"]
LANGUAGES: tuple[Lang, ...] = ("fr", "en")


def language_of(tag: str) -> Lang | None:
    """The language of a tag such as `fr`, `FR-ca` or `en_GB.UTF-8`, if it is one of ours."""
    code = tag.strip().lower().replace("-", "_").partition(".")[0].partition("_")[0]
    return next((lang for lang in LANGUAGES if lang == code), None)


def system_locale(category: str = "LC_MESSAGES") -> str:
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
        system_locale(),
    ]
    return next(filter(None, map(language_of, tags)), "en")
