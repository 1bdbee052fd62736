"""Deleting games, and the way back."""

import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from cartes18.errors import InputError
from cartes18.storage.evening import Evening, ListedGame
from cartes18.storage.json_files import read_json, write_json
from cartes18.storage.library import Library
from cartes18.storage.names import game_id
from cartes18.storage.protocol import Storage
from cartes18.storage.summary import Summary
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "storage")

KEPT_DAYS = 30


@dataclass
class DeletedGame:
    """All that it takes to put a game back.

    `records` has the text of its `file` and of each copy, and `evening` the files of its
    evening's games, in order.
    """

    file: str
    records: dict[str, str]
    evening: list[str]
    winner: str | None
    former_players: list[list[str]]
    counts_as: dict[str, str] = field(default_factory=dict)


class Trash:
    """The folder where deleted games wait, a file for each."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._files = library.files
        self._storage = library.storage
        self._folder = library.storage.data_folder / "deleted"

    def games(self) -> dict[str, DeletedGame]:
        """By id, the last deleted first."""
        times, games = clear_out(self._storage, self._folder), {}
        for file in sorted(times, key=times.__getitem__, reverse=True):
            with suppress(KeyError, TypeError):
                games[Path(file).stem] = DeletedGame(**read_json(self._storage, Path(file))["game"])
        return games

    def delete(self, path: Path, copies: list[Path]) -> None:
        """Remove a game with its `copies`, or raise."""
        library, paths = self._library, [path, *(copy for copy in copies if copy != path)]
        evening, *_ = (library.hold_evening(each) for each in paths)
        records = {str(each): self._files.hold(each) for each in paths}
        game = evening.find(path) or evening.current
        order = list(evening.places)
        # A game deleted earlier still has its place, so that all can come back in any order.
        order = next(
            (it.evening for it in self.games().values() if {*order} < {*it.evening}), order
        )
        deleted = DeletedGame(str(path), records, order, game.winner, game.former_players)
        deleted.counts_as = dict(game.counts_as)
        file = self._folder / f"{game_id(path)}-{time.time_ns()}.json"
        write_json(self._storage, file, {"game": asdict(deleted)})
        try:
            self._files.delete(path)
        except InputError:
            self._storage.delete(file)
            raise
        for each in paths:
            with suppress(InputError):
                self._files.delete(each)
                evening = library.hold_evening(each)
                evening.remove(evening.find(each) or evening.current)
                library.write_evening(evening)

    def restore(self, id_: str) -> Evening:
        """Put a game back in its evening, which is returned."""
        library, files = self._library, self._files
        if (deleted := self.games().get(id_)) is None:
            raise InputError(say("not-in-trash"))
        place = deleted.evening.index(deleted.file)
        others = [Path(file) for file in deleted.evening if file != deleted.file]
        neighbour = next((other for other in others if files.modified(other)), None)
        evening = library.hold_evening(neighbour) if neighbour else None
        game = ListedGame(Path(deleted.file), deleted.winner, deleted.former_players)
        game.counts_as = deleted.counts_as
        for file, text in deleted.records.items():
            path = files.create(Path(file))
            game.path = path if file == deleted.file else game.path
            if text:
                library.write_record(path, text)
        if evening and not self._update_copy(evening, deleted.records[deleted.file]):
            evening.games.insert(sum(it.path in others[:place] for it in evening.games), game)
        evening = evening or Evening([game], game)
        library.write_evening(evening)
        files.flush()
        self._storage.delete(self._folder / f"{id_}.json")
        return evening

    def _update_copy(self, evening: Evening, text: str) -> bool:
        """If an older file has brought the game back already, catch that copy up and say True."""
        library, own = self._library, Summary.read(text)
        for game in evening.games if own.started else ():
            if (other := library.summary(game.path)) and other.started == own.started:
                if own.moves.startswith(other.moves):
                    self._files.hold(game.path)
                    library.write_record(game.path, text)
                    game.winner = own.winner_name
                return True
        return False


def clear_out(storage: Storage, folder: Path) -> dict[str, float]:
    """Delete what has waited too long in one of our folders, and list the rest."""
    times, oldest = storage.listing(folder, ".json"), time.time() - KEPT_DAYS * 24 * 3600
    for file in [file for file, written in times.items() if written < oldest]:
        storage.delete(Path(file))
        del times[file]
    return times
