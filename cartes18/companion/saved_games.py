"""What a screen can show of the saved games. Looking at them changes nothing."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, compress, islice
from pathlib import Path

from cartes18.companion import views
from cartes18.companion.companion import Companion
from cartes18.companion.resuming import read_as_asked
from cartes18.companion.table_view import history_view, rendered
from cartes18.dealt.thinking import Steps
from cartes18.errors import InputError
from cartes18.game.commentary import recap
from cartes18.rules.table import Setup
from cartes18.storage.archive import ARCHIVE_SUFFIX, pack
from cartes18.storage.evening import Evening, ListedGame
from cartes18.storage.library import Listing
from cartes18.storage.names import game_id, with_short_name
from cartes18.storage.people import people
from cartes18.storage.salvage import Salvage
from cartes18.storage.summary import Summary, distinct_games
from cartes18.storage.trash import Trash
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import NO_BREAK, printable

say = Catalogue(__file__, "saved-games")

_RECENT_EVENINGS = 8


@dataclass(frozen=True)
class SavedGameView:
    """A line of a list of games. `is_open` if it is the one on the table."""

    id: str
    file: str
    title: str
    detail: str
    is_finished: bool = False
    is_damaged: bool = False
    is_open: bool = False


@dataclass(frozen=True)
class EveningView:
    """An evening's games, oldest first. Its `id` is that of one of them.

    `detail` says on one line who played, and who won how often.
    """

    id: str
    title: str
    detail: str
    score: list[views.Score]
    games: list[SavedGameView]


@dataclass(frozen=True)
class LookView:
    """A saved game, to be read. It has no `history` if `problems` leave nothing of it.

    `opening` labels the action that puts it on the table, if that can be done.
    """

    game: SavedGameView
    evening: str
    problems: list[str]
    history: views.HistoryView | None
    recap: list[str]
    opening: str


class SavedGames:
    """The saved games of a companion, in one language.

    A server exhausts `read` before a long list, to let moves through meanwhile.
    """

    def __init__(self, companion: Companion, lang: Lang) -> None:
        self._companion = companion
        self._library = companion.library
        self._lang = lang

    def read(self, evenings: int | None = None) -> Steps[None]:
        """Index all the records, or those of the latest evenings. It yields after each."""
        listing = self._library.listing()
        latest = chain.from_iterable(islice(self._latest(listing), evenings))
        return self._library.read(listing, latest if evenings else None)

    def notices(self) -> list[str]:
        """What the last change had to say, even with no game open."""
        return rendered(self._companion.notices, self._lang)

    def evening(self, *ids: str) -> EveningView | None:
        """That of the first of these games that is still there; by default, the open one."""
        for id_ in ids:
            with suppress(InputError):
                evening = self._library.evening_of(self._companion.evening.path_of(id_))
                if (view := self._evening_view(evening)).games:
                    return view
        game = self._companion.game
        return self._evening_view(game.evening) if game and not ids else None

    def evenings(self, count: int, first: int = 0) -> list[EveningView]:
        """Some of them, newest first."""
        listing = self._library.listing()
        records = self._listed(listing, first + count)[first:]
        return [self._evening_view(self._library.evening_of(it, listing)) for it in records]

    def recent(self) -> list[SavedGameView]:
        """The games worth going on with: each unfinished one, and the very last for its score."""
        game, found = self._companion.game, []
        listing = self._library.listing()
        latest = self._listed(listing, _RECENT_EVENINGS)
        evenings = (self._library.evening_of(record, listing) for record in latest)
        others = (evening for evening in evenings if not (game and evening.find(game.path)))
        for index, evening in enumerate(others):
            summary = self._library.summary(evening.current.path)
            if summary and (index == 0 or summary.winner is None):
                view = self._game_view(evening, evening.current)
                state = self._state(evening.current, summary)
                key = "recent" if summary.winner is None else "recent-won"
                number, time = evening.number(evening.current), self._time(evening.current)
                detail = say(key, time=time, number=number, state=state).render(self._lang)
                title = self._players(summary).render(self._lang)
                found.append(SavedGameView(view.id, view.file, title, detail, view.is_finished))
        return found

    def deleted(self) -> list[SavedGameView]:
        found = []
        for id_, game in Trash(self._library).games().items():
            path, summary = Path(game.file), Summary.read(game.records[game.file])
            state = self._state(ListedGame(path, game.winner), summary if summary.players else None)
            if summary.started:
                state = say("dated", time=datetime.fromisoformat(summary.started), state=state)
            title, detail = rendered((self._players(summary), state), self._lang)
            found.append(SavedGameView(id_, printable(path.name), title, detail))
        return found

    def look(self, id_: str, number: int, span: int) -> LookView:
        """A game after entry `number`, with the log of up to `span` entries on either side."""
        path, lang = self._companion.evening.path_of(id_), self._lang
        evening = self._library.evening_of(path)
        game = self._game_view(evening, evening.find(path) or evening.current)
        title = self._evening_view(evening).title
        try:
            found = self._read(path)
        except InputError as error:
            problems = map(with_short_name, error.problems if game.is_damaged else ())
            return LookView(game, title, rendered(problems, lang), None, [], "")
        timeline, damage = found.timeline, found.damage
        problems = map(with_short_name, damage.problems if damage else ())
        history = history_view(timeline, number, span, lang)
        is_last = path == evening.games[-1].path
        label = say(("go-on" if is_last else "reopen") if game.is_finished else "resume")
        opening = "" if game.is_open else label.render(lang)
        told = rendered(recap(timeline), lang)
        return LookView(game, title, rendered(problems, lang), history, told, opening)

    def setup(self, id_: str) -> Setup:
        """For drawing the cards of a game that can be read."""
        return self._read(self._companion.evening.path_of(id_)).timeline.setup

    def record(self, id_: str = "") -> tuple[str, str]:
        """The file name and the text of a game, by default the open one."""
        game = self._companion.game
        if game and id_ in ("", game_id(game.path)):
            return game.path.name, game.text()
        path = self._companion.evening.path_of(id_)
        if self._library.files.modified(path) is None:
            raise InputError(say("record-gone"))
        return path.name, self._library.files.read(path)

    def archive(
        self, id_: str = "", solo: Mapping[str, str] | None = None
    ) -> Steps[tuple[str, bytes]]:
        """The name and the content of one file that holds a game's evening, or else everything."""
        library, listing = self._library, self._library.listing()
        if id_:
            records = [self._companion.evening.path_of(id_)]
            stem = library.evening_of(records[0], listing).games[0].path.stem
        else:
            records = self._listed(listing, None)[::-1]
            stem = say("everything", time=datetime.now()).render(self._lang)
        if not (records or solo):
            raise InputError(say("nothing-to-save"))
        evenings = (library.evening_of(record, listing) for record in records)
        return stem + ARCHIVE_SUFFIX, (yield from pack(library.files, evenings, solo or {}))

    def _read(self, path: Path) -> Salvage:
        text = self._library.files.read(path)
        return read_as_asked(text, str(path), self._companion.new_game).game

    def _latest(self, listing: Listing) -> Iterator[list[str]]:
        """The records of each evening, from that of the newest record back."""
        seen: set[str] = set()
        for file in listing.newest():
            if file not in seen:
                files = [*listing.places[file].evening.places] if file in listing.places else [file]
                seen.update(files)
                yield [each for each in files if each in listing.written]

    def _listed(self, listing: Listing, count: int | None) -> list[Path]:
        """A record of each of the latest evenings. Empty games and lone copies are left out."""
        library, latest = self._library, self._latest(listing)
        found: list[list[str]] = []
        shown: list[list[str]] = []
        while (count is None or len(shown) < count) and (batch := list(islice(latest, count))):
            for _ in library.read(listing, chain(*batch)):
                pass
            found += batch
            hidden = self._hidden(listing, set(chain(*found)))
            shown = [files for files in found if not hidden.issuperset(files)]
        return [Path(files[0]) for files in shown[:count]]

    def _hidden(self, listing: Listing, files: set[str]) -> set[str]:
        """A damaged record is never hidden: someone must see it, to mend it or delete it."""
        records = self._library.summaries(listing)
        wanted = {records[file].identity for file in files & records.keys()}
        alike = {file: it for file, it in records.items() if it.identity in wanted}
        hidden = {file for file, it in alike.items() if it.is_empty}
        for copies in distinct_games(alike, listing.places):
            kept = next((file for file in copies if file in listing.places), copies[0])
            hidden.update(it for it in copies if it != kept and not records[it].is_damaged)
        return hidden

    def _evening_view(self, evening: Evening) -> EveningView:
        summaries = [self._library.summary(game.path) for game in evening.games]
        games = [
            self._game_view(evening, game)
            for game, summary in zip(evening.games, summaries, strict=True)
            if game.winner or (summary and (not summary.is_empty or game is evening.current))
        ]
        names = people(game.counted(game.players) for game in evening.games)
        wins = {names.get(name, name): count for name, count in evening.score()}
        results = [f"{name}{NO_BREAK}{count}" for name, count in wins.items()]
        results += [name for name in sorted(set(names.values())) if name not in wins]
        first = next(compress(evening.games, summaries), evening.current)
        return EveningView(
            game_id(evening.current.path),
            say("evening", time=self._time(first)).render(self._lang),
            say("evening-detail", count=len(games), players=results).render(self._lang),
            [views.Score(*wins) for wins in evening.score()],
            games,
        )

    def _game_view(self, evening: Evening, game: ListedGame) -> SavedGameView:
        summary, on_table = self._library.summary(game.path), self._companion.game
        is_open = on_table is not None and on_table.path == game.path
        state = self._state(game, summary)
        return SavedGameView(
            game_id(game.path),
            printable(game.path.name),
            say("game", number=evening.number(game)).render(self._lang),
            (say("on-table", state=state) if is_open else state).render(self._lang),
            is_finished=game.winner is not None,
            is_damaged=summary is not None and summary.is_damaged,
            is_open=is_open,
        )

    def _state(self, game: ListedGame, summary: Summary | None) -> Text:
        if summary is None:
            return say("gone", name=game.winner) if game.winner else say("damaged")
        if summary.is_damaged:
            return say("damaged")
        if name := summary.winner_name:
            return say("won", name=name)
        return say("moves", moves=summary.length)

    def _players(self, summary: Summary) -> Text:
        return say("players", players=summary.players) if summary.players else say("unreadable")

    def _time(self, game: ListedGame) -> datetime:
        """When it began, or else when it was last played."""
        summary = self._library.summary(game.path)
        if summary and summary.started:
            return datetime.fromisoformat(summary.started)
        return datetime.fromtimestamp(self._library.files.modified(game.path) or 0)
