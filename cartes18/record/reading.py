"""From a record file to its set-up and its entries, before any of them is judged."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from itertools import chain

from cartes18 import limits
from cartes18.deck.loading import is_deck_file, load_deck, read_deck
from cartes18.deck.model import Deck
from cartes18.errors import InputError, Problem
from cartes18.files.decoding import decode
from cartes18.files.disk import FilePath, read_bytes
from cartes18.files.reader import Reader, value_of
from cartes18.files.saves import comment_lines, looks_untouched
from cartes18.files.tree import ListNode, MapNode, Node, Scalar, is_blank, parse_tree, split_lines
from cartes18.files.typed.names import guess_notes, split_names, tidy_names
from cartes18.files.typed.speakers import Speakers
from cartes18.game.moment import Entry
from cartes18.record.entries import POSITION_KEYS, EntryReader
from cartes18.record.hashes import Hashes
from cartes18.rules.house import RULE_WORDS, SETTING_KIND, SETTING_WORDS, HouseRules, with_settings
from cartes18.rules.players import check_player_count, name_problem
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
        for rule, setting in vars(self.setup.rules).items():
            if settings.get(rule, setting) != setting:
                notes.append(say("own-rule", rule=rule, setting=setting, asked=settings[rule]))
        return [Problem(note, self.file) for note in notes]


def read_record(
    path: FilePath, deck: Deck | None = None, rules: HouseRules | None = None
) -> Record:
    """A record file; `deck` and `rules` serve where it is silent. `InputError` lists its faults."""
    return parse_record(read_bytes(path), os.fspath(path), deck, rules)


def parse_record(
    content: str | bytes,
    file: str | None = None,
    deck: Deck | None = None,
    rules: HouseRules | None = None,
) -> Record:
    """Like `read_record`, from a file's content. No other file is read."""
    text, notes = decode(content, file)
    if not notes and looks_untouched(text):
        with suppress(InputError):  # Else someone has typed in it.
            return _record(text, Reader(file), deck, rules, is_typed=False)
    reader = Reader(file)
    reader.notes += notes
    return _record(text, reader, deck, rules, is_typed=True)


def _record(
    text: str, reader: Reader, deck: Deck | None, rules: HouseRules | None, is_typed: bool
) -> Record:
    root, is_saved = _typed_tree(text, reader) if is_typed else (_strict_tree(text, reader), True)
    reader.check_format(root, FORMAT)
    if is_deck_file(root) and not any(value_of(root, _KEYS, key) for key in ("players", "moves")):
        raise InputError(Problem(say("a-deck"), reader.file))
    fields = reader.fields(root, _KEYS, f"players: {_PLAYERS_EXAMPLE}")
    if isinstance(root, MapNode) or is_blank(root):
        reader.require(root, fields, ["players"])
    blank = Scalar(root.line, "")
    players = _players(reader, fields, is_saved) if "players" in fields else ()
    if not is_blank(own_deck := fields.get("deck", blank)):
        own = read_deck(reader, own_deck, load_deck(), lambda node: None)  # A game has no pictures.
        deck = deck if deck and deck.as_saved() == own else own  # The given one may have a title.
    rules = with_settings(rules or HouseRules(), _settings(reader, fields.get("rules", blank)))
    items = reader.items(fields.get("moves", blank), say("move-example"))
    if len(items) > limits.MOVES:
        reader.report(items[limits.MOVES], say("too-many-moves", limit=limits.MOVES))
    started = _started(reader, fields.get("started", blank))
    reader.finish()  # Moves cannot be read without the players and the cards.

    setup = Setup(players, deck or load_deck(), rules, started=started)
    entry_reader, speakers = EntryReader(reader, setup), Speakers(players, reader)
    if not is_blank(first := fields.get("first", blank)):
        first = speakers.player(first) if isinstance(first, Scalar) else first
        setup = replace(setup, first=entry_reader.seat(first) or 0)
    items = list(speakers.entries(items, POSITION_KEYS)) if is_typed else items
    hashes = Hashes(reader, setup) if is_typed and reader.comments else None
    entries: list[Entry] = []
    for number, item in enumerate(items, 1):
        reader.entry = number
        if entry := entry_reader.entry(hashes.restore(item, entries) if hashes else item):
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
        root, _ = _typed_tree(f"moves:\n- {line}", reader)
        item, *_ = reader.items(value_of(root, _KEYS, "moves") or root, say("move-example"))
        item = next(Speakers(setup.players, reader).entries([item], POSITION_KEYS), item)
        entry = EntryReader(reader, setup, gone).entry(Hashes(reader, setup).restore(item, ()))
        reader.finish()
    except InputError as error:
        raise InputError(*(getattr(each, "cause", each) for each in error.problems)) from None
    assert entry is not None
    return entry


def record_key(line: str) -> str | None:
    """The id of the record's own key, such as `moves`, if a line starts with one."""
    from cartes18.files.typed.layout import key_of

    return key_of(line, _KEYS)


def _typed_tree(text: str, reader: Reader) -> tuple[Node, bool]:
    from cartes18.files.typed.document import parse_typed  # Slow to import, and no save needs it.

    return parse_typed(text, _KEYS, reader)


def _strict_tree(text: str, reader: Reader) -> Node:
    reader.comments = comment_lines(split_lines(text)) if "#" in text else {}
    return parse_tree(text, reader.file)


def _players(reader: Reader, fields: Mapping[str, Node], is_saved: bool) -> tuple[str, ...]:
    node = fields["players"]
    items: Sequence[Node] = (
        split_names(node)
        if isinstance(node, Scalar) and node.text
        else reader.items(node, _PLAYERS_EXAMPLE)
    )
    if not is_saved:
        items = _tidied(reader, items, [fields[key] for key in ("first", "moves") if key in fields])
    try:
        check_player_count(len(items))
    except InputError as error:
        reader.report(node, error.problems[0])
        return ()
    players: list[str] = []
    for item in items:
        if (name := reader.text(item)) is None:
            continue
        if problem := name_problem(name, players):
            reader.report(item, problem)
        players.append(name)
    return tuple(players)


def _tidied(reader: Reader, items: Sequence[Node], game: list[Node]) -> list[Node]:
    """The names as they were meant, judging by how the rest of the record spells them."""
    words = cache(lambda: "\n".join(map(fold, set(_texts(game)))))

    def is_used(name: str) -> bool:
        return bool(name and re.search(rf"(?<!\w){re.escape(fold(name))}(?!\w)", words()))

    names = tidy_names(items, is_used)
    for note in guess_notes(items, names):
        reader.note(items[0].line, note)
    return names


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


def _settings(reader: Reader, node: Node) -> dict[str, str]:
    return {
        rule: setting
        for rule, value in reader.fields(node, RULE_WORDS, "{couples: sides}").items()
        if (setting := reader.word(value, SETTING_WORDS[rule], SETTING_KIND))
    }
