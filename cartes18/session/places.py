"""Where games and settings are kept, and names that no file has yet."""

import os
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_config_path, user_data_path

_APPLICATION = "cartes18"


def games_folder() -> Path:
    return user_data_path(_APPLICATION, appauthor=False) / "games"


def settings_file() -> Path:
    return user_config_path(_APPLICATION, appauthor=False) / "settings.json"


def dated_game() -> Path:
    return games_folder() / f"{datetime.now():%Y-%m-%d_%Hh%M}.yaml"


def free_paths(model: Path, first: int = 1, suffix: str | None = None) -> Iterator[Path]:
    """`game.yaml`, `game-2.yaml` and so on from the number `first`, without those that exist."""
    for number in count(first):
        stem = model.stem if number == 1 else f"{model.stem}-{number}"
        path = model.with_name(stem + (suffix or model.suffix))
        if not os.path.lexists(path):
            yield path


def copy_of(path: Path) -> Path:
    return path.with_name(f"{path.stem}-bis{path.suffix}")
