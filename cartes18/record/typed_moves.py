"""The lines of a typed record's moves, each read as the entry that a tidy record would hold."""

import re
from collections.abc import Iterator
from contextlib import suppress

from cartes18.errors import InputError
from cartes18.files.reader import Reader
from cartes18.files.tree import MapNode, Node, Scalar
from cartes18.files.typed.marks import (
    LONGEST_LINE,
    STRAIGHT_QUOTED,
    indent_of,
    split_comment,
    without_curly_quotes,
)
from cartes18.files.typed.names import bare_name
from cartes18.game.notation import Notation
from cartes18.record.line_marks import COUNTER, LONGEST_MOVE, STAMP, TIME, after_marks
from cartes18.record.typed import Lines, as_yaml
from cartes18.rules.players import find_seat
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "typed")


_HEADING = re.compile(
    rf"(?i)[-–—=_*. ]{{2,}}|#\d+|\W*(?:{COUNTER}|fin(?: de (?:la )?partie)?|(?:the )?end)\W*"
)
_HASHED_CARDS = re.compile(
    rf"(?i)(?<!\w)(?:{STRAIGHT_QUOTED})|((?:^|[\[,:-]|\bet)\s*(?:#\d+\b(?!:\d|\s+car[dt])\s*)+)"
)
_OPEN_ENTRY = re.compile(r"(?i) *- (?!position)[^#:]{1,50}:(?: [^#]{0,100})?")
_AFTER_NAME = ' \t\xa0\u202f.;,|=>→-–—*_”»"'


