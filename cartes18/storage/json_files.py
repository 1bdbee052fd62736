"""The small JSON files kept beside records. Whatever cannot be understood in one is left out."""

import json
from pathlib import Path
from typing import Any

from cartes18.errors import InputError
from cartes18.storage.protocol import Storage

FORMAT = 1


def read_json(storage: Storage, path: Path) -> dict[str, Any]:
    try:
        return parse_json(storage.read(path))
    except InputError:
        return {}


def write_json(storage: Storage, path: Path, fields: dict[str, Any]) -> None:
    storage.write(path, json_text(fields))


def parse_json(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def json_text(fields: dict[str, Any]) -> str:
    return json.dumps({"format": FORMAT, **fields}, ensure_ascii=False, indent=2) + "\n"


def items_of(value: object, kind: type) -> list[Any]:
    """The items of one kind in what should be a list."""
    return [item for item in value if isinstance(item, kind)] if isinstance(value, list) else []
