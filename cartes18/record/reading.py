"""From a record file to its set-up and its entries, before any of them is judged."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from itertools import chain, islice

from cartes18 import limits
from cartes18.deck.loading import is_deck_file, load_deck, original_deck, read_deck
from cartes18.deck.model import Deck
from cartes18.deck.settings import read_settings
from cartes18.errors import InputError, Problem
from cartes18.files.decoding import decode
from cartes18.files.disk import FilePath, read_bytes
from cartes18.files.reader import Reader, value_of
from cartes18.files.tree import ListNode, MapNode, Node, Scalar, is_blank, parse_tree, split_lines
from cartes18.files.typed.lines import key_of
from cartes18.files.typed.marks import LIST_MARK, split_comment
from cartes18.files.typed.names import read_names, tidy_names
from cartes18.game.moment import Entry
from cartes18.record.entries import EntryReader
from cartes18.record.typed import RECORD_EXAMPLE, TypedRecord, comments_of, is_saved, read_lines
from cartes18.record.typed_moves import MoveLines
from cartes18.rules.house import house_rules
from cartes18.rules.players import check_players
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import fold
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "record")

FORMAT = 3  # The newest, which every save has.

_KEYS = Vocabulary(
    {
        "format": [],
        "started": ["début", "commencée"],
        "players": ["joueurs", "joueuses", "les joueurs"],
        "first": ["premier", "premier joueur", "first player"],
        "rules": ["règles", "règles maison", "house rules"],
        "deck": ["jeu"],
        "moves": ["coups", "les coups", "déroulement"],
    }
)
_PLAYERS_EXAMPLE = "[Ana, Bob, Chloé]"


@dataclass(frozen=True)
class Record:
    """A game as written. `lines` holds the line of `text` on which each entry starts.

    `notes` tell what had to be guessed. `comments` holds, by line, what was written beside the
    game, as YAML comments: a title and a chat's time stamps are among them.
    """

    setup: Setup
    entries: list[Entry]
    lines: list[int]
    text: str
    file: str | None
    notes: tuple[Text, ...] = ()
    comments: Mapping[int, str] = field(default_factory=dict)

    def overrides(self, deck: Deck | None, settings: Mapping[str, str]) -> list[Text]:
        """A note for each of these choices that gave way to the record's own."""
        notes: list[Text] = []
        if deck is not None and deck.as_saved() != self.setup.deck.as_saved():
            notes.append(say("own-deck"))
        for rule, setting in self.setup.rules.settings.items():
            if settings.get(rule, setting) != setting:
                notes.append(say("own-rule", rule=rule, setting=setting, asked=settings[rule]))
        return [Problem(note, self.file) for note in notes]


def read_record(
    path: FilePath, deck: Deck | None = None, rules: Mapping[str, str] | None = None
) -> Record:
    """A record file; `deck` and `rules` serve where it is silent. `InputError` lists its faults."""
    return parse_record(read_bytes(path), os.fspath(path), deck, rules)


def parse_record(
    content: str | bytes,
    file: str | None = None,
    deck: Deck | None = None,
    rules: Mapping[str, str] | None = None,
) -> Record:
    """Like `read_record`, from a file's content. No other file is read."""
    text, notes = decode(content, file)
    is_json = re.match(r'\s*{\s*["\w]', text)
    if is_json or not _would_be_misread(text):
        reader = Reader(file, notes)
        try:
            root = parse_tree(text, file)
            reader.comments = comments_of(split_lines(text)) if "#" in text else {}
            return _record(text, TypedRecord(root, {}), reader, deck, rules)
        except InputError:
            if is_json:
                raise
    reader = Reader(file, notes)
    return _record(text, read_lines(text, _KEYS, reader), reader, deck, rules)


def _would_be_misread(text: str) -> bool:
    """YAML takes the card of `seer #7` for a comment, and typographic quotes for part of a name."""
    if re.search(r":\s*[“«‘]", text) and not text.startswith("format: "):
        return True
    lines = (line for line in split_lines(text) if "#" in line)
    return any(split_comment(line) != split_comment(line, keep_numbers=True) for line in lines)


