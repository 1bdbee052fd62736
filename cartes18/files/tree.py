"""Parsing YAML into a tree of text with line numbers, within the limits on size and depth."""

import re
from dataclasses import dataclass, field, replace

import yaml
from yaml.composer import ComposerError

from cartes18 import limits
from cartes18.errors import InputError, Problem
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "tree")

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\ufffe|\uffff")
_HARMLESS_TAGS = [f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "seq", "map")]


@dataclass(slots=True)
class _Node:
    """Any value of the tree, with the line where it starts."""

    line: int
    is_reused: bool = field(default=False, kw_only=True, compare=False, repr=False)  # By an alias.


@dataclass(slots=True)
class Scalar(_Node):
    """A value, which is always text: `No` and `007` are names."""

    text: str
    quoted: bool = field(default=False, compare=False, repr=False)
    cell: str | None = field(default=None, compare=False, repr=False)  # In a workbook, such as B7.


@dataclass(slots=True)
class ListNode(_Node):
    """A list."""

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


def parse_tree(
    text: str, file: str | None = None, typed: str | None = None, first_line: int = 1
) -> Node:
    """The one document of a strict YAML text; a blank scalar if there is none.

    If the text was mended, errors quote the lines of `typed`, which the user knows.
    """
    text, builder = with_plain_line_ends(text), _Builder(file, first_line)
    if stray := _FORBIDDEN.search(text):
        line = text.count("\n", 0, stray.start())
        raise builder.error(say("control", character=stray[0]), line)
    try:
        builder.check_events(text)
        documents = map(builder.node, yaml.compose_all(text, _LOADER))
        root, *others = [node for node in documents if not is_blank(node)] or [Scalar(1, "")]
    except yaml.MarkedYAMLError as error:
        raise builder.error(*_syntax_problem(error, typed or text)) from error
    except (yaml.YAMLError, ValueError) as error:  # Such as an escape that is no character.
        raise InputError(Problem(say("unreadable"), file)) from error
    if others:
        raise InputError(Problem(say("two-documents"), file, others[0].line))
    return root


def _syntax_problem(error: yaml.MarkedYAMLError, text: str) -> tuple[Text, int]:
    """The cause with its cure, and the index of the line to look at."""
    context = error.context or ""
    opened = next((kind for kind in ("flow", "quoted", "simple key") if kind in context), None)
    mark = error.context_mark if opened else error.problem_mark
    lines = text.rstrip("\n").split("\n")
    index = min(mark.line if mark else 0, len(lines) - 1)
    if "nesting" in (error.problem or ""):  # The C parser reads ahead, and met its own limit first.
        return say("too-deep", limit=limits.NESTING), index
    tabbed = any(re.match(" *\t", line) for line in lines[max(index - 1, 0) : index + 1])
    kind = (
        "anchor" if isinstance(error, ComposerError) else opened or ("tab" if tabbed else "layout")
    )
    cure = say(f"cure-{kind.replace(' ', '-')}")
    return say("syntax", text=lines[index].strip(), cure=cure), index


class _Builder:
    """Turns PyYAML's nodes into ours. Each alias is spelt out, and counts towards the limits."""

    def __init__(self, file: str | None, first_line: int) -> None:
        self._file = file
        self._first_line = first_line
        self._values = 0
        self._built: dict[yaml.Node, Node] = {}

    def check_events(self, text: str) -> None:
        """Refuse a text over the limits before it is composed: very deep lists crash libyaml."""
        depth = values = 0
        for event in yaml.parse(text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            values += isinstance(event, yaml.NodeEvent)
            self._check_limits(depth, values, event.start_mark.line if event.start_mark else 0)

    def node(self, source: yaml.Node, depth: int = 0) -> Node:
        index = source.start_mark.line
        self._values += 1
        depth += isinstance(source, yaml.CollectionNode)
        self._check_limits(depth, self._values, index)
        if source.tag and source.tag not in _HARMLESS_TAGS:
            raise self.error(say("tag"), index)
        line = index + self._first_line
        node: Node
        if isinstance(source, yaml.ScalarNode):
            node = Scalar(line, source.value.strip(), bool(source.style))
        elif isinstance(source, yaml.SequenceNode):
            node = ListNode(line, [self.node(item, depth) for item in source.value])
        else:
            pairs = [
                (self._key(key, depth), self.node(value, depth)) for key, value in source.value
            ]
            node = MapNode(line, _merged(pairs))
        if (first := self._built.setdefault(source, node)) is not node:
            first.is_reused = node.is_reused = True
        return node

    def error(self, cause: Text, index: int) -> InputError:
        return InputError(Problem(cause, self._file, index + self._first_line))

    def _key(self, source: yaml.Node, depth: int) -> Scalar:
        if not isinstance(key := self.node(source, depth), Scalar):
            raise self.error(say("odd-key"), source.start_mark.line)
        return key

    def _check_limits(self, depth: int, values: int, index: int) -> None:
        if depth > limits.NESTING:
            raise self.error(say("too-deep", limit=limits.NESTING), index)
        if values > limits.VALUES:
            raise self.error(say("too-many-values", limit=limits.VALUES), index)


def _merged(pairs: list[tuple[Scalar, Node]]) -> list[tuple[Scalar, Node]]:
    """The pairs, after those of the mappings under a `<<` key that they do not give themselves."""
    own, inherited = [], {}
    for key, value in pairs:
        bases = value.items if isinstance(value, ListNode) else [value]
        maps = [base for base in bases if isinstance(base, MapNode)]
        if key.text == "<<" and not key.quoted and maps and len(maps) == len(bases):
            for name, each in (pair for base in reversed(maps) for pair in base.pairs):
                inherited[name.text] = (replace(name, is_reused=True), each)
        else:
            own.append((key, value))
    given = {key.text for key, _ in own}
    return [pair for name, pair in inherited.items() if name not in given] + own
