"""Does a district win, and what does laying a card set off?"""

from collections.abc import Hashable, Iterator

from cartes18.deck.model import WILD, Card, Deck
from cartes18.referee.case import Case, Heap, Step
from cartes18.referee.judging.cards import reach
from cartes18.referee.judging.tables import Tables, Unwatched
from cartes18.referee.judging.unknowns import Outcome, World
from cartes18.referee.verdict import UnsureError
from cartes18.rules import turn
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Effect, Laid, Move, Side
from cartes18.rules.refusals import effect_name
from cartes18.rules.roles import ROLE_RULES
from cartes18.rules.table import CARDS_TO_WIN, DISTRICT_LIMIT, HAND_LIMIT, Table
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "laying")

YES, NO = say("brief-yes"), say("brief-no")


def end_in_play(card: Card, side: Side | None) -> Hashable:
    """All that the effects depend on."""
    return getattr(card, side) if side else (card.role, card.zone)


def judge_win(case: Case, deck: Deck, rules: HouseRules) -> Outcome:
    if full := _full_district(case):
        return full._replace(yes=False, text=say("no-because", reason=full.text))
    tables = Tables(case, deck, rules)
    tables.vary_cards(lambda card, _: card.colour, with_ends=False)
    outcome = tables.decide(lambda world: _colours(tables, world))
    if outcome.yes is False or case.laid is None or rules.win == "at_once":
        return outcome
    tables = Tables(case, deck, rules)
    tables.vary_cards(lambda card, side: (card.colour, end_in_play(card, side)), with_ends=True)
    tables.vary_seats()
    tables.vary_size("hand", 0, (1, HAND_LIMIT))
    tables.vary_stock("district")
    return tables.decide(lambda world: _after_effects(tables, world))


def _full_district(case: Case) -> Outcome | None:
    size = case.player.district.sizes[0]
    if size > DISTRICT_LIMIT:
        raise UnsureError(say("overfull", count=size, limit=DISTRICT_LIMIT))
    if case.laid is None or size < DISTRICT_LIMIT:
        return None
    return Outcome(say("full-district", count=size), rules=["district-limit"], is_from_silence=True)


def _colours(tables: Tables, world: World) -> Outcome | None:
    if (built := tables.build(world)) is None:
        return None
    table, laid, _ = built
    table.districts[0] += (laid,) if laid else ()
    colours = [tables.deck.by_number[card].colour for card, _ in table.districts[0]]
    rules = ["win", WILD] if WILD in colours else ["win"]
    if table.winning_colour(0):
        text = say("wins-with-wild" if WILD in colours else "wins", count=CARDS_TO_WIN)
        return Outcome(text, YES, rules, True)
    if len(colours) < CARDS_TO_WIN:
        text = say("too-few", count=len(colours), needed=CARDS_TO_WIN)
        in_hand = [say("hand-never-counts")] if tables.case.player.hand.cards else []
        return Outcome(Joined([text, *in_hand]), NO, rules, False, is_from_silence=True)
    return Outcome(say("mixed", count=CARDS_TO_WIN), NO, rules, False)


def _after_effects(tables: Tables, world: World) -> Outcome | None:
    outcome = _colours(tables, world)
    if outcome is None or not outcome.yes or (built := tables.build(world)) is None:
        return outcome
    table, laid, spare = built
    assert laid
    table.hands[0] = max(1, table.hands[0])
    if can_win(table, Move("play", *laid), spare[:1]):
        return outcome._replace(rules=[*outcome.rules, "win-timing"])
    return Outcome(say("undone-by-effects"), NO, ["win-timing", "effects-mandatory"], False)


def can_win(table: Table, move: Move, drawn: list[int]) -> bool:
    """Whether a move wins, with the best choices for the effects that it sets off."""
    after = table.copy()
    turn.apply(after, move, Unwatched())
    if not after.pending:
        return after.winner == table.turn
    return any(can_win(after, each, drawn) for each in turn.legal_moves(after, (), drawn))


