"""Going back, after a restart, to the game that the phones were showing."""

import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cartes18.companion.companion import Companion
from cartes18.companion.evening import EVENING_SECONDS
from cartes18.errors import InputError
from cartes18.record.reading import parse_record
from cartes18.storage.names import real_path
from cartes18.storage.protocol import InUseError
from cartes18.text.phrases import Text
from cartes18_webapp.server.remembered import RememberedTable, ServeCommand


def open_table(companion: Companion, table: RememberedTable, command: ServeCommand) -> None:
    """As `track` would, but the same `command` again that evening goes on where it had got to."""
    file = command.file and real_path(command.file)
    is_started_afresh = file is not None and not companion.library.files.modified(file)
    if table.command == str(command) and not is_started_afresh:
        companion.evening.named += [file] if file else []
        with suppress(InUseError):  # The terminal tracker may have taken it over.
            _rejoin(companion, table)
    if not (companion.game or companion.undecided):
        companion.open(command.file, None if command.deal else command.players)
        if command.deal and not (companion.game or companion.undecided):
            companion.act(replace(command.deal, revision=companion.revision))
        table.game = ""
    table.command, table.next_game = str(command), ""
    is_saved = True  # The caller saves the table once it has a port.

    def note_game() -> None:
        nonlocal is_saved
        if companion.game and (table.game != str(companion.game.path) or not is_saved):
            table.game = str(companion.game.path)
            is_saved = table.save()

    table.game = str(companion.game.path) if companion.game else table.game
    companion.subscribe(note_game)


def close_table(companion: Companion, table: RememberedTable) -> list[Text]:
    """Like `Companion.close`, which drops an empty game: the table remembers it for a restart."""
    game, messages = companion.game, companion.close()
    if game and not game.evening.find(path := Path(table.game)) and game.is_empty:
        table.game = str(game.path) if game.path != path else ""
        table.next_game = game.text()
        table.save()
    return messages


def _rejoin(companion: Companion, table: RememberedTable) -> None:
    last = companion.evening.current_of(Path(table.game)) if table.game else None
    if last and time.time() - (companion.library.files.modified(last) or 0) < EVENING_SECONDS:
        companion.rejoin(last)
    game = companion.game
    has_not_moved = str(game.path) == table.game if game else not table.game
    if table.next_game and has_not_moved and not table.is_over:
        with suppress(InputError):
            setup = parse_record(table.next_game, deck=companion.new_game.deck).setup
            companion.evening.start(setup, keep_score=game is not None)
            companion.evening.save()
