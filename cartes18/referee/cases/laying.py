"""Whether a district wins, and what laying a card sets off, for every card that fits the case."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import TypeVar

from cartes18.deck.model import WILD, Card
from cartes18.referee.cases.case import ANY, Case, sentence
from cartes18.referee.cases.reach import names_at, whom
from cartes18.referee.fact import Fact
from cartes18.referee.trials import can_win
from cartes18.referee.wording import Stated, effect_names, effect_rules, stated_names
from cartes18.rules.moves import SIDES, Effect, Laid, Move, Side
from cartes18.rules.table import CARDS_TO_WIN, DISTRICT_LIMIT, Table
from cartes18.rules.turn import effects_of
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "laying")

Result = TypeVar("Result")
Effects = tuple[Effect, ...]


def win_fact(case: Case) -> Fact | None:
    """None if no cards of the deck can be as stated."""
    if blocked := cannot_lay(case):
        return blocked
    if not (results := wins(case)):
        return None
    deck, rules = case.deck, ["win"]
    givens = _district_given(case, by_colour=True)
    if case.held:
        givens.append(say("in-hand", cards=stated_names(deck, case.held, by_colour=True)))
    has_wild = any(set(_colours(case, each)) == {WILD} for each in case.cards)
    yes = results.pop() if len(results) == 1 else None
    if yes and not _outlasts_effects(case):
        key, yes, rules = "if-it-lasts", None, ["win-timing", "win"]
    elif yes is False:
        key = "too-few" if len(case.cards) < CARDS_TO_WIN else "mixed"
    else:
        key = "wins" if yes else "may-win"
    subject = say("you")
    if case.play:
        subject = say("by-laying", card=stated_names(deck, [case.play], by_colour=True))
    reason = say("with-wild", wild=deck.colours[WILD].name) if has_wild else ""
    outcome = say(key, subject=subject, needed=CARDS_TO_WIN, wild=reason)
    return Fact(sentence(outcome, givens), rules + [WILD] * has_wild, yes, shown=case.shown)


def effects_fact(case: Case) -> Fact | None:
    """For a case with a card to `play`. None if no cards of the deck can be as stated."""
    assert case.play
    if blocked := cannot_lay(case):
        return replace(blocked, yes=None)
    if not (results := effects(case)):
        return None
    givens, card = _district_given(case), stated_names(case.deck, [case.play])
    if len(results) > 1:
        outcome = say("laying", card=card, result=_what_it_depends_on(case))
        return Fact(sentence(outcome, givens), ["couple", "sides"], shown=case.shown)
    found, is_win = results.pop(), wins(case) == {True} and case.rules.win == "at_once"
    result = say("wins-first") if is_win else _set_off(case, found)
    zones = {effect.zone for effect in found if effect.zone}
    seats = case.table().reach(zones.pop()) if len(zones) == 1 and case.players else None
    if seats is not None:
        key = "reaching" if seats else "reaching-nobody"
        result = say(key, result=result, whom=whom(case, seats))
    if found and case.rules.win == "at_once" and True in wins(case):
        result = say("unless-it-wins", result=result)
    players = None if seats is None else case.players
    return Fact(
        sentence(say("laying", card=card, result=result), givens, players),
        ["win-timing", "win"] if is_win else effect_rules(found) or ["couple", "sides"],
        effects=found,
        seats=seats,
        players=None if seats is None else names_at(case, seats),
        shown=case.shown,
        player_count=players,
    )


def cannot_lay(case: Case) -> Fact | None:
    if case.play and len(case.cards) == DISTRICT_LIMIT + 1:
        outcome = say("full-district", limit=DISTRICT_LIMIT)
        text = sentence(outcome, _district_given(case, by_colour=True))
        return Fact(text, ["district-limit"], False, shown=case.shown)
    if case.play and case.hand == ANY[:1]:
        return Fact(say("empty-hand"), ["play"], False)
    return None


def wins(case: Case) -> set[bool]:
    """Whether the district, once the card is laid, has the colours that win: each way it can be."""
    table = case.table()

    def has_won(cards: Sequence[Laid]) -> bool:
        table.districts[0] = tuple(cards)
        return table.winning_colour(0) is not None

    return _results(map(has_won, _deals(case, lambda card, _: card.colour, with_ends=False)))


def effects(case: Case) -> set[Effects]:
    """What the card sets off, each way that it can be: nothing, if it surely wins at once."""
    if case.rules.win == "at_once" and wins(case) == {True}:
        return {()}
    table = case.table()

    def set_off(cards: Sequence[Laid]) -> Effects:
        table.districts[0] = tuple(cards[:-1])
        return tuple(sorted(effects_of(table, cards[-1]), key=str))

    return _results(map(set_off, _deals(case, _end_in_play, with_ends=True)))


def example(case: Case) -> tuple[Laid, ...]:
    """Real cards that fit the stated ones, in their order; none if there are none."""
    return next(_deals(case, _end_in_play, with_ends=True), ())


def why_nothing(table: Table, laid: Laid) -> Text:
    """Why a card sets off nothing in the district of the player to move."""
    others = [each for each in table.districts[table.turn] if each.card != laid.card]
    if not others:
        return say("alone")
    if laid.side and all(other.side == laid.side for other in others):
        return say(f"all-{laid.side}s")
    return say("zoneless")


def _set_off(case: Case, found: Effects) -> Text:
    if found:
        key = "sets-off" if len(set(found)) == 1 else "sets-off-several"
        return say(key, effects=effect_names(case.deck, found))
    cards = example(case)
    is_stated = case.district is not None and all(each.side for each in case.cards)
    if case.district == () or is_stated:
        return say("nothing-because", reason=why_nothing(case.table(cards[:-1]), cards[-1]))
    return say("nothing")


def _what_it_depends_on(case: Case) -> Text:
    assert case.play
    if case.rules.cards_have_ends and case.play.side is None:
        cases = [replace(case, play=case.play._replace(side=side)) for side in SIDES]
        results = list(map(effects, cases))
        if all(len(each) == 1 for each in results):
            as_role, as_zone = (effect_names(case.deck, each.pop()) for each in results)
            return say("by-end", role=as_role or say("none"), zone=as_zone or say("none"))
    if not case.rules.cards_have_ends:
        return say("by-cards")
    if case.district is None or all(each.side for each in case.cards):
        return say("by-district")
    return say("by-ends")


def _outlasts_effects(case: Case) -> bool:
    """Whether a winning card still wins where its effects have only your own cards to take."""
    if case.play is None or case.rules.win == "at_once":
        return True
    return all(
        can_win(case.table(cards[:-1], count), Move("play", *cards[-1]))
        for cards in _deals(case, lambda card, side: (card.number, side), with_ends=True)
        for count in case.counts
    )


def _district_given(case: Case, *, by_colour: bool = False) -> list[Text]:
    if case.district is None:
        return []
    if not case.district:
        return [say("empty-district")]
    return [say("in-district", cards=stated_names(case.deck, case.district, by_colour=by_colour))]


def _colours(case: Case, stated: Stated) -> list[str]:
    return [case.deck.by_number[card].colour for card in stated.card.cards(case.deck)]


def _end_in_play(card: Card, side: Side | None) -> Hashable:
    return (side, getattr(card, side)) if side else (card.role, card.zone)


def _results(results: Iterable[Result]) -> set[Result]:
    """At most two: that is enough to know that it depends."""
    found: set[Result] = set()
    for result in results:
        found.add(result)
        if len(found) > 1:
            break
    return found


def _deals(
    case: Case, kind: Callable[[Card, Side | None], Hashable], *, with_ends: bool
) -> Iterator[tuple[Laid, ...]]:
    """Real cards for the stated ones, in every way that differs by `kind`; the laid one is last."""
    if len(case.cards) > DISTRICT_LIMIT:
        return
    unknown = range(DISTRICT_LIMIT - len(case.cards) + 1) if case.district is None else [0]
    for extra in unknown:
        cards = [*[Stated()] * extra, *case.cards]
        for kinds in product(*(_kinds(case, each, kind, with_ends) for each in cards)):
            distinct = (deal for deal in product(*kinds) if len(dict(deal)) == len(deal))
            if (deal := next(distinct, None)) is not None:
                yield deal


def _kinds(
    case: Case, stated: Stated, kind: Callable[[Card, Side | None], Hashable], with_ends: bool
) -> list[list[Laid]]:
    is_open = with_ends and case.rules.cards_have_ends and stated.side is None
    kinds = defaultdict(list)
    for number in stated.card.cards(case.deck):
        for side in SIDES if is_open else [stated.side]:
            kinds[kind(case.deck.by_number[number], side)].append(Laid(number, side))
    return [cards[:DISTRICT_LIMIT] for cards in kinds.values()]
