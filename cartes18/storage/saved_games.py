"""The saved games that are worth offering to resume."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from cartes18.errors import IllegalMoveError, InputError
from cartes18.record.reading import parse_record
from cartes18.record.replay import replay
from cartes18.storage.evening import Evening
from cartes18.storage.names import safe_name
from cartes18.storage.protocol import Storage
from cartes18.storage.record_file import RecordFile
from cartes18.storage.salvage import read_game
from cartes18.storage.settings import MOST_RECENT, Settings
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "storage")


@dataclass(frozen=True)
class SavedGame:
    path: Path
    title: Text
    detail: Text
    is_finished: bool = False


def record_paths(storage: Storage, settings: Settings) -> dict[Path, float]:
    """Every record that we know of, newest first, with when it was written."""
    named = map(Path, (*settings.recent, *settings.elsewhere))
    paths = [*named, *storage.files(storage.games_folder, ".yaml")]
    times = {path: time for path in paths if (time := storage.modified(path)) is not None}
    return dict(sorted(times.items(), key=lambda item: -item[1]))


def saved_games(
    storage: Storage, settings: Settings, but: Path | None, everything: bool
) -> Iterator[SavedGame]:
    """Newest first. By default the latest unfinished ones, and the very last for its score."""
    times = record_paths(storage, settings)
    newest = [path for path in times if not (but and path == but.absolute())]
    for path in newest if everything else newest[:MOST_RECENT]:
        game = _describe(storage, path, datetime.fromtimestamp(times[path]))
        if game and (everything or path == newest[0] or not game.is_finished):
            yield game


def keep_record(storage: Storage, name: str, text: str) -> Path:
    """Put a record from elsewhere among the saved games; `InputError` if it is not a legal one."""
    try:
        replay(parse_record(text, name)).raise_error()
    except IllegalMoveError as error:
        raise InputError(*error.problems) from error
    file = RecordFile.create(storage, storage.games_folder / safe_name(name))
    try:
        file.write(text)
    finally:
        file.release()
    return file.path


def _describe(storage: Storage, path: Path, time: datetime) -> SavedGame | None:
    game = Evening.of(storage, path).number(path)
    with suppress(InputError):
        if game == 1 and storage.read(path).endswith("moves: []\n"):
            return None  # Never played: there is nothing to resume, nor any need to read it all.
    if (found := read_game(storage, path)) is None:
        return SavedGame(path, say("saved-unreadable"), say("saved-damaged", time=time))
    now = found.timeline.now
    title = say("saved-title", players=now.table.setup.players)
    if found.damage:
        return SavedGame(path, title, say("saved-damaged", time=time))
    if now.table.winner is not None:
        return SavedGame(path, title, say("saved-won", time=time, name=now.table.player), True)
    return SavedGame(path, title, say("saved-under-way", time=time, game=game, moves=now.number))
