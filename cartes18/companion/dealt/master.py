"""Running a dealt game: its people's actions, its bots' moves, and its coach."""

import asyncio
from abc import abstractmethod
from dataclasses import dataclass
from time import monotonic

from cartes18.companion.actions import Action, Enter
from cartes18.companion.base_companion import BaseCompanion
from cartes18.companion.dealt.actions import (
    AskHint,
    AskReview,
    Deal,
    DealtAction,
    FreeSeat,
    Hurry,
    SetPace,
    ShowHand,
    TakeSeat,
)
from cartes18.companion.dealt.hosted_game import HostedGame, Tip
from cartes18.companion.dealt_views import Work
from cartes18.companion.failures import report_failure
from cartes18.companion.views import Choice
from cartes18.dealt.coach.review import TurningPoint, review
from cartes18.dealt.dealer import Option
from cartes18.dealt.game import DealtGame
from cartes18.dealt.thinking import Steps, Thinking
from cartes18.errors import InputError
from cartes18.storage.protocol import Storage
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "master")

# The seconds for which a move stays the latest, before a bot makes the next.
PACES = {"slow": 3.0, "normal": 1.6, "quick": 0.5}
USUAL_PACE = "normal"
_NAP = 0.04  # A pause is taken in short naps, so that an action can cut it short.
_SLICE = 0.002  # On a server, each request waits behind a few of these for each game that thinks.


@dataclass(frozen=True)
class Timing:
    """The most seconds to think, so that a slow device thinks less; and a factor for all pauses."""

    move: float | None = 1.0
    review: float | None = 5.0
    pauses: float = 1.0


