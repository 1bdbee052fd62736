"""What can be redone in a game, kept so that it outlasts a reload or a restart."""

from contextlib import suppress
from pathlib import Path

from cartes18.errors import InputError
from cartes18.storage.json_files import items_of, read_json, write_json
from cartes18.storage.names import game_id
from cartes18.storage.protocol import Storage
from cartes18.storage.trash import clear_out


def load_redo(storage: Storage, record: Path, text: str) -> list[str]:
    """The records that were undone to reach this text, the nearest last."""
    stored = read_json(storage, redo_file(storage, record))
    return items_of(stored.get("undone"), str) if stored.get("now") == text else []


def save_redo(storage: Storage, record: Path, text: str, undone: list[str]) -> None:
    """A convenience: a disk that refuses it stops nothing."""
    file = redo_file(storage, record)
    if undone:
        clear_out(storage, file.parent)
        with suppress(InputError):
            write_json(storage, file, {"now": text, "undone": undone})
    else:
        storage.delete(file)


def redo_file(storage: Storage, record: Path) -> Path:
    return storage.data_folder / "redo" / f"{game_id(record)}.json"
