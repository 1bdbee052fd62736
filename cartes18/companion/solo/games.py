"""A dealt game with one person in it: against bots, or at a lesson's table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cartes18.companion.lines import as_digits, read_entry
from cartes18.dealt.coach.advice import hint
from cartes18.dealt.coach.reasons import order_for
from cartes18.dealt.dealer import Option
from cartes18.dealt.game import DealtGame
from cartes18.dealt.lessons.attempt import Attempt
from cartes18.dealt.lessons.lesson import Lesson
from cartes18.dealt.thinking import Steps
from cartes18.dealt.view import PlayerView
from cartes18.dealt.wording import secrets
from cartes18.errors import InputError
from cartes18.game.moment import Played
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "games")

SEAT = 0  # The person's.


class Tip(NamedTuple):
    """A hint, from the coach or from a lesson."""

    option: Option | None
    reason: Text
    estimate: Text | None = None


class SoloGame:
    """Goes on from a dealt game, noting what the person sees of each move."""

    def __init__(self, source: DealtGame) -> None:
        self.dealt = source.before(0)
        # How much the person had seen at each moment of the record.
        self._seen = [len(self.view.seen)] * len(self.dealt.timeline.moments)
        for option in source.decisions:
            self.decide(option)

    @property
    def view(self) -> PlayerView:
        return self.dealt.view(SEAT)

    @property
    def is_over(self) -> bool:
        return self.dealt.question is None

    @property
    def waits_for_rival(self) -> bool:
        return not self.is_over and self.dealt.seat != SEAT

    def read(self, line: str) -> Option:
        """What the person means by an offer's line, or by something typed."""
        self.check_turn()
        if option := {str(each): each for each in self.view.options}.get(line):
            return option
        digits = as_digits(line.strip())
        if digits and len(digits) <= len(str(len(self.dealt.setup.deck.cards))):
            return int(digits)
        entry = read_entry(self.dealt.timeline.now, line)
        if not isinstance(entry, Played) or entry.seat != self.dealt.timeline.now.table.turn:
            raise InputError(say("own-moves"))
        return entry.move

    def check_turn(self) -> None:
        """Raise unless the person has something to decide."""
        if self.is_over:
            raise InputError(say("over"))
        if self.waits_for_rival:
            raise InputError(say("wait", name=self.dealt.setup.players[self.dealt.seat]))

    def decide(self, option: Option) -> None:
        if self.dealt.decide(option):
            self._seen.append(len(self.view.seen))

    def secrets(self, number: int) -> list[Text]:
        """What only the person saw of a move; one past the last, of the move under way."""
        view = self.view
        end = self._seen[number] if number < len(self._seen) else None
        return secrets(replace(view, seen=view.seen[:end]), self._seen[number - 1])

    def rival_decision(self, seconds: float | None) -> Steps[Option]:
        thinking = self.dealt.think(seconds)
        while not thinking.step(0):
            yield
        return thinking.result()

    def tip(self) -> Steps[Tip]:
        found = yield from hint(self.view)
        return Tip(found.option, found.reason, found.estimate)


class LessonGame(SoloGame):
    """The attempt's rivals answer at once. `dealt` follows behind, to show one move at a time."""

    def __init__(self, lesson: Lesson, done: Sequence[str] = ()) -> None:
        """`done` are the first decisions of a saved attempt. They may no longer fit the lesson."""
        self.lesson = lesson
        self.attempt = Attempt.resumed(lesson, done)
        super().__init__(self.attempt.game)

    @property
    def is_over(self) -> bool:
        return self.attempt.state != "playing" and not self._is_behind

    def decide(self, option: Option) -> None:
        if not self._is_behind:
            self.attempt.decide(option)
        super().decide(option)

    def rival_decision(self, seconds: float | None) -> Steps[Option]:
        yield
        return self.attempt.game.decisions[len(self.dealt.decisions)]

    def tip(self) -> Steps[Tip]:
        yield
        option = self.attempt.next_step()
        if option is None:
            return Tip(None, say("off-track"))
        if self.attempt.lines:  # The lesson's own tip starts from the beginning.
            return Tip(option, say("next-step", order=order_for(self.view, option)))
        return Tip(option, self.lesson.tip)

    @property
    def _is_behind(self) -> bool:
        return len(self.dealt.decisions) < len(self.attempt.game.decisions)
