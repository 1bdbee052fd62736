"""Rating a player's moves as the strong bot does, from what that player knows."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations

from cartes18.dealt.bots.rating import Advice
from cartes18.dealt.bots.rules_of_thumb import RulesOfThumb
from cartes18.dealt.bots.search import Search
from cartes18.dealt.coach.reasons import explain_card, explain_move
from cartes18.dealt.dealer import Option
from cartes18.dealt.thinking import Steps, Thinking
from cartes18.dealt.view import PlayerView, view_from_record
from cartes18.errors import InputError
from cartes18.game.timeline import Timeline
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "advice")

# Choosing a move may take few deals. A figure that is shown rests on at least so many.
DEALS_FOR_BEST, _DEALS_FOR_OTHERS = 80, 30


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


def percent(chance: float) -> int:
    """To the nearest 5, which is as much as the play-outs can tell; 100 only when it is certain."""
    return 100 if chance == 1 else min(95, max(5, 5 * round(20 * chance)))


def advise(timeline: Timeline, hand: Iterable[int], seed: int) -> list[Advice]:
    """Every legal move of the player to move at a real table, best first."""
    if timeline.now.table.winner is not None:
        return []
    view = view_from_record(timeline, _checked(timeline, hand))
    return Thinking(_rank(view, seed, None, _DEALS_FOR_OTHERS)).result()


def hint(view: PlayerView, seconds: float | None = None, seed: int = 0) -> Thinking[Hint]:
    """The best answer to the view's question."""
    assert view.question, "nothing is asked of this player"
    return Thinking(_hint(view, seconds, seed))


def _hint(view: PlayerView, seconds: float | None, seed: int) -> Steps[Hint]:
    if view.moves:
        best, *_ = yield from _rank(view, seed, seconds, 0)
        return Hint(best.move, explain_move(view, best.move), best.chance)
    card = RulesOfThumb.at(view.table).least_useful(view.table, view.seat, view.hand, view.cards)
    return Hint(card, explain_card(view, card))


def _rank(view: PlayerView, seed: int, seconds: float | None, deals: int) -> Steps[list[Advice]]:
    search = Search(view, view.moves, seed, seconds)
    yield from search.run()
    yield from search.try_on(DEALS_FOR_BEST, [search.best()])
    yield from search.try_on(deals, view.moves)
    return search.ranking()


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
