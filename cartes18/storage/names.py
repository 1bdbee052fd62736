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


def real_path(path: Path) -> Path:
    """The one name of a file that may be reached through links. Unlike `resolve`, never raises."""
    return Path(os.path.realpath(path))


def game_id(path: Path) -> str:
    """Stands for a record wherever its path must not be shown, nor chosen."""
    return blake2s(os.fsencode(os.path.normpath(path.absolute())), digest_size=6).hexdigest()


def dated_name() -> str:
    return f"{datetime.now():%Y-%m-%d_%Hh%M}.yaml"


def safe_name(name: str) -> str:
    """A record's name from any suggestion. The date keeps it from being a device's, on Windows."""
    stem = re.split(r"[/\\]", name)[-1].removesuffix(".txt").removesuffix(".yaml")
    words = "-".join(re.findall(r"\w+", stem))[:_LONGEST_STEM]
    if re.match(r"\d{4}-\d\d-\d\d_", words):  # One of ours, which keeps its own date.
        return f"{words}.yaml"
    return dated_name().replace(".", f"_{words}." if words else ".")


def copy_of(path: Path) -> Path:
    return path.with_name(f"{path.stem}-bis{path.suffix}")


def spare_name(path: Path) -> str:
    """The name under which a file is kept while its own place refuses it."""
    return f"{path.stem[:_LONGEST_STEM]}-{game_id(path)}{path.suffix}"


def numbered(model: Path, first: int = 1, suffix: str | None = None) -> Iterator[Path]:
    """`game.yaml`, `game-2.yaml` and so on, from the number `first`."""
    for number in count(first):
        stem = model.stem if number == 1 else f"{model.stem}-{number}"
        yield model.with_name(stem + (suffix or model.suffix))


def free_paths(storage: Storage, model: Path) -> Iterator[Path]:
    """The names like the model's that nothing has yet."""
    return (path for path in numbered(model) if not storage.exists(path))


def with_short_name(text: Text) -> Text:
    """A message that names its file without the folder, which guests need not learn."""
    if isinstance(text, Problem) and text.file:
        return replace(text, file=Path(text.file).name)
    return text
