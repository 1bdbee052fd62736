"""The moves of a game that changed a player's chances most, judged on what they knew then."""

from collections.abc import Container
from dataclasses import dataclass, replace

from cartes18.dealt.bots.rating import Advice
from cartes18.dealt.bots.rules_of_thumb import RulesOfThumb
from cartes18.dealt.bots.search import Search
from cartes18.dealt.bots.styles import EAGER
from cartes18.dealt.coach.advice import percent
from cartes18.dealt.coach.reasons import explain_move, name_of
from cartes18.dealt.game import DealtGame
from cartes18.dealt.thinking import Deadline, Steps, Thinking
from cartes18.dealt.view import PlayerView
from cartes18.rules.moves import Move
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "review")

_MOMENTS = 3
_LAST_MOVES = 40  # In a very long game, what came before has long been undone.
_DEALS_TO_COMPARE = 120
_CLEAR_GAP = 0.08  # A smaller one may be the luck of the play-outs.
# A mistake teaches more than a good move, and that more than one which anybody would make.
_WEIGHT_IF_GOOD, _WEIGHT_IF_OBVIOUS = 0.6, 0.1


@dataclass(frozen=True)
class TurningPoint:
    """A move that was made, beside the best other. `game.before(decision)` plays on from there."""

    decision: int
    view: PlayerView  # The table and the hand just before.
    played: Advice
    other: Advice
    was_advised: bool = False  # By a hint, which the review must own up to.

    @property
    def gain(self) -> float:
        """What the move did to the chance of winning; negative for a mistake."""
        return self.played.chance - self.other.chance

    @property
    def sentences(self) -> list[Text]:
        """The verdict with both estimates, then the better move with its reason."""
        verdict = "close" if abs(self.gain) < _CLEAR_GAP else "good" if self.gain > 0 else "mistake"
        if verdict == "mistake" and self.was_advised:
            verdict = "second-thoughts"
        better = self.other if self.gain < 0 else self.played
        return [
            say(
                f"verdict-{verdict}",
                played=name_of(self.view, self.played.move),
                other=name_of(self.view, self.other.move),
                chance=percent(self.played.chance),
                other_chance=percent(self.other.chance),
            ),
            explain_move(self.view, better.move),
        ]


def caveat() -> Text:
    """To be shown with every review."""
    return say("caveat")


def review(
    game: DealtGame, seat: int, seconds: float | None = None, advised: Container[int] = ()
) -> Thinking[list[TurningPoint]]:
    """Up to three turning points, in the order of play. `seconds` limits the whole review.

    `advised` holds the numbers of the decisions that followed a hint.
    """
    return Thinking(_review(game.copy(), seat, seconds, advised))


def _review(
    game: DealtGame, seat: int, seconds: float | None, advised: Container[int]
) -> Steps[list[TurningPoint]]:
    deadline, choices = Deadline(seconds), []
    for number, (then, option) in enumerate(game.replay()):
        if then.seat == seat and isinstance(option, Move):
            view = then.view(seat)
            if len(view.options) > 1:
                choices.append((number, view, option))
        yield
    choices, points = choices[-_LAST_MOVES:], []
    for index, (number, view, move) in enumerate(choices):
        share = deadline.share(2 * (len(choices) - index))
        if point := (yield from _judge(number, view, move, share)):
            points.append(replace(point, was_advised=number in advised))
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


def _judge(
    number: int, view: PlayerView, move: Move, seconds: float | None
) -> Steps[TurningPoint | None]:
    """Find the best other move, then compare the two on new deals, which favour neither."""
    if Search(view, [move], number).chance(move) == 1:
        return None  # Nobody needs to be told that winning was right.
    others = Search(view, [each for each in view.moves if each != move], 2 * number, seconds)
    yield from others.run()
    pair = [move, others.best()]
    both = Search(view, pair, 2 * number + 1, seconds)
    yield from both.try_on(_DEALS_TO_COMPARE, pair)
    played, other = (Advice(each, both.chance(each)) for each in pair)
    return TurningPoint(number, view, played, other)
