"""What the engine itself does, to hold each kind of fact against.

Each check has the name and the arguments of the function that makes the fact, after the fact.
None uses the referee's own trials: they set up a game and make its moves.
"""

import random
from dataclasses import replace

from cartes18.dealt.movements import Movements
from cartes18.rules import turn
from cartes18.rules.moves import SIDES, Effect, Laid, Move
from cartes18.rules.position import Position
from cartes18.rules.table import Setup

SAMPLES = 6
chance = random.Random(0)


def hidden(table):
    return [c for c in table.setup.deck.by_number if c not in Position.of(table).face_up]


def moves(table):
    return turn.legal_moves(table, hidden(table) or [0], hidden(table)[:1] or table.discard[:1])


def after(table, move):
    table = table.copy()
    return table, turn.apply(table, move, Movements())


def ways(table, effect):
    return [move for move in moves(table) if move.verb == "apply" and move.effect == effect]


def works_on(table, effect, seat):
    if table.setup.effect_of(effect.role).is_manual:
        return seat in table.reach(effect.zone)
    trials = (after(table, move)[1] for move in ways(table, effect))
    return any(seat in event.seats for events in trials for event in events)


def set_off(table, laid):
    later, events = after(table, Move("play", *laid))
    lost = [event.effect for event in events if event.kind == "lost"]
    return sorted([*later.pending, *lost], key=str)


def can_win(table, move):
    later, _ = after(table, move)
    if later.pending:
        return any(can_win(later, each) for each in moves(later))
    return later.winner == table.turn


def ends(rules):
    return SIDES if rules.cards_have_ends else [None]


def would_win(table, seat, card, side=None):
    table = replace(table, turn=seat, pending=()).copy()
    table.hands[seat] = table.hands[seat] or 1
    plays = [Move("play", card, end) for end in ends(table.setup.rules)]
    plays = [move for move in plays if move.side == side] or plays
    return len(table.districts[seat]) < 3 and any(can_win(table, move) for move in plays)


def check_reach(fact, table, zone):
    assert fact.players == table.names(table.reach(zone))
    assert tuple(fact.seats) == table.setup.deck.seats(zone, len(table.seated))


class TableEffects:
    @staticmethod
    def outcome_fact(fact, situation):
        table, card = situation.table, situation.laid.card
        before = replace(table, pending=(), winner=None).copy()
        before.districts[table.turn] = tuple(
            x for x in table.districts[table.turn] if x.card != card
        )
        before.hands[table.turn] += 1
        assert Move("play", *situation.laid) in moves(before)
        assert sorted(fact.effects, key=str) == set_off(before, situation.laid)
        assert bool(fact.yes) == (
            after(before, Move("play", *situation.laid))[0].winner is not None
        )

    @staticmethod
    def waiting_facts(fact, situation, first=()):
        assert set(fact.effects) <= set(situation.table.pending)
        if fact.yes is not None:
            (effect,) = fact.effects
            assert fact.yes == bool(ways(situation.table, effect))
            if effect.zone:
                check_reach(fact, situation.table, effect.zone)

    @staticmethod
    def card_fact(fact, situation, effects, card):
        takers = [e for e in effects if situation.deck.roles[e.role].effect.argument == "card"]
        assert fact.yes == any(m.card == card for e in takers for m in ways(situation.table, e))

    @staticmethod
    def player_fact(fact, situation, effects, seat):
        assert fact.yes == any(works_on(situation.table, effect, seat) for effect in effects)

    @staticmethod
    def skip_fact(fact, situation, effect):
        assert fact.yes == (Move("skip", effect=effect) in moves(situation.table))


class TableTurns:
    @staticmethod
    def action_fact(fact, moment, seat, move):
        legal = moment.legal_moves() if seat == moment.table.turn else []
        assert fact.yes == any(
            each.verb == move.verb and move.card in (None, each.card) for each in legal
        )

    @staticmethod
    def duty_fact(fact, table, verb):
        verbs = {move.verb for move in moves(table)}
        assert verb in verbs and fact.yes == (len(verbs) == 1)

    @staticmethod
    def follower_fact(fact, table, seat):
        circle = table.names(table.seated * 2)
        assert fact.players == [circle[table.seated.index(seat) + 1]]

    @staticmethod
    def turn_fact(fact, table):
        assert table.winner is None
        assert fact.players == [table.player]

    @staticmethod
    def options_fact(fact, table):
        assert not table.pending and table.winner is None
        verbs = [verb.key for verb in fact.text.parts[0].values["verbs"]]
        assert verbs == [f"to-{verb}" for verb in dict.fromkeys(m.verb for m in moves(table))]

    @staticmethod
    def no_effect_fact(fact, table, seat, would_take=False):
        assert fact.yes is False
        assert ("has only" in fact.text.render("en")) == (
            seat == table.turn and bool(table.pending)
        )

    @staticmethod
    def lost_facts(fact, moment):
        assert fact.effects[0] in moment.effects("lost")

    @staticmethod
    def last_fact(fact, moment):
        assert moment.table.winner is None
        assert fact.text.render("en").startswith(moment.table.setup.players[moment.entry.seat])
        if fact.effects is not None:
            assert list(fact.effects) == [*moment.table.pending, *moment.effects("lost")]


