"""Reading the record to go on from, which may be damaged, or behind one of its copies."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from cartes18.companion.actions import RecordPart, Resume
from cartes18.companion.new_game import NewGame
from cartes18.companion.refusals import DecisionError, Option
from cartes18.storage.library import Library
from cartes18.storage.names import game_id, with_short_name
from cartes18.storage.salvage import Salvage, salvage
from cartes18.storage.summary import Summary
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import printable

say = Catalogue(__file__, "resuming")


class Resumed(NamedTuple):
    """A record as it was read, with what the players should be told of it."""

    game: Salvage
    notices: list[Text]


def read_as_asked(text: str, file: str, asked: NewGame) -> Resumed:
    """The deck and the rules that were asked for serve where the record is silent."""
    found = salvage(text, file, asked.deck, asked.rules)
    record = found.record
    notes = (*record.notes, *record.setup.deck.notes, *record.overrides(asked.deck, asked.rules))
    return Resumed(found, list(map(with_short_name, notes)))


def resume(
    library: Library, path: Path, part: RecordPart, asked: NewGame, revision: int
) -> Resumed | None:
    """Hold and read a record. None if it has no game; `DecisionError` if `part` is needed."""

    def option(label: str, detail: Text, part: RecordPart) -> Option:
        return Option(say(label), detail, Resume(revision, game_id(path), part, confirmed=True))

    if not (text := library.files.hold(path)).strip():
        return None
    name, (found, notices) = printable(path.name), read_as_asked(text, str(path), asked)
    if not (asked.deck or asked.rules):  # Reading a long game twice would miss the start's budget.
        library.index(path, Summary.of(found.timeline, bool(found.damage)))
    better = _better_copy(library, path) if part in ("", "copy") else None
    if better and not part:
        options = [
            option("take-copy", _describe(library, better), "copy"),
            option("take-own", _describe(library, path), "own"),
        ]
        why = say("why-copy", copy=printable(better.name))
        raise DecisionError(say("better-copy", file=name), (why,), options)
    if better and part == "copy":
        library.write_record(path, text := library.files.read(better))
        found, notices = read_as_asked(text, str(path), asked)
    if found.damage and part != "legal":
        options = [option("copy", say("copy-of", moves=found.timeline.now.number), "legal")]
        raise DecisionError(say("cannot-resume", file=name), found.damage.problems, options)
    if library.storage.modified(path) is not None:
        notices[:0] = map(with_short_name, library.storage.reading_notes(path))
    return Resumed(found, notices)


def _better_copy(library: Library, path: Path) -> Path | None:
    """A copy that went further after this record was last written."""
    listing, written = library.listing(), library.files.modified(path) or 0
    later = [file for file, time in listing.written.items() if time >= written]
    for _ in library.read(listing, (it for it in later if Path(it).name.startswith(path.stem))):
        pass
    best, own = library.copies(path, listing)[0], library.summary(path) or Summary()
    theirs = library.summary(best) or Summary()
    return best if str(best) in later and theirs.progress > own.progress and own.players else None


def _describe(library: Library, path: Path) -> Text:
    moves = (library.summary(path) or Summary()).length
    return say(
        "version", moves=moves, time=datetime.fromtimestamp(library.files.modified(path) or 0)
    )