class MoveLines:
    """Reads the lines of `moves` as the entries that a tidy record would hold."""

    def __init__(self, setup: Setup, reader: Reader) -> None:
        self._players = setup.players
        self._bare_names = [bare_name(name).rstrip(".") for name in setup.players]
        self._notation = Notation(setup)
        self._any_card = setup.deck.cards[0].number
        self._reader = reader
        self._speaker: str | None = None  # Some chats give a name and a time, then the messages.

    def entries(self, lines: Lines) -> Iterator[Node]:
        for group in _with_their_positions(self._unwrapped(lines)):
            number, line = next(iter(group.items()))
            text = split_comment(line, keep_numbers=True)[0].strip()
            text = re.sub(r'^- "([^"]*:[^"]*)"$', r"- \1", text)
            if len(group) == 1 and (entry := self._strict(number, text)):
                yield entry
            elif (start := _position_start(text)) is not None:
                group[number] = " " * indent_of(line) + text[start:]
                yield as_yaml(
                    {at: self._with_cards(at, each) for at, each in group.items()}, self._reader
                )
            elif text and (entry := self._entry(number, text)):
                yield entry

    def _unwrapped(self, lines: Lines) -> Lines:
        """As in YAML, an entry after a dash goes on over the lines that are indented under it."""
        whole: Lines = {}
        for number, line in lines.items():
            start, above = next(reversed(whole.items()), (0, ""))
            is_under = indent_of(line) > indent_of(above) and _OPEN_ENTRY.fullmatch(above)
            is_plain = re.fullmatch(r"[\w ]+", line) and not _HEADING.fullmatch(line[:LONGEST_MOVE])
            if is_under and is_plain and not self._split(line.strip())[1]:
                whole[start] = f"{above.rstrip()} {line.strip()}"
            else:
                whole[number] = line
        return whole

    def _with_cards(self, number: int, line: str) -> str:
        """A line of a position, without the `#` of each card that is due."""
        words = split_comment(line, keep_numbers=True)[0]
        bare = _HASHED_CARDS.sub(lambda found: (found[1] or "").replace("#", "") or found[0], words)
        if bare != words:
            self._reader.note(number, say("hash"))
        return bare

    def _strict(self, number: int, text: str) -> Node | None:
        """An entry as a save would write it, which YAML reads whatever the names hold."""
        unquoted = re.sub(rf"(?<!\w)(?:{STRAIGHT_QUOTED})", "", text[:LONGEST_LINE])
        is_named = text[2:].rpartition(": ")[0] in self._players
        nameless = re.sub("|".join(map(re.escape, self._players)), "name", unquoted)
        is_typed = re.search(r"\s#", unquoted) or re.search(r": [“«‘]|\w:[^\s,]", nameless)
        is_tidy = text.startswith("- ") and not is_typed
        with suppress(InputError):
            if is_tidy and (is_named or unquoted != text or "{" in text):
                return as_yaml({number: text[2:]}, self._reader, is_typed=False)
        return None

    def _entry(self, number: int, text: str) -> Node | None:
        """A line's entry; None if it is a heading."""
        marks, name, move = self._split(text)
        if name and not move and re.search(f"(?i){TIME}", text[:LONGEST_MOVE]):
            self._speaker = name
        elif not name and _HEADING.fullmatch(text[:LONGEST_MOVE]):
            self._reader.note(number, say("heading", text=text))
        else:
            if not name and ":" in move:  # A stranger, whom the reader of entries reports.
                name, move = (part.strip() for part in move.split(":", 1))
            elif not name and not (name := self._speaker):
                return Scalar(number, text)
            if marks.strip() != "-" or not text.startswith("- ") or ":" not in text:
                self._reader.note(number, say("lines"))
            if re.search(f"(?i){TIME}", marks):
                self._keep(number, marks.strip(" -–—|"))
            move = re.sub(r"^(\w+)\s?:\s", r"\1 ", without_curly_quotes(move))  # `discard: 5`
            move = self._without_comment(number, re.sub(r"""^([^"]*)"|^'(.*)'$""", r"\1\2", move))
            return MapNode(number, [(Scalar(number, name), Scalar(number, move))])
        self._keep(number, text)
        return None

    def _split(self, text: str) -> tuple[str, str | None, str]:
        """The marks before a player's name, the name as it is listed, and the rest of the line."""
        marks = ""
        for marks, rest in after_marks(text := without_curly_quotes(text)):
            ends = [found.start() for found in re.finditer(r"(?<=\S)(?![^\W_])", rest[:80])]
            for end in reversed(ends):
                seat = find_seat(rest[:end], self._players)
                seat = find_seat(rest[:end], self._bare_names) if seat is None else seat
                if seat is not None and (move := _after_name(text[len(marks) + end :])) is not None:
                    return marks, self._players[seat], move
        return marks, None, text[len(marks) :]

    def _without_comment(self, number: int, move: str) -> str:
        """A `#7` is a card where one is due, as after `seer`. After `draw` it is a comment."""
        if "#" not in move or len(move) > LONGEST_MOVE:
            return move
        ends = [found.start() for found in re.finditer(r"\s#|$", move)]
        end = next((end for end in reversed(ends) if self._is_move(move[:end])), len(move))
        kept, comment = move[:end], move[end:].strip()
        if re.match(r"#\d+\b", comment) and self._lacks_a_card(kept):
            return move  # Such as `seer #7 dommage`, which the notation refuses.
        if comment:
            self._keep(number, comment)
        if "#" in kept:
            self._reader.note(number, say("hash"))
        return kept

    def _lacks_a_card(self, move: str) -> bool:
        return not move[-1].isdigit() and self._is_move(f"{move} {self._any_card}")

    def _is_move(self, text: str) -> bool:
        with suppress(InputError):
            return bool(self._notation.move(text))
        return False

    def _keep(self, number: int, text: str) -> None:
        """What is no part of the game goes on into its saves, as a comment."""
        self._reader.comments[number] = (
            f"# {text.lstrip('#')} {self._reader.comments.get(number, '')}".strip()
        )


def _with_their_positions(lines: Lines) -> Iterator[Lines]:
    """Each line alone, but a position with the lines that are indented under it."""
    group: Lines = {}
    margin = None
    for number, line in lines.items():
        if margin is None or indent_of(line) <= margin:
            yield from [group] if group else []
            is_position = _position_start(split_comment(line)[0].strip()) is not None
            group, margin = {}, indent_of(line) if is_position else None
        group[number] = line
    yield from [group] if group else []


def _position_start(text: str) -> int | None:
    found = re.search(r"(?i)\bposition\s?:\s*(?:\{|$)", text[:LONGEST_MOVE])
    starts = [len(marks) for marks, _ in after_marks(text)] if found else []
    return found.start() if found and found.start() in starts else None


def _after_name(rest: str) -> str | None:
    """The move; None if the name goes on, as in `Jean-Luc` or `Ana B: draw`: that is another's."""
    if re.match(r"[-'’]\w", rest):
        return None
    rest = re.sub(rf"(?i)^[\[(]?(?:[\d./-]+\s)?(?:{STAMP})[\])]?", "", rest.lstrip(_AFTER_NAME))
    if re.match(r"\s*[\w#][^:]*:", rest):
        return None
    return rest.lstrip(f"{_AFTER_NAME}:：").rstrip(" \t|")
