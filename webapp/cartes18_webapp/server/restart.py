"""Going back, after a restart, to the game that the phones were showing."""

import time
from contextlib import suppress
from pathlib import Path

from cartes18.companion.companion import Companion
from cartes18.errors import InputError
from cartes18_webapp.server.remembered import Remembered

_EVENING_SECONDS = 12 * 3600


def open_table(
    companion: Companion,
    remembered: Remembered,
    command: str,
    file: Path | None,
    players: tuple[str, ...] | None,
) -> None:
    """As `track` would, but the same `command` again that evening goes on where it had got to."""
    storage, last = companion.storage, Path(remembered.game)
    written = storage.modified(last) if remembered.game and remembered.command == command else None
    is_started_afresh = file is not None and not storage.exists(file)
    if written and time.time() - written < _EVENING_SECONDS and not is_started_afresh:
        with suppress(InputError):  # The terminal tracker may have taken it over.
            companion.open(last)
    if companion.game is None:
        companion.undecided = None
        companion.open(file, players)
    remembered.command = command

    def note_game() -> None:
        game = str(companion.game.path) if companion.game else ""
        if game != remembered.game:
            remembered.game = game
            remembered.save(storage)

    note_game()
    companion.subscribe(note_game)