class GameMaster(BaseCompanion):
    """A companion whose open game may be a dealt one, `hosted`. Await `advance` after each action.

    `tips` are by seat, and `reviews` by game and player's name.
    """

    def __init__(self, storage: Storage, timing: Timing | None = None) -> None:
        super().__init__()
        self.storage = storage
        self.timing = timing or Timing()
        self.hosted: HostedGame | None = None
        self.pace = USUAL_PACE
        self.tips: dict[int, Tip] = {}
        self.reviews: dict[tuple[DealtGame, str], list[TurningPoint]] = {}
        self._coaching: dict[tuple[Work, str], Thinking[None]] = {}  # By the player's name.
        self._bot: Thinking[Option] | None = None
        self._working = asyncio.Lock()
        # What screens last heard of, and the revisions from which the game and its question date.
        self._announced: tuple[HostedGame | None, object] = None, None
        self._opened = self._asked = self.revision
        self._asked_at = monotonic()

    @property
    def has_work(self) -> bool:
        return self.hosted is not None and (self.hosted.waits_for_bot or bool(self._coaching))

    def work_for(self, name: str) -> Work:
        """What a player's screen is waiting for."""
        asked = (work for work, player in self._coaching if player == name)
        return next(asked, "bot" if self.hosted and self.hosted.waits_for_bot else "")

    def act(self, action: Action, device: str = "") -> None:
        """`device` is the secret of the screen that acts, which says for which seat."""
        game = self.hosted
        if isinstance(action, SetPace):
            with self._change(action):
                self._set_pace(action.pace)
        elif isinstance(action, Deal):
            with self._change(action):
                self._deal(action, device)
        elif game and isinstance(action, Enter | DealtAction):
            with self._change(action):
                self._play(game, action, device)
        else:
            super().act(action)

    async def advance(self) -> None:
        """Play the bots' moves, and find the hints and reviews, until it is up to the people.

        It thinks in slices, between which the event loop runs. It can be cancelled at any time,
        and awaited by several screens at once.
        """
        async with self._working:
            await asyncio.sleep(0)
            while (game := self.hosted) and self.has_work:
                is_idle = self._step_bot(game) if game.waits_for_bot else True
                self._step_coach(game)
                await asyncio.sleep(_NAP if is_idle and self.has_work and not self._coaching else 0)

    def announce(self) -> None:
        """Whatever was being thought out for a question that has passed is dropped."""
        game, (former, question) = self.hosted, self._announced
        self._announced = game, game and (game.dealt.timeline.now.number, game.dealt.question)
        if game is not former:
            self._opened = self.revision + 1
            self._coaching.clear()
            kept = game and game.reviewable
            self.reviews = {key: each for key, each in self.reviews.items() if key[0] is kept}
        if self._announced != (former, question):
            self._asked, self._asked_at = self.revision + 1, monotonic()
            self._bot, self.tips = None, {}
            self._coaching = {key: job for key, job in self._coaching.items() if key[0] != "hint"}
        super().announce()

    @abstractmethod
    def _deal(self, deal: Deal, device: str) -> None:
        """Begin a game, and host it."""

    @abstractmethod
    def _save_hosted(self) -> None:
        """Store the hosted game, if there is one, and the pace."""

    def _is_stale(self, action: Action) -> bool:
        """Only a move goes stale when others play on, and nothing when a hint arrives."""
        if self.hosted is None:
            return super()._is_stale(action)
        oldest = self._asked if isinstance(action, Enter) else self._opened
        return not oldest <= action.revision <= self.revision

    def _set_pace(self, pace: str) -> None:
        if pace not in PACES:
            raise InputError(say("no-pace", paces=list(PACES)))
        self.pace = pace
        self._save_hosted()

    def _play(self, game: HostedGame, action: Enter | DealtAction, device: str) -> None:
        match action:
            case Enter(line=line):
                game.enter(game.seat_shown(device), line)
            case TakeSeat(seat=seat):
                game.take_seat(seat, device)
            case FreeSeat(seat=seat, bot=bot):
                game.free_seat(seat, bot)
                self._bot = None
            case ShowHand(seat=seat):
                game.show_hand(seat, device)
            case AskHint():
                self._ask_hint(game, game.seat_shown(device))
            case AskReview(seat=asked):
                if asked is not None:
                    game.show_hand(asked, device)
                self._ask_review(game, game.dealt.setup.players[game.seat_shown(device)])
            case Hurry():
                self._asked_at = float("-inf")
        if isinstance(action, Enter | TakeSeat | FreeSeat):
            self._save_hosted()

    def _ask_hint(self, game: HostedGame, seat: int) -> None:
        def find() -> Steps[None]:
            if seat in game.awaited:
                self.tips[seat] = yield from game.tip(seat)

        game.check_awaited(seat)
        if seat not in self.tips:
            self._coaching.setdefault(("hint", game.dealt.setup.players[seat]), Thinking(find()))

    def _ask_review(self, game: HostedGame, name: str) -> None:
        def find(over: DealtGame) -> Steps[None]:
            seat = over.setup.players.index(name)
            self.reviews[over, name] = yield from review(over, seat, self.timing.review)

        over = game.reviewable
        if over is None or name not in over.setup.players:
            raise InputError(say("review-later"))
        if (over, name) not in self.reviews:
            self._coaching.setdefault(("review", name), Thinking(find(over)))

    def _step_bot(self, game: HostedGame) -> bool:
        """Think a little, and move if it is time. True if the bot is only pausing."""
        seat = game.dealt.seat
        self._bot = self._bot or Thinking(self._bot_decision(game))
        if not self._bot.step(_SLICE):
            return False
        # A secret choice shows nothing, so there is nothing to wait for.
        pause = PACES[self.pace] * self.timing.pauses if game.dealt.question == "move" else 0
        if monotonic() < self._asked_at + pause:
            return True
        option, self._bot = self._bot.result(), None
        game.decide(seat, option)
        self._save_hosted()
        self.announce()
        return False

    def _bot_decision(self, game: HostedGame) -> Steps[Option]:
        try:
            return (yield from game.bot_decision(self.timing.move))
        except Exception as error:  # A bug in a bot must not stop the game.
            game.tell(report_failure(error, self.storage))
            return game.dealt.view(game.dealt.seat).options[0]

    def _step_coach(self, game: HostedGame) -> None:
        for key, job in list(self._coaching.items()):
            try:
                if not job.step(_SLICE):
                    continue
            except Exception as error:
                game.tell(report_failure(error, self.storage))
            self._coaching.pop(key, None)
            self.announce()


def pace_choices(lang: Lang) -> list[Choice]:
    return [Choice(pace, say(f"pace-{pace}").render(lang)) for pace in PACES]
