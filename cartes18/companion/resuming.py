"""Opening a saved game, which may be damaged, or older than its spare record."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from cartes18.companion.actions import Resume
from cartes18.companion.new_game import NewGame
from cartes18.companion.refusals import DecisionError, Way
from cartes18.rules.house import HouseRules, with_settings
from cartes18.storage.autosave import Autosave
from cartes18.storage.comments import Comments
from cartes18.storage.evening import Evening
from cartes18.storage.names import copy_of, game_id, newer_spare, with_short_name
from cartes18.storage.protocol import Storage
from cartes18.storage.record_file import RecordFile
from cartes18.storage.salvage import read_game, salvage
from cartes18.storage.settings import Settings
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import printable

say = Catalogue(__file__, "resuming")


class Resumed(NamedTuple):
    autosave: Autosave
    notices: list[Text]


def resume(
    file: RecordFile, part: str, asked: NewGame, settings: Settings, revision: int
) -> Resumed | None:
    """None if the file holds no game yet; `DecisionError` if `part` must say what to take."""
    storage, path = file.storage, file.path
    newer = _usable_spare(file)
    if newer and not part:
        raise _which_version(storage, path, newer, revision)
    spare = RecordFile.open(storage, newer) if newer and part == "spare" else None
    if not (text := (spare or file).text).strip():
        return None
    found = salvage(text, str(path), asked.deck, with_settings(HouseRules(), asked.rules))
    record = found.record
    guesses = (
        *storage.reading_notes((spare or file).path),
        *record.notes,
        *record.setup.deck.notes,
    )
    notices = [*map(with_short_name, guesses), *record.overrides(asked.deck, asked.rules)]
    evening = Evening.of(storage, path)
    if found.damage and part != "legal":
        detail = say("copy-of", moves=found.timeline.now.number)
        way = Way(say("copy"), detail, Resume(revision, game_id(path), "legal"))
        title = say("cannot-resume", file=printable(path.name))
        raise DecisionError(title, found.damage.problems, [way])
    if found.damage:
        file.release()
        file = RecordFile.create(storage, copy_of(path))
        evening.rename(path, file.path)
        notices.append(say("copied", copy=printable(file.path.name)))
    autosave = Autosave(file, found.timeline, evening, settings, Comments(record), spare)
    if found.damage or spare:
        autosave.save()
    return Resumed(autosave, notices)


def _usable_spare(file: RecordFile) -> Path | None:
    spare = newer_spare(file.storage, file.path)
    found = read_game(file.storage, spare) if spare else None
    return spare if found and not found.damage and found.record.text != file.text else None


def _which_version(storage: Storage, path: Path, spare: Path, revision: int) -> DecisionError:
    def describe(version: Path) -> Text:
        found, written = read_game(storage, version), storage.modified(version)
        if found is None or written is None:
            return say("no-game-in-it")
        return say("version", moves=found.timeline.now.number, time=datetime.fromtimestamp(written))

    ways = [
        Way(say("take-spare"), describe(spare), Resume(revision, game_id(path), "spare")),
        Way(say("take-own"), describe(path), Resume(revision, game_id(path), "own")),
    ]
    title = say("newer-spare", file=printable(path.name))
    return DecisionError(title, (say("why-spare", spare=printable(spare.name)),), ways)
