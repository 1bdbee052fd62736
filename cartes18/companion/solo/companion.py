"""The one holder of a person's game against bots and of their lessons."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from time import monotonic
from typing import NamedTuple, TypeVar

from cartes18.companion.actions import Action, Enter
from cartes18.companion.base_companion import BaseCompanion
from cartes18.companion.solo.actions import (
    AskHint,
    AskReview,
    Deal,
    Hurry,
    OpenGame,
    OpenLesson,
    PlayFrom,
    PutAway,
    SetPace,
)
from cartes18.companion.solo.dealing import Dealing
from cartes18.companion.solo.games import SEAT, LessonGame, SoloGame, Tip
from cartes18.companion.solo.saves import SoloSaves
from cartes18.companion.solo.views import Work
from cartes18.dealt.coach.review import TurningPoint, review
from cartes18.dealt.dealer import Option
from cartes18.dealt.game import DealtGame
from cartes18.dealt.lessons.course import lessons
from cartes18.dealt.lessons.lesson import Lesson
from cartes18.dealt.thinking import Thinking
from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.storage.protocol import Storage
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "companion")
Result = TypeVar("Result")

# The seconds for which a move stays the latest, before a bot makes the next.
PACES = {"slow": 3.0, "normal": 1.6, "quick": 0.5}
_USUAL_PACE = "normal"
_NAP = 0.04  # A pause is taken in short naps, so that an action can cut it short.
_SLICE = 0.002  # On a server, each request waits behind a few of these for each phone that thinks.


@dataclass(frozen=True)
class Timing:
    """The most seconds to think, so that a slow device thinks less; and a factor for all pauses."""

    move: float | None = 1.0
    review: float | None = 5.0
    pauses: float = 1.0


class Review(NamedTuple):
    game: DealtGame
    points: list[TurningPoint]


class SoloCompanion(BaseCompanion):
    """Has the saved `game`, or a lesson, or nothing `open`. Await `advance` after each action.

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
        super().__init__()
        self.dealing = Dealing(deck, deck_file, rules or {})
        self.saves = SoloSaves(storage, owner)
        self.game: SoloGame | None = None
        self.open: SoloGame | None = None
        self.tip: Tip | None = None
        self.review: Review | None = None
        self._timing = timing or Timing()
        self._asked: Work = ""
        self._working = asyncio.Lock()
        # The revisions at which the table last changed: at all, and by the person's doing.
        self._moved = self._acted = self.revision
        self._shown_since = monotonic()
        try:
            saved = self.saves.load_game()
            self.game = SoloGame(saved) if saved else None
        except InputError as error:
            self.notices += error.problems

    @cached_property
    def lessons(self) -> tuple[Lesson, ...]:
        return lessons(self.dealing.new_game.deck or load_deck())

    @property
    def pace(self) -> str:
        return self.saves.pace if self.saves.pace in PACES else _USUAL_PACE

    @property
    def work(self) -> Work:
        return "bot" if self.open and self.open.waits_for_rival else self._asked

    async def advance(self) -> None:
        """Play the bots' moves, and find a hint or a review, until it is up to the person.

        It thinks in slices, between which the event loop runs. It can be cancelled at any time,
        and awaited by several screens at once.
        """
        async with self._working:
            while (game := self.open) and self.work:
                if self.work == "bot":
                    await self._play_rival(game)
                elif self.work == "hint":
                    await self._find_tip(game)
                else:
                    await self._find_review(game)

    def close(self) -> None:
        """Let go of the files, which already hold everything."""
        self._show(None)
        self.saves.release()

    def _is_stale(self, action: Action) -> bool:
        """Only a move goes stale when the bots play on, and nothing when a hint arrives."""
        oldest = self._moved if isinstance(action, Enter) else self._acted
        return not oldest <= action.revision <= self.revision

    def _carry_out(self, action: Action) -> None:
        match action:
            case Deal():
                self._begin(self.dealing.deal(action))
                self.review = None
            case OpenGame() if self.game:
                self._show(self.game)
            case OpenLesson():
                self._open_lesson(action)
            case PlayFrom(moment=moment):
                if not (self.review and 0 <= moment < len(self.review.points)):
                    raise InputError(say("no-moment"))
                self._begin(self.review.game.before(self.review.points[moment].decision))
            case PutAway():
                self._show(None)
            case SetPace(pace=pace):
                if pace not in PACES:
                    raise InputError(say("no-pace", paces=list(PACES)))
                self.saves.pace = pace
                self.saves.save_progress()
            case _ if self.open:
                self._play(self.open, action)
            case _:
                raise InputError(say("no-game"))

    def _play(self, game: SoloGame, action: Action) -> None:
        match action:
            case Enter(line=line):
                self._decide(game, game.read(line))
                self._acted = self._moved
            case AskHint():
                game.check_turn()
                self._asked = "" if self.tip else "hint"
            case AskReview():
                if game is not self.game or not game.is_over:
                    raise InputError(say("review-later"))
                if not (self.review and self.review.game is game.dealt):
                    self.review, self._asked = None, "review"
            case Hurry():
                self._shown_since = float("-inf")
            case _:
                raise InputError(say("not-here"))

    def _begin(self, dealt: DealtGame) -> None:
        self.game = SoloGame(dealt)
        self.saves.save_game(self.game.dealt)
        self._show(self.game)

    def _open_lesson(self, action: OpenLesson) -> None:
        is_saved = action.lesson == self.saves.lesson
        done = self.saves.lesson_lines if is_saved and action.resume else ()
        game = LessonGame(_lesson(self.lessons, action.lesson), done)
        self.saves.save_attempt(game.attempt)
        self._show(game)

    def _show(self, game: SoloGame | None) -> None:
        self.open = game
        self._note_change()
        self._acted = self._moved

    def _note_change(self) -> None:
        self.tip, self._asked = None, ""
        self._moved, self._shown_since = self.revision + 1, monotonic()

    def _decide(self, game: SoloGame, option: Option) -> None:
        game.decide(option)
        while not game.is_over and len(cards := game.view.cards) == 1:
            game.decide(cards[0])  # No choice at all; the log tells which card went.
        self._note_change()
        if isinstance(game, LessonGame):
            self.saves.save_attempt(game.attempt)
        else:
            self.saves.save_game(game.dealt)

    async def _play_rival(self, game: SoloGame) -> None:
        is_current = self._while_unchanged()
        option = await _think(Thinking(game.rival_decision(self._timing.move)), is_current)
        # A secret choice shows nothing, so there is nothing to wait for.
        while is_current() and game.dealt.question == "move" and (left := self._pause_left()) > 0:
            await asyncio.sleep(min(left, _NAP))
        if option is not None and is_current():
            self._decide(game, option)
            self.announce()

    async def _find_tip(self, game: SoloGame) -> None:
        if tip := await _think(Thinking(game.tip()), self._while_unchanged()):
            self.tip, self._asked = tip, ""
            self.announce()

    async def _find_review(self, game: SoloGame) -> None:
        thinking = Thinking(review(game.dealt, SEAT, self._timing.review))
        if (points := await _think(thinking, self._while_unchanged())) is not None:
            self.review, self._asked = Review(game.dealt, points), ""
            self.announce()

    def _pause_left(self) -> float:
        return self._shown_since + PACES[self.pace] * self._timing.pauses - monotonic()

    def _while_unchanged(self) -> Callable[[], bool]:
        """A test of whether the table is still as it is now."""
        moved, game = self._moved, self.open
        return lambda: self._moved == moved and self.open is game


def _lesson(course: tuple[Lesson, ...], id_: str) -> Lesson:
    for lesson in course:
        if lesson.id == id_:
            return lesson
    raise InputError(say("no-lesson"))


async def _think(thinking: Thinking[Result], is_wanted: Callable[[], bool]) -> Result | None:
    """The result, or None as soon as it is no longer wanted."""
    while True:
        await asyncio.sleep(0)
        if not is_wanted():
            return None
        if thinking.step(_SLICE):
            return thinking.result()
