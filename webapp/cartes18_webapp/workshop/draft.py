"""The deck that is being worked on, with its latest versions."""

from contextlib import suppress
from dataclasses import asdict

from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.storage.json_files import items_of, read_json, write_json
from cartes18.storage.protocol import Storage
from cartes18_webapp.decks import StoredDeck

_MOST_VERSIONS = 20


class DeckDraft:
    """The stored versions, which every phone and tab shares. With none, it is the `start` deck."""

    def __init__(self, storage: Storage, start: Deck) -> None:
        self._storage = storage
        self._file = storage.data_folder / "workshop.json"
        stored = items_of(read_json(storage, self._file).get("versions"), dict)
        self._versions = list(filter(None, map(StoredDeck.from_json, stored)))
        self._start = start

    @property
    def latest(self) -> StoredDeck:
        """Of those that can be read: a picture may have been moved since."""
        for version in reversed(self._versions):
            with suppress(InputError):
                if version.deck:
                    return version
        return StoredDeck.of(self._start)

    @property
    def can_undo(self) -> bool:
        return len(self._versions) > 1

    def keep(self, version: StoredDeck) -> None:
        if version != self.latest:
            self._store([*(self._versions or [self.latest]), version][-_MOST_VERSIONS:])

    def undo(self) -> None:
        if self.can_undo:
            self._store(self._versions[:-1])

    def _store(self, versions: list[StoredDeck]) -> None:
        write_json(self._storage, self._file, {"versions": [asdict(each) for each in versions]})
        self._versions = versions
