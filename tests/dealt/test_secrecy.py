"""No other hand and no order of the pile reaches a player, and what they imagine fits the rest."""

import gc
from collections import Counter
from random import Random
from types import FunctionType, ModuleType

import pytest

from cartes18.dealt.bots.beliefs import Beliefs
from cartes18.dealt.bots.levels import BOTS
from cartes18.dealt.chance import StableChance
from cartes18.dealt.dealer import Dealer
from cartes18.dealt.game import DealtGame
from cartes18.dealt.movements import FACE_UP, Movement
from cartes18.dealt.view import view_of
from cartes18.rules.table import PEEK, PILE
from tests.dealt.games import SETUPS, STANDARD, decide, prepared, random_steps


def dealt_steps(setup, seed, most=70):
    """A dealer before each of its random decisions, with the decisions so far."""
    rng, dealer, decisions = Random(seed), Dealer.deal(setup, Random(seed), remember=True), []
    while dealer.question and len(decisions) < most:
        yield dealer, decisions
        decisions.append(rng.choice(dealer.options()))
        dealer.decide(decisions[-1])


def content(view):
    table = view.table
    public = table.turn, table.districts, table.hands, table.pile, table.discard, table.pending
    return repr((view.seat, public, view.hand, view.question, list(view.options), view.seen))


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize("seed", range(3))
def test_a_view_is_the_same_wherever_the_cards_that_were_never_seen_are(setup, seed):
    """Replay the game with those cards changed round. The player must not be able to tell."""
    compared = 0
    for dealer, decisions in dealt_steps(setup, seed, most=25):
        seat = len(decisions) % len(setup.players)
        first = Dealer.deal(setup, rng := Random(seed))
        seen = {*dealer.places[seat], *(dealer.peeked if dealer.seat == seat else ())}
        for each, witnesses in dealer.trail:
            if isinstance(each, Movement):
                source, destination, cards, _ = each
                peeked = PEEK in (source, destination) and seat in (witnesses or ())
                if {seat, FACE_UP} & {source, destination} or peeked:
                    seen.update(cards)
        unseen = [card for card in setup.deck.by_number if card not in seen]
        swap = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
        places = [[swap.get(card, card) for card in place] for place in first.places]
        other = Dealer(first.table, places, rng, remember=True)
        for decision in decisions:
            other.decide(swap.get(decision, decision))
        assert content(view_of(other, seat)) == content(view_of(dealer, seat))
        compared += other.places != dealer.places
    assert compared


def test_a_view_does_not_show_which_card_another_player_paid_or_gave():
    def others_see(card):
        game = prepared(["11z", "", "", ""], [[10, 1, 5], [2], [3], [9]])
        decide(game, "play 10 as role", "conjurer Dan in right", card)
        return content(game.view(1))

    def taxed(card):
        game = prepared(["8z", "", "", ""], [[9], [1, 2], [], []])
        return content(decide(game, "play 9 as role", "collector in left", card).view(2))

    assert others_see(1) == others_see(5) == others_see(9)
    assert taxed(1) == taxed(2)


def test_a_view_holds_no_path_to_the_dealer():
    *_, game = random_steps(STANDARD, seed=1, most=30)
    found, waiting = {}, [game.view(0)]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType | FunctionType):
            found[id(each)] = each
            waiting += gc.get_referents(each)
    assert not [x for x in found.values() if isinstance(x, Dealer | DealtGame | StableChance)]


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_decides_alike_whatever_the_others_hold(bot):
    def decision(hands, top):
        game = prepared(["3r", "13z 14z", "9z", ""], [[8, 1, 10], *hands], [bot] * 4, top=top)
        return game.think().result()

    assert decision([[15], [11], [2]], (4, 17)) == decision([[2], [17], [15]], (11, 4))


def imagined(view, count):
    beliefs, rng = Beliefs(view), Random(1)
    for seen in view.seen:
        beliefs.observe(seen)
    return [beliefs.deal(rng) for _ in range(count)]


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize("seed", range(3))
def test_imagined_deals_fit_the_record_and_the_players_hand(setup, seed):
    for game in random_steps(setup, seed):
        if game.question != "move" or len(game.decisions) % 3:
            continue
        seats, knowledge = range(len(game.bots)), game.timeline.now.knowledge
        view = game.view(game.seat)
        for places in imagined(view, 3):
            assert [*map(len, places)] == [*view.table.hands, 0, view.table.pile]
            assert tuple(places[view.seat]) == view.hand
            assert max(Counter(card for place in places for card in place).values(), default=1) == 1
            for place in (*seats, PILE):
                assert all(knowledge.could_hold(place, card) for card in places[place])


def test_imagined_deals_use_what_only_the_player_saw():
    game = prepared(["11z", "", "", ""], [[10, 1], [2], [3], [9]])
    decide(game, "play 10 as role", "conjurer Dan in right", 1, "draw", "draw", "draw")
    assert all(1 in places[3] for places in imagined(game.view(0), 30))


def test_a_card_that_may_have_changed_hands_is_never_imagined_in_the_pile():
    game = prepared(["", "", "11z", ""], [[1], [4, 2], [5, 9], [3]], discard=(13,))
    decide(game, "draw", "play 4 as role", "snoop 13", "play 5 as role", "conjurer Bob in right")
    decide(game, 9, "draw")
    deals = imagined(game.view(0), 200)
    assert {next(n for n, place in enumerate(each) if 13 in place) for each in deals} == {1, 2}


def test_whoever_did_not_win_is_not_thought_to_hold_the_winning_card():
    game = prepared(["", "13z 14z", "", ""], [[1], [2, 5], [3], [4]])
    decide(game, "draw", "play 5 as zone", "draw", "draw")
    held = Counter(places[1][0] for places in imagined(game.view(0), 200))
    assert sum(held[card] for card in (15, 16, 17, 18)) < 15  # By chance alone, about 60.
