"""The games of one evening and their winners, in a score file beside the records."""

import os
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cartes18.errors import InputError
from cartes18.rules.players import name_problem
from cartes18.session.notes import items_of, read_notes, write_notes
from cartes18.session.places import free_paths
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import fold

say = Catalogue(__file__, "seating")

_SUFFIX = ".score.json"


class Series:
    """`winners` maps each record's file name, oldest first, to its winner if it has one."""

    def __init__(self, folder: Path, winners: dict[str, str | None], file: Path | None) -> None:
        self.folder = folder
        self.winners = winners
        self._file = file
        self._saved = list(winners.items())

    @classmethod
    def of(cls, record: Path) -> "Series":
        """The series that lists a record, or a new one with that game alone."""
        with suppress(OSError):
            for file in sorted(record.parent.glob(f"*{_SUFFIX}")):
                if record.name in (winners := _read_winners(file)):
                    return cls(record.parent, winners, file)
        return cls(record.parent, {record.name: None}, None)

    @classmethod
    def starting_with(cls, record: Path) -> "Series":
        """A new series. An older one forgets the deleted game whose name this one takes."""
        older = cls.of(record)
        del older.winners[record.name]
        with suppress(InputError):
            older.save()
        return cls(record.parent, {record.name: None}, None)

    @property
    def first(self) -> Path:
        return self.folder / next(iter(self.winners))

    def number(self, record: Path) -> int:
        return list(self.winners).index(record.name) + 1

    def latest_after(self, record: Path) -> Path | None:
        """The last game of the evening, if it went on after this one."""
        later = [self.folder / name for name in list(self.winners)[self.number(record) :]]
        return next(filter(os.path.isfile, reversed(later)), None)

    def score(self) -> list[tuple[str, int]]:
        """Games won by name, best first. A name is spelled as it last was."""
        names = [name for name in self.winners.values() if name]
        spellings = {fold(name): name for name in names}
        return Counter(spellings[fold(name)] for name in names).most_common()

    def summary(self, shown: Callable[[str], str] = str) -> Text | None:
        wins = [say("wins-of", name=shown(name), count=count) for name, count in self.score()]
        return say("score", wins=wins) if wins else None

    def rename(self, old: Path, new: Path) -> None:
        self.winners = {
            new.name if name == old.name else name: winner for name, winner in self.winners.items()
        }

    def save(self) -> None:
        """Write what has changed. A single game needs no score file: its record says it all."""
        games = list(self.winners.items())
        if games == self._saved or (self._file is None and len(games) < 2):
            return
        self._file = self._file or next(free_paths(self.first, suffix=_SUFFIX))
        write_notes(self._file, {"games": [{"file": name, "winner": who} for name, who in games]})
        self._saved = games


def _read_winners(file: Path) -> dict[str, str | None]:
    winners = {}
    for game in items_of(read_notes(file).get("games"), dict):
        name, winner = game.get("file"), game.get("winner")
        if isinstance(name, str) and name and Path(name).name == name and "\0" not in name:
            is_name = isinstance(winner, str) and not name_problem(winner, ())
            winners[name] = winner if is_name else None
    return winners
