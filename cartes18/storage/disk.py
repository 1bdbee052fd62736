"""Storage in the user's own folders."""

import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_config_path, user_data_path

from cartes18.errors import InputError, Problem
from cartes18.files.decoding import decode
from cartes18.files.disk import (
    explain,
    make_folder,
    read_bytes,
    read_text,
    remove_leftovers,
    write_file,
)
from cartes18.storage.names import real_path
from cartes18.storage.protocol import InUseError
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "storage")

_APPLICATION = "cartes18"


class DiskStorage:
    """A `Storage` on this computer's disks."""

    def __init__(self) -> None:
        self.data_folder = real_path(user_data_path(_APPLICATION, appauthor=False))
        self.games_folder = real_path(self.data_folder / "games")
        self.solo_folder = self.data_folder / "solo"
        self.settings_file = user_config_path(_APPLICATION, appauthor=False) / "settings.json"

    def read(self, path: Path) -> str:
        try:
            mode = path.stat().st_mode
        except OSError as error:
            has_folder = self._is_in_own_folder(path) or os.path.isdir(path.parent)  # noqa: PTH112
            if isinstance(error, FileNotFoundError) and has_folder:
                return ""
            raise InputError(Problem(explain(error), str(path))) from error
        if not stat.S_ISREG(mode):
            raise InputError(Problem(say("not-a-file"), str(path)))
        return read_text(path)

    def reading_notes(self, path: Path) -> tuple[Text, ...]:
        return decode(read_bytes(path), str(path)).notes

    def write(self, path: Path, text: str) -> None:
        self._make_own_folder(path)
        # A file name that is not UTF-8 holds lone surrogates, which become escapes.
        write_file(path, text.encode(errors="backslashreplace"))

    def delete(self, path: Path) -> None:
        with suppress(OSError):
            path.unlink()

    def exists(self, path: Path) -> bool:
        return os.path.lexists(path)

    def modified(self, path: Path) -> float | None:
        with suppress(OSError):
            if path.is_file():
                return path.stat().st_mtime
        return None

    def listing(self, folder: Path, suffix: str | tuple[str, ...]) -> dict[str, float]:
        times = {}
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                try:
                    if entry.name.endswith(suffix) and entry.is_file():
                        times[entry.path] = entry.stat().st_mtime
                except OSError:  # Another table has just deleted it.
                    continue
        return times

    def lock(self, path: Path) -> Callable[[], None] | None:
        # The record itself cannot bear the lock, as each save replaces it.
        real = real_path(path)
        lock = FileLock(real.parent / f".{real.name}.lock", timeout=0, thread_local=False)
        try:
            self._make_own_folder(path)
            lock.acquire()
        except Timeout:
            raise InUseError(path) from None
        except (OSError, InputError):  # This disk refuses the saves too, and those say so.
            return None
        remove_leftovers(real.parent)

        def release() -> None:
            self.delete(Path(lock.lock_file))
            lock.release()

        return release

    def _make_own_folder(self, path: Path) -> None:
        if self._is_in_own_folder(path):
            make_folder(path.parent)

    def _is_in_own_folder(self, path: Path) -> bool:
        own = (self.data_folder, self.games_folder, self.settings_file.parent)
        return path.parent in own or path.parent.parent == self.data_folder
