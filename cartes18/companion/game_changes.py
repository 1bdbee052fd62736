"""The actions that change which games a table has. Each asks first, and gives what to tell all."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from pathlib import Path

from cartes18.companion.actions import Confirmable, Delete, Import, Reseat, Restore, Resume, Start
from cartes18.companion.current_game import CurrentGame
from cartes18.companion.evening import OpenEvening
from cartes18.companion.refusals import DecisionError, Option
from cartes18.companion.repairs.seats import reseated, respelt
from cartes18.companion.resuming import read_as_asked
from cartes18.deck.cards import colour_notes
from cartes18.errors import InputError
from cartes18.record.writing import record_text
from cartes18.rules.table import Setup
from cartes18.storage.archive import Archive
from cartes18.storage.comments import Comments
from cartes18.storage.evening import Evening, ListedGame
from cartes18.storage.merging import Merger
from cartes18.storage.names import game_id, safe_name
from cartes18.storage.summary import Summary
from cartes18.storage.trash import KEPT_DAYS, Trash
from cartes18.text.phrases import Catalogue, Joined, Text
from cartes18.text.spelling import name_key

say = Catalogue(__file__, "game-changes")


def start(tonight: OpenEvening, action: Start, setup: Setup | None = None) -> list[Text]:
    """A dealt game brings its `setup`, in which the bots have their seats."""
    setup, game, notices = setup or tonight.asked.setup(action), tonight.game, list[Text]()
    if game and game.is_under_way:
        _confirm(action, say("leave", number=game.number), [say("stays")], say("leave-yes"))
        notices.append(say("left", number=game.number))
    tonight.start(setup, action.keep_score)
    return notices


def resume(tonight: OpenEvening, action: Resume) -> list[Text]:
    path, game = tonight.path_of(action.game), tonight.game
    if game and game.path == path:
        return []
    evening = tonight.library.evening_of(path)
    target = evening.find(path) or evening.current
    number, is_earlier = evening.number(target), target is not evening.games[-1]
    left = [say("left", number=game.number)] if game and game.is_under_way else []
    reasons = [say("all-follow"), *([say("under-way")] if left else [])]
    if is_earlier and (game or target is not evening.current):
        reasons += [say("win-at-stake", name=target.winner)] if target.winner else []
        _confirm(action, say("reopen", number=number), reasons, say("reopen-yes"))
    elif left or (game and not game.is_empty and not evening.find(game.path)):
        _confirm(action, say("change-game"), reasons, say("change-yes"))
    tonight.resume(path, action.part, action.revision)
    assert tonight.game
    tonight.library.write_evening(tonight.game.evening)
    if game and not evening.find(game.path):
        return [*left, say("other-evening", names=tonight.game.timeline.setup.players)]
    return [*left, say("reopened" if is_earlier else "opened", number=number)] if game else []


def import_record(tonight: OpenEvening, action: Import) -> list[Text]:
    """The record is kept, even if a question then stops it from being opened."""
    found, notices = read_as_asked(action.text, action.name, tonight.asked)
    notices[:0] = (Joined([note]) for note in action.notes)
    if found.damage:
        error = InputError(*found.damage.problems)
        error.notes = tuple(notices)
        raise error
    notices += colour_notes(found.timeline.setup.deck, action.name)
    setup, entries = found.timeline.setup, found.timeline.entries
    # Written afresh, so that it holds the deck and the rules that were asked for.
    text = Comments(found.record).put_back(record_text(setup, entries), entries)
    theirs = Evening.of_one(Path(safe_name(action.name)))
    merger = Merger(tonight.library, {theirs.current.path: text})
    for _ in merger.read([theirs]):
        pass
    ours = merger.merge(theirs)
    assert ours
    if merger.differing:
        notices.append(say("differs", count=1))
    elif not merger.added:
        notices.append(say("advanced" if merger.advanced else "known"))
    if tonight.game and tonight.game.evening.find(ours.current.path):
        tonight.refresh(action.revision)
        return notices
    try:
        return notices + resume(tonight, Resume(action.revision, game_id(ours.current.path)))
    except DecisionError as question:
        reasons = (*notices, *([say("kept")] if merger.added else []), *question.problems)
        raise DecisionError(question.title, reasons, question.options) from None


def import_archive(tonight: OpenEvening, archive: Archive) -> Generator[None, None, list[Text]]:
    """It yields after each step. If no game is open, its last evening is then put on the table."""
    merger, last, notices = Merger(tonight.library, archive.records), None, list[Text]()
    yield from merger.read(archive.evenings)
    for theirs in archive.evenings:
        try:
            last = merger.merge(theirs) or last
            if last and tonight.game and last.find(tonight.game.path):
                tonight.refresh(0)
        except InputError as error:  # Another table has that evening.
            notices += error.problems
        tonight.release()
        yield
    if last and not tonight.game:
        tonight.resume(last.current.path, "own", 0)
    counts = [say("added", count=merger.added)] if merger.added else []
    counts += [say("updated", count=merger.advanced)] if merger.advanced else []
    counts += [say("differs", count=merger.differing)] if merger.differing else []
    return [Joined(counts) if counts else say("nothing-new"), *notices]


def delete(tonight: OpenEvening, action: Delete) -> list[Text]:
    path, library = tonight.path_of(action.game), tonight.library
    evening, summary = library.evening_of(path), library.summary(path) or Summary()
    game = evening.find(path) or evening.current
    number = evening.number(game)
    reasons = [say("win-goes", name=game.winner)] if game.winner else []
    if tonight.game and tonight.game.path == path:
        reasons.append(say("on-the-table"))
    reasons.append(say("way-back", days=KEPT_DAYS))
    _confirm(action, say("delete", number=number), reasons, say("delete-yes"))
    listing = library.listing()
    for _ in library.read(listing):
        pass
    # Else a copy would count in its place. One that went further is never deleted unseen.
    copies = [
        copy
        for copy in library.copies(path, listing)
        if (library.summary(copy) or Summary()).progress <= summary.progress
    ]
    is_ours = tonight.game and any(tonight.game.evening.find(each) for each in (path, *copies))
    Trash(library).delete(path, copies)
    if is_ours:
        tonight.refresh(action.revision)
    return [say("deleted", number=number) if is_ours else say("other-deleted")]


def restore(tonight: OpenEvening, action: Restore) -> list[Text]:
    evening = Trash(tonight.library).restore(action.game)
    if tonight.game and evening.find(tonight.game.path):
        tonight.refresh(action.revision)
    return [say("restored")]


def reseat(tonight: OpenEvening, game: CurrentGame, action: Reseat) -> list[Text]:
    """A new name may be a spelling put right, or someone else in that chair: only they know."""
    names = respelt(game.timeline.setup.players, reseated(game.timeline, action).setup.players)
    others = [it for it in game.evening.games if it is not game.evening.current]
    known = {name_key(name) for it in others for name in it.counted(_names_in(it))}
    names = {
        old: new
        for old, new in names.items()
        if name_key(old) in known and name_key(new) not in known
    }
    if names and action.in_evening is None:
        options = [
            Option(say("same-person"), say("wins-follow"), replace(action, in_evening=True)),
            Option(say("someone-else"), say("only-here"), replace(action, in_evening=False)),
        ]
        pairs = [say("name-change", old=old, new=new) for old, new in names.items()]
        raise DecisionError(say("rename-all"), tuple(pairs), options)
    game.remember_names()
    notices = game.carry_out(action)
    by_key = {name_key(old): new for old, new in names.items()}
    for listed in others if action.in_evening else ():
        own = _names_in(listed)
        later = (by_key.get(name_key(name), name) for name in listed.counted(own))
        listed.counts_as = {old: new for old, new in zip(own, later, strict=True) if old != new}
    game.remember_names()
    return notices


def _names_in(game: ListedGame) -> list[str]:
    """Of a game whose record is gone, only the winner is known."""
    return [*game.players, *filter(None, [game.winner])]


def _confirm(action: Confirmable, question: Text, reasons: Sequence[Text], yes: Text) -> None:
    if not action.confirmed:
        option = Option(yes, Joined(()), replace(action, confirmed=True))
        raise DecisionError(question, tuple(reasons), [option])
