"""Comparing words as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

NO_BREAK = "\xa0"
TIED_SPACE = " (?:(?<=« )|(?=[»:;!?%]))"  # A pattern for the spaces of French punctuation.

_SEPARATORS = re.compile(r"[\s_\-‐‑–]+")
_STROKED = str.maketrans("øłđħ", "oldh")  # Unicode does not take these apart.
_LIKENESS = 0.65  # Just enough for one wrong letter in three.


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The text without case, accents, curly apostrophes or spare spaces."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace("’", "'")
    # Text pasted from a chat carries invisible marks.
    marks = (c for c in set(letters) if unicodedata.combining(c) or unicodedata.category(c) == "Cf")
    return " ".join(letters.translate(_STROKED | dict.fromkeys(map(ord, marks))).split())


def name_key(name: str) -> str:
    """The same for two spellings of one name: case and spacing do not count, but accents do."""
    letters = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return " ".join("".join(c for c in letters if unicodedata.category(c) != "Cf").split())


def fold_keyword(text: str) -> str:
    """Like `fold`, and `at_once`, `at-once` and `at once` are the same too."""
    return _SEPARATORS.sub(" ", fold(text)).strip()


def nearest(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate that the word is most likely a slip for."""
    from difflib import get_close_matches

    # The dashes that all options share are no likeness.
    by_spelling = {fold(candidate).lstrip("-"): candidate for candidate in candidates}
    matches = get_close_matches(fold(word[:100]).lstrip("-"), by_spelling, 1, _LIKENESS)
    return by_spelling[matches[0]] if matches else None


def whole_number(text: str) -> int | None:
    """A decimal number of reasonable length (`010` is ten), else None."""
    digits = text.strip()
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) <= 18 else None


def tie_punctuation(text: str) -> str:
    """The text with no-break spaces where French punctuation must stay with its word."""
    return re.sub(TIED_SPACE, NO_BREAK, text)


def is_control(character: str) -> bool:
    """Whether a character would act on a terminal or break a line, rather than show."""
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def printable(text: str) -> str:
    """The text with its control characters spelled out."""
    return "".join(ascii(c)[1:-1] if is_control(c) else c for c in text)
