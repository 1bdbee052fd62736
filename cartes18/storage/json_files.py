"""The small JSON files kept beside records. Whatever cannot be understood in one is left out."""

import json
from pathlib import Path
from typing import Any

from cartes18.errors import InputError
from cartes18.storage.protocol import Storage

FORMAT = 1


def read_json(storage: Storage, path: Path) -> dict[str, Any]:
    try:
        fields = json.loads(storage.read(path))
    except (InputError, ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def write_json(storage: Storage, path: Path, fields: dict[str, Any]) -> None:
    text = json.dumps({"format": FORMAT, **fields}, ensure_ascii=False, indent=2)
    storage.write(path, text + "\n")


def items_of(value: object, kind: type) -> list[Any]:
    """The items of one kind in what should be a list."""
    return [item for item in value if isinstance(item, kind)] if isinstance(value, list) else []
