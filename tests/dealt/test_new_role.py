"""The dealer, the bots and the coach play a role that they have never heard of."""

from dataclasses import replace

import pytest

from cartes18 import Laid, Move
from cartes18.dealt.bots.levels import BOTS
from cartes18.dealt.coach.advice import hint
from cartes18.dealt.game import DealtGame
from cartes18.dealt.prepared import PreparedTable
from cartes18.dealt.thinking import Thinking
from cartes18.rules.roles import ROLE_RULES, Conjurer
from tests.dealt.games import STANDARD


class Juggler(Conjurer):
    """Swaps twice, taxes its target, then draws: several secret choices in one move."""

    def apply(self, table, effect, choice, face_down):
        swaps = table.swap(choice, face_down) + table.swap(choice, face_down)
        return swaps + table.collect([choice], face_down) + table.draw(face_down)


@pytest.fixture
def setup(monkeypatch):
    monkeypatch.setitem(ROLE_RULES, "juggler", Juggler())
    monkeypatch.setattr("cartes18.dealt.bots.search.PLAY_OUTS", 5)
    deck = STANDARD.deck
    cards = tuple(replace(card, role="juggler") if card.number % 3 else card for card in deck.cards)
    roles = {**deck.roles, "juggler": deck.roles["conjurer"]}
    return replace(STANDARD, deck=replace(deck, cards=cards, roles=roles))


@pytest.mark.parametrize("bot", BOTS)
def test_a_game_with_a_new_role(setup, bot):
    table = PreparedTable(((Laid(3, "zone"),), (), (), ()), ((1, 5), (2, 9), (4,), (13,)))
    game, juggled = DealtGame(setup, [bot, bot, "random", "random"], 1, table), 0
    game.decide(Move("play", 1, "role"))
    while game.question and len(game.decisions) < 60:
        assert Thinking(hint(game.view(game.seat))).result().reason.render("fr")
        if moment := game.decide(game.think().result()):
            juggled += str(moment.entry.move).startswith("juggler")
            hands = [len(game.view(seat).hand) for seat in range(4)]
            assert hands == moment.table.hands
    assert juggled
