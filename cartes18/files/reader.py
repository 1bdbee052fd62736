"""Taking typed values out of a YAML tree, while collecting all its mistakes."""

from collections.abc import Iterable, Mapping

from cartes18.errors import InputError, Problem
from cartes18.files.tree import ListNode, MapNode, Node, Scalar, is_blank
from cartes18.text.phrases import Catalogue, Joined, Text
from cartes18.text.spelling import whole_number
from cartes18.text.vocabulary import Id, Vocabulary

say = Catalogue(__file__, "reader")

_MAX_PROBLEMS = 100
_MAX_NOTES = 100


class Reader:
    """Each method returns what it could read and reports the rest; `finish` raises the reports."""

    def __init__(self, file: str | None, notes: Iterable[Text] = ()) -> None:
        self.file = file
        self.entry: int | None = None
        self.notes = list(notes)
        self.comments: dict[int, str] = {}  # By line, each with its #.
        self.doubts: dict[int, Text] = {}  # By line: a guess that may explain a mistake there.
        self._noted: list[Text] = []
        self._problems: list[Problem] = []
        self._kinds: set[type[InputError]] = set()

    def report(self, node: Node, cause: Text, kind: type[InputError] = InputError) -> None:
        self._kinds.add(kind)
        if doubt := self.doubts.pop(node.line, None):
            cause = Joined((cause, doubt))
        cell = node.cell if isinstance(node, Scalar) else None
        self._problems.append(Problem(cause, self.file, node.line, self.entry, cell))
        self._problems.sort(key=lambda problem: problem.line or 0)
        if len(self._problems) >= _MAX_PROBLEMS:
            raise self._with_notes(InputError(*self._problems, say("and-more")))

    def note(self, line: int, guess: Text) -> None:
        """Tell of a guess, at the first line where it is made."""
        if len(self._noted) < _MAX_NOTES and guess not in self._noted:
            self._noted.append(guess)
            self.notes.append(Problem(guess, self.file, line))

    def sorted_notes(self) -> tuple[Text, ...]:
        return tuple(sorted(self.notes, key=lambda note: getattr(note, "line", None) or 0))

    def finish(self) -> None:
        if self._problems:
            kind = next(iter(self._kinds)) if len(self._kinds) == 1 else InputError
            raise self._with_notes(kind(*self._problems))

    def _with_notes(self, error: InputError) -> InputError:
        error.notes = self.sorted_notes()
        return error

    def pairs(self, node: Node, example: str | Text) -> list[tuple[Scalar, Node]]:
        if isinstance(node, MapNode):
            return node.pairs
        if not is_blank(node):
            self.report(node, say("expected", example=example))
        return []

    def items(self, node: Node, example: str | Text) -> list[Node]:
        if isinstance(node, ListNode):
            return node.items
        if not is_blank(node):
            self.report(node, say("expected-list", example=example))
        return []

    def fields(self, node: Node, keys: Vocabulary[Id], example: str | Text) -> dict[Id, Node]:
        """A mapping by the ids of its keys, none of which may be unknown or repeated."""
        found: dict[Id, Node] = {}
        lines: dict[Id, int] = {}
        for key, value in self.pairs(node, example):
            id_ = keys.find(key.text)
            if id_ is None and value.is_reused:
                self.note(key.line, say("only-an-anchor", key=key.text))
            elif id_ is None:
                self.report(key, _unknown_key(key.text, keys))
            elif id_ in lines:
                self.repeated(key, lines[id_])
            else:
                found[id_] = value
                if not key.is_reused:  # One merged by `<<` gives way, however it is spelt.
                    lines[id_] = key.line
        return found

    def repeated(self, key: Scalar, first_line: int) -> None:
        self.report(key, say("repeated-key", key=key.text, line=first_line))

    def require(self, node: Node, fields: Mapping[Id, object], keys: Iterable[Id]) -> bool:
        missing = [key for key in keys if key not in fields]
        if missing:
            self.report(node, say("missing-keys", keys=missing))
        return not missing

    def text(self, node: Node) -> str | None:
        if isinstance(node, Scalar) and node.text:
            return node.text
        self.report(node, say("no-value" if is_blank(node) else "expected-text"))
        return None

    def number(self, node: Node, allowed: range | None = None) -> int | None:
        if (text := self.text(node)) is None:
            return None
        number = whole_number(text.removeprefix("#"))
        if allowed and (number is None or number not in allowed):
            self.report(node, say("out-of-range", word=text, low=allowed[0], high=allowed[-1]))
            return None
        if number is None:
            self.report(node, say("not-a-number", word=text))
        return number

    def word(self, node: Node, words: Vocabulary[Id], kind: Text) -> Id | None:
        if (text := self.text(node)) is None:
            return None
        id_ = words.find(text) or words.find(text.rstrip(".,;"))
        if id_ is None:
            self.report(node, unknown_word(kind, text, words))
        return id_

    def check_format(self, root: Node, newest: int) -> None:
        """Refuse a newer format at once: its other differences are not mistakes."""
        if value := value_of(root, Vocabulary({"format": []}), "format"):
            number = whole_number(value.text) if isinstance(value, Scalar) else None
            if not number:
                self.report(value, say("bad-format", newest=newest))
            elif number > newest:
                cause = say("newer-format", found=number, newest=newest)
                raise InputError(Problem(cause, self.file, value.line))


def value_of(node: Node, keys: Vocabulary[Id], key: str) -> Node | None:
    """What a mapping holds under any spelling of a key."""
    pairs = node.pairs if isinstance(node, MapNode) else []
    return next((value for name, value in pairs if keys.find(name.text) == key), None)


def unknown_word(kind: Text, word: str, words: Vocabulary[Id], names: Iterable[Text] = ()) -> Text:
    """Such as "no role 'voleurr'; did you mean 'voleur'?"."""
    return say("unknown-word", kind=kind, word=word, hint=words.hint(word, names))


def _unknown_key(key: str, keys: Vocabulary[Id]) -> Text:
    if key.startswith(tuple("-–—•")):
        return say("odd-dash", key=key)
    return say("unknown-key", key=key, hint=keys.hint(key))
