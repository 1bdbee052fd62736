"""A typed record is lines: each key has its own, and each of the others is a move."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from cartes18.errors import InputError
from cartes18.files.reader import Reader
from cartes18.files.tree import ListNode, MapNode, Node, Scalar, parse_tree
from cartes18.files.typed.document import parse_lines
from cartes18.files.typed.lines import key_of, typed_lines
from cartes18.files.typed.marks import (
    LONGEST_LINE,
    STRAIGHT_QUOTED,
    indent_of,
    split_comment,
    without_curly_quotes,
)
from cartes18.files.typed.names import bare_name
from cartes18.game.notation import Notation
from cartes18.rules.players import find_seat
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "typed")

Lines = dict[int, str]  # By their numbers.

_TIME = r"\d\d?\s?[:h]\s?\d\d(?:[:.]\d+)*(?:\s?[ap]\.?m\b\.?|z\b)?"
_DAY = (
    r"(?:jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[inl]|ao[uû]|aug|sep|oct|nov|d[eé]c)[a-zéû]*"
    r"|aujourd['’]hui|hier|today|yesterday|à|at|t"
)
_STAMP = (
    rf"[\[(][^\[\]()]{{0,30}}{_TIME}[^\[\]()]{{0,30}}[\])]|(?:(?:{_DAY})[\s.,\d]{{0,12}})*{_TIME}"
)
_COUNTER = r"(?:tour|coup|manche|turn|move|round)\s(?:n°\s?)?\d+"
_MARK = re.compile(rf"(?i){_STAMP}|{_COUNTER}|\[x\]|[a-z][)\t]|\d+(?:er?|st|nd|rd|th)\b|\d+|[\W_]")
_HEADING = re.compile(
    rf"(?i)[-–—=_*. ]{{2,}}|#\d+|\W*(?:{_COUNTER}|fin(?: de (?:la )?partie)?|(?:the )?end)\W*"
)
_UNKNOWN_KEY = re.compile(r"(?i)(?!position|fin\b|end\b)[^\W\d]+\s?:\s*(?:[\[{]|$)")
_HASHED_CARDS = re.compile(
    rf"(?i)(?<!\w)(?:{STRAIGHT_QUOTED})|((?:^|[\[,:-]|\bet)\s*(?:#\d+\b(?!:\d|\s+car[dt])\s*)+)"
)
_AFTER_NAME = " \t\xa0\u202f.;,|=>→-–—*_”»"
_LONGEST_LINE = 300
_MOST_MARKS = 20


class TypedRecord(NamedTuple):
    """A record's keys as a tree, and the lines of its moves, which need the players to be read."""

    root: Node
    moves: Lines


def read_lines(text: str, keys: Vocabulary[str], reader: Reader) -> TypedRecord:
    lines = typed_lines(text, keys, reader)
    reader.comments = comments_of(lines)
    players, moves, others = _sections(lines, keys, reader)
    is_typed = not is_saved(key_of(line, keys) for line in others.values())
    pairs: list[tuple[Scalar, Node]] = []
    if _is_in_brackets(moves):
        others, moves = dict(sorted((others | moves).items())), {}
    elif moves:
        number = min(moves)
        if key_of(f"{moves[number]}:", keys) == "moves":  # The first move may follow on its line.
            moves[number] = moves[number].partition(":")[2]
        pairs.append((Scalar(number, "moves"), Scalar(number, "")))
    if players:
        pairs.append((Scalar(min(players), "players"), _players(players, reader)))
    pairs += reader.pairs(_as_yaml(others, reader, is_typed), "players: [Ana, Bob, Chloé]")
    return TypedRecord(MapNode(1, sorted(pairs, key=lambda pair: pair[0].line)), moves)


def is_saved(keys: Iterable[str | None]) -> bool:
    """Whether a record with these keys was written by the product, so that its words are exact."""
    return {"format", "first", "deck"} <= set(keys)


def comments_of(lines: list[str]) -> dict[int, str]:
    """The comments of some lines, by their numbers."""
    comments = (split_comment(line, keep_numbers=True)[1] for line in lines)
    return {number: comment for number, comment in enumerate(comments, 1) if comment}


def _is_in_brackets(moves: Lines) -> bool:
    """Whether the moves are one YAML list, rather than lines that may start with a time."""
    start = " ".join(split_comment(line)[0] for line in islice(moves.values(), 2))
    return bool(re.match(r"[^:]*:\s*\[\s*(?:$|[\]{]|[^\]\d]*:)", start))


def _players(lines: Lines, reader: Reader) -> Node:
    """A YAML list of names if that is what was typed; else the text, with its line breaks."""
    with suppress(InputError):
        root = _as_yaml(lines, reader, is_typed=False)
        value = root.pairs[-1][1] if isinstance(root, MapNode) else root
        if isinstance(value, ListNode) and all(isinstance(name, Scalar) for name in value.items):
            return value
    texts = (split_comment(line, keep_numbers="]" in line)[0] for line in lines.values())
    return Scalar(min(lines), "\n".join(texts).partition(":")[2].strip())


