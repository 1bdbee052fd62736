"""`server.json`: what a restart needs for the open pages to find their table again."""

import re
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from cartes18.errors import InputError
from cartes18.storage.json_files import read_json, write_json
from cartes18.storage.protocol import Storage

_KEY = re.compile(r"[\w-]{16,64}", re.ASCII)
_PORTS = range(1, 65536)


def new_key() -> str:
    return secrets.token_urlsafe(16)


@dataclass
class Remembered:
    """`game` is the record that was last open, under the `command` whose arguments are given."""

    key: str = field(default_factory=new_key)
    port: int | None = None
    command: str = ""
    game: str = ""

    @classmethod
    def load(cls, storage: Storage) -> "Remembered":
        """Whatever is missing or makes no sense starts afresh."""
        fields = read_json(storage, _path(storage))
        key, port, command, game = map(fields.get, ("key", "port", "command", "game"))
        return cls(
            key if isinstance(key, str) and _KEY.fullmatch(key) else new_key(),
            port if type(port) is int and port in _PORTS else None,
            command if isinstance(command, str) else "",
            game if isinstance(game, str) and "\0" not in game else "",
        )

    def save(self, storage: Storage) -> bool:
        """Whether it worked. If not, the server still runs, and its next start has a new key."""
        try:
            write_json(storage, _path(storage), asdict(self))
        except InputError:
            return False
        with suppress(OSError):
            _path(storage).chmod(0o600)
        return True


def _path(storage: Storage) -> Path:
    return storage.settings_file.with_name("server.json")
