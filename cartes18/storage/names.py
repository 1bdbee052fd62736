"""The names of saved games."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from hashlib import blake2s
from itertools import count
from pathlib import Path

from cartes18.errors import Problem
from cartes18.storage.protocol import Storage
from cartes18.text.phrases import Text

_LONGEST_STEM = 40


def game_id(path: Path) -> str:
    """Stands for a record wherever its path must not be shown, nor chosen."""
    return blake2s(os.fsencode(os.path.normpath(path.absolute())), digest_size=6).hexdigest()


def dated_name() -> str:
    return f"{datetime.now():%Y-%m-%d_%Hh%M}.yaml"


def safe_name(name: str) -> str:
    """A record's name from any suggestion. The date keeps it from being a device's, on Windows."""
    stem = re.split(r"[/\\]", name)[-1].removesuffix(".txt").removesuffix(".yaml")
    words = "-".join(re.findall(r"\w+", stem))[:_LONGEST_STEM]
    return dated_name().replace(".", f"_{words}." if words else ".")


def copy_of(path: Path) -> Path:
    return path.with_name(f"{path.stem}-bis{path.suffix}")


def spare_of(storage: Storage, path: Path) -> Path:
    """Where a game goes while its own file refuses it."""
    real = Path(os.path.realpath(path))  # Next time, the file may be named through a link.
    return storage.games_folder / f"{real.stem[:_LONGEST_STEM]}-{game_id(real)}.yaml"


def newer_spare(storage: Storage, path: Path) -> Path | None:
    """The latest spare of a record, if it was written after the record."""
    stem, written = spare_of(storage, path).stem, storage.modified(path) or 0
    spares = (each for each in storage.files(storage.games_folder, ".yaml") if stem in each.stem)
    time, spare = max(((storage.modified(each) or 0, each) for each in spares), default=(0, None))
    return spare if time >= written else None


def free_paths(
    storage: Storage, model: Path, first: int = 1, suffix: str | None = None
) -> Iterator[Path]:
    """`game.yaml`, `game-2.yaml` and so on from the number `first`, without those that exist."""
    for number in count(first):
        stem = model.stem if number == 1 else f"{model.stem}-{number}"
        path = model.with_name(stem + (suffix or model.suffix))
        if not storage.exists(path):
            yield path


def with_short_name(text: Text) -> Text:
    """A message that names its file without the folder, which would fill a screen."""
    if isinstance(text, Problem) and text.file:
        return replace(text, file=Path(text.file).name)
    return text
