"""What people and chats put before a move: bullets, numbers, turns and time stamps."""

import re
from collections.abc import Iterator

TIME = r"\d\d?\s?[:h]\s?\d\d(?:[:.]\d+)*(?:\s?[ap]\.?m\b\.?|z\b)?"
_DAY = (
    r"(?:jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[inl]|ao[uû]|aug|sep|oct|nov|d[eé]c)[a-zéû]*"
    r"|aujourd['’]hui|hier|today|yesterday|à|at|t"
)
STAMP = rf"[\[(][^\[\]()]{{0,30}}{TIME}[^\[\]()]{{0,30}}[\])]|(?:(?:{_DAY})[\s.,\d]{{0,12}})*{TIME}"
COUNTER = r"(?:tour|coup|manche|turn|move|round)\s(?:n°\s?)?\d+"
_MARK = re.compile(rf"(?i){STAMP}|{COUNTER}|\[x\]|[a-z][)\t]|\d+(?:er?|st|nd|rd|th)\b|\d+|[\W_]")
LONGEST_MOVE = 300
_MOST_MARKS = 20


def after_marks(text: str) -> Iterator[tuple[str, str]]:
    """The text split after no mark, then after one more at a time: a name may look like one."""
    at = 0
    for _ in range(_MOST_MARKS):
        yield text[:at], text[at:LONGEST_MOVE]
        if not (mark := _MARK.match(text, at, LONGEST_MOVE)):
            return
        at = mark.end()
