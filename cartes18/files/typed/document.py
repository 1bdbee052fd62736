"""From a file as someone typed it to the tree that they meant. Every line keeps its number."""

import re
from typing import NamedTuple

from cartes18 import limits
from cartes18.files import saves
from cartes18.files.decoding import decode
from cartes18.files.reader import Reader
from cartes18.files.tree import ListNode, MapNode, Node, Scalar, parse_tree, with_plain_line_ends
from cartes18.files.typed.blanks import stray_tabs, with_plain_blanks
from cartes18.files.typed.layout import Lists, unlabelled_moves
from cartes18.files.typed.marks import without_curly_quotes
from cartes18.files.typed.punctuation import STAND_INS, Scanner, unmask
from cartes18.files.typed.title import set_title_aside
from cartes18.text.phrases import Catalogue
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "typed")

_FENCE = re.compile(r"(?m)^```\w* *$")  # Comes along with a record copied from a chat or a forum.
_PLAIN_MOVE = re.compile(r"( *- )\w[\w ]*: [\w ]+")
_LONGEST_TYPED_LINE = 5000


class Document(NamedTuple):
    """A parsed file. `is_saved` tells that the product wrote it, so that its words are exact."""

    root: Node
    is_saved: bool


def text_of(content: str | bytes, reader: Reader) -> str:
    """The content as text; a guess at its encoding is noted."""
    text, notes = decode(content, reader.file)
    reader.notes += notes
    return text


def parse_typed(text: str, keys: Vocabulary[str], reader: Reader) -> Document:
    """The tree of a file that has these keys at its top. Guesses and comments go to the reader."""
    typed = _FENCE.sub("", with_plain_line_ends(text).rstrip("\x1a"))
    if typed.lstrip().startswith(">") and not re.search(r"(?m)^[^>\n]", typed):  # A quoted mail.
        typed = re.sub("(?m)^>+ ?", "", typed)
    is_saved = saves.is_saved(typed)
    mended = with_plain_blanks(typed)
    reader.doubts = dict.fromkeys(stray_tabs(typed), say("tab"))
    # These stand even where the text is not looked at more closely.
    lines = mended.split("\n")
    reader.comments = saves.comment_lines(lines)
    # Nobody types that much, and a file over the limits must be refused quickly.
    is_huge = sum(map(typed.count, "\n,:[{")) > limits.VALUES // 2
    masks_would_clash = re.search(rf"[{STAND_INS}]|(?i:\\u(?:0000)?fd[de])", typed)
    if is_huge or masks_would_clash:
        return Document(parse_tree(mended, reader.file, typed), is_saved)
    set_title_aside(lines, keys, reader)
    if not (start := unlabelled_moves(lines, keys)):
        return Document(_parse_lines(lines, typed, keys, reader, is_saved), is_saved)
    # No line is free for the missing key, so the moves are parsed on their own.
    reader.note(start + 1, say("no-moves-key"))
    parts = lines[:start], [*[""] * (start - 1), "moves:", *lines[start:]]
    roots = [_parse_lines(part, typed, keys, reader, is_saved) for part in parts]
    pairs = [pair for root in roots for pair in reader.pairs(root, "players: [Ana, Bob, Chloé]")]
    return Document(MapNode(roots[0].line, pairs), is_saved)


def _parse_lines(
    lines: list[str], typed: str, keys: Vocabulary[str], reader: Reader, is_saved: bool
) -> Node:
    mended = "\n".join(_mend(lines, keys, reader, is_saved))
    root = parse_tree(mended, reader.file, typed)
    if re.search(f"[{STAND_INS}“„”«‹‘]", mended):
        _restore(root, keys, None if is_saved else reader)
    return root


def _mend(lines: list[str], keys: Vocabulary[str], reader: Reader, is_saved: bool) -> list[str]:
    lists, scanner = Lists(keys, reader), Scanner(lines, reader, curly_quotes=not is_saved)
    last_dash = None
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_TYPED_LINE:
            break
        # Most lines of a long record are a plain move after another, and need no closer look.
        plain = _PLAIN_MOVE.fullmatch(line)
        if not line or (plain and plain[1] == last_dash):
            continue
        reader.comments.pop(number, None)  # The scanner finds it again, unless it is in a text.
        is_free = not scanner.is_inside(line) and line.strip()[:1] not in ("", "#")
        mended = lists.mend(number, line) if is_free else line
        lines[number - 1] = scanner.scan(number, mended)
        last_dash = plain[1] if plain and is_free and mended == line and lists.in_moves else None
    for number, stamp in lists.time_stamps.items():
        reader.comments[number] = f"{reader.comments.get(number, '')} # {stamp}".strip()
    return lines


def _restore(node: Node, keys: Vocabulary[str] | None, reader: Reader | None) -> None:
    """Unmask each text, and drop its curly quotes if there is a reader to tell."""
    if isinstance(node, ListNode):
        for item in node.items:
            _restore(item, None, reader)
    elif isinstance(node, MapNode):
        for key, value in node.pairs:
            _restore(key, None, None)
            # Whether a player's name has such quotes depends on the moves.
            is_names = keys and keys.find(key.text) == "players"
            _restore(value, None, None if is_names else reader)
    elif isinstance(node, Scalar):
        node.text = unmask(node.text)
        if reader and not node.quoted and (bare := without_curly_quotes(node.text)) != node.text:
            reader.note(node.line, say("quotes"))
            node.text, node.quoted = bare, True
