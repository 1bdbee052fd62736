"""One person's files: their game with its secrets, its public record, and their progress."""

import re
from hashlib import blake2s

from cartes18.companion.dealt.leftovers import keep_newest
from cartes18.companion.solo.dealing import SEAT
from cartes18.dealt.game import DealtGame
from cartes18.dealt.lessons.attempt import Attempt
from cartes18.dealt.stored import game_text, parse_game
from cartes18.errors import InputError, Problem
from cartes18.record.writing import record_text
from cartes18.storage.json_files import items_of, read_json, write_json
from cartes18.storage.names import copy_of, free_paths
from cartes18.storage.protocol import InUseError, Storage
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "saves")

VISITORS_KEPT = 200
_VISITOR = re.compile("[0-9a-f]{20}")


def forget_old_visitors(storage: Storage) -> None:
    """Only the phones that played most recently keep their files. Those of this computer stay."""
    keep_newest(storage, _VISITOR, VISITORS_KEPT)


class SoloSaves:
    """Locked until `release`. `owner` is any text; it is empty for the user of this computer.

    A disk that refuses a file stops nothing: `warning` says so until that file is saved.
    """

    def __init__(self, storage: Storage, owner: str) -> None:
        self._storage = storage
        stem = (
            blake2s(owner.encode(errors="surrogatepass"), digest_size=10).hexdigest()
            if owner
            else "me"
        )
        self.record_file = storage.solo_folder / f"{stem}.yaml"
        self._game_file = storage.solo_folder / f"{stem}.game.json"
        self._progress_file = storage.solo_folder / f"{stem}.progress.json"
        try:
            self._unlock = storage.lock(self._game_file)
        except InUseError:
            raise InputError(say("in-use")) from None
        progress = read_json(storage, self._progress_file)
        self.lessons_done: list[str] = items_of(progress.get("lessons"), str)
        self.pace = str(progress.get("pace", ""))
        # The lesson that is half done, if any, and the decisions made in it.
        self.lesson = str(progress.get("lesson", ""))
        self.lesson_lines: list[str] = items_of(progress.get("decisions"), str)
        self._failures: dict[str, Text] = {}
        self._unreadable = ""

    @property
    def warning(self) -> Text | None:
        return next((say("not-saved", cause=cause) for cause in self._failures.values()), None)

    def load_game(self) -> DealtGame | None:
        """The saved game, if there is one; `InputError` if it cannot be resumed."""
        text = self._unreadable = self._storage.read(self._game_file)
        if not text:
            return None
        game = parse_game(text, self._game_file.name)
        if [seat for seat, bot in enumerate(game.bots) if bot is None] != [SEAT]:
            raise InputError(Problem(say("not-solo"), self._game_file.name))
        self._unreadable = ""
        return game

    def save_game(self, game: DealtGame) -> None:
        storage = self._storage
        self._failures.pop("game", None)
        try:
            if self._unreadable:  # A newer release may still make sense of it.
                storage.write(next(free_paths(storage, copy_of(self._game_file))), self._unreadable)
                self._unreadable = ""
            storage.write(self._game_file, game_text(game))
            storage.write(self.record_file, record_text(game.setup, game.timeline.entries))
        except InputError as error:
            self._note_failure("game", error)

    def save_attempt(self, attempt: Attempt) -> None:
        """Keep a lesson that is half done, in place of any other, or tick off a solved one."""
        before = self._progress()
        id_, lines = attempt.lesson.id, attempt.lines if attempt.state == "playing" else []
        self.lesson, self.lesson_lines = id_ if lines else "", lines.copy()
        if attempt.state == "solved" and id_ not in self.lessons_done:
            self.lessons_done = [*self.lessons_done, id_]
        if self._progress() != before:
            self.save_progress()

    def save_progress(self) -> None:
        storage, path = self._storage, self._progress_file
        self._failures.pop("progress", None)
        try:
            # The keys of a later release are kept.
            write_json(storage, path, read_json(storage, path) | self._progress())
        except InputError as error:
            self._note_failure("progress", error)

    def release(self) -> None:
        if self._unlock:
            self._unlock()
            self._unlock = None

    def _progress(self) -> dict[str, object]:
        attempt = {"lesson": self.lesson, "decisions": self.lesson_lines}
        return {"lessons": self.lessons_done, "pace": self.pace, **attempt}

    def _note_failure(self, what: str, error: InputError) -> None:
        """Without the file's path, which would fill the screen."""
        problem = error.problems[0]
        self._failures[what] = problem.cause if isinstance(problem, Problem) else problem
