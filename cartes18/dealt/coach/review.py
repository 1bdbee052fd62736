"""The moves of a game that changed a player's chances most, judged on what they knew then."""

from dataclasses import dataclass

from cartes18.dealt.bots.rating import Advice
from cartes18.dealt.bots.rules_of_thumb import RulesOfThumb
from cartes18.dealt.bots.styles import EAGER
from cartes18.dealt.coach.advice import explain
from cartes18.dealt.coach.analysis import Analysis, percent
from cartes18.dealt.coach.reasons import name_of
from cartes18.dealt.game import DealtGame
from cartes18.dealt.thinking import Deadline, Steps
from cartes18.dealt.view import PlayerView
from cartes18.rules.moves import Move
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "review")

_MOMENTS = 3
_LAST_MOVES = 40  # In a very long game, what came before has long been undone.
_CLEAR_GAP = 0.08  # A smaller one may be the luck of the play-outs.
# A mistake teaches more than a good move, and that more than one which anybody would make.
_WEIGHT_IF_GOOD, _WEIGHT_IF_OBVIOUS = 0.6, 0.1


@dataclass(frozen=True)
class TurningPoint:
    """A move that was made, beside the hint there or, if it was the hint, the next best.

    `game.before(decision)` plays on from there.
    """

    decision: int
    view: PlayerView  # The table and the hand just before.
    played: Advice
    other: Advice
    reason: Text  # That of the hint.

    @property
    def gain(self) -> float:
        """What the move did to the chance of winning; negative for a mistake."""
        return self.played.chance - self.other.chance

    @property
    def sentences(self) -> list[Text]:
        """The verdict with both estimates, then the better move with its reason."""
        verdict = "close" if abs(self.gain) < _CLEAR_GAP else "good" if self.gain > 0 else "mistake"
        return [
            say(
                f"verdict-{verdict}",
                played=name_of(self.view, self.played.move),
                other=name_of(self.view, self.other.move),
                chance=percent(self.played.chance),
                other_chance=percent(self.other.chance),
            ),
            self.reason,
        ]


def caveat() -> Text:
    """To be shown with every review."""
    return say("caveat")


def review(game: DealtGame, seat: int, seconds: float | None = None) -> Steps[list[TurningPoint]]:
    """Up to three turning points, in the order of play.

    A slow device looks at fewer moves within `seconds`, the latest first, and at each as closely.
    """
    deadline, choices = Deadline(seconds), []
    for number, (then, option) in enumerate(game.copy().replay()):
        if then.seat == seat and isinstance(option, Move):
            view = then.view(seat)
            if len(view.options) > 1:
                choices.append((number, view, option))
        yield
    points: list[TurningPoint] = []
    for number, view, move in reversed(choices[-_LAST_MOVES:]):
        if points and deadline.passed:
            break
        if point := (yield from _judge(number, view, move)):
            points.append(point)
    points.sort(key=_interest, reverse=True)
    clear = sum(abs(point.gain) >= _CLEAR_GAP for point in points[:_MOMENTS])
    return sorted(points[: max(clear, _MOMENTS - 1)], key=lambda point: point.decision)


def _interest(point: TurningPoint) -> float:
    if point.gain < 0:
        return -point.gain
    view = point.view
    obvious = RulesOfThumb.at(view.table, EAGER).best(view.table, view.hand, view.moves)
    is_obvious = point.played.move == obvious and obvious.verb != "play"
    return point.gain * (_WEIGHT_IF_OBVIOUS if is_obvious else _WEIGHT_IF_GOOD)


def _judge(number: int, view: PlayerView, move: Move) -> Steps[TurningPoint | None]:
    analysis = Analysis(view)
    best, second, *_ = yield from analysis.ranking()
    played = yield from analysis.rate(move)
    if played.chance == 1:
        return None  # Nobody needs to be told that winning was right.
    other = yield from analysis.rate(second if move == best else best)
    return TurningPoint(number, view, played, other, (yield from explain(view, best)))
