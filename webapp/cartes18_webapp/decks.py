"""Decks that the page keeps as the text of a deck file: the one chosen, and the workshop's."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache
from pathlib import Path

import cattrs

from cartes18.deck.loading import parse_deck
from cartes18.deck.model import Deck
from cartes18.deck.writing import deck_text
from cartes18.errors import InputError, Problem
from cartes18.storage.json_files import read_json, write_json
from cartes18.storage.protocol import Storage

_CHOSEN = "chosen-deck.json"


@dataclass(frozen=True)
class StoredDeck:
    """A deck file's text, the folder of its pictures, and its notes in each language."""

    text: str
    folder: str = ""
    notes: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def of(cls, deck: Deck) -> "StoredDeck":
        for picture in deck.pictures:  # Its name is its path from the deck file's folder.
            if not (name := Path(picture.name.replace("\\", "/"))).is_absolute():
                folder = picture.path.absolute().parents[len(name.parts) - 1]
                return cls(deck_text(deck), str(folder))
        return cls(deck_text(deck), str(Path.cwd()) if deck.pictures else "")

    @classmethod
    def from_json(cls, fields: object) -> "StoredDeck | None":
        with suppress(cattrs.BaseValidationError):
            return cattrs.structure(fields, cls)
        return None

    @property
    def deck(self) -> Deck:
        """`InputError` lists its mistakes."""
        return _read(self.text, self.folder)


@lru_cache(maxsize=4)  # Each key that is typed in the workshop asks for the deck again.
def _read(text: str, folder: str) -> Deck:
    """Nobody sees that text, so its notes have no lines."""
    deck = parse_deck(text, None, Path(folder) if folder else None)
    notes = tuple(note.cause if isinstance(note, Problem) else note for note in deck.notes)
    return replace(deck, notes=notes, source=None)


def chosen_deck(storage: Storage) -> Deck | None:
    stored = StoredDeck.from_json(read_json(storage, storage.data_folder / _CHOSEN))
    with suppress(InputError):
        return stored.deck if stored else None
    return None


def remember_chosen(storage: Storage, deck: Deck | None) -> None:
    """Like the settings, this is a convenience: a disk that refuses it must not stop a game."""
    path = storage.data_folder / _CHOSEN
    if deck is None:
        storage.delete(path)
        return
    with suppress(InputError):
        write_json(storage, path, asdict(StoredDeck.of(deck)))
