"""Parsing YAML into a tree of text with line numbers, within the limits on size and depth."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import yaml

from cartes18 import limits
from cartes18.errors import InputError, Problem
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import fold

say = Catalogue(__file__, "tree")

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\ufffe|\uffff")
_ValueEvent = yaml.ScalarEvent | yaml.CollectionStartEvent
_HARMLESS_TAGS = (None, *(f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "seq", "map")))


@dataclass(slots=True)
class _Node:
    line: int
    is_reused: bool = field(default=False, kw_only=True, compare=False, repr=False)  # By an alias.


@dataclass(slots=True)
class Scalar(_Node):
    text: str
    quoted: bool = field(default=False, compare=False, repr=False)


@dataclass(slots=True)
class ListNode(_Node):
    items: list["Node"]


@dataclass(slots=True)
class MapNode(_Node):
    """A mapping. Repeated keys are kept, for its reader to report."""

    pairs: list[tuple[Scalar, "Node"]]


Node = Scalar | ListNode | MapNode


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text


def split_lines(text: str) -> list[str]:
    """The lines of a text, whichever system ended them."""
    return with_plain_line_ends(text).split("\n")


def with_plain_line_ends(text: str) -> str:
    for end in ("\r\n", "\r", "\u2028", "\u2029"):
        text = text.replace(end, "\n")
    return text


def parse_tree(text: str, file: str | None = None, typed: str | None = None) -> Node:
    """The one document of a strict YAML text; a blank scalar if there is none.

    If the text was mended, errors quote the lines of `typed`, which the user knows.
    """
    text = with_plain_line_ends(text)
    if stray := _FORBIDDEN.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        raise InputError(Problem(say("control", character=stray[0]), file, line))
    builder = _Builder(yaml.parse(text, _LOADER), file)
    try:
        return builder.root()
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_problem(error, typed or text, file)) from error
    except (yaml.YAMLError, ValueError) as error:  # Such as an escape that is no character.
        raise InputError(Problem(say("unreadable"), file, builder.line)) from error


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str | None) -> Problem:
    context = error.context or ""
    opened = next((kind for kind in ("flow", "quoted", "simple key") if kind in context), None)
    mark = error.context_mark if opened else error.problem_mark
    lines = text.rstrip("\n").split("\n")
    index = min(mark.line if mark else 0, len(lines) - 1)
    if "nesting" in (error.problem or ""):  # The C parser reads ahead, and met its own limit first.
        return Problem(say("too-deep", limit=limits.NESTING), file, index + 1)
    tabbed = any(re.match(" *\t", line) for line in lines[max(index - 1, 0) : index + 1])
    cure = say(f"cure-{(opened or ('tab' if tabbed else 'layout')).replace(' ', '-')}")
    return Problem(say("syntax", text=lines[index].strip(), cure=cure), file, index + 1)


def _merged(pairs: list[tuple[Scalar, Node]]) -> list[tuple[Scalar, Node]]:
    """The pairs, with those of the mappings after a `<<` key that they do not give themselves."""
    own, inherited = [], []
    for key, value in pairs:
        bases = value.items if isinstance(value, ListNode) else [value]
        maps = [base for base in bases if isinstance(base, MapNode)]
        if key.text == "<<" and not key.quoted and maps and len(maps) == len(bases):
            inherited += [
                (replace(name, is_reused=True), each) for base in maps for name, each in base.pairs
            ]
        else:
            own.append((key, value))
    given = {fold(key.text) for key, _ in own}
    first_of_each = {fold(key.text): (key, value) for key, value in reversed(inherited)}
    return [pair for name, pair in reversed(first_of_each.items()) if name not in given] + own


class _Builder:
    """Builds the tree while the parser reads, so that a text over the limits is refused early."""

    def __init__(self, events: Iterator[yaml.Event], file: str | None) -> None:
        self.line = 1
        self._events = events
        self._file = file
        self._anchors: dict[str | None, tuple[Node, int, int]] = {}
        self._values = 0
        self._deepest = 0  # The most levels met in the list or mapping that is open.

    def root(self) -> Node:
        documents = (node for node in self._children(0) if not is_blank(node))
        root = next(documents, Scalar(1, ""))
        if second := next(documents, None):
            raise self._error(say("two-documents"), second.line)
        return root

    def _children(self, depth: int) -> Iterator[Node]:
        """The nodes up to the end of the open list or mapping."""
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            self.line = event.start_mark.line + 1 if event.start_mark else self.line
            if isinstance(event, _ValueEvent):
                yield self._anchored(event, depth) if event.anchor else self._node(event, depth)
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in self._anchors:
                    raise self._error(say("alias", name=f"*{event.anchor}"))
                node, values, height = self._anchors[event.anchor]
                self._count(values, depth + height)
                node.is_reused = True
                yield node

    def _anchored(self, event: _ValueEvent, depth: int) -> Node:
        """A node, of which each alias will count all the values and the levels again."""
        values, deepest, self._deepest = self._values, self._deepest, depth
        node = self._node(event, depth)
        self._anchors[event.anchor] = (node, self._values - values, self._deepest - depth)
        self._deepest = max(self._deepest, deepest)
        return node

    def _node(self, event: _ValueEvent, depth: int) -> Node:
        if event.tag not in _HARMLESS_TAGS:
            raise self._error(say("tag"))
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, depth)
            return Scalar(self.line, event.value.strip(), bool(event.style))
        self._count(1, depth + 1)
        line, nodes = self.line, self._children(depth + 1)
        if isinstance(event, yaml.SequenceStartEvent):
            return ListNode(line, list(nodes))
        pairs, merges = [], False
        for key in nodes:
            if not isinstance(key, Scalar):
                raise self._error(say("odd-key"), key.line)
            pairs.append((key, next(nodes)))
            merges |= key.text == "<<"
        return MapNode(line, _merged(pairs) if merges else pairs)

    def _count(self, values: int, depth: int) -> None:
        self._values += values
        if self._values > limits.VALUES:
            raise self._error(say("too-many-values", limit=limits.VALUES))
        if depth > self._deepest:
            self._deepest = depth
            if depth > limits.NESTING:
                raise self._error(say("too-deep", limit=limits.NESTING))

    def _error(self, cause: Text, line: int | None = None) -> InputError:
        return InputError(Problem(cause, self._file, line or self.line))