def _sections(lines: list[str], keys: Vocabulary[str], reader: Reader) -> list[Lines]:
    """The lines of the players, those of the moves, and all others."""
    sections: dict[str, Lines] = {"players": {}, "moves": {}, "others": {}}
    has_moves_key = any(key_of(f"{line}:", keys) == "moves" for line in lines)
    section, top, names = "others", None, set[str]()
    for number, line in enumerate(lines, 1):
        text = line.strip()
        if not split_comment(line, keep_numbers=True)[0] or (text == "---" and section != "moves"):
            if section == "others" and line.startswith(" "):  # It may be part of a card's text.
                sections[section][number] = line
            continue
        is_top = top is None or indent_of(line) <= top
        key = key_of(line, keys) if is_top else None
        if is_top and text[0].isalpha() and keys.find(text) == "moves":
            key = "moves"
        if key or (is_top and _UNKNOWN_KEY.match(text) and not _starts_with(names, text)):
            top = indent_of(line)
            section = key if key in ("players", "moves") and not sections[key] else "others"
        elif (
            section != "moves"
            and not has_moves_key
            and (is_top or section == "players" or ":" in text)
            and _starts_with(names, text)
        ):
            reader.note(number, say("no-moves-key"))
            section = "moves"
        if section == "players":
            names.update(re.findall(r"[^\W\d]\w*", fold(text.rpartition(":")[2]))[:100])
        sections[section][number] = line
    return list(sections.values())


def _starts_with(names: set[str], text: str) -> bool:
    """Whether a line is a position, or a move of one of the players listed above it."""
    for _, rest in _after_marks(text):
        if found := re.match(r"(\w+)(?:[^:]*(:)|\s+(?-i:[a-z]))", rest):
            word = fold(found[1])
            if word in names or (word == "position" and found[2]):
                return True
    return False


def _after_marks(text: str) -> Iterator[tuple[str, str]]:
    """The text split after no mark, then after one more at a time: a name may look like one."""
    at = 0
    for _ in range(_MOST_MARKS):
        yield text[:at], text[at:_LONGEST_LINE]
        if not (mark := _MARK.match(text, at, _LONGEST_LINE)):
            return
        at = mark.end()


def _as_yaml(lines: Lines, reader: Reader, is_typed: bool = True) -> Node:
    """The tree of some lines, which keep their numbers."""
    first = min(lines, default=1)
    listed = [lines.get(number, "") for number in range(first, max(lines, default=0) + 1)]
    return (
        parse_lines(listed, reader, first)
        if is_typed
        else parse_tree("\n".join(listed), reader.file, first_line=first)
    )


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
        for group in _with_their_positions(lines):
            number, line = next(iter(group.items()))
            text = split_comment(line, keep_numbers=True)[0].strip()
            if len(group) == 1 and (entry := self._strict(number, text)):
                yield entry
            elif (start := _position_start(text)) is not None:
                group[number] = " " * indent_of(line) + text[start:]
                yield _as_yaml(
                    {at: self._with_cards(at, each) for at, each in group.items()}, self._reader
                )
            elif text and (entry := self._entry(number, text)):
                yield entry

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
                return _as_yaml({number: text[2:]}, self._reader, is_typed=False)
        return None

    def _entry(self, number: int, text: str) -> Node | None:
        """A line's entry; None if it is a heading."""
        marks, name, move = self._split(text)
        if name and not move and re.search(f"(?i){_TIME}", text[:_LONGEST_LINE]):
            self._speaker = name
        elif not name and _HEADING.fullmatch(text[:_LONGEST_LINE]):
            self._reader.note(number, say("heading", text=text))
        else:
            if not name and ":" in move:  # A stranger, whom the reader of entries reports.
                name, move = (part.strip() for part in move.split(":", 1))
            elif not name and not (name := self._speaker):
                return Scalar(number, text)
            if marks.strip() != "-" or not text.startswith("- ") or ":" not in text:
                self._reader.note(number, say("lines"))
            if re.search(f"(?i){_TIME}", marks):
                self._keep(number, marks.strip(" -–—|"))
            move = re.sub(r"^(\w+)\s?:\s", r"\1 ", without_curly_quotes(move))  # `discard: 5`
            move = self._without_comment(number, move)
            return MapNode(number, [(Scalar(number, name), Scalar(number, move))])
        self._keep(number, text)
        return None

    def _split(self, text: str) -> tuple[str, str | None, str]:
        """The marks before a player's name, the name as it is listed, and the rest of the line."""
        marks = ""
        for marks, rest in _after_marks(text := without_curly_quotes(text)):
            ends = [found.start() for found in re.finditer(r"(?<=\S)(?![^\W_])", rest[:80])]
            for end in reversed(ends):
                seat = find_seat(rest[:end], self._players)
                seat = find_seat(rest[:end], self._bare_names) if seat is None else seat
                if seat is not None and (move := _after_name(text[len(marks) + end :])) is not None:
                    return marks, self._players[seat], move
        return marks, None, text[len(marks) :]

    def _without_comment(self, number: int, move: str) -> str:
        """A `#7` is a card where one is due, as after `seer`. After `draw` it is a comment."""
        if "#" not in move or len(move) > _LONGEST_LINE:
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
    found = re.search(r"(?i)\bposition\s?:\s*(?:\{|$)", text[:_LONGEST_LINE])
    starts = [len(marks) for marks, _ in _after_marks(text)] if found else []
    return found.start() if found and found.start() in starts else None


def _after_name(rest: str) -> str | None:
    """The move; None if the name goes on, as in `Jean-Luc` or `Ana B: draw`: that is another's."""
    if re.match(r"[-'’]\w", rest):
        return None
    rest = re.sub(rf"(?i)^[\[(]?(?:[\d./-]+\s)?(?:{_STAMP})[\])]?", "", rest.lstrip(_AFTER_NAME))
    if re.match(r"\s*[\w#][^:]*:", rest):
        return None
    return rest.lstrip(f"{_AFTER_NAME}:：").rstrip(" \t|")
