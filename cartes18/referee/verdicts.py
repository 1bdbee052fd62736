"""The verdict on a question that matched the templates: the one fact that its kind asks for."""

from dataclasses import replace

from cartes18.game.moment import Moment
from cartes18.referee.case_question import CaseQuestion
from cartes18.referee.cases import allowed, cards, laying
from cartes18.referee.fact import Fact, Verdict
from cartes18.referee.reading.slots import Slots
from cartes18.referee.referents import Referents
from cartes18.referee.table import effects, places, turns, wins
from cartes18.referee.table.effects import Situation
from cartes18.referee.verbs import ACTIONS
from cartes18.rules.moves import SIDES, Laid, Move
from cartes18.text.phrases import Catalogue, Joined

say = Catalogue(__file__, "verdicts")

_YES_OR_NO = ("win", "aim", "action", "in-zone")


def verdict_of(kind: str, fact: Fact, slots: Slots) -> Verdict:
    if kind not in (*_YES_OR_NO, "needs"):  # What a player needs is said of one who has not won.
        fact = replace(fact, yes=None)
    elif kind in _YES_OR_NO and fact.yes is not None and not slots.has("why"):
        fact = replace(fact, text=Joined([say("yes" if fact.yes else "no"), fact.text]))
    return Verdict(say(f"asked-{kind}"), fact)


def case_answer(kind: str, question: CaseQuestion, slots: Slots) -> Fact | None:
    """None where the case is impossible, or not quite what the question supposes."""
    case = question.case
    if laying.cannot_lay(case) or len(case.cards) > len(laying.example(case)):
        return None
    if kind in ("win", "effects") and slots.stated_count != len(case.cards):
        return None
    match kind:
        case "win":
            return laying.win_fact(case)
        case "effects":
            return laying.effects_fact(case)
        case "action":
            return allowed.action_fact(case, ACTIONS[slots.deeds[0].verb])
        case "aim":
            return question.aim_fact()
        case "reach":
            return next(question.reach_facts(), None)
    return next(question.lookups.facts(), None)


def table_answer(kind: str, slots: Slots, moment: Moment) -> Fact | None:
    """None where the table gives the question more than one meaning."""
    table, meant = moment.table, Referents(slots, moment.table)
    if meant.gone or cards.absent_fact(table.setup.deck, slots.descriptions):
        return None
    seat = meant.named[0] if meant.named else table.turn
    if kind in ("where", "contents", "reach", "in-zone"):
        return _lookup(kind, slots, moment, seat)
    if kind == "winner" or table.winner is not None:
        fact = wins.winner_fact(moment)
        if kind == "win":
            return None if slots.cards else replace(fact, yes=seat == table.winner)
        return fact if kind == "winner" else replace(fact, yes=False)
    if kind in ("win", "needs", "threats"):
        return _winning(kind, slots, moment, seat)
    if kind in ("aim", "targets"):
        return _aiming(slots, moment, seat)
    return _acting(kind, slots, moment, seat)


def _lookup(kind: str, slots: Slots, moment: Moment, seat: int) -> Fact | None:
    table, deck = moment.table, moment.table.setup.deck
    if kind == "contents":
        return (
            places.piles_fact(table)
            if "discard" in slots.places
            else places.player_fact(table, seat)
        )
    laid, zone = slots.cards[0].laid(deck), slots.cards[0].zone(deck)
    if kind == "where":
        return places.where_fact(moment, laid.card) if laid else None
    owner = table.owner(laid.card) if laid else None
    viewer = table.turn if owner is None else owner
    return (
        places.reach_fact(table, viewer, zone, seat if kind == "in-zone" else None)
        if zone
        else None
    )


def _winning(kind: str, slots: Slots, moment: Moment, seat: int) -> Fact | None:
    table = moment.table
    if kind == "threats":
        return wins.threats_fact(moment)
    if not slots.cards:
        return wins.standing_fact(table, seat)
    hidden = Referents(slots, table).hidden(slots.cards[0])
    # The end matters where effects come first, and a waiting effect may change the district.
    is_open = table.setup.rules.win != "at_once" or (table.pending and seat == table.turn)
    is_one = slots.cards[0].mention.count == 1
    return wins.card_wins_fact(table, seat, hidden) if hidden and is_one and not is_open else None


def _aiming(slots: Slots, moment: Moment, seat: int) -> Fact | None:
    table = moment.table
    if seat != table.turn or not table.pending:
        return turns.no_effect_fact(table, seat)
    asked = Referents(slots, table).effects(table.pending, "steal")
    takes = {table.setup.deck.roles[effect.role].effect.take for effect in asked}
    if len(table.pending) > 1 or takes != {"district"}:
        return None
    if not slots.cards:
        return effects.waiting_facts(Situation(table))[0]
    laid = slots.cards[0].laid(table.setup.deck)
    return effects.card_fact(Situation(table), asked, laid.card) if laid else None


def _acting(kind: str, slots: Slots, moment: Moment, seat: int) -> Fact | None:
    table, deck = moment.table, moment.table.setup.deck
    if kind == "turn":
        return turns.turn_fact(table)
    if kind == "options":
        return (
            effects.waiting_facts(Situation(table))[0]
            if table.pending
            else turns.options_fact(table)
        )
    if kind == "action":
        verb = ACTIONS[slots.deeds[0].verb]
        may_mean_effect = verb == "pass" or Referents(slots, table).effects(table.pending, verb)
        is_open = table.pending and seat == table.turn and may_mean_effect
        return None if is_open else turns.action_fact(moment, seat, Move(verb))
    laid = slots.cards[0].laid(deck)
    assert laid, "the template names one card"
    sides = ([laid.side] if laid.side else SIDES) if table.setup.rules.cards_have_ends else [None]
    moves = [Move("play", laid.card, side) for side in sides]
    if turns.action_refusal(moment, seat, moves[0]):
        return turns.action_fact(moment, seat, moves[0])
    facts = [
        effects.outcome_fact(Situation.if_laid(table, seat, Laid(laid.card, m.side))) for m in moves
    ]
    both = Fact(Joined([fact.text for fact in facts]), facts[0].rules, shown=[laid])
    return facts[0] if len(facts) == 1 else both
