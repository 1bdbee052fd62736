"""Games and wins across evenings, counted from the records themselves."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from cartes18.storage.library import Library, Listing
from cartes18.storage.people import people
from cartes18.storage.summary import Summary, distinct_games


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
    copies = distinct_games(records, listing.places)
    copies.sort(key=lambda files: listing.written[files[0]], reverse=True)
    games = [_as_counted(records[files[0]], files, listing) for files in copies]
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


def _as_counted(game: Summary, files: list[str], listing: Listing) -> Summary:
    """With the names that its evening has put right since."""
    for file in files:
        if (place := listing.places.get(file)) and place.game.counts_as:
            return game._replace(players=place.game.counted(game.players))
    return game
