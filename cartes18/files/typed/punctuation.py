"""Finding the punctuation that is part of a value, although YAML would take it for its own.

Such a character is masked: a stand-in takes its place until the text has been parsed. So nothing
has to be quoted or escaped, and no line moves.
"""

import re
from collections.abc import Sequence
from itertools import islice

from cartes18.files.reader import Reader
from cartes18.files.typed import marks
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold

say = Catalogue(__file__, "typed")

_PUNCTUATION = "#:,[]{}-&*\"'!@%|>`"
STAND_INS = "".join(chr(0xFDD0 + index) for index in range(len(_PUNCTUATION)))  # Noncharacters.
_MASK, _UNMASK = str.maketrans(_PUNCTUATION, STAND_INS), str.maketrans(STAND_INS, _PUNCTUATION)

# Keys as `fold` writes them.
_MOVES = {"moves", "coups"}
_PLAYERS = {"players", "joueurs"}
_TEXTS = {"name", "nom", "text", "texte", "title", "titre", "picture", "image", "illustration"}
_CARDS = {"discard", "defausse", "districts", "quartiers", "number", "numero"}
_BY_PLAYER = {"hands", "mains", "districts", "quartiers"}
_INKS = {"ink", "encre"}
_NEAR_TEXTS = {*_TEXTS, *_INKS, "fr", "en", "symbol", "symbole", "seats", "places"}

_MARGIN = re.compile(r" *(?:-(?: +|$))*(?:[&!]\S+ +)*")
_BLOCK_KEY = re.compile(
    rf"""({marks.STRAIGHT_QUOTED}|[^\s#\[{{'"*|>](?:[^#]|(?<![ \t])#)*?) ?:(?=[ \t]|$)"""
)
_FLOW_KEY = re.compile(r"((?:[^,\[\]{}#]|(?<![ \t])#)+?):(?=[\s,\[\]{}]|$)")
_TIGHT_KEY = re.compile(r"""[^,:\[\]{}#'"]+:(?=[^\s,}\]])""")
_TIME = re.compile(r"[^:]*\s\d\d?:\d\d")  # Its colon is no key's.
_QUOTE_ENDS = {'"': re.compile(r'(?:[^"\\]|\\.)*"'), "'": re.compile("(?:[^']|'')*+'")}
_STOP = re.compile(r"(?<=[ \t])#|:(?=[ \t]|$)|$")
_STOP_IN_BRACKETS = re.compile(r"(?<=[ \t])#|:(?=[ \t]|$)|[,\[\]{}]|$")
# How prose may start, although no YAML value could.
_PROSE_START = re.compile(
    rf"""(?:{marks.STRAIGHT_QUOTED})(?!['"])\s*+(?:[^#:,}}\]]|,\s*+(?![^\s:,]+\s?:|[}}#]|$))"""
    r"|[-*&!]\s+[^\s#]|[|>]\s+\w|\*+[^*,#{}]+\*|[@%`]|\[[^\[\]]*\]\s*(?::\s*)?\w"
)
_INK = re.compile(r"#[0-9A-Fa-f]{3,6}(?=\s*[,}])")
_CARD = r"(?i)#\d+\b(?!:\d|\s+(?:cards?|cartes?)\b)"  # Not a time, a rank or a count.


def mask(text: str) -> str:
    return text.translate(_MASK)


def unmask(text: str) -> str:
    return text.translate(_UNMASK)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


