"""Laying typed lines out as YAML wants them: no title, and a plain dash before each item."""

import re

from cartes18.errors import InputError, Problem
from cartes18.files.reader import Reader
from cartes18.files.typed import marks
from cartes18.files.typed.punctuation import indent_of, mask
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold, nearest
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "typed")

_KEY = re.compile(r"""\s*["'“]?([^:#"'“”]{1,40})["'”]?\s?:(.*)""")
_MOVE_MARK = re.compile(
    rf"(?:({marks.TIME_STAMP})|{marks.LIST_MARK}|(?i:tour |turn )?\d+\s?:\s(?=[^#]*:))\s*"
)
_NO_NAME = re.compile(r"(?i)\[|[-*] |[^'\"].{0,40}\sposition\s?:\s*(?:[{#]|$)")
_TITLE_LABELS = ("title", "titre", "partie", "game", "date")
_LONGEST_TITLE = 5  # In lines.


def key_of(line: str, keys: Vocabulary[str]) -> str | None:
    """The id of the key that a line starts with, if it is one of these."""
    found = _KEY.match(line)
    return keys.find(found[1]) if found else None


def set_title_aside(lines: list[str], keys: Vocabulary[str], reader: Reader) -> None:
    """Turn the lines of prose above the first key into comments."""
    title: list[int] = []
    for index, line in enumerate(lines):
        text = line.strip()
        if not text or text.startswith(("#", "%")) or text == "---":
            continue
        if key_of(line, keys):
            break
        if len(title) == _LONGEST_TITLE or not _may_be_title(text, keys):
            if re.match(r"\w+:", text):  # An unknown key, which is reported at its own line.
                break
            return
        title.append(index)
    else:
        return
    for index in title:
        text = lines[index].strip()
        first, *others = text.split()
        if keys.find(first) and (len(others) < 2 or re.search(r",.*,|[\[{]", text)):
            raise InputError(Problem(say("key-or-title", text=text), reader.file, index + 1))
        reader.note(index + 1, say("title", text=text))
        lines[index] = f"# {text}"


def _may_be_title(text: str, keys: Vocabulary[str]) -> bool:
    """A misspelt key is no title: it must be reported, not passed over."""
    if re.match(r"[{?&!]|-(?:--)? [^-]*$", text):
        return False
    label, *rest = re.split(r"(?<!\d):|:(?!\d)", text, maxsplit=1)
    if not rest:
        return True
    words = label.split()
    is_like_a_key = any(map(keys.find, words)) or nearest(label, keys.spellings)
    is_prose = len(words) > 2 or (len(words) == 2 and not is_like_a_key)
    return (is_prose or fold(label) in _TITLE_LABELS) and not re.search(r"[\[{]", rest[0])


class Lists:
    """Puts a dash before each move and each player, whatever was typed there, line by line."""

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
        if is_top and not text.startswith("- ") and self._starts_section(line, text):
            return line
        if self.in_moves:
            return self._move(number, line, text)
        return self._player(line, text) if self._section == "players" else line

    def _player(self, line: str, text: str) -> str:
        indent = indent_of(line)
        if text[:2] in ("-", "- "):
            self._margin, self._last = indent if self._margin is None else self._margin, line
            return line
        if self._last and indent > indent_of(self._last):  # The rest of the item above.
            return line
        if re.match(r"[\[{&!|>]|[^#]*[,:]", text):  # Not one name on each line.
            self._section = None
            return line
        return self._item(indent, re.sub(r"^[*+] ", "", text))

    def _starts_section(self, line: str, text: str) -> bool:
        found = _KEY.match(line)
        value = found[2].partition("#")[0].strip() if found else ""
        if found and (key := self._keys.find(found[1])):
            self._top, self._margin, self._last = indent_of(line), None, ""
            self._section = None if value else key
            return True
        is_other_key = found and value[:1] in "[{" and "position" not in fold(found[1])
        if (is_other_key and not _MOVE_MARK.match(text)) or re.match(r"(---|\.\.\.)( |$)", text):
            self._section = None
            return True
        return False

    def _move(self, number: int, line: str, text: str) -> str:
        indent = indent_of(line)
        if self._margin is None and text[:1] in "[{" and not _MOVE_MARK.match(text):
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
        if "#" in text and (name := re.match(r"""[^:#'"]*[^\s:#'"] #\d+ ?(?=:)""", text)):
            text = mask(name[0]) + text[name.end() :]
        if verb := re.match(r"\w[\w ]*:\s+\w+\s?:(?=\s+#?\w)", text):  # `Ana: discard: 5`
            text = verb[0][:-1] + text[verb.end() :]
        return self._item(indent, text)

    def _continues(self, text: str) -> bool:
        """Whether a line that is further indented than the last move is part of it."""
        last = self._last.strip()
        if re.search(r"(?:^-|:)(?: +[&!]\S+)*$", last):
            return True
        return last.startswith("- ") and not re.match(r"- |[^#]*:", text)

    def _without_marks(self, number: int, text: str) -> str:
        while (found := _MOVE_MARK.match(text)) and text[found.end() :][:1] not in ("", ":"):
            if found[1]:
                self.time_stamps[number] = found[1].strip(" -–—|")
            text = text[found.end() :].lstrip(marks.INVISIBLE)
        return text

    def _item(self, indent: int, text: str) -> str:
        if self._margin is None:
            self._margin = max(indent, self._top or 0)
        return f"{' ' * self._margin}- {text}"
