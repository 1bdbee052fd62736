"""The evening that a table is playing: its games, the one under way, and their saving."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cartes18.companion.actions import RecordPart
from cartes18.companion.current_game import CurrentGame
from cartes18.companion.new_game import NewGame
from cartes18.companion.resuming import read_as_asked, resume
from cartes18.errors import InputError, Problem
from cartes18.game.timeline import Timeline
from cartes18.rules.table import Setup, Table
from cartes18.storage.comments import Comments
from cartes18.storage.evening import Evening, ListedGame
from cartes18.storage.library import Library
from cartes18.storage.names import copy_of, dated_name, game_id, with_short_name
from cartes18.storage.redo import load_redo, save_redo
from cartes18.storage.settings import Settings
from cartes18.storage.summary import Summary
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import printable

say = Catalogue(__file__, "evening")

EVENING_SECONDS = 12 * 3600  # After so long without a move, an evening is over.
_REDO_STEPS_STORED = 30


class OpenEvening:
    """Opens, saves and leaves the games of one table, which has at most one `game` at a time.

    No other table can open that game's evening meanwhile. `named` are the files that the user gave.
    """

    def __init__(self, library: Library, settings: Settings, asked: NewGame) -> None:
        self.library = library
        self.game: CurrentGame | None = None
        self.named: list[Path] = []
        self._files = library.files
        self._storage = library.storage
        self._settings = settings
        self.asked = asked
        self._reserved: Path | None = None  # A named file that waits for its game.
        self._notices: list[Text] = []

    @property
    def latest(self) -> Path | None:
        """The evening's last game, if it went on after the open one."""
        later = self.game.evening.games[self.game.number :] if self.game else []
        return next((it.path for it in reversed(later) if self._files.modified(it.path)), None)

    def path_of(self, id_: str) -> Path:
        """Screens name games by id, so that none can ask for any other file."""
        for path in self._known_paths():
            if game_id(path) == id_:
                return path
        raise InputError(say("no-such-game"))

    def last_table(self) -> Table | None:
        """Where the evening stands: its winner, or else whoever began it, starts the next game."""
        if latest := self.latest:
            with suppress(InputError):
                return self._timeline_of(self._files.read(latest)).now.table
        return self.game.timeline.now.table if self.game else None

    def start(self, setup: Setup, keep_score: bool = False) -> None:
        """Begin the evening's next game, or else a new evening. It replaces an empty game."""
        game, files = self.game, self._files
        evening: Evening | None
        before = game.timeline.setup.started if game else None
        setup = replace(setup, started=self._settings.next_start(self._storage, before))
        is_in_place = game and (not self.latest if keep_score else len(game.evening.games) == 1)
        if game and game.is_empty and is_in_place:
            evening = game.evening
        elif game and keep_score and (evening := self._leave()):
            listed = [each.path for each in evening.games]
            path = files.create(listed[0], len(listed) + 1, but=listed)
            self._unlist_namesake(path)
            evening.games.append(ListedGame(path))
            evening.current = evening.games[-1]
        else:
            folder = game.path.parent if game else self._storage.games_folder
            self._leave()
            self._sweep()
            evening = Evening.of_one(self._reserved or self._new_file(folder))
            self._unlist_namesake(evening.current.path)
        if not keep_score:  # They were told at the evening's first game.
            self._notices += map(with_short_name, setup.deck.notes)
        self._write(self._follow(evening, Timeline(setup), None))

    def resume(self, path: Path, part: RecordPart, revision: int) -> None:
        """Put a saved game on the table; a file that holds none is kept for the next to begin."""
        library = self.library
        is_listed = library.hold_evening(path).file is not None
        if (resumed := resume(library, path, part, self.asked, revision)) is None:
            if path not in self.named or (is_listed and self._files.modified(path)):
                raise InputError(Problem(say("no-game-in-it"), str(path)))
            self._reserved = path
            return
        (found, notices), former = resumed, self.game
        if former and former.path != path:
            self._leave()
        evening = library.hold_evening(path)
        evening.current = evening.find(path) or evening.current
        game = self._follow(evening, found.timeline, Comments(found.record))
        self._notices += [*notices, *self._damaged_games(evening)]
        for text in load_redo(self._storage, path, found.record.text):
            with suppress(InputError):
                game.undone.append(self._timeline_of(text))
        if found.damage:
            evening.current.path = self._files.create(copy_of(path))
            self._settings.note_game(self._storage, game.path)
            self._notices.append(say("copied", copy=printable(game.path.name)))
            self._write(game)

    def refresh(self, revision: int, follow: bool = False) -> None:
        """Catch up with what was done to the evening's files; with `follow`, change games too."""
        if (game := self.game) is None:
            return
        files = self._files
        left = [game.path, *(each.path for each in reversed(game.evening.games))]
        path = next(filter(files.modified, left), None)
        if path and follow:
            path = self.current_of(path)
        if path == game.path and files.hold(game.path) == game.text():
            game.evening = self.library.hold_evening(game.path)
            game.evening.current = game.evening.find(game.path) or game.evening.current
            return
        self.game = None
        if path:
            with suppress(InputError):  # It is damaged, as the saved games will say.
                self.resume(path, "own", revision)
        if self.game and follow and path != game.path:
            self._notices.append(say("followed", number=self.game.number))

    def current_of(self, path: Path) -> Path:
        """The game that is under way in the evening of this one."""
        evening = self.library.evening_of(path)
        games = (game.path for game in (evening.current, *reversed(evening.games)))
        return next(filter(self._files.modified, games), path)

    def save(self) -> None:
        """Write what has changed, and try again whatever is unsaved."""
        game = self.game
        if game and game.timeline is not game.saved:
            self._drop_empty_games(game.evening, but=game.evening.current)
            self._write(game)
        for edited, copy in self._files.flush().items():
            names = {"file": printable(edited.name), "copy": printable(copy.name)}
            self._notices.append(say("edited-meanwhile", **names))
            if game and (listed := game.evening.find(edited)):
                listed.path = copy
                self._settings.note_game(self._storage, game.path)
                self.library.write_evening(game.evening)
                self._files.flush()
        self.release()

    def release(self) -> None:
        """Let go of the files that are saved and no longer needed."""
        own = (self.game.path, self.game.evening.file) if self.game else ()
        self._files.release(but=(*own, self._reserved))

    def take_notices(self) -> list[Text]:
        """What the players have not yet been told about their files."""
        notices, self._notices = self._notices, []
        return notices

    def close(self, keep_empty: bool = False) -> list[Text]:
        """Let go of all. Says where the games are or, if no disk took one, gives its text."""
        if (game := self.game) and self._files.modified(game.path) is None:
            self._write(game)
        self.save()
        evening = game.evening if game and keep_empty else self._leave()
        self.game = self._reserved = None
        self._files.flush()
        self.library.save_index()
        messages = self._files.close()
        if evening and (path := evening.current.path) not in messages:
            messages[path] = say("saved-in", file=printable(str(path)))
        return list(messages.values())

    def _new_file(self, folder: Path) -> Path:
        """With no lock to keep other tables off this minute's name, chance tells them apart."""
        path = self._files.create(folder / dated_name())
        if self._files.is_locked(path):
            return path
        return self._files.create(path.with_stem(f"{path.stem}_{os.urandom(3).hex()}"))

    def _timeline_of(self, text: str) -> Timeline:
        return read_as_asked(text, "", self.asked).game.timeline

    def _known_paths(self) -> Iterator[Path]:
        yield from self.named
        yield from (game.path for game in self.game.evening.games) if self.game else ()
        listing = self.library.listing()
        yield from map(Path, (*listing.newest(), *listing.places))

    def _follow(
        self, evening: Evening, timeline: Timeline, comments: Comments | None
    ) -> CurrentGame:
        self.game, self._reserved = CurrentGame(evening, timeline, comments), None
        self._settings.note_game(self._storage, self.game.path)
        return self.game

    def _write(self, game: CurrentGame) -> None:
        listed, table, text = game.evening.current, game.timeline.now.table, game.text()
        before, players = list(game.saved.setup.players), table.setup.players
        if before != list(players):
            game.recall_names()
            if before not in listed.former_players:
                listed.former_players.append(before)
        listed.players = players
        listed.winner = None if table.winner is None else players[table.winner]
        game.saved = game.timeline
        self.library.write_record(game.path, text)
        self.library.write_evening(game.evening)
        undone = [game.text(timeline) for timeline in game.undone[-_REDO_STEPS_STORED:]]
        save_redo(self._storage, game.path, text, undone)

    def _leave(self) -> Evening | None:
        """Returns the evening of the game that is left, unless nothing remains of it."""
        if self.game is None:
            return None
        evening = self.game.evening
        if self.game.is_empty:
            self._drop(evening, evening.current)
        return evening if evening.games else None

    def _drop_empty_games(self, evening: Evening, but: ListedGame) -> None:
        """Those that were to follow, and that a kill has left behind."""
        for game in evening.games[evening.number(but) :]:
            if (self.library.summary(game.path) or Summary()).is_empty:
                self._drop(evening, game)

    def _drop(self, evening: Evening, game: ListedGame) -> None:
        """An empty game leaves nothing, unless its file is the user's own."""
        if game.path in self.named or not (self.library.summary(game.path) or Summary()).started:
            return
        with suppress(InputError):
            self._files.hold(game.path)
            self._files.delete(game.path)
        evening.remove(game)
        self.library.write_evening(evening)

    def _sweep(self) -> None:
        """Drop the empty games that a kill or a closed tab left in the games folder."""
        listing = self.library.listing()
        for file, summary in self.library.summaries(listing).items():
            is_old = summary.is_empty and time.time() - listing.written[file] > EVENING_SECONDS
            if is_old and (path := Path(file)).parent == self._storage.games_folder:
                with suppress(InputError):
                    self._files.hold(path)
                    evening = self.library.hold_evening(path)
                    self._drop(evening, evening.find(path) or evening.current)

    def _unlist_namesake(self, path: Path) -> None:
        """An older evening forgets the game, now gone, whose name a new one takes."""
        with suppress(InputError):
            if (older := self.library.hold_evening(path)).file and (game := older.find(path)):
                older.remove(game)
                self.library.write_evening(older)

    def _damaged_games(self, evening: Evening) -> Iterator[Text]:
        for number, game in enumerate(evening.games, 1):
            summary = self.library.summary(game.path)
            if summary and summary.is_damaged and game is not evening.current:
                yield say("damaged-game", number=number, file=printable(game.path.name))
