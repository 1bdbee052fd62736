"""The games of one evening, and the score file that lists them beside their records."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from cartes18.rules.players import name_problem
from cartes18.storage.json_files import items_of, json_text, parse_json
from cartes18.storage.people import people

SCORE_SUFFIX = ".score.json"


@dataclass
class ListedGame:
    """A game of an evening. Its record gives the `players`, and the `winner`, which outlasts it.

    `former_players` are the names that it had before they were put right, as its copies may still.
    A name of its record that was put right in a later game `counts_as` the new one.
    """

    path: Path
    winner: str | None = None
    former_players: list[list[str]] = field(default_factory=list)
    players: Sequence[str] = ()
    counts_as: Mapping[str, str] = field(default_factory=dict)

    def counted(self, names: Iterable[str]) -> list[str]:
        return [self.counts_as.get(name, name) for name in names]


@dataclass
class Evening:
    """Games in one folder, oldest first, of which `current` is the one on the table.

    `file` is the score file. A single game needs none, and is an evening all the same.
    """

    games: list[ListedGame]
    current: ListedGame
    file: Path | None = None

    @classmethod
    def of_one(cls, record: Path) -> "Evening":
        game = ListedGame(record)
        return cls([game], game)

    @classmethod
    def parse(cls, text: str, file: Path) -> "Evening | None":
        """From a score file, passing over whatever cannot be understood in it."""
        fields, games = parse_json(text), {}
        for game in items_of(fields.get("games"), dict):
            name, winner = game.get("file"), game.get("winner")
            if isinstance(name, str) and _is_file_name(name):
                former = [items_of(it, str) for it in items_of(game.get("former_players"), list)]
                games[name] = ListedGame(file.parent / name, _as_name(winner), former)
                if isinstance(later := game.get("counts_as"), dict):
                    games[name].counts_as = {old: it for old, it in later.items() if _as_name(it)}
        listed = list(games.values())
        return (
            cls(listed, games.get(str(fields.get("current")), listed[-1]), file) if games else None
        )

    @property
    def text(self) -> str:
        games = [
            {"file": game.path.name, "winner": game.winner}
            | ({"former_players": game.former_players} if game.former_players else {})
            | ({"counts_as": game.counts_as} if game.counts_as else {})
            for game in self.games
        ]
        return json_text({"games": games, "current": self.current.path.name})

    @property
    def needs_file(self) -> bool:
        return len(self.games) > 1 or any(game.former_players for game in self.games)

    @property
    def places(self) -> dict[str, "Place"]:
        """By the path of each record."""
        return {str(it.path): Place(self, number, it) for number, it in enumerate(self.games, 1)}

    def copy(self) -> "Evening":
        games = [replace(game, former_players=[*game.former_players]) for game in self.games]
        return Evening(games, games[self.games.index(self.current)], self.file)

    def find(self, record: Path) -> ListedGame | None:
        return next((game for game in self.games if game.path == record), None)

    def number(self, game: ListedGame) -> int:
        return self.games.index(game) + 1

    def remove(self, game: ListedGame) -> None:
        """If that game was on the table, the last one takes its place."""
        self.games.remove(game)
        if game is self.current and self.games:
            self.current = self.games[-1]

    def score(self) -> list[tuple[str, int]]:
        """Games won by name, best first. A name is spelled as it last was."""
        tables = [game.counted([*game.players, game.winner]) for game in self.games if game.winner]
        names = people(tables)
        return Counter(names[winner] for *_, winner in tables).most_common()


class Place(NamedTuple):
    """Where an evening lists a game."""

    evening: Evening
    number: int
    game: ListedGame


def _as_name(value: object) -> str | None:
    return value if isinstance(value, str) and not name_problem(value, ()) else None


def _is_file_name(name: str) -> bool:
    """A score file comes with an archive too, and must lead to no other folder."""
    return name not in ("", "..") and Path(name).name == name and "\0" not in name
