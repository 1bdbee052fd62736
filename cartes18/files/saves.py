"""Knowing a record that the product wrote, whose words are exact and need no guess."""

import re

_COMMENT_LINE = r"(?m)^ *#.*"


def is_saved(text: str) -> bool:
    return all(re.search(f"(?mi)^{key} ?:", text) for key in ("format", "first", "deck"))


def looks_untouched(text: str) -> bool:
    """Whether a strict reading of a save loses nothing, as it would after a `#` typed in a line."""
    if not is_saved(text):
        return False
    return "#" not in text or not re.search(r"[\s\[,:]#", re.sub(_COMMENT_LINE, "", text))


def comment_lines(lines: list[str]) -> dict[int, str]:
    """The lines that hold only a comment, by their numbers."""
    return {n: line.strip() for n, line in enumerate(lines, 1) if line.lstrip(" ")[:1] == "#"}