class Scanner:
    """Follows the keys, brackets and quotes of a file, to know what each character is part of."""

    def __init__(self, lines: Sequence[str], reader: Reader, curly_quotes: bool) -> None:
        self._lines = lines
        self._reader = reader
        self._curly_quotes = curly_quotes
        self._path: list[tuple[int, str]] = []  # The keys above, each with its column.
        self._brackets: list[tuple[str, str]] = []  # Those still open, each with its current key.
        self._quote = ""  # The one still open.
        self._block: int | None = None  # Lines indented further belong to a | or > text,
        self._plain: int | None = None  # or go on with a value that has no quotes.
        self._number, self._line = 0, ""

    def is_inside(self, line: str) -> bool:
        """Whether a line is within brackets, quotes or a block of text."""
        if self._block is not None and line.strip() and indent_of(line) <= self._block:
            self._block = None
        return bool(self._brackets or self._quote) or self._block is not None

    def scan(self, number: int, line: str) -> str:
        """The next line, masked. Its comment goes to the reader."""
        self._number, self._line = number, line
        if self._block is not None:
            return line
        if self._quote:
            at = self._skip_quoted(0)
        elif self._brackets or line.lstrip()[:1] in ("", "#"):
            at = 0
        elif self._plain is not None and indent_of(line) > self._plain:
            at = self._skip_plain(indent_of(line))
        else:
            at = self._skip_block_key()
        while at < len(self._line):
            at = at + 1 if self._line[at] in " \t" else self._skip_token(at)
        return self._line

    def _skip_block_key(self) -> int:
        margin = _MARGIN.match(self._line)
        at, self._plain = margin.end() if margin else 0, None
        column = len(self._line) - len(self._line.lstrip(" -")) if at else 0
        while self._path and self._path[-1][0] >= column:
            self._path.pop()
        may_list = self._path and self._path[-1][1] not in _BY_PLAYER  # A name may have a dash.
        if may_list and not self._is_under(_TEXTS | _PLAYERS) and at == indent_of(self._line):
            bullet = rf"^( *)(?:[{marks.BULLETS}*+]\s|[{marks.BULLETS}](?=[{{\[]))"
            self._line, count = re.subn(bullet, r"\1- ", self._line)
            if count:
                return self._skip_block_key()
        found = _BLOCK_KEY.match(self._line, at)
        tight = None if found or _TIME.match(self._line, at) else _TIGHT_KEY.match(self._line, at)
        if tight and (fold(tight[0][:-1]) in _NEAR_TEXTS or not self._is_under(_TEXTS | _PLAYERS)):
            self._line = f"{self._line[: tight.end()]} {self._line[tight.end() :]}"
            found = _BLOCK_KEY.match(self._line, at)
        if not found or not self._is_key(found[1]):
            return at
        self._path.append((column, fold(found[1].strip("\"'"))))
        return found.end()

    def _is_key(self, label: str) -> bool:
        """Under `text:`, several words before a colon are the start of that text."""
        return len(label.split()) == 1 or not self._is_under(_TEXTS)

    def _skip_token(self, at: int) -> int:
        line, character = self._line, self._line[at]
        if self._brackets and self._brackets[-1][1] in _INKS and (ink := _INK.match(line, at)):
            self._line = line[:at] + line[ink.end() :]  # Left blank, its error says to quote it.
            return at
        if self._starts_prose(at):
            self._reader.note(self._number, say("prose", character=character))
            self._mask(at, line.index("]", at) + 1 if character == "[" else at + 1)
            return self._skip_plain(at)
        return self._skip_yaml(at)

    def _skip_yaml(self, at: int) -> int:
        line, character = self._line, self._line[at]
        if character == "#" and not (self._starts_value(at) and self._keeps_hash(at, at)):
            self._reader.comments[self._number] = line[at:].rstrip()
            return len(line)
        if character in "\"'":
            self._quote = character
            end = self._skip_quoted(at + 1)
            self._name_key(line[at + 1 : end - 1])
            return end
        if character in "[{" or (self._brackets and character in "]},:"):
            self._follow_brackets(character)
            return at + 1
        if character in "|>" and not self._brackets:
            self._block = self._path[-1][0] if self._path else 0
        if found := re.compile(r"[&*!][^\s,\[\]{}]+|[|>][-+\d]*").match(line, at):
            return found.end()
        if self._brackets and self._brackets[-1] == ("{", "") and (key := self._skip_flow_key(at)):
            return key
        if character in "-&*" and self._is_under(_PLAYERS):
            self._mask(at, at + 1)
        curly = rf"(?:{marks.CURLY_QUOTED})(?=\s*(?:[,\]}}#]|$))"
        if self._curly_quotes and not character.isalnum():
            found = re.compile(curly).match(self._line, at)
            self._mask(at, found.end() if found else at)
        return self._skip_plain(at)

    def _starts_prose(self, at: int) -> bool:
        if not (self._is_under(_TEXTS) and _PROSE_START.match(self._line, at)):
            return False
        return self._line[:at].rstrip()[-1:] in (":", "") and self._brackets[-1:] != [("{", "")]

    def _skip_quoted(self, at: int) -> int:
        if not (found := _QUOTE_ENDS[self._quote].match(self._line, at)):
            return len(self._line)
        self._quote = ""
        return found.end()

    def _follow_brackets(self, character: str) -> None:
        if character in "[{":
            self._brackets.append((character, ""))
        elif character in "]}":
            self._brackets.pop()
        elif character == ",":
            self._brackets[-1] = (self._brackets[-1][0], "")

    def _name_key(self, key: str) -> None:
        if self._brackets and self._brackets[-1] == ("{", ""):
            self._brackets[-1] = ("{", fold(key))

    def _skip_flow_key(self, at: int) -> int | None:
        found = _FLOW_KEY.match(self._line, at)
        tight = _TIGHT_KEY.match(self._line, at)
        if tight and (not found or fold(tight[0][:-1]) in _NEAR_TEXTS):
            found = tight
        if not found:
            return None
        self._name_key(found[0][:-1])
        if self._line[found.end() :][:1].strip():
            self._line = f"{self._line[: found.end()]} {self._line[found.end() :]}"
        return found.end()

    def _skip_plain(self, start: int) -> int:
        """Pass over a value without quotes, and mask the punctuation that belongs to it."""
        if not self._brackets and self._plain is None and self._path:
            self._plain = self._path[-1][0] if self._is_under(_TEXTS) else None
        stops, at = _STOP_IN_BRACKETS if self._brackets else _STOP, start
        if self._line[start] == "#":
            self._mask(start, start + 1)
        while (stop := stops.search(self._line, at)) and stop[0]:
            at = stop.start()
            if not (self._keeps_hash(start, at) if stop[0] == "#" else self._is_prose(start, at)):
                return at + 1 if stop[0] == ":" else max(at, start + 1)
            self._mask(at, at + 1)
        return len(self._line)

    def _starts_value(self, at: int) -> bool:
        """Whether a value is due here, and is not on the lines below."""
        before = self._line[:at].rstrip()
        if not before:
            return bool(self._brackets) and self._is_under(_CARDS)
        if before[-1] not in ":-[,":
            return False
        if self._brackets:
            return self._brackets[-1] != ("{", "")
        following = self._next_line()
        if before.endswith("-"):
            return indent_of(following) <= indent_of(self._line)
        column = len(following) - len(following.lstrip(" -"))
        return bool(self._path) and column <= self._path[-1][0]

    def _next_line(self) -> str:
        below = islice(self._lines, self._number, None)
        return next((line for line in below if line.strip()[:1] not in ("", "#")), "")

    def _keeps_hash(self, start: int, at: int) -> bool:
        line = self._line
        if not line[at + 1 : at + 2].isdigit():
            return False
        if self._is_under(_CARDS):
            is_due = re.search(r"(?i)(?:^|[,;]|\b(?:card|carte|l[ae]|et|and))\s*$", line[start:at])
            keeps = bool(is_due or line[start] == mask("#")) and bool(re.match(_CARD, line[at:]))
            # It is a comment if another card follows without a comma: `[5, #2`, then `7]`.
            if keeps and self._brackets and not re.search(r"[,\]}]", line[at:]):
                keeps = self._next_line().lstrip()[:1] in ("]", "}", ",")
        elif self._is_under(_TEXTS):
            keeps = True
        else:  # A player's name, where a comment would swallow the closing bracket.
            name = r"#\d+\s*(?:[,:].*)?[\]}]"
            keeps = bool(self._brackets and at > start and re.match(name, line[at:]))
        if keeps:
            self._reader.note(self._number, say("hash"))
        return keeps

    def _is_prose(self, start: int, at: int) -> bool:
        """Whether a colon or a comma is part of a text, rather than next to a key."""
        line = self._line
        if line[at] not in ":," or not self._is_under(_TEXTS):
            return False
        if line[at] == ":":
            before = line[start:at]
            is_key = start == indent_of(line) and " " not in before
            keeps = not (is_key or fold(before) in _NEAR_TEXTS or before.endswith((" fr", " en")))
        else:
            keeps = self._brackets[-1][0] == "{" and _goes_on_as_prose(line[at + 1 :])
        if keeps:
            self._reader.note(self._number, say("prose", character=line[at]))
        return keeps

    def _is_under(self, wanted: set[str]) -> bool:
        keys = [key for _, key in (*self._path, *self._brackets[:20]) if key]
        if keys and keys[0] in _MOVES:  # Most keys are players there, who may have any name.
            wanted = wanted & _CARDS if "position" in keys[:2] else set()
        return not wanted.isdisjoint(keys)

    def _mask(self, start: int, end: int) -> None:
        self._line = self._line[:start] + mask(self._line[start:end]) + self._line[end:]


def _goes_on_as_prose(text: str) -> bool:
    """After a comma in braces: `en silence` does, `en: Steal` and `en Steal` do not."""
    after = re.match(r"\s*([^\s:,#\]}]+)\s*(.?)", text)
    if not after or after[2] == ":":
        return False
    return fold(after[1]) not in _NEAR_TEXTS or after[2].islower()
