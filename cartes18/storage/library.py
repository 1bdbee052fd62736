"""Every saved game that we know of. A record is read once, and then found in an index."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

from cartes18.errors import InputError
from cartes18.storage.evening import SCORE_SUFFIX, Evening, ListedGame
from cartes18.storage.json_files import read_json
from cartes18.storage.names import real_path
from cartes18.storage.protocol import InUseError, Storage
from cartes18.storage.saver import Saver
from cartes18.storage.settings import Settings
from cartes18.storage.summary import Summary, group_copies, identity

# Raise it when a record may give another summary than it did: the index is then made again.
_INDEX_VERSION = 1


@dataclass
class Listing:
    """Records at one moment, by path: when each was `written`, and the evening that lists it."""

    written: dict[str, float]
    evenings: dict[str, Evening]

    def newest(self) -> list[str]:
        return sorted(self.written, key=self.written.__getitem__, reverse=True)


class Library:
    """The records of the games folder, those opened elsewhere, and the others of their evenings."""

    def __init__(self, storage: Storage, settings: Settings) -> None:
        self.storage = storage
        self.files = Saver(storage)
        self._settings = settings
        self._index_file = storage.data_folder / "index.json"
        self._index: dict[str, tuple[float, Summary]] | None = None
        self._has_index_changed = False
        self._scores: dict[str, tuple[float, dict[str, Evening]]] = {}

    def listing(self) -> Listing:
        games_folder = self.storage.games_folder
        written = self.files.listing(games_folder, ".yaml")
        evenings = self.evenings_in(games_folder)
        stored = Settings.load(self.storage)  # Another table may have opened games since.
        named: dict[str, set[str]] = {}
        for settings in (self._settings, stored):
            for folder, name in map(os.path.split, (*settings.recent, *settings.elsewhere)):
                named.setdefault(folder, set()).add(name)
        for folder, names in named.items():
            found = self.listing_of(real_path(Path(folder)), names)
            written |= found.written
            evenings |= found.evenings
        return Listing(written, evenings)

    def listing_of(self, folder: Path, names: Iterable[str]) -> Listing:
        """Some records of a folder, and the others of their evenings."""
        evenings, files = self.evenings_in(folder), {str(folder / name) for name in names}
        for file in files & evenings.keys():
            files.update(str(game.path) for game in evenings[file].games)
        times = self.files.listing(folder, tuple({file[-5:] for file in files}))
        return Listing({file: times[file] for file in files & times.keys()}, evenings)

    def summary(self, path: Path) -> Summary | None:
        """None if the record is gone."""
        written = self.files.modified(path)
        return None if written is None else self._summary(str(path), written)

    def read(self, listing: Listing, files: Iterable[str] | None = None) -> Iterator[None]:
        """Bring the index up to date. It yields after each record, so that moves need not wait."""
        index = self._loaded_index()
        for file in listing.written if files is None else files:
            if file not in index or index[file][0] != listing.written[file]:
                self._summary(file, listing.written[file])
                yield
        self.save_index()

    def summaries(self, listing: Listing) -> dict[str, Summary]:
        """Of the records that have been read as they now are."""
        written = listing.written
        return {
            file: summary
            for file, (time, summary) in self._loaded_index().items()
            if written.get(file) == time
        }

    def copies(self, path: Path, listing: Listing) -> list[Path]:
        """The records of the same game that have been read, this one too, most advanced first."""
        self.summary(path)
        games = distinct_games(self.summaries(listing), listing.evenings)
        return next(([*map(Path, files)] for files in games if str(path) in files), [path])

    def evening_of(self, record: Path, listing: Listing | None = None) -> Evening:
        """The evening that lists a record, or that game alone, with the winners of the records."""
        evenings = listing.evenings if listing else self.evenings_in(record.parent)
        evening = deepcopy(evenings.get(str(record))) or Evening.of_one(record)
        counted = set()
        for game in evening.games:
            summary = self.summary(game.path)
            if summary and (summary.winner is not None or not summary.is_damaged):
                # Someone may have copied one of its records over another.
                game.winner = None if summary.identity in counted else summary.winner_name
                game.players = summary.players
                if summary.started and game.winner:
                    counted.add(summary.identity)
        return evening

    def hold_evening(self, record: Path) -> Evening:
        """Like `evening_of`, in order to change it; `InUseError` if another table has it."""
        if (listed := self.evenings_in(record.parent).get(str(record))) and listed.file:
            try:
                self.files.hold(listed.file)
            except InUseError:
                raise InUseError(record) from None
            for game in listed.games:
                self.files.recover(game.path)
        return self.evening_of(record)

    def write_evening(self, evening: Evening) -> None:
        """Put a held evening in its score file, which is there only while it says something."""
        files = self.files
        if evening.file and not any(map(self._is_gone, evening.games)) and not evening.needs_file:
            with suppress(InputError):
                files.delete(evening.file)
                evening.file = None
        if evening.needs_file and not evening.file:
            evening.file = files.create(evening.games[0].path, suffix=SCORE_SUFFIX)
        if evening.file and files.read(evening.file) != evening.text:
            files.write(evening.file, evening.text)
            self._scores.pop(str(evening.file), None)

    def write_record(self, path: Path, text: str) -> None:
        self.files.write(path, text)
        if self._index:  # A coarse clock may give two writes the same time.
            self._index.pop(str(path), None)

    def save_index(self) -> None:
        """It is only a cache: a disk that refuses it stops nothing."""
        if self._has_index_changed:
            index = self._loaded_index()
            kept = {file: row for file, row in index.items() if self.storage.exists(Path(file))}
            with suppress(InputError):
                self.storage.write(self._index_file, json.dumps({_INDEX_VERSION: kept}))
            self._has_index_changed = False

    def _is_gone(self, game: ListedGame) -> bool:
        return self.files.modified(game.path) is None

    def _summary(self, file: str, written: float) -> Summary:
        index = self._loaded_index()
        if file not in index or index[file][0] != written:
            try:
                index[file] = written, Summary.read(self.files.read(Path(file)))
            except InputError:
                return Summary()
            self._has_index_changed = True
        return index[file][1]

    def _loaded_index(self) -> dict[str, tuple[float, Summary]]:
        if self._index is None:
            rows = read_json(self.storage, self._index_file).get(str(_INDEX_VERSION), {})
            try:
                self._index = {file: (time, Summary(*row)) for file, (time, row) in rows.items()}
            except (AttributeError, TypeError, ValueError):
                self._index = {}
        return self._index

    def evenings_in(self, folder: Path) -> dict[str, Evening]:
        """By the path of each game."""
        evenings: dict[str, Evening] = {}
        for file, written in self.files.listing(folder, SCORE_SUFFIX).items():
            if file not in self._scores or self._scores[file][0] != written:
                self._scores[file] = written, self._read_score(Path(file))
            evenings |= self._scores[file][1]
        return evenings

    def _read_score(self, file: Path) -> dict[str, Evening]:
        with suppress(InputError):
            if evening := Evening.parse(self.files.read(file), file):
                return {str(game.path): evening for game in evening.games}
        return {}


def distinct_games(
    records: Mapping[str, Summary], evenings: Mapping[str, Evening]
) -> list[list[str]]:
    """The files of each game, the most advanced first. `evenings` list some of the records."""
    numbers, renamed = {}, {}
    for evening in {id(evening): evening for evening in evenings.values()}.values():
        for number, game in enumerate(evening.games, 1):
            numbers[file := str(game.path)] = number
            for players in game.former_players if file in records else ():
                renamed[identity(records[file].started, players)] = records[file].identity
    return group_copies(records, numbers, renamed)
