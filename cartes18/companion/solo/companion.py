"""One person's game against bots and their lessons, which their screens share."""

from collections.abc import Mapping
from functools import cached_property

from cartes18.companion.actions import Action, Enter
from cartes18.companion.dealt.actions import Deal, DealtAction, FreeSeat
from cartes18.companion.dealt.hosted_game import HostedGame
from cartes18.companion.dealt.master import PACES, GameMaster, Timing
from cartes18.companion.dealt.seats import Seats
from cartes18.companion.solo.actions import OpenGame, OpenLesson, PlayFrom, PutAway
from cartes18.companion.solo.dealing import SEAT, Dealing
from cartes18.companion.solo.lesson_game import LessonGame
from cartes18.companion.solo.saves import SoloSaves
from cartes18.dealt.game import DealtGame
from cartes18.dealt.lessons.course import lessons
from cartes18.dealt.lessons.lesson import Lesson
from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.storage.protocol import Storage
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "companion")

DEVICE = "solo"  # Whoever reaches this companion is its one person.


class SoloCompanion(GameMaster):
    """Hosts the saved `game`, or a lesson, or nothing.

    `owner` tells apart the people who share a storage. Each can have one companion at a time.
    """

    def __init__(
        self,
        storage: Storage,
        owner: str = "",
        deck: Deck | None = None,
        rules: Mapping[str, str] | None = None,
        deck_file: str | None = None,
        timing: Timing | None = None,
    ) -> None:
        super().__init__(storage, timing)
        self.dealing = Dealing(deck, deck_file, rules or {})
        self.saves = SoloSaves(storage, owner)
        self.pace = self.saves.pace if self.saves.pace in PACES else self.pace
        self.game: HostedGame | None = None
        self._seats = Seats()
        self._seats.take(SEAT, DEVICE)
        try:
            saved = self.saves.load_game()
            self.game = HostedGame(saved, self._seats) if saved else None
        except InputError as error:
            self.notices += error.problems

    @cached_property
    def lessons(self) -> tuple[Lesson, ...]:
        return lessons(self.dealing.new_game.deck or load_deck())

    def choose_deck(self, deck: Deck) -> None:
        """The deck of the next game and of the lessons. What is open keeps its own."""
        self.dealing.new_game.choose(deck)
        vars(self).pop("lessons", None)
        if self.hosted is None:
            self.announce()

    def act(self, action: Action, device: str = DEVICE) -> None:
        if isinstance(action, FreeSeat):
            raise InputError(say("not-here"))
        super().act(action, device)

    def close(self) -> None:
        """Let go of the files, which already hold everything."""
        self.hosted = None
        self.saves.release()

    def _carry_out(self, action: Action) -> None:
        match action:
            case OpenGame() if self.game:
                self.hosted = self.game
            case OpenLesson(lesson=id_, resume=resume):
                done = self.saves.lesson_lines if resume and id_ == self.saves.lesson else ()
                self.hosted = LessonGame(self._lesson(id_), self.lessons, self._seats, done)
                self._save_hosted()
            case PlayFrom(moment=moment):
                self._play_from(moment)
            case PutAway():
                self.hosted = None
            case OpenGame() | Enter() | DealtAction():
                raise InputError(say("no-game"))
            case _:
                raise InputError(say("not-here"))

    def _deal(self, deal: Deal, device: str) -> None:
        self._begin(self.dealing.deal(deal))

    def _save_hosted(self) -> None:
        if isinstance(self.hosted, LessonGame):
            self.saves.save_attempt(self.hosted.attempt)
        elif self.hosted:
            self.saves.save_game(self.hosted.dealt)

    def _set_pace(self, pace: str) -> None:
        super()._set_pace(pace)
        self.saves.pace = pace
        self.saves.save_progress()

    def _begin(self, dealt: DealtGame, earlier: DealtGame | None = None) -> None:
        self.hosted = self.game = HostedGame(dealt, self._seats, earlier)
        self._save_hosted()

    def _play_from(self, moment: int) -> None:
        """The review stays, so that each of its moments can be tried."""
        over = self.hosted.reviewable if self.hosted else None
        points = self.reviews.get((over, over.setup.players[SEAT]), []) if over else []
        if not over or moment not in range(len(points)):
            raise InputError(say("no-moment"))
        self._begin(over.before(points[moment].decision), over)

    def _lesson(self, id_: str) -> Lesson:
        for lesson in self.lessons:
            if lesson.id == id_:
                return lesson
        raise InputError(say("no-lesson"))
