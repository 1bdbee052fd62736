"""The file that holds the hands and the seats of a table's dealt game. It never leaves storage.

The game's public record is saved like any other of its evening, and names this file by its start.
"""

import json
import re
from hashlib import blake2s
from pathlib import Path

from cartes18.companion.dealt.hosted_game import HostedGame
from cartes18.companion.dealt.leftovers import keep_newest
from cartes18.companion.dealt.seats import Seats
from cartes18.dealt.stored import game_text, parse_game
from cartes18.errors import InputError
from cartes18.game.timeline import Timeline
from cartes18.rules.table import Setup
from cartes18.storage.protocol import Storage
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "table-secrets")

GAMES_KEPT = 200
_STEM = re.compile(r"table-\w+")


class TableSecrets:
    """Reads and writes those files. `warning` lasts while the latest write has failed."""

    def __init__(self, storage: Storage) -> None:
        self.warning: Text | None = None
        self._storage = storage

    def load(self, record: Timeline) -> tuple[HostedGame, str] | None:
        """The game and its pace, unless the record is not a dealt game's, or went on by hand.

        A kill may have left the record a move behind. `InputError` if the file is of no use.
        """
        path = self.path_for(record.setup)
        if not (record.setup.started and self._storage.exists(path)):
            return None
        try:
            text = self._storage.read(path)
            dealt, fields = parse_game(text, setup=record.setup), json.loads(text)
            seats, pace = Seats(dict(fields["seats"])), str(fields["pace"])
        except (InputError, LookupError, TypeError, ValueError):
            raise InputError(say("lost")) from None
        if dealt.timeline.entries[: len(record.entries)] != record.entries:
            raise InputError(say("lost"))
        return HostedGame(dealt, seats), pace

    def save(self, game: HostedGame, pace: str) -> None:
        text = game_text(game.dealt, seats=list(game.seats.owners.items()), pace=pace)
        try:
            self._storage.write(self.path_for(game.dealt.setup), text)
            self.warning = None
        except InputError:
            self.warning = say("not-saved")

    def forget_old_games(self) -> None:
        keep_newest(self._storage, _STEM, GAMES_KEPT)

    def path_for(self, setup: Setup) -> Path:
        name = blake2s(str(setup.started).encode(), digest_size=8).hexdigest()
        return self._storage.solo_folder / f"table-{name}.json"
