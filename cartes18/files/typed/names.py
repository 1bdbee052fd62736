"""Reading a list of players as people type or paste it."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cartes18 import limits
from cartes18.files.tree import ListNode, Node, Scalar, split_lines
from cartes18.files.typed import marks
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import fold

say = Catalogue(__file__, "typed")

_QUOTED = rf"(?<!\w)(?:{marks.STRAIGHT_QUOTED}|{marks.CURLY_QUOTED})(?!\w)"
_AND = r"(?i:(?<!\S)(?:et|and|&|puis|then)\s)"
_OTHER_SEPARATORS = rf"[;\t/|+•，、]|\s[-–—]\s|\s(?=\d[.)]\s)|{_AND}"
_FULL_STOP = r"(?<=\w{3})\.$|(?<=\w)\s?[!…]$"  # Of a list that is a sentence; not that of `Léa B.`
_PLAIN_MARK = rf"[{marks.INVISIBLE}]?(?:[{marks.BULLETS}]|[*+>]\s|{marks.CURLY_QUOTED})"
_ENCLOSED = r"\(\w[^()]*\)|\[\w[^\[\]]*\]|" + marks.CURLY_QUOTED
_LONGEST = 1000  # Far more than a full table takes.


class TypedNames(NamedTuple):
    """Names that are not checked yet, with a note if reading them took a guess."""

    names: tuple[str, ...]
    notes: tuple[Text, ...] = ()


def read_names(text: str) -> TypedNames:
    """The names in a list such as `Ana, Bob, Chloé et Dan`, or in one with a name on each line."""
    items = [
        Scalar(number, name.text, name.quoted)
        for number, line in enumerate(split_lines(text))
        if line.strip()
        for name in split_names(Scalar(number, line))
    ]
    names = tidy_names(items, lambda name: False)
    return TypedNames(tuple(_texts(names)), guess_notes(items, names))


def split_names(node: Scalar) -> list[Scalar]:
    """The names between the commas of one line, which may be in brackets or quotes as a whole."""
    text = node.text.strip().rstrip(",")
    if "," in text and re.fullmatch(_ENCLOSED, text):
        text = text[1:-1]
    return [_unquoted(node.line, part) for part in _split(text, ",")]


def tidy_names(items: Sequence[Node], is_used: Callable[[str], bool]) -> list[Node]:
    """The items without their marks, and the last one split at its `et`.

    `is_used` tells whether the game spells a name out, which shows that it was meant.
    """
    names = [_unnested(item) for item in items]
    if not 0 < len(names) <= limits.PLAYER_COUNTS[-1] or len("".join(_texts(names))) > _LONGEST:
        return names

    def is_settled(name: Scalar) -> bool:
        return name.quoted or is_used(name.text)

    typed_last = names[-1]
    names = _split_all(names, r";(?=\s*\w)", lambda name: not is_settled(name))
    *others, last = names
    too_few = len(names) < limits.PLAYER_COUNTS[0]
    if isinstance(last, Scalar) and len(parts := _split_last(last)) > 1 and not is_settled(last):
        on_its_own_line = len({name.line for name in names}) == len(names)
        is_list = too_few or not on_its_own_line or any(is_used(part.text) for part in parts)
        parts = [part for part in parts if part.text]
        if is_list and len(others) + len(parts) <= limits.PLAYER_COUNTS[-1]:
            names = [*others, *parts]
    if len(names) < limits.PLAYER_COUNTS[0]:
        # Too few for a game, so something other than commas may separate them.
        names = _split_all(names, _OTHER_SEPARATORS, lambda name: not name.quoted)
    # A full stop may be part of a name, unless the list is a sentence or the game leaves it out.
    if isinstance(end := names[-1], Scalar) and not is_settled(end):
        bare = re.sub(_FULL_STOP, "", end.text)
        if end is not typed_last or is_used(bare) or "".join(_texts(others))[-1:] == ",":
            names[-1] = Scalar(end.line, bare)
    return _without_marks(names, is_used)


def _without_marks(names: list[Node], is_used: Callable[[str], bool]) -> list[Node]:
    """Dashes and quotes go. Other marks go if most names have one: a lone `2.Pac` stays."""
    bare = {text: bare_name(text) for text in _texts(names)}
    most_have_one = sum(text != name for text, name in bare.items()) > len(bare) / 2
    taken = set(map(fold, bare))

    def tidy(name: Node) -> Node:
        if not isinstance(name, Scalar) or name.quoted or fold(bare[name.text]) in taken:
            return name
        is_mark = most_have_one or re.match(_PLAIN_MARK, name.text) or is_used(bare[name.text])
        return Scalar(name.line, bare[name.text]) if is_mark and not is_used(name.text) else name

    return list(map(tidy, names))


def bare_name(text: str) -> str:
    """One name without the bullet, the number or the typographic quotes that came with it."""
    seen = text.strip(marks.INVISIBLE).rstrip(",;")
    name = re.sub(rf"^(?:(?:{marks.LIST_MARK})\s*){{1,3}}", "", seen)
    name = marks.without_curly_quotes(name.rstrip(f"{marks.BULLETS} ") if name != seen else name)
    return name if name and fold(name) != fold(text) else text


def guess_notes(items: Sequence[Node], names: Sequence[Node]) -> tuple[Text, ...]:
    """A note that lists the names, unless they are just the items that were typed."""
    read = _texts(names)
    return () if read == _texts(items) else (say("names", count=len(read), names=read),)


def _texts(nodes: Sequence[Node]) -> list[str]:
    return [node.text for node in nodes if isinstance(node, Scalar)]


def _unnested(item: Node) -> Node:
    """A name pasted with its dash after the list's own is a list of one."""
    return item.items[0] if isinstance(item, ListNode) and len(item.items) == 1 else item


def _split_last(name: Scalar) -> list[Scalar]:
    parts = _split(name.text, _AND, last_only=True)
    return [_unquoted(name.line, part) for part in parts]


def _split_all(
    names: list[Node], separator: str, may_split: Callable[[Scalar], bool]
) -> list[Node]:
    """The names split at a separator, if that makes a table."""
    found: list[Node] = []
    for name in names:
        if isinstance(name, Scalar) and re.search(separator, name.text) and may_split(name):
            parts = _split(name.text, separator)
            found += (_unquoted(name.line, part) for part in parts if part)
        else:
            found.append(name)
    return found if len(found) in limits.PLAYER_COUNTS else names


def _split(text: str, separator: str, last_only: bool = False) -> list[str]:
    """Split at the separators that stand outside quotes."""
    pattern = f"({separator})" if len(text) > _LONGEST else f"{_QUOTED}|({separator})"
    cuts = [found.span() for found in re.finditer(pattern, text) if found[1] is not None]
    ends = [0, *(end for cut in (cuts[-1:] if last_only else cuts) for end in cut), len(text)]
    return [text[start:end].strip() for start, end in zip(ends[::2], ends[1::2], strict=True)]


def _unquoted(line: int, text: str) -> Scalar:
    if re.fullmatch(marks.STRAIGHT_QUOTED, text):
        return Scalar(line, text[1:-1].strip(), quoted=True)
    return Scalar(line, text)
