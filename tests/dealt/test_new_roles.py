"""The dealer, the bots and the coach know a role by its effect alone."""

from dataclasses import replace
from random import Random

import pytest

from cartes18 import HouseRules, load_deck
from cartes18.dealt.bots.levels import BOTS
from cartes18.dealt.coach.advice import hint
from cartes18.dealt.game import DealtGame
from cartes18.dealt.stored import game_text, parse_game
from cartes18.dealt.thinking import Thinking
from cartes18.dealt.wording import effect_prompt, secrets
from cartes18.deck.loading import parse_deck
from cartes18.rules.effects import can_apply
from cartes18.rules.table import Setup
from tests.decks import random_deck
from tests.tables import NAMES

REDECLARED = """
roles:
  f: {effect: {take: hands, to: pile, then: draw}}
  e: {effect: {take: hand, to: hand, give_back: true}}
  d: {effect: {take: district, to: hand}}
  c: {effect: {take: district, to: discard}}
  b: {effect: {take: discard, to: hand}}
  a: {effect: {take: pile, to: hand, among: 2}}
"""


@pytest.fixture(autouse=True)
def quick_search(monkeypatch):
    monkeypatch.setattr("cartes18.dealt.bots.search.PLAY_OUTS", 5)


def played(setup, bots, seed):
    game = DealtGame(setup, bots, seed)
    while game.question and len(game.decisions) < 150:
        game.decide(game.think().result())
    return game


@pytest.mark.parametrize("couples", ["sides", "crossed"])
@pytest.mark.parametrize("bot", BOTS)
def test_the_six_roles_under_new_ids_give_the_same_games(bot, couples):
    standard, deck = load_deck(), parse_deck(REDECLARED)
    new_id = dict(zip(standard.roles, "fedcba", strict=True))
    deck = replace(deck, cards=tuple(replace(c, role=new_id[c.role]) for c in deck.cards))
    for seed in range(3):
        usual, renamed = (
            played(Setup(NAMES[:4], each, HouseRules(couples)), [bot, "random"] * 2, seed)
            for each in (standard, deck)
        )
        words = [[new_id.get(word, word) for word in str(each).split()] for each in usual.decisions]
        assert [str(each).split() for each in renamed.decisions] == words


@pytest.mark.parametrize("seed", range(20))
def test_every_bot_plays_random_effects_and_is_told_of_them(seed):
    rng = Random(seed)
    rules = HouseRules(rng.choice(["sides", "crossed"]), hand=rng.randint(3, 5), deal=1 + seed % 2)
    game = DealtGame(Setup(NAMES[:5], random_deck(rng), rules), list(BOTS), seed)
    while game.question and len(game.decisions) < 60:
        view = game.view(game.seat)
        texts = secrets(view, 0)
        if view.moves:
            usable = (each for each in view.table.pending if can_apply(view.table, each))
            texts += [effect_prompt(view, effect) for effect in usable]
        if view.table.pending and game.seat == 0:
            texts.append(Thinking(hint(view)).result().reason)
        assert all(text.render("fr") != text.render("en") for text in texts)
        if moment := game.decide(game.think().result()):
            assert [len(game.view(seat).hand) for seat in range(5)] == moment.table.hands
    assert parse_game(game_text(game)).view(0) == game.view(0)
