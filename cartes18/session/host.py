"""Opening, starting and closing the games of an evening."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.game.timeline import Timeline
from cartes18.rules.house import HouseRules, with_settings
from cartes18.rules.table import Setup
from cartes18.session.comments import Comments
from cartes18.session.places import copy_of, dated_game
from cartes18.session.salvage import Salvage, salvage
from cartes18.session.savefile import SaveFile
from cartes18.session.seating import Seating
from cartes18.session.series import Series
from cartes18.session.session import Session
from cartes18.session.settings import Settings
from cartes18.session.shelf import SavedGame, saved_games
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import printable

say = Catalogue(__file__, "saving")


@dataclass(frozen=True)
class Damaged:
    """A record that is left as it is, and the part of it that can be played on."""

    path: Path
    found: Salvage


class Host:
    """Has at most one game open. `deck`, from `deck_file`, and `rules` are those asked for."""

    def __init__(
        self,
        deck: Deck | None = None,
        rules: Mapping[str, str] | None = None,
        deck_file: str | None = None,
    ) -> None:
        self.settings = Settings.load()
        self.session: Session | None = None
        self._farewells: list[Text] = []
        self._deck = deck
        self._deck_path = Path(deck_file) if deck_file else None
        self._asked = dict(rules or {})
        self._rules = with_settings(HouseRules(), self._asked)
        self._reserved: SaveFile | None = None

    def open(self, path: Path, players: tuple[str, ...] | None = None) -> Session | Damaged | None:
        """Resume a record. If there is none yet, the next game to begin will be saved there."""
        file = SaveFile.open(path)
        if not file.text.strip():
            self._reserved = file
            return None
        opened = self._resume(file)
        if players and isinstance(opened, Session) and players != opened.timeline.setup.players:
            opened.notes.append(say("own-players"))
        return opened

    def resume(self, path: Path) -> Session | Damaged:
        return self._resume(SaveFile.open(path))

    def copy_legal_part(self, damaged: Damaged) -> Session:
        file, series = SaveFile.create(copy_of(damaged.path)), Series.of(damaged.path)
        series.rename(damaged.path, file.path)
        session = Session(file, damaged.found.timeline, series, Comments(damaged.found.record))
        session.notes.append(say("copied", copy=printable(str(file.path))))
        session.save()
        return self._follow(session)

    def begin_with(self, players: tuple[str, ...]) -> Session:
        """Start at once, with only what was asked for and nothing remembered."""
        return self.begin(Seating(list(players), self._rules, self._deck or load_deck(), first=0))

    def begin(self, seating: Seating) -> Session:
        setup = seating.setup()
        if seating.keep_score and self.session:
            series = self.session.series
            file = SaveFile.create(series.first, len(series.winners) + 1)
        else:
            beside = self.session.path.with_name(dated_game().name) if self.session else None
            file = self._reserved or SaveFile.create(beside or dated_game())
            series, self._reserved = Series.starting_with(file.path), None
        session = Session(file, Timeline(setup), series)
        session.save()
        self._remember(setup, seating.deck_path)
        return self._follow(session)

    def seating(self) -> Seating:
        """The table to propose: that of the open game, whose winner starts, or the last one."""
        if self.session:
            table = self.session.now.table
            setup = table.setup
            first = setup.first if table.winner is None else table.winner
            return Seating(list(setup.players), setup.rules, setup.deck, "", first, True)
        rules = with_settings(HouseRules(), self.settings.rules | self._asked)
        deck_file = "" if self._deck else self.settings.deck
        return Seating(self.settings.players, rules, self._deck or load_deck(), deck_file)

    def saved_games(self) -> Iterator[SavedGame]:
        return saved_games(self.settings.recent, but=self.session.path if self.session else None)

    def toggle_memory_aid(self) -> None:
        self.settings.memory_aid = not self.settings.memory_aid
        self.settings.save()

    def close(self) -> list[Text]:
        """Let go of all files. Says where the games are or, if no disk took one, gives its text."""
        if self._reserved:
            self._reserved.release()
        if session := self._put_away():
            self._farewells.append(say("saved-in", file=printable(str(session.path))))
        return self._farewells

    def _resume(self, file: SaveFile) -> Session | Damaged:
        path = file.path
        try:
            found = salvage(file.text, str(path), self._deck, self._rules)
        except InputError:
            file.release()
            raise
        if found.damage:
            file.release()
            return Damaged(path, found)
        session = Session(file, found.timeline, Series.of(path), Comments(found.record))
        session.notes += found.record.overrides(self._deck, self._asked)
        return self._follow(session)

    def _remember(self, setup: Setup, deck_path: Path | None) -> None:
        self.settings.players, self.settings.rules = list(setup.players), dict(vars(setup.rules))
        if deck_path := deck_path or (self._deck_path if setup.deck == self._deck else None):
            self.settings.deck = str(deck_path.absolute())
        elif setup.deck == load_deck():
            self.settings.deck = ""

    def _follow(self, session: Session) -> Session:
        self._put_away()
        self.session = session
        session.on_new_path = self.settings.note_game
        self.settings.note_game(session.path)
        return session

    def _put_away(self) -> Session | None:
        """Close the open game, and return it if it is safe in its own file."""
        session, self.session = self.session, None
        if session is None:
            return None
        if session.save_problem or not os.path.isfile(session.path):  # noqa: PTH113 - Never raises.
            session.save()
        session.file.release()
        if session.spare is None:
            return session
        session.spare.release()
        if spare := session.rescued_in:
            self._farewells.append(say("rescued", file=printable(str(spare))))
        else:
            self._farewells.append(say("unsaved", record=session.text))
        return None
