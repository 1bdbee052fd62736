"""A typed record is lines: each key has its own, and each of the others is a move."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from cartes18.errors import InputError
from cartes18.files.reader import Reader
from cartes18.files.tree import ListNode, MapNode, Node, Scalar, parse_tree
from cartes18.files.typed.document import parse_lines
from cartes18.files.typed.lines import key_of, typed_lines
from cartes18.files.typed.marks import indent_of, split_comment
from cartes18.record.line_marks import after_marks
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "typed")

RECORD_EXAMPLE = say("players-example")

Lines = dict[int, str]  # By their numbers.

_LAST_NAME = re.compile(r"(?i)(?:[,;&]|\s(?:et|and|puis)\s)[^,;&]{1,50}$")
_UNKNOWN_KEY = re.compile(r"(?i)(?!position|fin\b|end\b)[^\W\d]+\s?:\s*(?:[\[{]|$)")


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
    pairs += reader.pairs(as_yaml(others, reader, is_typed), RECORD_EXAMPLE)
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
        root = as_yaml(lines, reader, is_typed=False)
        value = root.pairs[-1][1] if isinstance(root, MapNode) else root
        if isinstance(value, ListNode) and all(isinstance(name, Scalar) for name in value.items):
            return value
    texts = (split_comment(line, keep_numbers="]" in line)[0] for line in lines.values())
    return Scalar(min(lines), "\n".join(texts).partition(":")[2].strip())


def _sections(lines: list[str], keys: Vocabulary[str], reader: Reader) -> list[Lines]:
    """The lines of the players, those of the moves, and all others."""
    sections: dict[str, Lines] = {"players": {}, "moves": {}, "others": {}}
    has_moves_key = any(key_of(f"{line}:", keys) == "moves" for line in lines)
    section, top, names, is_listed = "others", None, set[str](), False
    for number, line in enumerate(lines, 1):
        text = line.strip()
        words = split_comment(line, keep_numbers=True)[0]
        if not words or (text == "---" and section != "moves"):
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
            and _starts_with(names, text, is_listed)
        ):
            reader.note(number, say("no-moves-key"))
            section = "moves"
        if section == "players":
            names.update(re.findall(r"[^\W\d]\w*", fold(words.rpartition(":")[2]))[:100])
            is_listed = len(names) > 2 and bool(_LAST_NAME.search(words))
        sections[section][number] = line
    return list(sections.values())


def _starts_with(names: set[str], text: str, is_listed: bool = False) -> bool:
    """Whether a line is a position, or a move of one of the players listed above it.

    Until the list `is_listed` whole, `Jean Marc` may be one more player after `Jean Paul`.
    """
    verb = r"\w" if is_listed else "[a-z]"
    for _, rest in after_marks(text):
        if found := re.match(rf"(\w+)(?:[^:]*(:)|[\s,;|>][\s;|>=→–—-]*{verb})", rest):
            word = fold(found[1])
            if word in names or (word == "position" and found[2]):
                return True
    return False


def as_yaml(lines: Lines, reader: Reader, is_typed: bool = True) -> Node:
    """The tree of some lines, which keep their numbers."""
    first = min(lines, default=1)
    listed = [lines.get(number, "") for number in range(first, max(lines, default=0) + 1)]
    return (
        parse_lines(listed, reader, first)
        if is_typed
        else parse_tree("\n".join(listed), reader.file, first_line=first)
    )
