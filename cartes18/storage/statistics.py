"""Games and wins across evenings, counted from the records themselves."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from cartes18.storage.library import Library, Listing
from cartes18.storage.people import people
from cartes18.storage.summary import distinct_games


@dataclass
class PlayerResults:
    """One player's `games` and `wins`, by the number of players who sat down."""

    name: str
    games: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    wins_by_colour: Counter[str] = field(default_factory=Counter)


@dataclass
class Statistics:
    """The games that were won, each once. Players come best first, named as they last were.

    A `damaged` record counts as far as it is legal.
    """

    games: int
    unfinished: int
    players: list[PlayerResults]
    damaged: list[Path]


def count_games(library: Library, listing: Listing) -> Statistics:
    for _ in library.read(listing):
        pass
    records = library.summaries(listing)
    best = [files[0] for files in distinct_games(records, listing.places)]
    games = [records[file] for file in sorted(best, key=listing.written.__getitem__, reverse=True)]
    # The same people meet again and again, so there are few kinds of result.
    results = Counter(
        (tuple(game.players), game.winner, game.colour) for game in games if game.length
    )
    spelled = people(names for names, winner, _ in reversed(results) if winner is not None)
    players: dict[str, PlayerResults] = {}
    for (names, winner, colour), count in reversed(results.items()):
        for seat, name in enumerate(names if winner is not None else ()):
            if (player := players.get(spelled[name])) is None:
                player = players[spelled[name]] = PlayerResults(spelled[name])
            player.games[len(names)] += count
            if seat == winner:
                player.wins[len(names)] += count
            if seat == winner and colour:  # A declared win has none.
                player.wins_by_colour[colour] += count
    unfinished = sum(count for (_, winner, _), count in results.items() if winner is None)
    ranked = sorted(players.values(), key=lambda each: (-each.wins.total(), each.games.total()))
    damaged = [Path(file) for file, record in records.items() if record.is_damaged]
    return Statistics(results.total() - unfinished, unfinished, ranked, damaged)
