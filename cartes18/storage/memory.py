"""Storage that touches no disk."""

import os
import time
from collections.abc import Callable
from pathlib import Path

from cartes18.storage.protocol import InUseError
from cartes18.text.phrases import Text


class MemoryStorage:
    """A `Storage` whose `contents` have the text of each file, and when it was written."""

    def __init__(self) -> None:
        self.data_folder = Path("/")
        self.games_folder = Path("/games")
        self.solo_folder = Path("/solo")
        self.settings_file = Path("/settings.json")
        self.contents: dict[Path, tuple[str, float]] = {}
        self._locked: set[Path] = set()
        self._clock = 0.0

    def read(self, path: Path) -> str:
        return self.contents.get(path.absolute(), ("", 0))[0]

    def reading_notes(self, path: Path) -> tuple[Text, ...]:
        return ()

    def write(self, path: Path, text: str) -> None:
        # A coarse clock must not make two writes look like one.
        self._clock = max(time.time(), self._clock + 0.001, (self.modified(path) or 0) + 0.001)
        self.contents[path.absolute()] = text, self._clock

    def delete(self, path: Path) -> None:
        self.contents.pop(path.absolute(), None)

    def exists(self, path: Path) -> bool:
        return path.absolute() in self.contents

    def modified(self, path: Path) -> float | None:
        return self.contents.get(path.absolute(), ("", None))[1]

    def listing(self, folder: Path, suffix: str | tuple[str, ...]) -> dict[str, float]:
        within = str(folder.absolute())
        return {
            file: written
            for path, (_, written) in self.contents.items()
            if (file := str(path)).endswith(suffix) and os.path.dirname(file) == within  # noqa: PTH120
        }

    def lock(self, path: Path) -> Callable[[], None]:
        if (key := path.absolute()) in self._locked:
            raise InUseError(path)
        self._locked.add(key)
        return lambda: self._locked.remove(key)
