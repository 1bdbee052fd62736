"""What is remembered from one evening to the next."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from cartes18.deck.model import PLAYER_COUNTS
from cartes18.errors import InputError
from cartes18.files.disk import make_folder
from cartes18.rules.house import SETTINGS
from cartes18.rules.players import name_problem
from cartes18.session.notes import items_of, read_notes, write_notes
from cartes18.session.places import settings_file

MOST_RECENT = 8


@dataclass
class Settings:
    """The last table, the memory aid's switch, and the latest records, newest first."""

    players: list[str] = field(default_factory=list)
    rules: dict[str, str] = field(default_factory=dict)
    deck: str = ""
    memory_aid: bool = False
    recent: list[str] = field(default_factory=list)

    @classmethod
    def load(cls) -> "Settings":
        notes = read_notes(settings_file())
        names = [name for name in items_of(notes.get("players"), str) if not name_problem(name, ())]
        rules = notes["rules"] if isinstance(notes.get("rules"), dict) else {}
        return cls(
            names[: PLAYER_COUNTS[-1]],
            {rule: rules[rule] for rule, known in SETTINGS.items() if rules.get(rule) in known},
            notes["deck"] if _is_path(notes.get("deck")) else "",
            notes.get("memory_aid") is True,
            [path for path in items_of(notes.get("recent"), str) if _is_path(path)],
        )

    def note_game(self, path: Path) -> None:
        self.recent.insert(0, str(path.absolute()))
        self.save()

    def save(self) -> None:
        """Settings are a convenience: a disk that refuses them must not stop a game."""
        path = settings_file()
        # Another tracker may have opened games since.
        recent = [*self.recent[:1], *self.load().recent, *self.recent]
        self.recent = list(dict.fromkeys(recent))[:MOST_RECENT]
        with suppress(InputError):
            make_folder(path.parent)
            write_notes(path, read_notes(path) | asdict(self))  # Keeps a later release's keys.


def _is_path(value: object) -> bool:
    return isinstance(value, str) and "\0" not in value
