"""Laying typed lines out as YAML wants them: a plain dash before each item."""

import re

from cartes18.files.reader import Reader
from cartes18.files.typed import marks
from cartes18.files.typed.punctuation import indent_of, mask
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "typed")

_KEY = re.compile(r"""\s*["'“]?([^:#"'“”]{1,40})["'”]?\s?:(.*)""")
# Left as text: it is slow to compile, and a tidy file never needs it.
_MOVE_MARK = rf"(?:({marks.TIME_STAMP})|{marks.LIST_MARK}|(?i:tour |turn )?\d+\s?:\s(?=[^#]*:))\s*"
_MOVE_START = rf"(?:{_MOVE_MARK}){{0,3}}\W*(?P<name>\w+)(?P<rest>.*)"
_NO_NAME = re.compile(r"(?i)\[|[-*] |[^'\"].{0,40}\sposition\s?:\s*(?:[{#]|$)")
_DECORATED = re.compile(r"[@|]|\*+[^*:]+\*|\[[ xX]?\]")  # As a chat or a table marks a name.
_QUOTED_NAME = re.compile(rf"([\[,:]\s*(?:{marks.STRAIGHT_QUOTED}))(\s+(?i:et|and|&)(?=\s))?")
_VALUE_IS_DUE = re.compile(r"(?:^-|:)(?: +[&!]\S+)*$")
_LONGEST_START = 80


def key_of(line: str, keys: Vocabulary[str]) -> str | None:
    """The id of the key that a line starts with, if it is one of these."""
    found = _KEY.match(line)
    return keys.find(found[1]) if found else None


def _bare_key(text: str, keys: Vocabulary[str]) -> str | None:
    """The id of a key that stands alone, without its colon."""
    return keys.find(text) if text[:1].isalpha() and len(text) < _LONGEST_START else None


def unlabelled_moves(lines: list[str], keys: Vocabulary[str]) -> int | None:
    """In a record with no `moves` key, the index of the first line that a player's name opens."""
    labels = (key_of(line, keys) or _bare_key(line.strip(), keys) for line in lines)
    if "moves" not in keys.ids or "moves" in labels:
        return None
    names: set[str] = set()
    section, is_open, top = None, False, 0
    for index, line in enumerate(lines):
        text = line.partition(" #")[0].strip()
        if text[:1] in ("", "#"):
            continue
        if (key := key_of(line, keys)) and (section is None or indent_of(line) <= top):
            section, top, text = key, indent_of(line), text.partition(":")[2].strip()
            is_open = not text or text[-1] in ",[{" or (text[0] in "[{" and text[-1] not in "]}.")
        elif not is_open or section == "players" or indent_of(line) <= top:
            move = re.match(_MOVE_START, text[:_LONGEST_START])
            is_named = (
                move and names and (fold(move["name"]) in names or move["name"] == "position")
            )
            if move and is_named and (":" in move["rest"] or (move["rest"] and not is_open)):
                return index
        if section == "players":
            names.update(re.findall(r"\w+", fold(text)))
    return None


