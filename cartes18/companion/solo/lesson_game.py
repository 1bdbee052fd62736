"""A lesson's table, played as any dealt game."""

from collections.abc import Sequence

from cartes18.companion.dealt.hosted_game import HostedGame, Tip
from cartes18.companion.dealt.seats import Seats
from cartes18.dealt.coach.reasons import order_for
from cartes18.dealt.dealer import Option
from cartes18.dealt.game import DealtGame
from cartes18.dealt.lessons.attempt import Attempt
from cartes18.dealt.lessons.lesson import LEARNER, Lesson
from cartes18.dealt.thinking import Steps
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "lesson-game")


class LessonGame(HostedGame):
    """The attempt's rivals answer at once. `dealt` follows behind, to show one move at a time."""

    def __init__(
        self, lesson: Lesson, course: Sequence[Lesson], seats: Seats, done: Sequence[str] = ()
    ) -> None:
        """`done` are the first decisions of a saved attempt. They may no longer fit the lesson."""
        self.lesson = lesson
        self.course = course
        self.attempt = Attempt.resumed(lesson, done)
        super().__init__(self.attempt.game.copy(), seats)

    @property
    def is_over(self) -> bool:
        return self.attempt.state != "playing" and not self._is_behind

    @property
    def people(self) -> list[int]:
        return [LEARNER]

    @property
    def reviewable(self) -> DealtGame | None:
        return None

    def bot_decision(self, seconds: float | None) -> Steps[Option]:
        yield
        return self.attempt.game.decisions[len(self.dealt.decisions)]

    def tip(self, seat: int) -> Steps[Tip]:
        yield
        option = self.attempt.next_step()
        if option is None:
            return Tip(None, say("off-track"))
        if self.attempt.lines:  # The lesson's own tip starts from the beginning.
            return Tip(option, say("next-step", order=order_for(self.dealt.view(seat), option)))
        return Tip(option, self.lesson.tip)

    @property
    def awaited(self) -> list[int]:
        """The attempt takes decisions in the dealer's order, so the learner never pays early."""
        return [seat for seat in super().awaited if seat == self.dealt.seat]

    def _decide(self, seat: int, option: Option) -> None:
        if not self._is_behind:
            self.attempt.decide(option)
        super()._decide(seat, option)

    @property
    def _is_behind(self) -> bool:
        return len(self.dealt.decisions) < len(self.attempt.game.decisions)
