"""Games and wins across evenings, counted from the records themselves."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from cartes18.deck.model import Colour
from cartes18.rules.table import Table
from cartes18.storage.evening import Evening
from cartes18.storage.protocol import Storage
from cartes18.storage.saved_games import record_paths
from cartes18.storage.settings import Settings
from cartes18.text.spelling import fold


@dataclass
class PlayerResults:
    """`games` and `wins` are counted by the number of players who sat down."""

    name: str
    games: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    wins_by_colour: Counter[Colour] = field(default_factory=Counter)


@dataclass
class Statistics:
    """Only games that were won count. Players come best first, named as they last were."""

    games: int
    unfinished: int
    players: list[PlayerResults]


def known_records(storage: Storage, settings: Settings) -> list[Path]:
    """Every game that was opened here, and the others of their evenings; oldest first."""
    paths = [*reversed(record_paths(storage, settings))]
    outside = (path for path in paths if path.parent != storage.games_folder)
    others = [other for path in outside for other in Evening.of(storage, path).paths]
    return list(dict.fromkeys([*(path for path in others if path not in paths), *paths]))


def count_games(tables: Iterable[Table]) -> Statistics:
    """From the last table of each game, oldest first."""
    players: dict[str, PlayerResults] = {}
    games = unfinished = 0
    for table in tables:
        if table.winner is None:
            unfinished += 1
            continue
        games += 1
        names = table.setup.players
        for seat, name in enumerate(names):
            player = players.setdefault(fold(name), PlayerResults(name))
            player.name = name
            player.games[len(names)] += 1
            if seat == table.winner:
                player.wins[len(names)] += 1
                if colour := table.winning_colour(seat):  # A declared win has none.
                    player.wins_by_colour[colour] += 1
    ranked = sorted(players.values(), key=lambda each: (-each.wins.total(), each.games.total()))
    return Statistics(games, unfinished, ranked)
