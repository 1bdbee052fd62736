"""Writing files so that nothing is lost when one of them is refused, or edited meanwhile."""

import json
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2s
from pathlib import Path
from typing import NamedTuple

from cartes18.errors import InputError, Problem
from cartes18.record.writing import check_size
from cartes18.storage.evening import SCORE_SUFFIX
from cartes18.storage.names import copy_of, numbered, spare_name, with_short_name
from cartes18.storage.protocol import InUseError, Storage
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import printable

say = Catalogue(__file__, "storage")


@dataclass
class _HeldFile:
    """A file that we have locked. `text` is what it should hold, and `on_disk` what it last did."""

    unlock: Callable[[], None] | None
    on_disk: str
    text: str
    changed: float = 0
    is_unsaved: bool = False
    problem: Text | None = None
    in_spare: str | None = None


class _Spare(NamedTuple):
    """What the file at `path` refused, at a time when its own text had the digest `replaces`."""

    path: Path
    replaces: str
    text: str


class Saver:
    """A layer over a `Storage`, in which a file always reads as it was last written.

    What a file refuses stays in memory, goes to a spare in the data folder, and is tried again at
    each `flush`. Whoever holds that file next, even after a kill, takes its spare back in.
    """

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._spare_folder = storage.data_folder / "spare"
        self._held: dict[Path, _HeldFile] = {}

    @property
    def warning(self) -> Text | None:
        """Lasts for as long as any file is unsaved."""
        refused = [file for file in self._held.values() if file.problem]
        if not refused:
            return None
        is_aside = all(file.in_spare == file.text for file in refused)
        return say("saved-aside" if is_aside else "not-saved", problem=refused[0].problem)

    def read(self, path: Path) -> str:
        if path in self._unsaved():
            return self._held[path].text
        spare = self._spare_of(path)
        return spare.text if spare and self._is_due(spare) else self.storage.read(path)

    def modified(self, path: Path) -> float | None:
        if path in self._unsaved():
            return self._held[path].changed
        is_in_spare = (spare := self._spare_of(path)) and self._is_due(spare)
        return self.storage.modified(self._spare_file(path) if is_in_spare else path)

    def listing(self, folder: Path, suffix: str | tuple[str, ...]) -> dict[str, float]:
        return self.storage.listing(folder, suffix) | {
            str(path): changed
            for path, changed in self._pending().items()
            if path.parent == folder and path.name.endswith(suffix)
        }

    def hold(self, path: Path) -> str:
        """Keep others off a file, which need not exist, and give its text; else `InputError`."""
        if path not in self._held:
            text = self.read(path)  # First, so that no lock is put beside what is not a record.
            self._held[path] = _HeldFile(self.storage.lock(path), text, text)
            self._take_spare(path)
        elif not (file := self._held[path]).is_unsaved:
            file.on_disk = file.text = self.storage.read(path)
        return self._held[path].text

    def recover(self, path: Path) -> None:
        """Hold a file if it has a spare, which the next `flush` then writes back."""
        if any(map(self.storage.exists, (self._spare_file(path), self._old_spare_file(path)))):
            with suppress(InputError):
                self.hold(path)

    def create(
        self, model: Path, first: int = 1, suffix: str | None = None, but: Collection[Path] = ()
    ) -> Path:
        """Hold a new file, with a name like the model's."""
        paths = (path for path in numbered(model, first, suffix) if path not in but)
        while True:
            path = next(paths)
            if not (path in self._held or self.storage.exists(path) or self._spare_of(path)):
                with suppress(InUseError):
                    self._held[path] = _HeldFile(self.storage.lock(path), "", "")
                    return path

    def is_locked(self, path: Path) -> bool:
        """False for a held file whose disk refused the lock, so that another table may take it."""
        return self._held[path].unlock is not None

    def write(self, path: Path, text: str) -> None:
        """Give a held file its text. It reaches the disk at the next `flush`."""
        file = self._held[path]
        file.text, file.changed, file.is_unsaved = text, time.time(), True

    def flush(self) -> dict[Path, Path]:
        """Try every unsaved file. Returns the copy that took the place of each edited record."""
        copies = {}
        for path in self._unsaved():
            if self._was_edited(path):
                copies[path] = self.create(copy_of(path))
                self.write(copies[path], self._held[path].text)
                self._forget(path)
            self._save(copies.get(path, path))
        return copies

    def delete(self, path: Path) -> None:
        """Remove a file and its spare, or raise `InputError`."""
        self.storage.delete(path)
        if self.storage.exists(path):
            raise InputError(Problem(say("cannot-delete"), path.name))
        self._forget(path)

    def release(self, but: Collection[Path | None] = ()) -> None:
        """Let go of the files that are saved."""
        for path, file in list(self._held.items()):
            if path not in but and not file.is_unsaved:
                self._unlock(path)

    def close(self) -> dict[Path, Text]:
        """Let go of all. For each record still unsaved, says where it is, or gives its text."""
        messages: dict[Path, Text] = {}
        for path, file in list(self._held.items()):
            if file.is_unsaved and not path.name.endswith(SCORE_SUFFIX):
                spare = printable(str(self._spare_file(path)))
                rescued, lost = say("rescued", file=spare), say("unsaved", record=file.text)
                messages[path] = rescued if file.in_spare == file.text else lost
            self._unlock(path)
        return messages

    def _unsaved(self) -> list[Path]:
        return [path for path, file in self._held.items() if file.is_unsaved]

    def _pending(self) -> dict[Path, float]:
        """When each file that is ahead of its disk last changed."""
        spares = self.storage.listing(self._spare_folder, "")
        times = {
            spare.path: written
            for file, written in spares.items()
            if (spare := self._read_spare(Path(file))) and self._is_due(spare)
        }
        return times | {path: self._held[path].changed for path in self._unsaved()}

    def _save(self, path: Path) -> None:
        file = self._held[path]
        try:
            file.unlock = file.unlock or self.storage.lock(path)
            check_size(path, file.text)
            self.storage.read(path)  # What cannot be read may be someone's work.
            self.storage.write(path, file.text)
        except InputError as error:
            file.problem = with_short_name(error.problems[0])
            self._write_spare(path)
        else:
            if file.in_spare is not None:
                self.storage.delete(self._spare_file(path))
            self._held[path] = _HeldFile(file.unlock, file.text, file.text)

    def _was_edited(self, path: Path) -> bool:
        """Whether something else has written to a record since we did. A score is only ours."""
        file = self._held[path]
        is_ours = self._on_disk(path) in ("", file.on_disk, file.text)
        return not (is_ours or path.name.endswith(SCORE_SUFFIX))

    def _on_disk(self, path: Path) -> str:
        try:
            return self.storage.read(path)
        except InputError:
            return ""

    def _forget(self, path: Path) -> None:
        self.storage.delete(self._spare_file(path))
        self._unlock(path)

    def _unlock(self, path: Path) -> None:
        if (file := self._held.pop(path, None)) and file.unlock:
            file.unlock()

    def _spare_file(self, path: Path) -> Path:
        return self._spare_folder / spare_name(path)

    def _old_spare_file(self, path: Path) -> Path:
        """The first releases kept a spare as a plain record, among the games."""
        return (self.storage.games_folder / spare_name(path)).with_suffix(".yaml")

    def _write_spare(self, path: Path) -> None:
        """Its first line is a comment, so the spare of a record is a record too."""
        file = self._held[path]
        heading = json.dumps({"file": str(path), "replaces": _digest(file.on_disk)})
        if file.in_spare != file.text:
            with suppress(InputError):
                self.storage.write(self._spare_file(path), f"# {heading}\n{file.text}")
                file.in_spare = file.text

    def _spare_of(self, path: Path) -> _Spare | None:
        return self._read_spare(self._spare_file(path))

    def _read_spare(self, file: Path) -> _Spare | None:
        heading, _, text = self._on_disk(file).partition("\n")
        try:
            fields = json.loads(heading.removeprefix("# "))
            return _Spare(Path(fields["file"]), fields["replaces"], text)
        except (ValueError, LookupError, TypeError):
            return None

    def _is_due(self, spare: _Spare) -> bool:
        """A spare stands for its file unless that has changed since."""
        own = self._on_disk(spare.path)
        return not own or _digest(own) == spare.replaces

    def _take_spare(self, path: Path) -> None:
        storage, file, spare = self.storage, self._held[path], self._spare_of(path)
        own_spare, old_spare = self._spare_file(path), self._old_spare_file(path)
        if spare and self._is_due(spare):
            file.on_disk, file.in_spare = self._on_disk(path), spare.text
            self.write(path, spare.text)
        elif spare:
            if spare.text != file.text and not path.name.endswith(SCORE_SUFFIX):
                # Both have changed. Neither is lost: the spare becomes a copy of the game.
                copy = self.create(copy_of(storage.games_folder / f"{path.stem}.yaml"))
                self.write(copy, spare.text)
                self._save(copy)
                if (kept := self._held[copy]).is_unsaved and kept.in_spare is None:
                    return
            storage.delete(own_spare)
        elif (text := self._on_disk(old_spare)) and text.startswith(file.text.rstrip(" []\n")):
            self.write(path, text)
            self._save(path)
            if not self._held[path].is_unsaved:
                storage.delete(old_spare)


def _digest(text: str) -> str:
    return blake2s(text.encode(errors="backslashreplace"), digest_size=8).hexdigest()
