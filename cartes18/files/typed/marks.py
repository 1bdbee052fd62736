"""The marks that people and their programs put round a word: bullets, numbers, times, quotes."""

import re

BULLETS = "-‐‑‒–—―−•◦▪▫●○■‣⁃·►▶→➢➤\uf0b7"  # The last is Word's, in its Symbol font.
INVISIBLE = "\u200b\u200e\u200f\u202a\u202c\ufeff"
STRAIGHT_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
CURLY_QUOTED = r"""[“„”][^“”"]*[“”"]|«[^«»]*»|‹[^‹›]*›|‘[^‘]*?’(?!\w)"""

_TIME = r"\d\d?\s?[:h]\s?\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[ap]\.?m\.?|z)?"
_MONTH = r"(?:jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[inl]|ao[uû]|aug|sep|oct|nov|d[eé]c)[a-zéû]*\.?"
_DATE = r"\d{1,4}[/.-]\d\d?(?:[/.-]\d{1,4})?"
_DAY = (
    rf"{_DATE}|(?:\d\d?\s{_MONTH}|{_MONTH}\s\d\d?)(?:,?\s\d{{4}})?"
    r"|aujourd['’]hui|hier|today|yesterday"
)
BARE_TIME = rf"(?i:(?:(?:{_DAY})(?:T|,?\s(?:à\s|at\s|-\s)?))?{_TIME}(?:,?\s{_DATE})?)"
TIME_STAMP = (
    rf"(?i:[\[(](?:[^\[\]():]{{0,30}}?{_TIME}[^\[\]()]{{0,30}}|{_DATE})[\])](?:\s?[-–—]\s)?"
    rf"|{BARE_TIME}(?:\s?[-–—|])?\s)"
)
COUNTER = r"(?i:(?:tour|coup|manche|turn|move|round)\s(?:n°\s?)?\d+)"
LIST_MARK = rf"[{BULLETS}]+(?!\d\b)|[*+>]\s|[(\[]?\d{{1,5}}\s?(?:[.)\]/°](?!\d)-?|[-–—]\s)"


def without_curly_quotes(text: str) -> str:
    """The text inside typographic quotes, if they enclose all of it."""
    return (re.fullmatch(CURLY_QUOTED, text) and text[1:-1].strip()) or text
