"""One try at a lesson: the learner decides, the rivals answer, and the engine judges."""

from collections.abc import Iterator, Sequence
from typing import Literal

from cartes18.dealt.dealer import Option
from cartes18.dealt.game import DealtGame
from cartes18.dealt.lessons.lesson import LEARNER, Lesson
from cartes18.game.moment import Moment, Played
from cartes18.rules.refusals import effect_name
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "attempt")


class Attempt:
    """Show `game` as any dealt game, but send decisions here. To try again, make a new one."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.game = DealtGame(lesson.setup, [None] * len(lesson.setup.players), 0, lesson.table)
        self.state: Literal["playing", "solved", "failed"] = "playing"
        # Once it is over: the lesson's last word, or what went wrong and a tip.
        self.feedback: list[Text] = []
        self.lines: list[str] = []  # The learner's decisions, as `resumed` takes them.

    @classmethod
    def resumed(cls, lesson: Lesson, lines: Sequence[str]) -> "Attempt":
        """Just after these decisions; or at the start, unless they leave the lesson half done."""
        attempt = cls(lesson)
        for line in lines:
            options = {str(option): option for option in attempt.game.view(LEARNER).options}
            if line not in options:
                return cls(lesson)
            attempt.decide(options[line])
        return attempt if attempt.state == "playing" else cls(lesson)

    def decide(self, option: Option) -> None:
        """The learner's decision. `IllegalMoveError` says why the rules refuse it."""
        if self.state != "playing":
            return
        game, made = self.game, len(self.game.decisions)
        _advance(self.lesson, game, option)
        self.lines.append(str(game.decisions[made]))
        if _is_over(self.lesson, game):
            unmet = list(self.lesson.goal.unmet(game, LEARNER))
            if not unmet:
                self.state, self.feedback = "solved", [self.lesson.success]
                return
        elif _is_mid_turn(game) or self.next_step() is not None:
            return  # A wrong turn is played to its end, to be seen for what it is.
        else:
            unmet = [say("too-slow", count=self.lesson.turns)]
        self.state = "failed"
        self.feedback = [*(() if self.lesson.goal.win else _explain(game)), *unmet, self.lesson.tip]

    def next_step(self) -> Option | None:
        """A decision that leads to the goal, if one still does."""
        return None if _is_over(self.lesson, self.game) else _solve(self.lesson, self.game)


def _advance(lesson: Lesson, game: DealtGame, option: Option) -> None:
    """Make a decision, then the rivals' own. They draw, or lay a zone, to set nothing off."""
    game.decide(option)
    while game.seat != LEARNER and not _is_over(lesson, game):
        view = game.view(game.seat)
        game.decide(next((move for move in view.moves if move.side == "zone"), view.options[0]))


def _solve(lesson: Lesson, game: DealtGame) -> Option | None:
    for option in game.view(LEARNER).options:
        after = game.copy()
        _advance(lesson, after, option)
        if _is_over(lesson, after):
            if not any(lesson.goal.unmet(after, LEARNER)):
                return option
        elif _solve(lesson, after) is not None:
            return option
    return None


def _is_mid_turn(game: DealtGame) -> bool:
    return bool(game.move_under_way or game.timeline.now.table.pending)


def _actions(game: DealtGame) -> list[tuple[Moment, Played]]:
    """The learner's actions, each with the moment that it led to."""
    return [
        (moment, entry)
        for moment in game.timeline.moments
        if isinstance(entry := moment.entry, Played)
        and entry.seat == LEARNER
        and not entry.move.effect
    ]


def _is_over(lesson: Lesson, game: DealtGame) -> bool:
    return not game.question or (len(_actions(game)) >= lesson.turns and not _is_mid_turn(game))


def _explain(game: DealtGame) -> Iterator[Text]:
    """What the learner's last action set off, whom that reached, and what was lost and why."""
    moment, action = _actions(game)[-1]
    deck, move = game.setup.deck, action.move
    if move.verb != "play":
        return
    for effect in moment.table.pending:
        if names := moment.table.names(moment.table.reach(effect.zone)):
            yield say("reached", effect=effect_name(deck, effect), names=names)
        else:
            yield say("set-off", effect=effect_name(deck, effect))
    for later in game.timeline.moments[moment.number :]:
        for effect in later.effects("lost"):
            yield say("lost", effect=effect_name(deck, effect), reason=later.why_lost(effect))
    if not (moment.table.pending or moment.effects("lost")):
        yield say(f"nothing-as-{move.side}" if move.side else "nothing", card=move.card)
