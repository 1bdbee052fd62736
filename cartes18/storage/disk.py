"""Storage in the user's own folders."""

import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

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
from cartes18.storage.protocol import InUseError
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "storage")

_APPLICATION = "cartes18"


class DiskStorage:
    def __init__(self) -> None:
        self.games_folder = user_data_path(_APPLICATION, appauthor=False) / "games"
        self.solo_folder = self.games_folder.parent / "solo"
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

    def files(self, folder: Path, suffix: str) -> list[Path]:
        with suppress(OSError):
            return sorted(folder.glob(f"*{suffix}"))
        return []

    def lock(self, path: Path) -> Callable[[], None] | None:
        from filelock import FileLock, Timeout  # Slow to import, and not every command locks.

        # The record itself cannot bear the lock, as each save replaces it.
        real = Path(os.path.realpath(path))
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
        return path.parent in (self.games_folder, self.solo_folder, self.settings_file.parent)
