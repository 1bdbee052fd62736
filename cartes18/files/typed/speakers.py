"""Telling who made each move of a record, among all that a chat or a list puts round a name."""

import re
from collections.abc import Iterator, Sequence

from cartes18.files.reader import Reader
from cartes18.files.tree import MapNode, Node, Scalar
from cartes18.files.typed import marks
from cartes18.files.typed.names import bare_name
from cartes18.files.typed.positions import tidy_position
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "typed")

_STAMP = rf"(?<!\w)(?:{marks.TIME_STAMP})"
_MARK = rf"(?i)\[x?\]|[a-z][)\t]|{marks.COUNTER}|\d+(?:ᵉ|e|er|st|nd|rd|th)\b|\d+|[\W_]"
_HEADING = rf"(?i)[-–—=_* ]{{2,}}|\W*(?:{marks.COUNTER}|fin(?: de (?:la )?partie)?|(?:the )?end)\W*"
_AFTER_NAME = " \t;,|=>→-–—*_”»"
_LONGEST_LINE = 300
_MOST_MARKS = 12


class Speakers:
    """The players of one record, as its lines name them."""

    def __init__(self, players: Sequence[str], reader: Reader) -> None:
        self._reader = reader
        self._players = {fold(bare_name(name)).rstrip("."): name for name in players}
        self._players |= {fold(name): name for name in players}

    def player(self, typed: Scalar) -> Scalar:
        """The name as listed, whatever marks stand round it; just as typed for a stranger."""
        if name := self._players.get(folded := fold(typed.text)):
            return typed if fold(name) == folded else Scalar(typed.line, name)
        found = self._split(typed.text)
        return Scalar(typed.line, found[0]) if found and not found[1] else typed

    def entries(self, items: Sequence[Node], position_keys: Vocabulary[str]) -> Iterator[Node]:
        """The items without their headings, and each move as `name: move` if it can be."""
        speaker = None  # Some chats give the name and the time, then the messages below them.
        for item in items:
            if not (line := self._unclear_line(item)):
                yield self._named(item, position_keys)
            elif (found := self._split(line)) and found[1]:
                yield self._entry(item.line, *found)
            elif found and re.search(_STAMP, f"{line} "):
                speaker = found[0]
                self._set_aside(item.line, line)
            elif not found and re.fullmatch(_HEADING, line):
                self._reader.note(item.line, say("heading", text=line))
                self._set_aside(item.line, line)
            elif speaker and not found and isinstance(item, Scalar) and ":" not in line:
                yield self._entry(item.line, speaker, line)
            else:
                yield self._named(item, position_keys)

    def _named(self, item: Node, position_keys: Vocabulary[str]) -> Node:
        """A move or a position, with its players as listed."""
        if isinstance(item, Scalar) and ":" in item.text:
            name, move = (Scalar(item.line, part.strip()) for part in item.text.split(":", 1))
            return MapNode(item.line, [(self.player(name), move)])
        if not (isinstance(item, MapNode) and len(item.pairs) == 1):
            return item
        key, value = item.pairs[0]
        if isinstance(value, MapNode):
            return MapNode(item.line, [(key, tidy_position(value, position_keys, self.player))])
        name = self.player(key)
        return item if name is key else MapNode(item.line, [(name, value)])

    def _unclear_line(self, item: Node) -> str:
        """The text of an item, unless it is a plain move or more than one line could say."""
        line = item.text if isinstance(item, Scalar) else ""
        if isinstance(item, MapNode) and len(item.pairs) == 1:
            key, value = item.pairs[0]
            if isinstance(value, Scalar) and fold(key.text) not in self._players:
                line = f"{key.text}: {value.text}"
        return line if len(line) <= _LONGEST_LINE else ""

    def _split(self, line: str) -> tuple[str, str] | None:
        """The player that a line starts with, after any marks, and the rest of it."""
        text = marks.without_curly_quotes(line[:_LONGEST_LINE]) + " "
        for _ in range(_MOST_MARKS):
            ends = [found.start() for found in re.finditer(r"(?<=\S)(?![^\W_])", text)]
            for end in reversed(ends):
                name = self._players.get(fold(text[:end]))
                if name and (rest := _move_after_name(text[end:])) is not None:
                    return name, rest
            if not (mark := re.match(_STAMP, text) or re.match(_MARK, text)):
                break
            text = text[mark.end() :].lstrip()
        return None

    def _entry(self, line: int, name: str, move: str) -> MapNode:
        self._reader.note(line, say("speaker"))
        return MapNode(line, [(Scalar(line, name), Scalar(line, marks.without_curly_quotes(move)))])

    def _set_aside(self, number: int, line: str) -> None:
        self._reader.comments[number] = f"# {line} {self._reader.comments.get(number, '')}".strip()


def _move_after_name(rest: str) -> str | None:
    """None if the name goes on, as in `Jean-Luc` or `Ana B: draw`: that is somebody else."""
    if re.match(r"[-'’]\w", rest):
        return None
    rest = rest.lstrip(f"{_AFTER_NAME}.")
    if stamp := re.match(_STAMP, rest) or re.match(rf"(?:{marks.BARE_TIME})(?=:)", rest):
        rest = rest[stamp.end() :]
    if re.match(r"\s*\w[^:]*:", rest):
        return None
    return rest.lstrip(f"{_AFTER_NAME}:：").rstrip(" \t|")
