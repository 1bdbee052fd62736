"""What lists and statistics need of a record, and which records are copies of one game."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cartes18.errors import InputError
from cartes18.game.moment import Entry, Played
from cartes18.game.timeline import Timeline
from cartes18.rules.table import Setup
from cartes18.storage.evening import Place
from cartes18.storage.salvage import salvage
from cartes18.text.spelling import name_key


class Summary(NamedTuple):
    """The legal part of a record, in brief. One that cannot be read has no `players`.

    `moves` has a line for each of its `length` entries. `winner` is a seat, and `colour` that of
    the winning cards, if the table was followed.
    """

    identity: str = ""
    started: str = ""
    players: Sequence[str] = ()
    moves: str = ""
    length: int = 0
    winner: int | None = None
    colour: str | None = None
    is_damaged: bool = True

    @classmethod
    def of(cls, timeline: Timeline, is_damaged: bool = False) -> "Summary":
        setup, table = timeline.setup, timeline.now.table
        started = setup.started.isoformat() if setup.started else ""
        moves = "".join(f"{_nameless(entry, setup)}\n" for entry in timeline.entries)
        colour = None if table.winner is None else table.winning_colour(table.winner)
        head = identity(started, setup.players), started, setup.players
        return cls(*head, moves, timeline.now.number, table.winner, colour, is_damaged)

    @classmethod
    def read(cls, text: str) -> "Summary":
        try:
            found = salvage(text, "", None, {})
        except InputError:
            return cls()
        return cls.of(found.timeline, bool(found.damage))

    @property
    def winner_name(self) -> str | None:
        return None if self.winner is None else self.players[self.winner]

    @property
    def is_empty(self) -> bool:
        return not (self.length or self.is_damaged)

    @property
    def progress(self) -> tuple[bool, int, bool]:
        """Greater for the more advanced of two copies."""
        return self.winner is not None, self.length, not self.is_damaged


def _nameless(entry: Entry, setup: Setup) -> str:
    """An entry as it stays when a name is put right."""
    if not isinstance(entry, Played):
        return str(entry)
    move = entry.move
    if move.target:
        move = replace(move, target=str(setup.players.index(move.target)))
    return f"{entry.seat} {move}"


def identity(started: str, players: Iterable[str]) -> str:
    """The same for all copies of a game. With a start time, seats may have been swapped since."""
    names = list(map(name_key, players))
    return "\n".join([started, *(sorted(names) if started else names)])


def distinct_games(records: Mapping[str, Summary], places: Mapping[str, Place]) -> list[list[str]]:
    """The files of each game, the most advanced first. `places` has those that an evening lists."""
    renamed = {
        identity(records[file].started, players): records[file].identity
        for file, place in places.items()
        for players in place.game.former_players
        if file in records
    }
    alike = defaultdict(list)
    for file, summary in records.items():
        alike[renamed.get(summary.identity, summary.identity)].append(file)
    games = []
    for files in alike.values():
        is_one_game = len(files) == 1 or records[files[0]].started
        games += [files] if is_one_game else _by_moves(files, records, places)
    for files in games:
        if len(files) > 1:
            files.sort(key=lambda file: (records[file].progress, file in places), reverse=True)
    return games


def _by_moves(
    files: list[str], records: Mapping[str, Summary], places: Mapping[str, Place]
) -> list[list[str]]:
    """With no start time, a record is a copy of one whose moves begin with its own.

    Many games begin alike. So an empty record is no one's copy, and two that evenings list are one
    game only if they have the same number, after the same first game.
    """
    games: list[list[str]] = []
    ranks: dict[str, tuple[int, str]] = {}
    for file in places.keys() & files:
        evening, number, _ = places[file]
        first = records.get(str(evening.games[0].path), Summary())
        ranks[file] = number, first.moves if number > 1 else ""
    # In this order, a record comes just after those that go on from it.
    for file in sorted(files, key=lambda it: (records[it].moves, ranks.get(it, ())), reverse=True):
        moves, last = records[file].moves, games[-1] if games else []
        listed = {ranks[each] for each in (*last, file) if each in ranks}
        if last and moves and records[last[0]].moves.startswith(moves) and len(listed) < 2:
            last.append(file)
        else:
            games.append([file])
    return games
