"""From a game to the text of its record."""

from collections.abc import Iterable
from functools import lru_cache

from cartes18 import limits
from cartes18.deck.writing import saved_fields
from cartes18.errors import InputError, Problem
from cartes18.files.disk import FilePath, write_file
from cartes18.files.dumping import OneLine, yaml_text
from cartes18.game.moment import Entry, Played
from cartes18.record.reading import FORMAT
from cartes18.rules.position import Position
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "record")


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
    return RecordWriter(setup).text(entries)


class RecordWriter:
    """Writes one game again and again: its set-up, then a line for each entry."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._heading = yaml_text(
            {
                "format": FORMAT,
                **({"started": setup.started} if setup.started else {}),
                "players": setup.players,
                "first": setup.players[setup.first],
                "rules": OneLine(vars(setup.rules)),
                "deck": saved_fields(setup.deck),
            }
        )

    def text(self, entries: Iterable[Entry]) -> str:
        moves = "".join(f"  - {entry_text(self._setup, entry)}\n" for entry in entries)
        return self._heading + (f"moves:\n{moves}" if moves else "moves: []\n")


def entry_text(setup: Setup, entry: Entry) -> str:
    """One entry on one line, without its dash."""
    return _entry_line(setup.players, entry)


# A game is saved whole at each move, and PyYAML takes a tenth of a second for 1,000 entries.
@lru_cache(maxsize=limits.MOVES)
def _entry_line(players: tuple[str, ...], entry: Entry) -> str:
    if isinstance(entry, Played):
        return yaml_text({players[entry.seat]: str(entry.move)}).rstrip("\n")
    return yaml_text({"position": _position_fields(players, entry)}).rstrip("\n")


def _position_fields(players: tuple[str, ...], position: Position) -> OneLine:
    districts = zip(players, position.districts, strict=True)
    hands = enumerate(position.hands)
    return OneLine(
        turn=players[position.turn],
        districts={
            name: [str(laid) if laid.side else laid.card for laid in district]
            for name, district in districts
            if district
        },
        hands={players[seat]: size for seat, size in hands if seat not in position.gone},
        discard=position.discard,
    )
