"""From a record file to its set-up and its entries, before any of them is judged."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace

from cartes18 import limits
from cartes18.deck.loading import is_deck_file, load_deck, read_deck
from cartes18.deck.model import Deck
from cartes18.errors import InputError, Problem
from cartes18.files.disk import FilePath, read_text
from cartes18.files.reader import Reader, value_of
from cartes18.files.tree import MapNode, Node, Scalar, is_blank, parse_tree
from cartes18.game.moment import Entry
from cartes18.record.entries import EntryReader, list_items
from cartes18.rules.house import RULE_WORDS, SETTING_KIND, SETTING_WORDS, HouseRules, with_settings
from cartes18.rules.players import check_player_count, name_problem
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "record")

FORMAT = 2  # The newest. It adds the moves `forget` and `leave`.

_KEYS = Vocabulary(
    {
        "format": [],
        "players": ["joueurs"],
        "first": ["premier"],
        "rules": ["règles"],
        "deck": ["jeu"],
        "moves": ["coups"],
    }
)
_PLAYERS_EXAMPLE = "[Ana, Bob, Chloé]"


@dataclass(frozen=True)
class Record:
    """A game as written. `lines` holds the line of `text` on which each entry starts."""

    setup: Setup
    entries: list[Entry]
    lines: list[int]
    text: str
    file: str | None

    def overrides(self, deck: Deck | None, settings: Mapping[str, str]) -> list[Text]:
        """A note for each of these choices that gave way to the record's own."""
        notes: list[Text] = []
        if deck is not None and deck != self.setup.deck:
            notes.append(say("own-deck"))
        for rule, setting in vars(self.setup.rules).items():
            if settings.get(rule, setting) != setting:
                notes.append(say("own-rule", rule=rule, setting=setting, asked=settings[rule]))
        return [Problem(note, self.file) for note in notes]


def read_record(
    path: FilePath, deck: Deck | None = None, rules: HouseRules | None = None
) -> Record:
    """A record file; `deck` and `rules` serve where it is silent. `InputError` lists its faults."""
    return parse_record(read_text(path), os.fspath(path), deck, rules)


def parse_record(
    text: str, file: str | None = None, deck: Deck | None = None, rules: HouseRules | None = None
) -> Record:
    """Like `read_record`, from text."""
    reader, root = Reader(file), parse_tree(text, file)
    reader.check_format(root, FORMAT)
    if is_deck_file(root) and not any(value_of(root, _KEYS, key) for key in ("players", "moves")):
        raise InputError(Problem(say("a-deck"), file))
    fields = reader.fields(root, _KEYS, f"players: {_PLAYERS_EXAMPLE}")
    if isinstance(root, MapNode) or is_blank(root):
        reader.require(root, fields, ["players"])
    blank = Scalar(root.line, "")
    players = _players(reader, fields["players"]) if "players" in fields else ()
    if not is_blank(own_deck := fields.get("deck", blank)):
        deck = read_deck(reader, own_deck, load_deck())
    rules = with_settings(rules or HouseRules(), _settings(reader, fields.get("rules", blank)))
    items = reader.items(fields.get("moves", blank), say("move-example"))
    if len(items) > limits.MOVES:
        reader.report(items[limits.MOVES], say("too-many-moves", limit=limits.MOVES))
    reader.finish()  # Moves cannot be read without the players and the cards.

    setup = Setup(players, deck or load_deck(), rules)
    entry_reader = EntryReader(reader, setup)
    if not is_blank(first := fields.get("first", blank)):
        setup = replace(setup, first=entry_reader.seat(first) or 0)
    entries = []
    for number, item in enumerate(items, 1):
        reader.entry = number
        if entry := entry_reader.entry(item):
            entries.append(entry)
    reader.finish()
    return Record(setup, entries, [item.line for item in items], text, file)


def _players(reader: Reader, node: Node) -> tuple[str, ...]:
    items = list_items(reader, node, _PLAYERS_EXAMPLE)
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


def _settings(reader: Reader, node: Node) -> dict[str, str]:
    return {
        rule: setting
        for rule, value in reader.fields(node, RULE_WORDS, "{couples: sides}").items()
        if (setting := reader.word(value, SETTING_WORDS[rule], SETTING_KIND))
    }
