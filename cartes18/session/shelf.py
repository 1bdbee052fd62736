"""The saved games that are worth offering to resume."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from cartes18.errors import InputError
from cartes18.files.disk import read_text
from cartes18.rules.house import HouseRules
from cartes18.session.places import games_folder
from cartes18.session.salvage import salvage
from cartes18.session.series import Series
from cartes18.session.settings import MOST_RECENT
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "saving")


@dataclass(frozen=True)
class SavedGame:
    path: Path
    title: Text
    detail: Text
    finished: bool = False


def saved_games(recent: list[str], but: Path | None = None) -> Iterator[SavedGame]:
    """Unfinished games, newest first; and the last one even if it was won, for its score."""
    paths = [*map(Path, recent)]
    with suppress(OSError):
        paths += games_folder().glob("*.yaml")
    changed: dict[Path, float] = {}
    for path in paths:
        with suppress(OSError):
            if path.is_file() and not (but and path == but.absolute()):
                changed[path] = path.stat().st_mtime
    newest = sorted(changed, key=changed.__getitem__, reverse=True)[:MOST_RECENT]
    for path in newest:
        game = _describe(path, datetime.fromtimestamp(changed[path]))
        if game and (path == newest[0] or not game.finished):
            yield game


def _describe(path: Path, time: datetime) -> SavedGame | None:
    game = Series.of(path).number(path)
    try:
        text = read_text(path)
        if game == 1 and text.endswith("moves: []\n"):
            return None  # Never played: there is nothing to resume, nor any need to read it all.
        found = salvage(text, str(path), None, HouseRules())
    except InputError:
        return SavedGame(path, say("saved-unreadable"), say("saved-damaged", time=time))
    now = found.timeline.now
    title = say("saved-title", players=now.table.setup.players)
    if found.damage:
        return SavedGame(path, title, say("saved-damaged", time=time))
    if now.table.winner is not None:
        return SavedGame(path, title, say("saved-won", time=time, name=now.table.player), True)
    return SavedGame(path, title, say("saved-under-way", time=time, game=game, moves=now.number))
