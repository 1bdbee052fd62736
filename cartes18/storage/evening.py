"""The games of one evening and their winners, in a score file beside the records."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from cartes18.errors import InputError
from cartes18.game.state import state_of
from cartes18.rules.players import name_problem
from cartes18.storage.json_files import items_of, read_json, write_json
from cartes18.storage.names import free_paths
from cartes18.storage.protocol import Storage
from cartes18.storage.salvage import read_game
from cartes18.text.spelling import fold

_SUFFIX = ".score.json"


class Evening:
    """`winners` maps each record's file name, oldest first, to its winner if it has one.

    The records decide. The score file lists them, and remembers who won those that are gone.
    """

    def __init__(
        self, storage: Storage, folder: Path, winners: dict[str, str | None], file: Path | None
    ) -> None:
        self.folder = folder
        self.winners = winners
        self._storage = storage
        self._file = file
        self._saved = dict(winners) if file else {}
        self._read_at: dict[Path, float] = {}

    @classmethod
    def of(cls, storage: Storage, record: Path) -> "Evening":
        """The evening that lists a record, or a new one with that game alone."""
        for file in storage.files(record.parent, _SUFFIX):
            if record.name in (winners := _read_winners(storage, file)):
                return cls(storage, record.parent, winners, file)
        return cls(storage, record.parent, {record.name: None}, None)

    @classmethod
    def starting_with(cls, storage: Storage, record: Path) -> "Evening":
        """A new evening. An older one forgets the deleted game whose name this one takes."""
        older = cls.of(storage, record)
        del older.winners[record.name]
        with suppress(InputError):
            older.save()
        return cls(storage, record.parent, {record.name: None}, None)

    @property
    def paths(self) -> list[Path]:
        return [self.folder / name for name in self.winners]

    def number(self, record: Path) -> int:
        return list(self.winners).index(record.name) + 1

    def latest_after(self, record: Path) -> Path | None:
        """The last game of the evening, if it went on after this one."""
        later = reversed(self.paths[self.number(record) :])
        return next((path for path in later if self._storage.modified(path) is not None), None)

    def score(self) -> list[tuple[str, int]]:
        """Games won by name, best first. A name is spelled as it last was."""
        names = [name for name in self.winners.values() if name]
        spellings = {fold(name): name for name in names}
        return Counter(spellings[fold(name)] for name in names).most_common()

    def rename(self, old: Path, new: Path) -> None:
        self.winners = {
            new.name if name == old.name else name: winner for name, winner in self.winners.items()
        }

    def update(self, record: Path, winner: str | None) -> None:
        """Note how our own game stands, and catch up with the others, which may be open too."""
        if self._file and (listed := _read_winners(self._storage, self._file)):
            for name in self._saved.keys() - listed.keys():
                self.winners.pop(name, None)
            self.winners |= dict(item for item in listed.items() if item not in self._saved.items())
            self._saved = listed
        for path in self.paths:
            written = self._storage.modified(path)
            if path.name != record.name and written not in (None, self._read_at.get(path)):
                self._read_at[path] = written or 0
                if (found := read_game(self._storage, path)) and not found.damage:
                    self.winners[path.name] = state_of(found.timeline.now.table).winner
        self.winners[record.name] = winner

    def save(self) -> None:
        """Write what has changed. A single game needs no score file: its record says it all."""
        games = list(self.winners.items())
        if games == list(self._saved.items()) or (self._file is None and len(games) < 2):
            return
        self._file = self._file or next(free_paths(self._storage, self.paths[0], suffix=_SUFFIX))
        write_json(
            self._storage,
            self._file,
            {"games": [{"file": name, "winner": who} for name, who in games]},
        )
        self._saved = dict(games)


def _read_winners(storage: Storage, file: Path) -> dict[str, str | None]:
    winners = {}
    for game in items_of(read_json(storage, file).get("games"), dict):
        name, winner = game.get("file"), game.get("winner")
        if isinstance(name, str) and name and Path(name).name == name and "\0" not in name:
            is_name = isinstance(winner, str) and not name_problem(winner, ())
            winners[name] = winner if is_name else None
    return winners
