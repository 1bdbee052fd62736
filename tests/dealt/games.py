"""Tables and dealt games for these tests."""

from dataclasses import replace
from itertools import cycle
from random import Random

from cartes18 import HouseRules, Laid, load_deck
from cartes18.dealt.game import DealtGame
from cartes18.dealt.prepared import PreparedTable
from cartes18.rules.table import Setup
from tests.tables import NAMES


def deck_of(size):
    cards = zip(range(1, size + 1), cycle(load_deck().cards))
    return replace(load_deck(), cards=tuple(replace(card, number=7 * n) for n, card in cards))


STANDARD = Setup(NAMES[:4], load_deck())
SETUPS = [
    STANDARD,
    Setup(NAMES[:3], load_deck(), HouseRules("crossed", "optional", "after_effects")),
    Setup(NAMES, load_deck(), HouseRules("forward"), first=2),
    Setup(NAMES, deck_of(12), HouseRules("backward")),
    Setup(NAMES[:5], deck_of(60)),
]


def random_steps(setup, seed, most=80):
    """A game of random decisions, yielded before each."""
    game, rng = DealtGame(setup, [None] * len(setup.players), seed), Random(seed)
    while game.question and len(game.decisions) < most:
        yield game
        game.decide(rng.choice(game.view(game.seat).options))


def prepared(districts, hands, bots=(None,) * 4, seed=0, **piles):
    """Ana's turn at a table of four. A district is written like "3r 8z"."""
    sides = {"r": "role", "z": "zone"}
    laid = tuple(tuple(Laid(int(c[:-1]), sides[c[-1]]) for c in d.split()) for d in districts)
    return DealtGame(STANDARD, bots, seed, PreparedTable(laid, tuple(map(tuple, hands)), **piles))


def option(game, text):
    """The option that is spelt so."""
    return {str(each): each for each in game.view(game.seat).options}[str(text)]


def decide(game, *texts):
    for text in texts:
        game.decide(option(game, text))
    return game


def english(texts):
    return [text.render("en") for text in texts]
