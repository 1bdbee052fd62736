"""The game of a table, which any number of screens share."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from cartes18.companion import game_changes
from cartes18.companion.actions import (
    Action,
    Delete,
    Enter,
    Import,
    Mend,
    Redo,
    Reseat,
    Restore,
    Resume,
    Start,
    Switch,
    Undo,
)
from cartes18.companion.current_game import CurrentGame
from cartes18.companion.dealt.actions import Deal
from cartes18.companion.dealt.dealing import TABLE_BOTS, dealt_game, seats_for, with_bots_seated
from cartes18.companion.dealt.hosted_game import HostedGame
from cartes18.companion.dealt.master import PACES, GameMaster, Timing
from cartes18.companion.dealt.table_secrets import TableSecrets
from cartes18.companion.evening import OpenEvening
from cartes18.companion.new_game import NewGame
from cartes18.companion.refusals import DecisionError
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.files.disk import read_bytes
from cartes18.game.timeline import Timeline
from cartes18.storage.archive import ARCHIVE_BYTES, ARCHIVE_SUFFIX, Archive, unpack
from cartes18.storage.library import Library
from cartes18.storage.names import real_path
from cartes18.storage.protocol import InUseError, Storage
from cartes18.storage.settings import Settings
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "companion")


class Companion(GameMaster):
    """Has at most one game open. `deck`, `deck_file` and `rules` were asked for at the start."""

    def __init__(
        self,
        storage: Storage,
        deck: Deck | None = None,
        rules: Mapping[str, str] | None = None,
        deck_file: str | None = None,
        timing: Timing | None = None,
    ) -> None:
        super().__init__(storage, timing)
        self.settings = Settings.load(storage)
        self.new_game = NewGame(self.settings, deck, deck_file, rules or {})
        self.library = Library(storage, self.settings)
        self.evening = OpenEvening(self.library, self.settings, self.new_game)
        self.undecided: DecisionError | None = None
        self.secrets = TableSecrets(storage)
        self._looked_up: CurrentGame | None = None  # The game whose secrets were last looked for.
        self._last_seen: tuple[Timeline | None, int] = None, self.revision

    @property
    def game(self) -> CurrentGame | None:
        return self.evening.game

    @property
    def open_game(self) -> CurrentGame:
        if self.game is None:
            raise InputError(say("no-game"))
        return self.game

    @property
    def moved_at(self) -> int:
        """The first revision that showed the open game with the moves that it now has."""
        if (timeline := self.game.timeline if self.game else None) is not self._last_seen[0]:
            self._last_seen = timeline, self.revision
        return self._last_seen[1]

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
        self.notices, self._looked_up = [], None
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
        # Before its first move, a dealt game already has its hands and its phones.
        messages, self.hosted = self.evening.close(keep_empty=self.hosted is not None), None
        return messages

    def _is_stale(self, action: Action) -> bool:
        """An action on a tracked game outlives any change that leaves its moves alone."""
        if self.hosted or not isinstance(action, Enter | Mend | Reseat | Undo | Redo):
            return super()._is_stale(action)
        return not self.moved_at <= action.revision <= self.revision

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
        if self.hosted:
            raise InputError(say("no-undo"))
        if isinstance(action, Reseat):
            return game_changes.reseat(self.evening, self.open_game, action)
        return self.open_game.carry_out(action)

    def _deal(self, deal: Deal, device: str) -> None:
        seated, last = with_bots_seated(deal, TABLE_BOTS), self.hosted
        with self._saving():
            self.notices += game_changes.start(self.evening, deal, self.new_game.setup(seated))
            self._looked_up = self.open_game
            dealt = dealt_game(seated, self.open_game.timeline.setup)
            earlier = last.reviewable if last else None
            self.hosted = HostedGame(dealt, seats_for(deal, dealt, device, last), earlier)
            self.secrets.save(self.hosted, self.pace)
            self.secrets.forget_old_games()

    def _save_hosted(self) -> None:
        """The secrets go first: the record can be made again from them."""
        if self.hosted:
            with self._saving():
                self.secrets.save(self.hosted, self.pace)

    def _follow_dealt_game(self) -> None:
        """Host the open game if it was dealt, and keep its record in step."""
        game = self.game
        if game is not self._looked_up or game is None:
            self._looked_up, self.hosted, self.secrets.warning = game, None, None
            try:
                if game and (found := self.secrets.load(game.timeline)):
                    self.hosted, pace = found
                    self.pace = pace if pace in PACES else self.pace
            except InputError as error:
                self.notices += error.problems
        if game and self.hosted:
            public = self.hosted.dealt.timeline
            if public.now.number != game.timeline.now.number:
                game.timeline = public.up_to(public.now.number)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """Whatever happens inside, even a bug, what it changed is saved."""
        try:
            yield
        finally:
            self._follow_dealt_game()
            self.evening.save()
            self.undecided = None if self.game else self.undecided
        self.notices += self.evening.take_notices()
