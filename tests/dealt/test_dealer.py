"""Whatever the rules leave to chance is really left to chance."""

from collections import Counter
from random import Random

import pytest

from cartes18 import Effect, load_deck
from cartes18.dealt.dealer import Dealer
from cartes18.rules.table import PILE, Setup
from tests.tables import NAMES

TRIES = 600


class FirstChoice:
    def choose(self, table, hand, moves):
        return moves[0]

    def give_up(self, table, seat, hand, among):
        return among[0]


def hand_after(seed, effect, hands, pile, discard):
    dealer = Dealer(Setup(NAMES[:3], load_deck()), [FirstChoice()] * 3, Random(seed))
    dealer.places = [*map(list, hands), [], list(pile)]
    table = dealer.table
    table.hands, table.pile, table.discard = [*map(len, hands)], len(pile), discard
    table.pending = (effect,) if effect else ()
    dealer.step()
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
    deals = [Dealer(setup, [], Random(seed)).places for seed in range(200)]
    for place in (0, 1, 2, PILE):
        assert len({places[place][-1] for places in deals}) == 18