class TableWins:
    @staticmethod
    def winner_fact(fact, moment):
        table = moment.table
        assert fact.players == ([] if table.winner is None else table.names([table.winner]))

    @staticmethod
    def standing_fact(fact, table, seat):
        assert table.winner is None
        if fact.cards is not None:
            assert list(fact.cards) == [c for c in hidden(table) if would_win(table, seat, c)]

    @staticmethod
    def card_wins_fact(fact, table, seat, cards, side=None):
        results = {would_win(table, seat, card, side) for card in cards}
        assert fact.yes == (results.pop() if len(results) == 1 else None)
        assert len({would_win(table, seat, card, side) for card in fact.cards}) == 1

    @staticmethod
    def gained_card_fact(fact, table, seat):
        for move in moves(table):
            if move.verb != "play":
                assert len(after(table, move)[0].districts[seat]) <= len(table.districts[seat])

    @staticmethod
    def threats_fact(fact, moment):
        table = moment.table
        if table.winning_colour(table.turn):
            assert table.pending and fact.players == [table.player]
            return
        assert set(fact.players) == {
            table.setup.players[seat]
            for seat in table.seated
            if any(would_win(table, seat, card) for card in moment.knowledge.candidates(seat))
        }


class TablePlaces:
    @staticmethod
    def manual_facts(fact, table):
        deck, [card] = table.setup.deck, fact.cards
        role = deck.roles[deck.by_number[card].role]
        assert role.effect.is_manual and role.text.en in fact.text.render("en")
        assert fact.players == table.names([table.owner(card)])

    @staticmethod
    def where_fact(fact, moment, card):
        table, text = moment.table, fact.text.render("en")
        if (owner := table.owner(card)) is not None:
            assert f"{table.setup.players[owner]}'s district" in text.replace("’", "'")
        assert ("discard pile" in text) == (card in table.discard)
        for seat in table.seated:
            if f"{table.setup.players[seat]}'s hand" in text.replace("’", "'"):
                assert card in moment.knowledge.certain(seat)

    @staticmethod
    def player_fact(fact, table, seat):
        assert (tuple(fact.shown), fact.text.values["count"]) == (
            table.districts[seat],
            table.hands[seat],
        )

    @staticmethod
    def piles_fact(fact, table):
        assert (fact.cards, fact.text.values["count"]) == (table.discard, table.pile)

    @staticmethod
    def reach_fact(fact, table, seat, zone, asked=None):
        table = replace(table, turn=seat)
        check_reach(fact, table, zone)
        assert fact.yes == (None if asked is None else asked in table.reach(zone))

    @staticmethod
    def seat_fact(fact, table, seat):
        players, said = table.setup.players, fact.text.values
        assert said["left"] == players[table.seat_after(seat)]
        assert table.seat_after(players.index(said["right"])) == seat

    @staticmethod
    def departure_fact(fact, table, seat):
        assert seat in table.gone


# With no table, a fact must hold on any table that fits its case.


def size(sizes, most):
    return chance.choice([each for each in sizes[:8] if each <= most] or [None])


