"""Random games, and random questions about them."""

import random
import re
from pathlib import Path

from cartes18.deck.loading import load_deck
from cartes18.game.moment import Moment, Played
from cartes18.rules.house import SETTINGS, HouseRules, with_settings
from cartes18.rules.moves import Move
from cartes18.rules.table import Setup
from tests.decks import random_deck
from tests.referee.scoring import read_cases

FOLDER = Path(__file__).parent
NAMES = ("Ana", "Bob", "Chloé", "Dan", "Eve", "Farid")
ARGUMENTS = [each["q"] for each in read_cases(FOLDER / "arguments.yaml")["questions"]]
CASES = [each["q"] for path in sorted(FOLDER.glob("cases/*.yaml")) for each in read_cases(path)]


def random_moments(seed):
    """Every moment of a game with random house rules, often a random deck, and departures."""
    chance = random.Random(seed)
    deck = random_deck(chance) if seed % 3 == 0 else load_deck()
    settings = {
        rule: chance.choice(each) for rule, each in SETTINGS.items() if chance.random() < 0.4
    }
    rules = with_settings(HouseRules(), settings)
    count = min(chance.randint(3, 6), len(deck.cards) // rules.deal)
    moment = Moment.start(Setup(NAMES[:count], deck, rules))
    moments = [moment]
    while moment.table.winner is None and moment.number < 60:
        table, legal = moment.table, moment.legal_moves()
        leavers = [seat for seat in table.seated if not table.hands[seat]]
        if leavers and table.can_spare_a_player and chance.random() < 0.1:
            moment = moment.after(Played(leavers[0], Move("leave")))
        elif legal:
            moment = moment.after(Played(table.turn, chance.choice(legal)))
        else:
            break
        moments.append(moment)
    return moments


def about(moment, question, chance):
    """A question with this game's players and cards in place of its own."""
    table = moment.table
    face_up = [laid.card for district in table.districts for laid in district] + [*table.discard]
    cards = face_up * 3 + list(table.setup.deck.by_number)
    question = re.sub(r"\b\d+\b", lambda _: str(chance.choice(cards)), question)
    names = table.setup.players + (table.player,) * 2
    return re.sub(
        r"\b(?!Can|If|Is|Do|Si|Je)[A-ZÉ][a-zà-ÿ]{1,6}\b", lambda _: chance.choice(names), question
    )