class Lists:
    """Puts a dash before each move, player and card, whatever was typed there, line by line."""

    def __init__(self, keys: Vocabulary[str], reader: Reader) -> None:
        self.time_stamps: dict[int, str] = {}
        self._keys = keys
        self._reader = reader
        self._top: int | None = None  # The indentation of the file's own keys.
        self._section: str | None = None
        self._margin: int | None = None  # Where the dashes of this section go.
        self._last = ""  # The last item's line, as typed.
        self._shift: int | None = None  # Added to the lines that continue that move.

    @property
    def in_moves(self) -> bool:
        return self._section == "moves"

    def mend(self, number: int, line: str) -> str:
        """A line that is neither blank nor a comment, nor inside brackets or quotes."""
        indent, text = indent_of(line), line.strip().lstrip(marks.INVISIBLE)
        is_top = self._top is None or indent <= self._top
        if is_top and not self.in_moves and _bare_key(text, self._keys) == "moves":
            line, text = f"{line.rstrip()}:", f"{text}:"
        if is_top and not text.startswith("- ") and self._starts_section(line, text):
            return self._listed_players(line) if key_of(line, self._keys) == "players" else line
        if self.in_moves:
            return self._move(number, line, text)
        if self._section == "cards":
            return self._card(line, text)
        if self._section == "names" and is_top and ":" not in text and text[0] not in "-[{]}":
            return f"  {line}"
        return self._player(line, text) if self._section == "players" else line

    def _listed_players(self, line: str) -> str:
        """The line of the `players` key, where quotes and brackets may stand as in a sentence."""
        if line.rstrip().endswith(","):
            self._section = "names"  # They go on below, perhaps without an indent.
        line = _QUOTED_NAME.sub(lambda name: f"{name[1]}," if name[2] else name[0], line)
        line = re.sub(rf"^([^:]*:\s*)((?:{marks.STRAIGHT_QUOTED})\s*,[^#]*)$", r"\1[\2]", line)
        return re.sub(r"^([^:]*:\s*\[[^#]*\])\.\s*$", r"\1", line)

    def _card(self, line: str, text: str) -> str:
        """The dash takes the room of the mark, so that the card's other keys stay in line."""
        margin, last = " " * indent_of(line), self._last
        self._last = text.partition(" #")[0].rstrip()
        if not text.startswith("- ") and (mark := re.match(rf"(?:{marks.LIST_MARK})\s*", text)):
            return margin + "- ".ljust(mark.end()) + text[mark.end() :] if ":" in text else line
        is_bare = text[0] == "{" and not _VALUE_IS_DUE.search(last)
        return f"{margin}- {text}" if is_bare else line

    def _player(self, line: str, text: str) -> str:
        indent = indent_of(line)
        if text[:2] in ("-", "- "):
            self._margin, self._last = indent if self._margin is None else self._margin, line
            return line
        if self._last and indent > indent_of(self._last):  # The rest of the item above.
            return line
        if re.match(r"[\[{&!|>]|[^#]*[,:]", text):  # Not one name on each line.
            is_unindented = indent <= (self._top or 0) and ":" not in text
            self._section = "names" if is_unindented and not self._last else None
            return f"  {line}" if self._section else line
        return self._item(indent, re.sub(r"^[*+] ", "", text))

    def _starts_section(self, line: str, text: str) -> bool:
        found = _KEY.match(line)
        value = found[2].partition("#")[0].strip() if found else ""
        if found and (key := self._keys.find(found[1])):
            self._top, self._margin, self._last = indent_of(line), None, ""
            self._section = None if value else key
            return True
        is_other_key = found and value[:1] in "[{" and "position" not in fold(found[1])
        if (is_other_key and not _is_marked(text)) or re.match(r"(---|\.\.\.)( |$)", text):
            self._section = None
            return True
        return False

    def _move(self, number: int, line: str, text: str) -> str:
        indent = indent_of(line)
        if self._margin is None and text[:1] in "[{" and not _is_marked(text):
            self._section = None  # All the moves are in one pair of brackets.
            return line
        if self._margin is not None and indent > indent_of(self._last) and self._continues(text):
            if self._shift is None:
                needed = self._margin + (1 if self._last.strip() == "-" else 3)
                self._shift = max(needed - indent, 0)
            return " " * self._shift + line
        self._last, self._shift = line.partition(" #")[0], None
        if has_dash := text[:2] in ("-", "- "):
            text = text[1:].lstrip()
        # After a real dash, marks are left to the record, as they may be part of a name.
        if not has_dash or _NO_NAME.match(text):
            text = self._without_marks(number, text)
            self._reader.note(number, say("dashes"))
        if found := _DECORATED.match(text):
            text = mask(found[0]) + text[found.end() :]
        if "#" in text and (name := re.match(r"""[^:#'"]*[^\s:#'"] #\d+ ?(?=:)""", text)):
            text = mask(name[0]) + text[name.end() :]
        if verb := re.match(r"\w[\w ]*:\s+\w+\s?:(?=\s+[#\[]?\w)", text):  # `Ana: discard: 5`
            text = verb[0][:-1] + text[verb.end() :]
        return self._item(indent, text)

    def _continues(self, text: str) -> bool:
        """Whether a line that is further indented than the last move is part of it."""
        last = self._last.strip()
        if _VALUE_IS_DUE.search(last):
            return True
        return last.startswith("- ") and not re.match(r"- |[^#]*:", text)

    def _without_marks(self, number: int, text: str) -> str:
        while (found := re.match(_MOVE_MARK, text)) and text[found.end() :][:1] not in ("", ":"):
            if found[1]:
                self.time_stamps[number] = found[1].strip(" -–—|")
            text = text[found.end() :].lstrip(marks.INVISIBLE)
        return text

    def _item(self, indent: int, text: str) -> str:
        if self._margin is None:
            self._margin = max(indent, self._top or 0)
        return f"{' ' * self._margin}- {text}"


def _is_marked(text: str) -> bool:
    """Whether a line starts as only an item of the moves would: a number, a tick box, a time."""
    return bool(re.match(_MOVE_MARK, text) or re.match(rf"\[[ xX]?\] \w|{marks.COUNTER}", text))
