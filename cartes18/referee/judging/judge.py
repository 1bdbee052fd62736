"""From a case to its verdict."""

from typing import TYPE_CHECKING

from cartes18.deck.model import Deck
from cartes18.referee.case import Case, Description, Heap, Player
from cartes18.referee.judging.cards import judge_cards, judge_reach, missing_card
from cartes18.referee.judging.laying import judge_effects, judge_win
from cartes18.referee.judging.unknowns import Outcome
from cartes18.referee.judging.wording import understood
from cartes18.referee.verdict import UnsureError, Verdict, left_out
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Laid
from cartes18.text.phrases import Catalogue, Joined, Text

if TYPE_CHECKING:
    from cartes18.game.moment import Moment

say = Catalogue(__file__, "judge")

_MOST_PLAYERS = 4
_MOST_STEPS = 3
_MOST_CARDS = 5
_JUDGES = {"card": judge_cards, "reach": judge_reach, "win": judge_win, "effects": judge_effects}


def judge(case: Case, deck: Deck, rules: HouseRules, moment: "Moment | None" = None) -> Verdict:
    """`UnsureError` where no table fits the case, or too much of it is unknown."""
    _check_size(case)
    if not rules.cards_have_ends:
        case = _without_ends(case)
    if missing := missing_card(case, deck):
        return _verdict(case, understood(case, deck), missing, deck)
    if moment is not None and case.question != "card":
        return _at_the_table(case, moment)
    outcome = _decide(case, deck, rules)
    if outcome.is_from_silence and case.guess:
        raise left_out(case.guess)
    return _verdict(case, understood(case, deck), outcome, deck)


def _check_size(case: Case) -> None:
    """With the bound on worlds, this keeps any question quick."""
    heaps = [heap for player in case.players for heap in (player.hand, player.district)]
    is_crowded = len(case.players) > _MOST_PLAYERS and case.question != "reach"
    if (
        is_crowded
        or len(case.steps) > _MOST_STEPS
        or any(heap.sizes[0] > _MOST_CARDS for heap in heaps)
    ):
        raise UnsureError(say("too-much"))


def _decide(case: Case, deck: Deck, rules: HouseRules) -> Outcome:
    if case.question == "allowed":
        from cartes18.referee.judging.allowed import judge_allowed

        return judge_allowed(case, deck, rules)
    outcome = _JUDGES[case.question](case, deck, rules)
    if case.also_asked is None or case.laid is None:
        return outcome
    second = _JUDGES[case.also_asked](case, deck, rules)
    rules_of_both = list(dict.fromkeys([*outcome.rules, *second.rules]))
    return second._replace(
        text=Joined([outcome.text, second.text]), rules=rules_of_both, yes=outcome.yes
    )


def _at_the_table(case: Case, moment: "Moment") -> Verdict:
    from cartes18.referee.judging import game_questions, real_table  # Slow to import.

    deck, rules = moment.table.setup.deck, moment.table.setup.rules
    if case.question not in (*_JUDGES, "allowed"):
        return _verdict(
            case, say(f"asked-{case.question}"), game_questions.judge_game(case, moment), deck
        )
    whole = real_table.with_table(case, moment)
    is_real = case.player.district.is_unknown and case.player.hand.is_unknown
    if is_real and (refusal := real_table.cannot_hold(whole, moment)):
        yes = False if case.question in ("allowed", "win") else None
        outcome = Outcome(
            refusal.reason if yes is None else say("no", reason=refusal.reason),
            rules=[refusal.rule],
            yes=yes,
        )
    elif case.question == "allowed":
        outcome = real_table.judge_move(whole, moment)
    else:
        outcome = _decide(whole, deck, rules)
    shown = _what_matters(whole, case)
    return _verdict(
        shown, Joined([say("this-game"), understood(shown, deck)]), outcome, deck
    )._replace(player_count=len(whole.order))


def _what_matters(whole: Case, asked: Case) -> Case:
    """Of a real table, only what the question is about."""
    players = [Player(each.name) for each in whole.players]
    for at in range(len(asked.players) if asked.question != "reach" else 0):
        hand = whole.players[at].hand if asked.question == "allowed" else asked.players[at].hand
        players[at] = whole.players[at]._replace(hand=hand)
    return asked._replace(players=tuple(players), turn=whole.turn, waiting=whole.waiting)


def _without_ends(case: Case) -> Case:
    def heap(each: Heap) -> Heap:
        return each._replace(cards=tuple(card._replace(side=None) for card in each.cards))

    players = tuple(each._replace(district=heap(each.district)) for each in case.players)
    steps = tuple(step._replace(card=step.card._replace(side=None)) for step in case.steps)
    return case._replace(players=players, steps=steps)


def _verdict(case: Case, line: Text, outcome: Outcome, deck: Deck) -> Verdict:
    cards = [*case.player.district.cards, *(step.card for step in case.steps), *case.cards]
    if outcome.cards is not None:
        cards = list(map(Description, outcome.cards))
    shown = [
        Laid(numbers[0], card.side) for card in cards if len(numbers := card.numbers(deck)) == 1
    ]
    return Verdict(
        line,
        outcome.text,
        outcome.rules,
        outcome.yes,
        outcome.cards,
        outcome.effects,
        outcome.seats,
        outcome.players,
        shown,
        case.counts[0] if len(case.counts) == 1 else None,
    )