def _record(
    text: str,
    parsed: TypedRecord,
    reader: Reader,
    deck: Deck | None,
    rules: Mapping[str, str] | None,
) -> Record:
    root, move_lines = parsed
    reader.check_format(root, FORMAT)
    if is_deck_file(root) and not any(value_of(root, _KEYS, key) for key in ("players", "moves")):
        raise InputError(Problem(say("a-deck"), reader.file))
    fields = reader.fields(root, _KEYS, RECORD_EXAMPLE)
    if isinstance(root, MapNode) or is_blank(root):
        reader.require(root, fields, ["players"])
    blank = Scalar(root.line, "")
    players = _players(reader, fields, move_lines.values()) if "players" in fields else ()
    own = deck = deck or load_deck()
    if not is_blank(own_deck := fields.get("deck", blank)):
        own = _own_deck(reader, own_deck, is_saved(fields))
        deck = deck if deck.as_saved() == own else own  # The given one may have a title.
    in_force = house_rules(own, rules or {}, read_settings(reader, fields.get("rules", blank)))
    items = reader.items(fields.get("moves", blank), say("move-example"))
    started = _started(reader, fields.get("started", blank))
    reader.finish()  # Moves cannot be read without the players and the cards.

    setup = Setup(players, deck, in_force, started=started)
    items = items or list(islice(MoveLines(setup, reader).entries(move_lines), limits.MOVES + 1))
    if len(items) > limits.MOVES:
        cause = say("too-many-moves", limit=limits.MOVES)
        raise InputError(Problem(cause, reader.file, items[limits.MOVES].line))
    entry_reader = EntryReader(reader, setup)
    if not is_blank(first := fields.get("first", blank)):
        setup = replace(setup, first=entry_reader.seat(first) or 0)
    entries: list[Entry] = []
    for number, item in enumerate(items, 1):
        reader.entry = number
        if entry := entry_reader.entry(item):
            entries.append(entry)
    reader.finish()
    lines = [item.line for item in items]
    return Record(setup, entries, lines, text, reader.file, reader.sorted_notes(), reader.comments)


def parse_entry(line: str, setup: Setup, gone: tuple[int, ...] = ()) -> Entry:
    """One entry, typed as in a record but alone; else `InputError`, with no line number.

    `gone` holds the seats of those who have left, whom a position does not name.
    """
    reader = Reader(None)
    try:
        item = next(MoveLines(setup, reader).entries({1: f"- {line}"}), Scalar(1, line))
        entry = EntryReader(reader, setup, gone).entry(item)
        reader.finish()
    except InputError as error:
        raise InputError(*(getattr(each, "cause", each) for each in error.problems)) from None
    assert entry is not None
    return entry


def record_key(line: str) -> str | None:
    """The id of the record's own key, such as `moves`, if a line starts with one."""
    return key_of(line, _KEYS)


def _own_deck(reader: Reader, node: Node, is_save: bool) -> Deck:
    """A save outlives any edit of cards.yaml, and the notes on its deck were for its author."""
    notes, base = reader.notes.copy(), original_deck() if is_save else load_deck()
    deck = read_deck(reader, node, base, lambda node: None)  # A game has no pictures.
    if is_save:
        reader.notes = notes
    return deck


def _players(reader: Reader, fields: Mapping[str, Node], moves: Iterable[str]) -> tuple[str, ...]:
    """The names as they were meant, judging by how the rest of the record spells them."""
    node = fields["players"]
    items = [] if isinstance(node, Scalar) else reader.items(node, _PLAYERS_EXAMPLE)
    listed = [name for item in items if (name := reader.text(item))]
    quoted = [item.text for item in items if isinstance(item, Scalar) and item.quoted]
    game = _texts(fields[key] for key in ("first", "moves") if key in fields)
    unmarked = (re.sub(rf"^\s*(?:{LIST_MARK})", "", line) for line in moves)
    words = cache(lambda: "\n".join(map(fold, {*game, *unmarked})))

    def is_used(name: str) -> bool:
        pattern = rf"(?<!\w){re.escape(fold(name))}(?!\w)"
        return name in quoted or bool(fold(name) and re.search(pattern, words()))

    if isinstance(node, Scalar):
        names, notes = read_names(node.text, is_used)
    elif is_saved(fields):  # Its names are exact.
        names, notes = tuple(listed), ()
    else:
        names, notes = tidy_names(listed, len({item.line for item in items}) == len(items), is_used)
    for note in notes:
        reader.note(node.line, note)
    try:
        return check_players(names)
    except InputError as error:
        for problem in error.problems:
            reader.report(node, problem)
        return ()


def _texts(nodes: Iterable[Node]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, Scalar):
            yield node.text
        else:
            yield from _texts(node.items if isinstance(node, ListNode) else chain(*node.pairs))


def _started(reader: Reader, node: Node) -> datetime | None:
    if is_blank(node) or (text := reader.text(node)) is None:
        return None
    try:
        return datetime.fromisoformat(text).replace(tzinfo=None)
    except ValueError:
        reader.report(node, say("not-a-time", text=text))
        return None
