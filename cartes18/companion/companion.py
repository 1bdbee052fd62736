"""The game of a table, which any number of screens share."""

from collections.abc import Mapping
from pathlib import Path

from cartes18.companion.actions import (
    Action,
    Enter,
    Forget,
    Import,
    Leave,
    Mend,
    Redo,
    Replace,
    Resume,
    Start,
    Switch,
    Undo,
)
from cartes18.companion.base_companion import BaseCompanion
from cartes18.companion.lines import read_entry
from cartes18.companion.new_game import NewGame
from cartes18.companion.refusals import DecisionError
from cartes18.companion.repairs import accidents
from cartes18.companion.repairs.mending import Mending
from cartes18.companion.resuming import resume
from cartes18.companion.tracked_game import TrackedGame
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.game.timeline import Timeline
from cartes18.storage.autosave import Autosave
from cartes18.storage.evening import Evening
from cartes18.storage.names import dated_name, game_id, with_short_name
from cartes18.storage.protocol import Storage
from cartes18.storage.record_file import RecordFile
from cartes18.storage.saved_games import keep_record, record_paths
from cartes18.storage.settings import Settings
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import printable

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
        self.game: TrackedGame | None = None
        self.undecided: DecisionError | None = None
        self._reserved: RecordFile | None = None
        self._named: list[Path] = []
        self._exit_messages: list[Text] = []

    @property
    def open_game(self) -> TrackedGame:
        if self.game is None:
            raise InputError(say("no-game"))
        return self.game

    def open(self, path: Path | None, players: tuple[str, ...] | None = None) -> None:
        """Resume the file named at the start, or keep it for a game, which `players` begin."""
        if path:
            self._named.append(path)
            try:
                self._resume(path)
            except DecisionError as error:
                self.undecided = error
                return
        if players and self.game is None:
            self._start(Start(self.revision, players))
        elif players and players != self.open_game.timeline.setup.players:
            self.notices.append(say("own-players"))

    def close(self) -> list[Text]:
        """Let go of all files. Says where the games are or, if no disk took one, gives its text."""
        self._reserve(None)
        if game := self.game:
            path = printable(str(game.autosave.path))
            self._exit_messages.append(game.autosave.close() or say("saved-in", file=path))
            self.game = None
        return self._exit_messages

    def path_of(self, id_: str) -> Path:
        """Screens name games by id, so that none can ask for any other file."""
        evening = self.game.autosave.evening.paths if self.game else []
        for path in (*self._named, *evening, *record_paths(self.storage, self.settings)):
            if game_id(path) == id_:
                return path
        raise InputError(say("no-such-game"))

    def _carry_out(self, action: Action) -> None:
        match action:
            case Start():
                self._start(action)
            case Resume(game=id_, part=part):
                self._resume(self.path_of(id_), part)
            case Import(name=name, text=text):
                self._resume(keep_record(self.storage, name, text))
            case Switch(aid=aid, on=on):
                setattr(self.settings, aid, on)
                self.settings.save(self.storage)
            case _:
                self.notices += _play(self.open_game, action)
        if self.game:
            self.notices += self.game.autosave.take_notes()

    def _start(self, start: Start) -> None:
        setup, storage = self.new_game.setup(start), self.storage
        if start.keep_score and self.game:
            evening = self.game.autosave.evening
            file = RecordFile.create(storage, evening.paths[0], len(evening.winners) + 1)
        else:
            folder = self.game.autosave.path.parent if self.game else storage.games_folder
            file = self._reserved or RecordFile.create(storage, folder / dated_name())
            evening, self._reserved = Evening.starting_with(storage, file.path), None
        autosave = Autosave(file, Timeline(setup), evening, self.settings)
        if not start.keep_score:  # They were told at the evening's first game.
            self.notices += map(with_short_name, setup.deck.notes)
        self._follow(autosave)
        autosave.save()

    def _resume(self, path: Path, part: str = "") -> None:
        file = RecordFile.open(self.storage, path)
        try:
            resumed = resume(file, part, self.new_game, self.settings, self.revision)
        except InputError:
            file.release()
            raise
        if resumed:
            self._follow(resumed.autosave)
            self.notices += resumed.notices
        else:
            self._reserve(file)
            self.undecided = None

    def _follow(self, autosave: Autosave) -> None:
        if self.game and (message := self.game.autosave.close()):
            self._exit_messages.append(message)
        self.game, self.undecided = TrackedGame(autosave.timeline, autosave), None
        self.settings.note_game(self.storage, autosave.path)

    def _reserve(self, file: RecordFile | None) -> None:
        if self._reserved:
            self._reserved.release()
        self._reserved = file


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
            game.rewrite(mending.timeline.moments)
        case Forget() | Leave() | Replace():
            return accidents.carry_out(game, action)
        case _:
            raise InputError(say("not-here"))
    return []
