"""The marks that people and their programs put round a word: bullets, numbers, quotes, blanks."""

import re

BULLETS = "-‐‑‒–—―−•◦▪▫●○■‣⁃·►▶→➢➤\uf0b7"  # The last is Word's, in its Symbol font.
INVISIBLE = "\u200b\u200e\u200f\u202a\u202c\ufeff"
STRAIGHT_QUOTED = r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'"""
CURLY_QUOTED = r"""[“„”][^“”"]*[“”"]|«[^«»]*»|‹[^‹›]*›|‘[^‘]*?’(?!\w)"""
LIST_MARK = rf"[{BULLETS}]+(?!\d\b)|[*+>]\s|[(\[]?\d{{1,5}}\s?(?:[.)\]/°](?!\d)-?|[-–—]\s)"
LONGEST_LINE = 5000  # Nobody types a longer one, and it is left as it is.

_QUOTED_OR_HASH = re.compile(rf"(?<!\w)(?:{STRAIGHT_QUOTED}|{CURLY_QUOTED})|(?<![^ \t])(#)(\d)?")


def without_curly_quotes(text: str) -> str:
    """The text inside typographic quotes, if they enclose all of it."""
    return (re.fullmatch(CURLY_QUOTED, text) and text[1:-1].strip()) or text


def split_comment(line: str, keep_numbers: bool = False) -> tuple[str, str]:
    """A line and its comment. With `keep_numbers`, a `#7` among words or items starts none."""
    for found in _QUOTED_OR_HASH.finditer(line[:LONGEST_LINE]) if "#" in line else ():
        before = line[: found.start()]
        is_item = before.strip() or (before and re.fullmatch(r"#\d+[,\]]?", line.strip()))
        if found[1] and not (keep_numbers and found[2] and is_item):
            return before.rstrip(), line[found.start() :].rstrip()
    return line.rstrip(), ""


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
