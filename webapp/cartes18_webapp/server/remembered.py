"""`server.json`, `server-2.json`…: what each table needs for its phones to find it again."""

import json
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from cartes18.companion.dealt.actions import Deal
from cartes18.companion.evening import EVENING_SECONDS
from cartes18.errors import InputError
from cartes18.storage.json_files import read_json, write_json
from cartes18.storage.names import free_paths
from cartes18.storage.protocol import InUseError, Storage
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "server")

_FORMAT = 2  # In format 1, all tables shared one file.
_NAME = re.compile(r"server(-\d+)?\.json")
_KEY = re.compile(r"[\w-]{16,64}", re.ASCII)
_PORTS = range(1, 65536)


def new_key() -> str:
    return secrets.token_urlsafe(16)


@dataclass(frozen=True)
class ServeCommand:
    """How a table was started: its `file` and its `deal`, if any, and its other `arguments`."""

    file: Path | None
    players: tuple[str, ...] | None
    arguments: tuple[object, ...] = ()
    deal: Deal | None = None

    def __str__(self) -> str:
        dealt = [self.deal.bots, self.deal.seed] if self.deal else []
        return json.dumps([self.file and str(self.file), self.players, *self.arguments, *dealt])


@dataclass
class RememberedTable:
    """A table's key and port, kept in a `file` of its own.

    `game` is the record that was last open, under that `command`. `next_game` is the record of a
    game that was set up, but had no move yet when the server stopped. A file of format 1
    `is_shared`: it served every command.
    """

    storage: Storage
    file: Path
    key: str = field(default_factory=new_key)
    port: int | None = None
    command: str = ""
    game: str = ""
    next_game: str = ""
    is_shared: bool = False

    @classmethod
    def load(cls, storage: Storage, file: Path) -> "RememberedTable":
        """Whatever is missing or makes no sense starts afresh."""
        fields = read_json(storage, file)
        texts = {name: it for name, it in fields.items() if isinstance(it, str) and "\0" not in it}
        key, port = texts.get("key", ""), fields.get("port")
        return cls(
            storage,
            file,
            key if _KEY.fullmatch(key) else new_key(),
            port if type(port) is int and port in _PORTS else None,
            texts.get("command", ""),
            texts.get("game", ""),
            texts.get("next_game", ""),
            is_shared=fields.get("format") != _FORMAT,
        )

    @property
    def last_used(self) -> float:
        return max(self.storage.modified(path) or 0 for path in (self.file, Path(self.game)))

    @property
    def is_over(self) -> bool:
        """Whether no phone can be waiting for it any more."""
        return time.time() - self.last_used > EVENING_SECONDS

    def was_named_by(self, command: ServeCommand) -> bool:
        """Whether it last ran that command, or its file."""
        file = command.file and str(command.file)
        has_file = file is not None and (file == self.game or json.dumps(file) in self.command)
        return has_file or self.command == str(command)

    def save(self) -> bool:
        """Whether it worked. If not, the server still runs."""
        try:
            self._write(self.key)
        except InputError:
            return False
        return True

    def change_key(self) -> None:
        """For good; or `InputError`, and the key stays, if the old one would come back."""
        key = new_key()
        try:
            self._write(key)
        except InputError as error:
            if self.storage.exists(self.file):
                raise InputError(say("key-kept"), *error.problems) from error
        self.key = key

    def _write(self, key: str) -> None:
        fields = {"format": _FORMAT, "key": key, "port": self.port, "command": self.command}
        fields |= {"game": self.game, "next_game": self.next_game}
        write_json(self.storage, self.file, fields)
        with suppress(OSError):
            self.file.chmod(0o600)


def remembered_tables(storage: Storage) -> list[RememberedTable]:
    files = map(Path, storage.listing(storage.settings_file.parent, ".json"))
    return [RememberedTable.load(storage, file) for file in files if _NAME.fullmatch(file.name)]


def change_stopped_keys(storage: Storage) -> None:
    """Those of every table that no server has; or `InputError`."""
    for table in remembered_tables(storage):
        with suppress(InUseError):
            unlock = storage.lock(table.file)
            try:
                table.change_key()
            finally:
                if unlock:
                    unlock()


@contextmanager
def own_table(
    storage: Storage, command: ServeCommand, port: int | None
) -> Iterator[RememberedTable]:
    """The stopped table that a command means, or else a new one, which no other server can take."""
    tables = remembered_tables(storage)
    claims = {table.file: (_claim(table, command, port), table.last_used) for table in tables}
    fitting = sorted((file for file in claims if any(claims[file][0])), key=claims.__getitem__)
    new = free_paths(storage, storage.settings_file.with_name("server.json"))
    for file in chain(reversed(fitting), new):
        try:
            unlock = storage.lock(file)
        except InUseError:
            continue
        try:
            yield RememberedTable.load(storage, file)
        finally:
            if unlock:
                unlock()
        return


def _claim(table: RememberedTable, command: ServeCommand, port: int | None) -> tuple[bool, ...]:
    """The reasons for a command to take a table, the strongest first.

    Without any, the table is left for its own command, as its phones may be waiting.
    """
    file, is_same_port = command.file, port == table.port
    return (
        is_same_port and table.command == str(command),
        table.command == str(command),
        table.was_named_by(command),
        bool(port) and is_same_port,
        table.is_over or table.is_shared,
        not (file or command.players or port),
    )
