"""The game of a table, which any number of screens share."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from cartes18.companion import game_changes
from cartes18.companion.actions import (
    Action,
    Delete,
    Enter,
    Forget,
    Import,
    Leave,
    Mend,
    Redo,
    Replace,
    Restore,
    Resume,
    Start,
    Switch,
    Undo,
)
from cartes18.companion.base_companion import BaseCompanion
from cartes18.companion.evening import OpenEvening, OpenGame
from cartes18.companion.lines import read_entry
from cartes18.companion.new_game import NewGame
from cartes18.companion.refusals import DecisionError
from cartes18.companion.repairs import accidents
from cartes18.companion.repairs.mending import Mending
from cartes18.companion.tracked_game import TrackedGame
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.files.disk import read_bytes
from cartes18.storage.archive import ARCHIVE_BYTES, ARCHIVE_SUFFIX, Archive, unpack
from cartes18.storage.library import Library
from cartes18.storage.names import real_path
from cartes18.storage.protocol import InUseError, Storage
from cartes18.storage.settings import Settings
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "companion")


class Companion(BaseCompanion):
    """Has at most one game open. `deck`, `deck_file` and `rules` were asked for at the start."""

    def __init__(
        self,
        storage: Storage,
        deck: Deck | None = None,
        rules: Mapping[str, str] | None = None,
        deck_file: str | None = None,
    ) -> None:
        super().__init__()
        self.storage = storage
        self.settings = Settings.load(storage)
        self.new_game = NewGame(self.settings, deck, deck_file, rules or {})
        self.library = Library(storage, self.settings)
        self.evening = OpenEvening(self.library, self.settings, self.new_game)
        self.undecided: DecisionError | None = None

    @property
    def game(self) -> OpenGame | None:
        return self.evening.game

    @property
    def open_game(self) -> OpenGame:
        if self.game is None:
            raise InputError(say("no-game"))
        return self.game

    def open(self, path: Path | None, players: tuple[str, ...] | None = None) -> None:
        """Resume the file named at the start, or keep it for a game, which `players` begin."""
        if path and path.suffix == ARCHIVE_SUFFIX:
            for _ in self.take_in(unpack(read_bytes(path, ARCHIVE_BYTES), str(path))):
                pass
        with self._saving():
            if path and path.suffix != ARCHIVE_SUFFIX:
                self.evening.named.append(path := real_path(path))
                try:
                    self.evening.resume(path, "", self.revision)
                except DecisionError as error:
                    self.undecided = error
                    return
            if players and self.game is None:
                game_changes.start(self.evening, Start(self.revision, players))
            elif players and players != self.open_game.timeline.setup.players:
                self.notices.append(say("own-players"))

    def rejoin(self, path: Path) -> None:
        """Go back to a game's evening after a restart; `InUseError` if another table has it."""
        with self._saving():
            try:
                self.evening.resume(self.evening.current_of(path), "", self.revision)
            except InUseError:
                raise
            except DecisionError as error:
                self.undecided = error
            except InputError as error:
                self.undecided = DecisionError(say("cannot-rejoin"), error.problems, [])

    def follow_files(self) -> None:
        """Catch up with a companion that shares our files, as the tabs of the site do."""
        self.notices = []
        with self._saving():
            self.evening.refresh(self.revision, follow=True)
        self.announce()

    def take_in(self, archive: Archive) -> Iterator[None]:
        """Add the games of an archive. It yields after each step, so that moves need not wait."""
        try:
            with self._saving():
                self.notices = yield from game_changes.import_archive(self.evening, archive)
        finally:
            self.announce()

    def close(self) -> list[Text]:
        """Let go of all files. Says where the games are or, if no disk took one, gives its text."""
        return self.evening.close()

    def _carry_out(self, action: Action) -> None:
        with self._saving():
            self.notices += self._notices_after(action)

    def _notices_after(self, action: Action) -> list[Text]:
        match action:
            case Start():
                return game_changes.start(self.evening, action)
            case Resume():
                return game_changes.resume(self.evening, action)
            case Import():
                return game_changes.import_record(self.evening, action)
            case Delete():
                return game_changes.delete(self.evening, action)
            case Restore():
                return game_changes.restore(self.evening, action)
            case Switch(aid=aid, on=on):
                setattr(self.settings, aid, on)
                self.settings.save(self.storage)
                return []
        return _play(self.open_game, action)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """Whatever happens inside, even a bug, what it changed is saved."""
        try:
            yield
        finally:
            self.evening.save()
            self.undecided = None if self.game else self.undecided
        self.notices += self.evening.take_notices()


def _play(game: TrackedGame, action: Action) -> list[Text]:
    """Returns what the players should be told of it."""
    match action:
        case Enter(line=line):
            game.enter(read_entry(game.timeline.now, line))
        case Undo():
            return [game.undo()]
        case Redo():
            game.redo()
        case Mend():
            mending = Mending(game.timeline, action)
            if not mending.is_done:
                raise InputError(say("mend-unfinished"))
            game.rewrite(mending.timeline)
        case Forget() | Leave() | Replace():
            return accidents.carry_out(game, action)
        case _:
            raise InputError(say("not-here"))
    return []