def judge_effects(case: Case, deck: Deck, rules: HouseRules) -> Outcome:
    if case.laid is None:
        return _any_laid_last(case, deck, rules)
    if full := _full_district(case):
        return full._replace(text=say("nothing-because", reason=full.text))
    is_third = case.player.district.sizes == range(CARDS_TO_WIN - 1, CARDS_TO_WIN)
    if is_third and rules.win == "at_once" and _surely_wins(case, deck, rules):
        return Outcome(say("wins-first"), None, ["win-timing", "win"], effects=())
    tables = Tables(case, deck, rules)
    tables.vary_cards(end_in_play, with_ends=True, most_unnamed=1)
    outcome = tables.decide(lambda world: _effects(tables, world))
    aimed = [effect for effect in outcome.effects or () if effect.zone]
    if len(aimed) != 1 or not aimed[0].zone:
        return outcome
    whom = reach(case, [aimed[0].zone], deck, rules)
    text = say("whom", whom=whom.text)
    return outcome._replace(
        text=Joined([outcome.text, text]), seats=whom.seats, players=whom.players
    )


def _surely_wins(case: Case, deck: Deck, rules: HouseRules) -> bool:
    tables = Tables(case._replace(question="win"), deck, rules)
    tables.vary_cards(lambda card, _: card.colour, with_ends=False)
    return tables.always(lambda world: _colours(tables, world))


def _any_laid_last(case: Case, deck: Deck, rules: HouseRules) -> Outcome:
    """Where the question does not say which card came last, each is tried."""
    outcomes = [judge_effects(each, deck, rules) for each in _orders(case)]
    if not outcomes:
        raise UnsureError(say("which-card"))
    if len({outcome.answer for outcome in outcomes}) > 1:
        return Outcome(say("depends-on-last"), rules=["couple", "sides"])
    return outcomes[-1]


def _orders(case: Case) -> Iterator[Case]:
    cards, sizes = case.player.district
    for at, card in enumerate(cards[:DISTRICT_LIMIT]):
        others = Heap(cards[:at] + cards[at + 1 :], range(sizes[0] - 1, sizes[-1]))
        if len(cards) == 1:
            others = Heap()
        yield case.with_player(0, case.player._replace(district=others))._replace(
            steps=(Step("play", card),)
        )


def _effects(tables: Tables, world: World) -> Outcome | None:
    if (built := tables.build(world)) is None:
        return None
    table, laid, _ = built
    assert laid
    effects = tuple(sorted(turn.effects_of(table, laid), key=str))
    if not effects:
        reason = why_no_effect(table, laid)
        return Outcome(
            say("no-effect", reason=reason),
            say("brief-nothing"),
            _rules_without_effect(table),
            effects=(),
            is_from_silence=True,
        )
    names = [effect_name(tables.deck, effect) for effect in effects]
    text = say("one-effect" if len(names) == 1 else "several-effects", effects=names)
    return Outcome(text, say("brief-effects", effects=names), rules_of(effects), effects=effects)


def why_no_effect(table: Table, laid: Laid) -> Text:
    """For a card about to be laid in the district of the player whose turn it is."""
    district = table.districts[table.turn]
    if not district:
        return say("alone")
    if laid.side and all(other.side == laid.side for other in district):
        return say(f"all-{laid.side}s")
    return say("zoneless")


def _rules_without_effect(table: Table) -> list[str]:
    roles = [
        table.setup.deck.by_number[card].role for card, side in table.districts[0] if side != "zone"
    ]
    is_zoneless = any(not ROLE_RULES[role].needs_zone for role in roles)
    return [*["zoneless"] * is_zoneless, "couple", "sides"]


def rules_of(effects: tuple[Effect, ...]) -> list[str]:
    opening = ["couple" if effect.zone else "zoneless" for effect in effects]
    rules = [*["two-effects"] * (len(effects) > 1), *opening, *(effect.role for effect in effects)]
    return list(dict.fromkeys(rules))
