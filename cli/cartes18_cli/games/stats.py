"""`cartes18 stats`: games and wins across evenings."""

import os
from pathlib import Path

import click

from cartes18.companion.statistics import read_statistics, statistics_view
from cartes18.deck.loading import load_deck
from cartes18.deck.model import COLOURS
from cartes18.errors import IllegalMoveError, InputError
from cartes18.record.reading import read_record
from cartes18.record.replay import replay
from cartes18.storage.disk import DiskStorage
from cartes18.storage.settings import Settings
from cartes18.storage.statistics import PlayerResults, known_records
from cartes18.text.phrases import Catalogue
from cartes18_cli.parsing.command import command, json_option
from cartes18_cli.parsing.context import Context
from cartes18_cli.terminal import layout, streams

say = Catalogue(__file__, "stats")


@command(say, deck=False, rules=False)
@click.argument("places", metavar="[FILE|FOLDER]...", nargs=-1)
@json_option
def run(context: Context, places: tuple[str, ...], as_json: bool) -> None:
    storage = DiskStorage()
    named = {os.path.realpath(path): path for place in places for path in _records(storage, place)}
    paths = named.values() if places else known_records(storage, Settings.load(storage))
    found = read_statistics(storage, paths)
    if as_json:
        players = [_player_json(player) for player in found.players]
        streams.show_json(
            {"games": found.games, "unfinished": found.unfinished, "players": players}
        )
        return
    view = statistics_view(found, load_deck(), context.lang)
    streams.show(layout.wrap(view.summary))
    if view.rows:
        headings = [click.style(heading, bold=True) for heading in view.headings]
        streams.show(f"\n{layout.columns([headings, *view.rows], '  ')}\n")
        streams.show(layout.wrap(view.legend))


def _records(storage: DiskStorage, place: str) -> list[Path]:
    """A folder may hold decks too; a file that is named must be a legal record."""
    path = Path(place)
    if os.path.isdir(path):  # noqa: PTH112 - Never raises.
        return [*storage.files(path, ".yaml"), *storage.files(path, ".yml")]
    try:
        replay(read_record(place)).raise_error()
    except IllegalMoveError as error:
        raise InputError(*error.problems) from error
    return [path]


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
