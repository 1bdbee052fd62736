"""A hint in a dealt game, and every move rated at a real table."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations

from cartes18.dealt.bots.rating import Advice
from cartes18.dealt.bots.rules_of_thumb import RulesOfThumb
from cartes18.dealt.coach.analysis import Analysis, percent
from cartes18.dealt.coach.reasons import explain_card, explain_plan
from cartes18.dealt.dealer import Option
from cartes18.dealt.movements import Movements, TurnTaken
from cartes18.dealt.thinking import Steps, Thinking
from cartes18.dealt.view import PlayerView, view_from_record
from cartes18.errors import InputError
from cartes18.game.timeline import Timeline
from cartes18.rules.moves import Move
from cartes18.rules.turn import apply, legal_moves
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "advice")


@dataclass(frozen=True)
class Hint:
    """What to decide and why. A card to part with comes without a chance."""

    option: Option
    reason: Text
    chance: float | None = None

    @property
    def estimate(self) -> Text | None:
        """The chance in words, which say that it is an estimate."""
        return None if self.chance is None else say("estimate", chance=percent(self.chance))


def advise(timeline: Timeline, hand: Iterable[int], seed: int) -> list[Advice]:
    """Every legal move of the player to move at a real table, best first."""
    if timeline.now.table.winner is not None:
        return []
    view = view_from_record(timeline, _checked(timeline, hand))
    return Thinking(_rate_all(view, seed)).result()


def hint(view: PlayerView) -> Steps[Hint]:
    """The best answer to the view's question."""
    assert view.question, "nothing is asked of this player"
    if not view.moves:
        rules = RulesOfThumb.at(view.table)
        card = rules.least_useful(view.table, view.seat, view.hand, view.cards)
        return Hint(card, explain_card(view, card))
    analysis = Analysis(view)
    best = yield from analysis.rate((yield from analysis.best_move()))
    return Hint(best.move, (yield from explain(view, best.move)), best.chance)


def explain(view: PlayerView, move: Move) -> Steps[Text]:
    """Why to make a move. If it sets off an effect, this names what the next hint will be."""
    then = None
    if move.verb == "play" and (after := _after_laying(view, move)).table.pending:
        then = yield from Analysis(after).best_move()
    return explain_plan(view, move, then)


def _after_laying(view: PlayerView, move: Move) -> PlayerView:
    """Laying a card turns up no other, so the player knows just what they will see next."""
    table, movements = view.table.copy(), Movements()
    apply(table, move, movements)
    hand = tuple(card for card in view.hand if card != move.card)
    seen = [*view.seen, TurnTaken(view.seat, view.table.districts[view.seat], move), *movements]
    return PlayerView(view.seat, table, hand, "move", legal_moves(table, hand), seen)


def _rate_all(view: PlayerView, seed: int) -> Steps[list[Advice]]:
    analysis, advice = Analysis(view, seed), []
    for move in (yield from analysis.ranking()):
        advice.append((yield from analysis.rate(move)))
    return sorted(advice, key=lambda each: -each.chance)


def _checked(timeline: Timeline, hand: Iterable[int]) -> list[int]:
    """The hand in order, unless the record shows that the player cannot hold it."""
    table, knowledge = timeline.now.table, timeline.now.knowledge
    cards, name, size = list(hand), table.player, table.hands[table.turn]
    if len(cards) != size or len(set(cards)) != size:
        raise InputError(say("hand-size", name=name, count=size))
    for card in cards:
        if card not in knowledge.candidates(table.turn):
            raise InputError(say("cannot-hold", name=name, card=card))
    for card in knowledge.certain(table.turn):
        if card not in cards:
            raise InputError(say("must-hold", name=name, card=card))
    if not _fits(cards, knowledge.slots(table.turn)):
        raise InputError(say("cannot-hold-all", name=name, cards=cards))
    return sorted(cards)


def _fits(cards: list[int], slots: list[list[int]]) -> bool:
    return any(
        all(card in slot for card, slot in zip(order, slots, strict=True))
        for order in permutations(cards)
    )
