"""What is remembered from one evening to the next."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from cartes18.deck.model import PLAYER_COUNTS
from cartes18.deck.settings import SETTINGS
from cartes18.errors import InputError
from cartes18.rules.players import name_problem
from cartes18.storage.json_files import items_of, read_json, write_json
from cartes18.storage.protocol import Storage

_MOST_RECENT = 8
_MOST_ELSEWHERE = 2_000
_MOST_AHEAD = timedelta(minutes=10)  # Beyond that, the clock was put back.


@dataclass
class Settings:
    """The last table, the aids' switches, and the latest records, newest first.

    `elsewhere` lists every record outside the games folder, which statistics could not else find.
    `started` is when the last game began, as its record has it.
    """

    players: list[str] = field(default_factory=list)
    rules: dict[str, str] = field(default_factory=dict)
    deck: str = ""
    memory_aid: bool = False
    recent: list[str] = field(default_factory=list)
    near_wins: bool = True
    elsewhere: list[str] = field(default_factory=list)
    started: str = ""

    @classmethod
    def load(cls, storage: Storage) -> "Settings":
        saved = read_json(storage, storage.settings_file)
        names = [name for name in items_of(saved.get("players"), str) if not name_problem(name, ())]
        rules = saved["rules"] if isinstance(saved.get("rules"), dict) else {}
        return cls(
            names[: PLAYER_COUNTS[-1]],
            {rule: rules[rule] for rule, known in SETTINGS.items() if rules.get(rule) in known},
            saved["deck"] if _is_path(saved.get("deck")) else "",
            saved.get("memory_aid") is True,
            [path for path in items_of(saved.get("recent"), str) if _is_path(path)],
            saved.get("near_wins") is not False,
            [path for path in items_of(saved.get("elsewhere"), str) if _is_path(path)],
            str(saved.get("started", "")),
        )

    def next_start(self, storage: Storage, after: datetime | None) -> datetime:
        """Now; or a moment later, if the game before or another table's began in this second."""
        now = datetime.now().replace(microsecond=0)
        for taken in (self.started, self.load(storage).started, str(after)):
            with suppress(ValueError, TypeError):
                if timedelta() <= (last := datetime.fromisoformat(taken)) - now < _MOST_AHEAD:
                    now = last + timedelta(seconds=1)
        self.started = now.isoformat()
        return now

    def note_game(self, storage: Storage, path: Path) -> None:
        self.recent.insert(0, str(path.absolute()))
        self.save(storage)

    def save(self, storage: Storage) -> None:
        """Settings are a convenience: a disk that refuses them must not stop a game."""
        path = storage.settings_file
        # Another tracker may have opened games since.
        stored = self.load(storage)
        recent = [*self.recent[:1], *stored.recent, *self.recent]
        outside = (each for each in recent if Path(each).parent != storage.games_folder)
        elsewhere = dict.fromkeys([*outside, *stored.elsewhere, *self.elsewhere])
        self.elsewhere = list(elsewhere)[:_MOST_ELSEWHERE]
        self.recent = list(dict.fromkeys(recent))[:_MOST_RECENT]
        with suppress(InputError):
            # The keys of a later release are kept.
            write_json(storage, path, read_json(storage, path) | asdict(self))


def _is_path(value: object) -> bool:
    return isinstance(value, str) and "\0" not in value
