"""`cartes18 stats`: games and wins across evenings."""

import os
from pathlib import Path

import click

from cartes18.companion.statistics import statistics_view
from cartes18.deck.model import COLOURS
from cartes18.errors import IllegalMoveError, InputError, Problem
from cartes18.record.reading import read_record
from cartes18.record.replay import replay
from cartes18.storage.disk import DiskStorage
from cartes18.storage.library import Library, Listing
from cartes18.storage.names import real_path
from cartes18.storage.settings import Settings
from cartes18.storage.statistics import PlayerResults, count_games
from cartes18.text.phrases import Catalogue
from cartes18_cli.parsing.command import command, json_option
from cartes18_cli.parsing.context import Context
from cartes18_cli.terminal import layout, streams

say = Catalogue(__file__, "stats")


@command(say, deck=False, rules=False)
@click.argument("places", metavar="[FILE|FOLDER]...", nargs=-1)
@json_option
def run(context: Context, places: tuple[str, ...], as_json: bool) -> None:
    storage, context.reports_aside = DiskStorage(), as_json
    library = Library(storage, Settings.load(storage))
    found = count_games(library, _named(library, places) if places else library.listing())
    library.save_index()
    if as_json:
        for path in found.damaged:
            context.note(Problem(say("damaged"), str(path)))
        players = [_player_json(player) for player in found.players]
        streams.show_json(
            {"games": found.games, "unfinished": found.unfinished, "players": players}
        )
        return
    view = statistics_view(found, context.load_deck(), context.lang)
    streams.show(layout.wrap(view.summary))
    if view.rows:
        headings = [click.style(heading, bold=True) for heading in view.headings]
        streams.show(f"\n{layout.columns([headings, *view.rows], '  ')}\n")
        streams.show(layout.wrap(view.legend))


def _named(library: Library, places: tuple[str, ...]) -> Listing:
    """A file that is named must be a legal record. A folder may hold decks too."""
    listing = Listing({}, {})
    for place in places:
        path = real_path(Path(place))
        if os.path.isdir(path):  # noqa: PTH112 - Never raises.
            found = library.listing_of(path, (".yaml", ".yml"))
        else:
            _check(place)
            found = library.listing_of(path.parent)
            found.written[str(path)] = library.files.modified(path) or 0
        listing.written |= found.written
        listing.places |= found.places
    for _ in library.read(listing):
        pass
    for file, record in library.summaries(listing).items():
        if not (record.players or file in listing.places):
            del listing.written[file]
    return listing


def _check(file: str) -> None:
    try:
        replay(read_record(file)).raise_error()
    except IllegalMoveError as error:
        raise InputError(*error.problems) from error


def _player_json(player: PlayerResults) -> dict[str, object]:
    return {
        "name": player.name,
        "games": player.games.total(),
        "wins": player.wins.total(),
        "wins_by_colour": {colour: player.wins_by_colour[colour] for colour in COLOURS},
        "by_players": {
            size: {"games": games, "wins": player.wins[size]}
            for size, games in sorted(player.games.items())
        },
    }
