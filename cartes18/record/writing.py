"""From a game to the text of its record."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import takewhile
from operator import is_

import yaml

from cartes18 import limits
from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck, Spec
from cartes18.errors import InputError, Problem
from cartes18.files.disk import FilePath, write_file
from cartes18.game.moment import Entry, Played
from cartes18.rules.position import Position
from cartes18.rules.table import Setup
from cartes18.text.phrases import Bilingual, Catalogue

say = Catalogue(__file__, "record")

# Several words, as most moves are, cannot be taken for a number, a date or a truth value.
_PLAIN_WORDS = re.compile("[a-z]+( [0-9A-Za-zÀ-ÿ_]+)+")


def write_record(path: FilePath, setup: Setup, entries: Iterable[Entry]) -> None:
    """Save a game, all or nothing."""
    text = record_text(setup, entries)
    check_size(path, text)
    write_file(path, text.encode())


def check_size(path: FilePath, text: str) -> None:
    """Refuse a record that would be too big to open again."""
    if len(text.encode()) > limits.FILE_BYTES:
        raise InputError(Problem(say("too-big", limit=limits.FILE_MEGABYTES), str(path)))


def record_text(setup: Setup, entries: Iterable[Entry]) -> str:
    """A record that holds its own cards and seats, and so outlives any edit of a deck file."""
    return RecordWriter(setup).text(list(entries))


class RecordWriter:
    """For a game that is saved at each move: only the entries that are new are spelt again."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._heading = [
            f"players: {_flow(setup.players)}",
            f"first: {_flow(setup.players[setup.first])}",
            f"rules: {_flow(vars(setup.rules))}",
            "deck:",
            *_deck_lines(setup.deck.as_saved()),
        ]
        self._entries: list[Entry] = []
        self._lines: list[str] = []
        self._formats: list[int] = []

    def text(self, entries: list[Entry]) -> str:
        kept = sum(takewhile(bool, map(is_, entries, self._entries)))
        self._lines[kept:] = [f"  - {entry_text(self._setup, entry)}" for entry in entries[kept:]]
        self._formats[kept:] = map(_format_of, entries[kept:])
        self._entries = entries.copy()
        moves = ["moves:", *self._lines] if entries else ["moves: []"]
        format_ = max(self._formats, default=1)
        return "\n".join([f"format: {format_}", *self._heading, *moves, ""])


def _format_of(entry: Entry) -> int:
    """The oldest format that has this move, so that older releases open what they can."""
    return 2 if isinstance(entry, Played) and entry.move.verb in ("forget", "leave") else 1


def entry_text(setup: Setup, entry: Entry) -> str:
    """One entry on one line, without its dash."""
    if isinstance(entry, Played):
        return f"{_scalar(setup.players[entry.seat])}: {_scalar(str(entry.move))}"
    return f"position: {_flow(_position_fields(setup.players, entry))}"


def _position_fields(players: tuple[str, ...], position: Position) -> dict[str, object]:
    districts = zip(players, position.districts, strict=True)
    hands = enumerate(position.hands)
    return {
        "turn": players[position.turn],
        "districts": {
            name: [str(laid) if laid.side else laid.card for laid in district]
            for name, district in districts
            if district
        },
        "hands": {players[seat]: size for seat, size in hands if seat not in position.gone},
        "discard": position.discard,
    }


def _deck_lines(deck: Deck) -> Iterator[str]:
    yield "  cards:"
    yield from (f"    - {_flow(vars(card))}" for card in deck.cards)
    standard = load_deck()
    for section in ("zones", "colours", "roles"):
        specs, usual = getattr(deck, section), getattr(standard, section)
        changes = {id_: _keys_to_save(spec, usual[id_]) for id_, spec in specs.items()}
        if any(changes.values()):
            yield f"  {section}:"
            yield from (f"    {id_}: {_flow(keys)}" for id_, keys in changes.items() if keys)


def _keys_to_save(spec: Spec, usual: Spec) -> dict[str, object]:
    """Seats always, as they decide what is legal; words and inks only if they were changed."""
    return {
        key: vars(value) if isinstance(value, Bilingual) else value
        for key, value in vars(spec).items()
        if key == "seats" or value != getattr(usual, key)
    }


def _flow(value: object) -> str:
    """A value on one line, in YAML's flow style."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_flow(k)}: {_flow(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    return _scalar(value) if isinstance(value, str) else str(value)


# The tracker rewrites its record at each move; PyYAML takes too long to dump all of it again.
@lru_cache(maxsize=4096)
def _scalar(text: str) -> str:
    """Text, quoted if any YAML reader could take it for something else."""
    if _PLAIN_WORDS.fullmatch(text):
        return text
    # Double quotes keep a line break on one line, as an escape.
    style = '"' if "\n" in text else None
    dumped = yaml.safe_dump(
        [text], default_style=style, default_flow_style=True, allow_unicode=True, width=math.inf
    )
    return dumped.strip()[1:-1]
