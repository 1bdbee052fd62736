"""Storage that touches no disk."""

import time
from collections.abc import Callable
from pathlib import Path

from cartes18.storage.protocol import InUseError
from cartes18.text.phrases import Text


class MemoryStorage:
    """`contents` has the text of each file, and when it was written."""

    def __init__(self) -> None:
        self.games_folder = Path("/games")
        self.solo_folder = Path("/solo")
        self.settings_file = Path("/settings.json")
        self.contents: dict[Path, tuple[str, float]] = {}
        self._locked: set[Path] = set()

    def read(self, path: Path) -> str:
        return self.contents.get(path.absolute(), ("", 0))[0]

    def reading_notes(self, path: Path) -> tuple[Text, ...]:
        return ()

    def write(self, path: Path, text: str) -> None:
        # A coarse clock must not make two writes look like one.
        latest = max((written for _, written in self.contents.values()), default=0)
        self.contents[path.absolute()] = text, max(time.time(), latest + 0.001)

    def delete(self, path: Path) -> None:
        self.contents.pop(path.absolute(), None)

    def exists(self, path: Path) -> bool:
        return path.absolute() in self.contents

    def modified(self, path: Path) -> float | None:
        return self.contents.get(path.absolute(), ("", None))[1]

    def files(self, folder: Path, suffix: str) -> list[Path]:
        names = (path.name for path in self.contents if path.parent == folder.absolute())
        return sorted(folder / name for name in names if name.endswith(suffix))

    def lock(self, path: Path) -> Callable[[], None]:
        if (key := path.absolute()) in self._locked:
            raise InUseError(path)
        self._locked.add(key)
        return lambda: self._locked.remove(key)
