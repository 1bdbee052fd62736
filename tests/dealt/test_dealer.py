"""The dealer loses no card, can be copied, and leaves to chance what the rules do."""

from collections import Counter
from random import Random

import pytest

from cartes18 import Effect, load_deck
from cartes18.dealt.chance import StableChance
from cartes18.dealt.dealer import Dealer
from cartes18.rules.table import PILE, Setup, Table
from tests.dealt.games import SETUPS
from tests.tables import NAMES

TRIES = 600


def hand_after(seed, effect, hands, pile, discard):
    table = Table(
        Setup(NAMES[:3], load_deck()), 0, [()] * 3, [*map(len, hands)], len(pile), discard
    )
    table.pending = (effect,) if effect else ()
    dealer = Dealer(table, [*map(list, hands), [], list(pile)], StableChance(seed))
    while not dealer.decide(dealer.options()[0]):
        pass
    return dealer.places[0]


@pytest.mark.parametrize(
    ("effect", "hands", "pile", "discard"),
    [
        pytest.param(None, [[], [], []], [], (1, 2, 3), id="a reshuffle"),
        pytest.param(Effect("seer"), [[], [], []], [], (1, 2, 3), id="the Seer's reshuffle"),
        pytest.param(Effect("conjurer", "left"), [[9], [1, 2, 3], []], [], (), id="a blind take"),
        pytest.param(Effect("collector", "left"), [[], [1], []], [2, 3], (), id="a payment"),
    ],
)
def test_each_card_is_as_likely_as_the_next(effect, hands, pile, discard):
    got = Counter(hand_after(seed, effect, hands, pile, discard)[0] for seed in range(TRIES))
    assert [got[card] / TRIES for card in (1, 2, 3)] == pytest.approx([1 / 3] * 3, abs=0.07)


def test_any_card_can_be_dealt_anywhere():
    setup = Setup(NAMES[:3], load_deck())
    deals = [Dealer.deal(setup, StableChance(seed)).places for seed in range(200)]
    for place in (0, 1, 2, PILE):
        assert len({places[place][-1] for places in deals}) == 18


@pytest.mark.parametrize("setup", SETUPS)
def test_a_copy_goes_the_same_way_and_leaves_the_original_alone(setup):
    rng, dealer = Random(1), Dealer.deal(setup, StableChance(1), remember=True)
    for _ in range(200):
        if not dealer.question:
            break
        option, twin = rng.choice(dealer.options()), dealer.copy()
        move = twin.decide(option)
        assert dealer.decide(option) == move
        assert (dealer.places, dealer.table, dealer.trail) == (twin.places, twin.table, twin.trail)
        if move:
            table = dealer.table
            assert [*map(len, dealer.places)] == [*table.hands, 0, table.pile]
            laid = [card for district in table.districts for card, _ in district]
            cards = [*sum(dealer.places, laid), *table.discard]
            assert sorted(cards) == sorted(setup.deck.by_number)
