"""Taking in games from elsewhere, so that each is here once, in its most advanced state."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cartes18.storage.evening import Evening, ListedGame
from cartes18.storage.library import Library
from cartes18.storage.names import copy_of, safe_name
from cartes18.storage.salvage import renamed, salvage
from cartes18.storage.summary import Summary, distinct_games


class Merger:
    """Adds evenings to a library, and counts the games that were `added` or `advanced`.

    One that is `differing` went another way here, and is left as it is: neither copy is the later.

    `records` has the text of their games. Exhaust `read` before any `merge`.
    """

    def __init__(self, library: Library, records: Mapping[Path, str]) -> None:
        self.added = self.advanced = self.differing = 0
        self._library = library
        self._records = records
        self._summaries: dict[Path, Summary] = {}
        self._twins: dict[Path, list[Path]] = {}

    def read(self, evenings: list[Evening]) -> Iterator[None]:
        """Find which games we already have. It yields after each record."""
        library, listing = self._library, self._library.listing()
        yield from library.read(listing)
        theirs = {file: place for it in evenings for file, place in it.places.items()}
        for path in self._records.keys() & map(Path, theirs):
            self._summaries[path] = Summary.read(self._records[path])
            yield
        records = library.summaries(listing) | {str(p): it for p, it in self._summaries.items()}
        for files in distinct_games(records, listing.places | theirs):
            # That of an evening comes first, as its score must follow.
            ours = [file for file in files if file in listing.written]
            ours.sort(key=lambda file: file not in listing.places)
            for file in files:
                if file not in listing.written:
                    self._twins[Path(file)] = [*map(Path, ours)]

    def merge(self, theirs: Evening) -> Evening | None:
        """Join an evening to ours that shares a game with it, or else add it.

        Returns the result, whose `current` is theirs; None if it has no record at all.
        """
        library = self._library
        twins = [self._twins[game.path][0] for game in theirs.games if self._twins.get(game.path)]
        anchor = max(twins, key=lambda it: len(library.evening_of(it).games), default=None)
        evening = library.hold_evening(anchor) if anchor else None
        games, place, current = evening.games if evening else [], 0, None
        folder = anchor.parent if anchor else library.storage.games_folder
        for game in theirs.games:
            own = next((it for it in games if it.path in self._twins.get(game.path, ())), None)
            if own:
                self._advance(own, game)
            elif own := self._lost_at(games[place:], game):
                self._fill(own, game)
            elif game.path in self._summaries or (game.winner and not anchor):
                games.insert(place, own := self._add(game, folder))
            else:
                continue
            own.former_players += [it for it in game.former_players if it not in own.former_players]
            own.counts_as = {**game.counts_as, **own.counts_as}
            place = games.index(own) + 1
            current = own if game is theirs.current or not current else current
        if not current:
            return None
        evening = evening or Evening(games, current)
        library.write_evening(evening)
        library.files.flush()
        return Evening(games, current, evening.file)

    def _lost_at(self, following: list[ListedGame], game: ListedGame) -> ListedGame | None:
        """Our game in that place, if its record or theirs is gone or unreadable, and so unknown."""
        if not following or self._twins.get(game.path):
            return None
        own = following[0]
        ours, theirs = self._library.summary(own.path), self._summaries.get(game.path)
        is_unknown = not (ours and ours.players) or not (theirs and theirs.players)
        return own if is_unknown and own.winner in (game.winner, None) else None

    def _fill(self, own: ListedGame, game: ListedGame) -> None:
        library, files, theirs = self._library, self._library.files, self._summaries.get(game.path)
        if theirs and theirs.players:
            if files.modified(own.path) is not None:  # What cannot be read is left alone.
                own.path = files.create(copy_of(own.path))
            files.hold(own.path)
            library.write_record(own.path, self._records[game.path])
            own.winner = theirs.winner_name
            self.advanced += 1

    def _add(self, game: ListedGame, folder: Path) -> ListedGame:
        path = self._library.files.create(folder / safe_name(game.path.name))
        if game.path in self._summaries:
            self._library.write_record(path, self._records[game.path])
            self.added += not self._twins[game.path]
        return ListedGame(path, game.winner)

    def _advance(self, own: ListedGame, game: ListedGame) -> None:
        library, files = self._library, self._library.files
        ours, theirs = library.summary(own.path) or Summary(), self._summaries[game.path]
        is_outdated = (
            list(theirs.players) in own.former_players and theirs.identity != ours.identity
        )
        is_same_way = theirs.moves.startswith(ours.moves) or ours.moves.startswith(theirs.moves)
        if not is_same_way or (is_outdated and not _keep_seats(theirs.players, ours.players)):
            self.differing += 1
        elif theirs.progress > ours.progress:
            text = self._records[game.path]
            if is_outdated:
                theirs = Summary.read(text := renamed(salvage(text, "", None, {}), ours.players))
            elif theirs.identity != ours.identity:
                own.former_players.append(list(ours.players))
            files.hold(own.path)
            library.write_record(own.path, text)
            own.winner = theirs.winner_name
            self.advanced += 1


def _keep_seats(before: Sequence[str], after: Sequence[str]) -> bool:
    """Whether names were only respelt, and nobody moved."""
    pairs = zip(before, after, strict=False)
    return len(before) == len(after) and all(old == new or old not in after for old, new in pairs)
