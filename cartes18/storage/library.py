"""Every saved game that we know of. A record is read once, and then found in an index."""

import json
import os
from collections.abc import Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cartes18.errors import InputError
from cartes18.storage.evening import SCORE_SUFFIX, Evening, ListedGame, Place
from cartes18.storage.json_files import read_json
from cartes18.storage.names import real_path
from cartes18.storage.protocol import InUseError, Storage
from cartes18.storage.saver import Saver
from cartes18.storage.settings import Settings
from cartes18.storage.summary import Summary, distinct_games

# Raise it when a record may give another summary than it did: the index is then made again.
_INDEX_VERSION = 2
_ROWS_WORTH_SAVING = 8  # The whole index is written each time, and the open game is always new.


@dataclass
class Listing:
    """Records at one moment, by path: when each was `written`, and its place in an evening."""

    written: dict[str, float]
    places: dict[str, Place]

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
        self._unsaved_rows = 0
        self._scores: dict[str, tuple[float, dict[str, Place]]] = {}

    def listing(self) -> Listing:
        listing = self.listing_of(self.storage.games_folder, (".yaml",))
        stored = Settings.load(self.storage)  # Another table may have opened games since.
        named: dict[str, set[str]] = {}
        for settings in (self._settings, stored):
            for folder, name in map(os.path.split, (*settings.recent, *settings.elsewhere)):
                if folder != str(self.storage.games_folder) or not name.endswith(".yaml"):
                    named.setdefault(folder, set()).add(name)
        for folder, names in named.items():
            self._add_named(listing, real_path(Path(folder)), names)
        return listing

    def listing_of(self, folder: Path, suffixes: tuple[str, ...] = ()) -> Listing:
        """The records of a folder whose names end so, and all its evenings."""
        written, places = self.files.listing(folder, (*suffixes, SCORE_SUFFIX)), {}
        for file in [file for file in written if file.endswith(SCORE_SUFFIX)]:
            time = written.pop(file)
            if file not in self._scores or self._scores[file][0] != time:
                self._scores[file] = time, self._read_score(Path(file))
            places.update(self._scores[file][1])
        return Listing(written, places)

    def summary(self, path: Path) -> Summary | None:
        """None if the record is gone."""
        written = self.files.modified(path)
        return None if written is None else self._summary(str(path), written)

    def index(self, path: Path, summary: Summary) -> None:
        """Take the summary of a record that was just read."""
        if (written := self.files.modified(path)) is not None:
            self._loaded_index()[str(path)] = written, summary
            self._unsaved_rows += 1

    def read(
        self, listing: Listing, files: Iterable[str] | None = None
    ) -> Generator[None, None, None]:
        """Bring the index up to date. It yields after each record, so that moves need not wait."""
        index = self._loaded_index()
        for file in listing.written if files is None else files:
            if file not in index or index[file][0] != listing.written[file]:
                self._summary(file, listing.written[file])
                yield
        if self._unsaved_rows >= _ROWS_WORTH_SAVING:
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
        games = distinct_games(self.summaries(listing), listing.places)
        return next(([*map(Path, files)] for files in games if str(path) in files), [path])

    def evening_of(self, record: Path, listing: Listing | None = None) -> Evening:
        """The evening that lists a record, or that game alone, with the winners of the records."""
        place = (listing or self.listing_of(record.parent)).places.get(str(record))
        evening = place.evening.copy() if place else Evening.of_one(record)
        # A kill between two writes may leave an empty game listed, with no record.
        for last in evening.games[::-1]:
            if last.path == record or last.winner or not self._is_gone(last):
                break
            evening.remove(last)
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
        place = self.listing_of(record.parent).places.get(str(record))
        if place and (listed := place.evening).file:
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
        if self._unsaved_rows:
            index = self._loaded_index()
            kept = {file: row for file, row in index.items() if self.storage.exists(Path(file))}
            with suppress(InputError):
                self.storage.write(self._index_file, json.dumps({_INDEX_VERSION: kept}))
            self._unsaved_rows = 0

    def _is_gone(self, game: ListedGame) -> bool:
        return self.files.modified(game.path) is None

    def _summary(self, file: str, written: float) -> Summary:
        index = self._loaded_index()
        if file not in index or index[file][0] != written:
            try:
                index[file] = written, Summary.read(self.files.read(Path(file)))
            except InputError:
                return Summary()
            self._unsaved_rows += 1
        return index[file][1]

    def _loaded_index(self) -> dict[str, tuple[float, Summary]]:
        if self._index is None:
            rows = read_json(self.storage, self._index_file).get(str(_INDEX_VERSION), {})
            try:
                self._index = {file: (time, Summary(*row)) for file, (time, row) in rows.items()}
            except (AttributeError, TypeError, ValueError):
                self._index = {}
        return self._index

    def _add_named(self, listing: Listing, folder: Path, names: set[str]) -> None:
        """Of any other folder, only the records that were opened are ours, and their evenings."""
        found = self.listing_of(folder, tuple({".yaml", *(Path(it).suffix or it for it in names)}))
        files = {str(folder / name) for name in names}
        evenings = {found.places[file].evening.file for file in files & found.places.keys()}
        files.update(file for file, place in found.places.items() if place.evening.file in evenings)
        listing.written.update((file, found.written[file]) for file in files & found.written.keys())
        listing.places.update(found.places)

    def _read_score(self, file: Path) -> dict[str, Place]:
        with suppress(InputError):
            if evening := Evening.parse(self.files.read(file), file):
                return evening.places
        return {}