def tables(case, *, lays=True):
    """Random games that fit a case, each with the card that is to be laid."""
    deck, rules = case.deck, case.rules
    for _ in range(SAMPLES):
        count, free = chance.choice(list(case.counts)), list(deck.by_number)
        chance.shuffle(free)

        def pick(fitting, side=None, free=free):
            card = next(each for each in free if each in fitting)
            free.remove(card)
            return Laid(card, side or chance.choice(ends(rules)))

        try:
            mine = [pick(each.card.cards(deck), each.side) for each in case.cards]
            extra = chance.randint(0, 3 - len(mine)) if case.district is None else 0
            mine = [pick(free) for _ in range(extra)] + mine
            others = [[pick(free) for _ in range(chance.randint(0, 2))] for _ in range(count - 1)]
            discard = [pick(free).card for _ in range(size(case.discard, 2) or case.discard[0])]
        except StopIteration:
            continue
        play = mine.pop() if case.play else None
        hand = size(case.hand, rules.hand)
        if hand is None or len(mine) > 3 or (play and lays and not hand):
            continue
        hands = (hand, *(chance.randint(0, 1) for _ in others))
        position = Position(0, tuple(map(tuple, [mine, *others])), hands, tuple(discard))
        table = position.table(Setup(tuple("ABCDEF"[:count]), deck, rules))
        table.pile = size(case.pile, 3) or case.pile[0]
        if hidden(table):
            yield table, play


class CaseLaying:
    @staticmethod
    def win_fact(fact, case):
        for table, play in tables(case) if fact.yes is not None else ():
            if play:
                move = Move("play", *play)
                assert fact.yes == (move in moves(table) and can_win(table, move))
            else:
                assert fact.yes == (table.winning_colour(0) is not None)

    @staticmethod
    def effects_fact(fact, case):
        for table, play in tables(case) if fact.effects is not None else ():
            has_won = after(table, Move("play", *play))[0].winner is not None
            if not (has_won and "unless the card wins" in fact.text.render("en")):
                assert sorted(fact.effects, key=str) == set_off(table, play)
            for effect in fact.effects if fact.seats is not None else ():
                assert not effect.zone or fact.seats == table.reach(effect.zone)


class CaseAllowed:
    @staticmethod
    def action_fact(fact, case, action):
        is_hedged = "as long as" in fact.text.render("en")
        for table, _ in tables(case, lays=False) if fact.yes is not None and not is_hedged else ():
            assert fact.yes == any(move.verb == action for move in moves(table))

    @staticmethod
    def effect_fact(fact, case, role, zone, target, *, is_skipped=False):
        does = case.deck.roles[role].effect
        is_hedged = "if it can be applied" in fact.text.render("en")
        for table, _ in tables(case, lays=False) if fact.yes is not None and not is_hedged else ():
            aimed = zone or chance.choice(list(case.deck.zones))
            table.pending = (effect := Effect(role, aimed if does.needs_zone else None),)
            seat = chance.choice(target.seats(len(table.hands))) if target and effect.zone else None
            spare, side = hidden(table), ends(case.rules)[0]
            table.districts[0] = table.districts[0] or (Laid(spare.pop(), side),)  # The couple.
            if seat:
                laid, held = size(target.district, 3), size(target.hand, case.rules.hand)
                if laid is None or held is None or len(spare) <= laid:
                    continue
                table.districts[seat] = tuple(Laid(card, side) for card in spare[:laid])
                table.hands[seat] = held
            if is_skipped:
                assert fact.yes == (Move("skip", effect=effect) in moves(table))
            elif seat is None:
                assert fact.yes == bool(ways(table, effect))
            else:
                assert fact.yes == works_on(table, effect, seat)

    # These three say the same on any table, and test_facts.py holds them against many.
    @staticmethod
    def second_action_fact(fact, first, second):
        assert fact.yes is False

    @staticmethod
    def wrong_place_fact(fact, action):
        assert fact.yes is False

    @staticmethod
    def out_of_turn_fact(fact):
        assert fact.yes is False


class CaseReach:
    @staticmethod
    def reach_fact(fact, case, zone, asked=None):
        if case.players:
            seats = case.deck.seats(zone, case.players)
            assert (tuple(fact.seats), fact.yes) == (
                seats,
                None if asked is None else asked in seats,
            )


class CaseCards:
    @staticmethod
    def card_fact(fact, deck, descriptions, excluded=()):
        for card in fact.cards or ():
            assert any(each.fits(deck.by_number[card]) for each in descriptions)
        if fact.cards is None:
            assert not all(each.cards(deck) for each in descriptions)

    @staticmethod
    def absent_fact(fact, deck, descriptions):
        assert not all(each.cards(deck) for each in descriptions)

    @staticmethod
    def role_fact(fact, deck, role):
        assert ("needs no zone" in fact.text.render("en")) != deck.roles[role].effect.needs_zone

    @staticmethod
    def source_fact(fact, deck, role, place):
        assert deck.roles[role].effect.take not in (place, f"{place}s", None)

    @staticmethod
    def one_card_fact(fact, deck, role):
        does = deck.roles[role].effect
        assert does.take not in (None, "hands") and not does.then_draw
