"""The small JSON files kept beside records. Whatever cannot be understood in one is left out."""

import json
from pathlib import Path
from typing import Any

from cartes18.errors import InputError
from cartes18.files.disk import read_text, write_file

FORMAT = 1


def read_notes(path: Path) -> dict[str, Any]:
    try:
        notes = json.loads(read_text(path))
    except (InputError, ValueError, RecursionError):
        return {}
    return notes if isinstance(notes, dict) else {}


def write_notes(path: Path, notes: dict[str, Any]) -> None:
    text = json.dumps({"format": FORMAT, **notes}, ensure_ascii=False, indent=2) + "\n"
    # A file name that is not UTF-8 holds lone surrogates, which become JSON escapes.
    write_file(path, text.encode(errors="backslashreplace"))


def items_of(value: object, kind: type) -> list[Any]:
    """The items of one kind in what should be a list."""
    return [item for item in value if isinstance(item, kind)] if isinstance(value, list) else []
