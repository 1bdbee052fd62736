"""A tab's copy of the files that the browser keeps."""

from collections.abc import Callable
from pathlib import Path
from typing import TypedDict

from cartes18.storage.memory import MemoryStorage


class StoredFile(TypedDict):
    """`text` is None once the file is deleted, so that the other tabs learn of it."""

    path: str
    text: str | None
    written: float


class BrowserStorage(MemoryStorage):
    """`unsaved` has the files that the browser has yet to store."""

    def __init__(self) -> None:
        super().__init__()
        self.unsaved: set[Path] = set()
        self._open: set[Path] = set()

    def write(self, path: Path, text: str) -> None:
        if not self.exists(path) or self.read(path) != text:
            super().write(path, text)
            self.unsaved.add(path.absolute())

    def delete(self, path: Path) -> None:
        if self.exists(path):
            super().delete(path)
            self.unsaved.add(path.absolute())

    def lock(self, path: Path) -> Callable[[], None]:
        unlock = super().lock(path)
        self._open.add(path)

        def release() -> None:
            unlock()
            self._open.discard(path)

        return release

    def is_in_use(self, path: Path) -> bool:
        """Whether a companion has this file open, or another of the same name: `me.*.json`."""
        return any(_without_suffixes(path) == _without_suffixes(each) for each in self._open)

    def changes(self) -> list[StoredFile]:
        return [self._stored(path) for path in sorted(self.unsaved)]

    def mark_saved(self, files: list[StoredFile]) -> None:
        """A file that has changed again meanwhile stays unsaved."""
        self.unsaved -= {Path(f["path"]) for f in files if f == self._stored(Path(f["path"]))}

    def take_in(self, files: list[StoredFile]) -> None:
        for file in files:
            path = Path(file["path"])
            self.unsaved.discard(path)
            if file["text"] is None:
                self.contents.pop(path, None)
            else:
                self.contents[path] = file["text"], file["written"]

    def copy(self) -> "BrowserStorage":
        """The same files, with none of them open."""
        other = BrowserStorage()
        other.contents, other.unsaved = dict(self.contents), set(self.unsaved)
        return other

    def _stored(self, path: Path) -> StoredFile:
        text, written = self.contents.get(path, (None, 0))
        return {"path": path.as_posix(), "text": text, "written": written}


def _without_suffixes(path: Path) -> Path:
    return path.with_name(path.name.partition(".")[0])
