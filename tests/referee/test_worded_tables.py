"""Random tables, put into words, get the answer that the engine gives for the table itself."""

import random
from itertools import product

import pytest

from cartes18.deck.loading import load_deck
from cartes18.deck.model import ZONES
from cartes18.game.moment import Moment, Played
from cartes18.referee.answer import answer
from cartes18.rules.house import SETTINGS, HouseRules
from cartes18.rules.moves import DRAW, PASS, SIDES, Effect, Laid, Move
from cartes18.rules.roles import ROLE_RULES
from cartes18.rules.table import Setup, Table
from cartes18.rules.turn import effects_of, legal_moves
from cartes18.text.language import LANGUAGES

DECK = load_deck()
NAMES = ("Ana", "Bob", "Chloé", "Dan", "Eve", "Farid")
ALL_RULES = [HouseRules(*settings) for settings in product(*SETTINGS.values())]
TABLES_PER_REQUEST = 3
WORDS = {
    "en": {
        "order": "Order of play: {order}.",
        "district": "{name} has {district} in her district.",
        "hand": "{name} holds {hand} cards.",
        "piles": "The draw pile has {pile} cards and the discard pile has {discard} cards.",
        "discarded": "{thrown} is in the discard pile.",
        "target": "{other} has {theirs} in his district and {their_hand} cards in hand.",
        "others": "Everyone else holds {their_hand} cards.",
        "waiting": "{name} sets off {effect}.",
        "lays": "{name} plays {card}.",
        "win": "Does {name} win?",
        "effects": "What does it set off?",
        "draw": "Can {name} draw?",
        "pass": "Can {name} pass?",
        "play": "Can {name} lay {card}?",
        "discard": "Can {name} discard {own}?",
        "thief": "Can {name} steal {other}'s {number}?",
        "renovator": "Can {name} destroy {other}'s {number}?",
        "conjurer": "Can {name} swap with {other}?",
        "collector": "Can {name} use the effect?",
        "snoop": "Can {name} take {thrown}?",
        "seer": "Can {name} use the effect?",
        "skip": "Can {name} skip the effect?",
        "and": " and ",
        "nothing": "nothing",
        "role": " as a role",
        "zone": " as a zone",
        "cards": ["the {number}", "card {number}", "the {colour} {role}"],
    },
    "fr": {
        "order": "Dans l'ordre : {order}.",
        "district": "{name} a {district} dans son quartier.",
        "hand": "{name} a {hand} cartes en main.",
        "piles": "Il reste {pile} cartes dans la pioche et {discard} cartes dans la défausse.",
        "discarded": "{thrown} est dans la défausse.",
        "target": "{other} a {theirs} dans son quartier et {their_hand} cartes en main.",
        "others": "Tous les autres ont {their_hand} cartes en main.",
        "waiting": "{name} déclenche {effect}.",
        "lays": "{name} pose {card}.",
        "win": "Est-ce que {name} gagne ?",
        "effects": "Ça déclenche quoi ?",
        "draw": "{name} peut piocher ?",
        "pass": "{name} peut passer ?",
        "play": "{name} peut poser {card} ?",
        "discard": "{name} peut défausser {own} ?",
        "thief": "{name} peut voler le {number} de {other} ?",
        "renovator": "{name} peut détruire le {number} de {other} ?",
        "conjurer": "{name} peut échanger avec {other} ?",
        "collector": "{name} peut appliquer l'effet ?",
        "snoop": "{name} peut prendre {thrown} ?",
        "seer": "{name} peut appliquer l'effet ?",
        "skip": "{name} peut renoncer à l'effet ?",
        "and": " et ",
        "nothing": "rien",
        "role": " en rôle",
        "zone": " côté zone",
        "cards": ["le {number}", "la carte {number}", "le {role} {colour}"],
    },
}
# What is told before each request: all that its answer depends on.
FACTS = {
    "draw": "hand piles",
    "pass": "district hand piles",
    "play": "district hand",
    "discard": "district",
    "thief": "order waiting hand target",
    "renovator": "order waiting target",
    "conjurer": "order waiting target",
    "collector": "order waiting hand piles others",
    "snoop": "waiting hand discarded",
    "seer": "waiting hand piles",
    "skip": "order waiting target",
}


class Wording:
    """A table in one language, as its player to move would tell it."""

    def __init__(self, table, chance):
        self.table, self.chance, self.lang = table, chance, chance.choice(LANGUAGES)
        self.words = WORDS[self.lang]
        self.values = {
            "order": ", ".join(table.setup.players),
            "name": table.player,
            "district": self.cards(table.districts[table.turn]),
            "hand": table.hands[table.turn],
            "pile": table.pile,
            "discard": len(table.discard),
        }

    def card(self, number, side=None):
        card = DECK.by_number[number]
        colour, role = DECK.colours[card.colour].name, DECK.roles[card.role].name
        text = self.chance.choice(self.words["cards"]).format(
            number=number, colour=colour.render(self.lang), role=role.render(self.lang)
        )
        return text.lower() + self.words.get(side, "")

    def cards(self, district):
        cards = [self.card(*laid) for laid in district]
        return self.words["and"].join(cards) or self.words["nothing"]

    def effect(self, effect):
        specs = [DECK.roles[effect.role], *([DECK.zones[effect.zone]] if effect.zone else [])]
        return " + ".join(spec.name.render(self.lang) for spec in specs)

    def ask(self, parts, **values):
        question = " ".join(self.words[part] for part in parts.split())
        self.question = question.format(**self.values, **values)
        verdict = answer(self.question, DECK, self.table.setup.rules).verdict
        assert verdict, self.question
        return verdict


def plays(rules, chance):
    """Each moment of a random game at which a card is laid, with that move."""
    moment = Moment.start(Setup(NAMES[: chance.randint(3, 6)], DECK, rules))
    while moment.table.winner is None and moment.number < 18:
        move = chance.choice(moment.legal_moves())
        if move.verb == "play":
            yield moment, move
        moment = moment.after(Played(moment.table.turn, move))


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_what_a_card_sets_off_and_whether_it_wins(rules):
    chance = random.Random(str(rules))
    for moment, move in plays(rules, chance):
        table, laid = moment.table, Laid(move.card, move.side)
        wording = Wording(table, chance)
        after = moment.after(Played(table.turn, move))
        effects = () if after.effects("cut-short") else effects_of(table, laid)
        set_off = wording.ask("order district lays effects", card=wording.card(*laid))
        assert sorted(map(str, set_off.effects)) == sorted(map(str, effects)), wording.question
        if len(aimed := [effect.zone for effect in effects if effect.zone]) == 1:
            assert list(set_off.players) == table.names(table.reach(aimed[0])), wording.question
        if not after.table.pending:
            yes = wording.ask("order district lays win", card=wording.card(*laid)).yes
            wins = after.table.winner is not None
            assert yes == wins or (yes is None and rules.win != "at_once"), wording.question


def random_table(rules, chance):
    """With a card to spare. Full and empty heaps are common, since refusals come from those."""
    count, cards = chance.randint(3, 6), chance.sample(sorted(DECK.by_number), len(DECK.cards))
    sides = SIDES if rules.cards_have_ends else [None]
    turn = chance.randrange(count)
    sizes = [chance.choice([0, 1, 2, 3] if seat == turn else [1, 2]) for seat in range(count)]
    districts = [tuple(Laid(cards.pop(), chance.choice(sides)) for _ in range(n)) for n in sizes]
    hands = [chance.choice([0, 0, 1, 2, 3, 3]) for _ in range(count)]
    discard = tuple(cards.pop() for _ in range(chance.choice([0, 0, 2])))
    setup = Setup(NAMES[:count], DECK, rules)
    table = Table(setup, turn, districts, hands, chance.choice([0, 0, 2]), discard)
    return random_table(rules, chance) if table.winning_colour(turn) else (table, cards)


def asked_and_legal(request, rules, chance):
    """The referee's answer to a request on a random table, the engine's, and the question."""
    table, spare = random_table(rules, chance)
    seat = chance.choice([seat for seat in table.seated if seat != table.turn])
    other, number = table.setup.players[seat], table.districts[seat][0].card
    own = chance.choice([*(laid.card for laid in table.districts[table.turn]), spare[1]])
    laid = Laid(spare[0], chance.choice(SIDES) if rules.cards_have_ends else None)
    role = {"skip": "renovator"}.get(request, request)
    if role in ROLE_RULES:
        zone = "everyone" if request == "skip" else chance.choice(ZONES)
        table.pending = (Effect(role, zone if ROLE_RULES[role].needs_zone else None),)
        table.discard = (spare[2],) if request == "snoop" else table.discard
    if request == "collector":
        table.hands = [table.hands[at if at == table.turn else seat] for at in table.seated]
    wording, effect = Wording(table, chance), next(iter(table.pending), None)
    wanted = {
        "draw": DRAW,
        "pass": PASS,
        "play": Move("play", *laid),
        "discard": Move("discard", own),
        "skip": Move("skip", effect=effect),
        "conjurer": Move("apply", effect=effect, target=other),
        "snoop": Move("apply", spare[2], effect=effect),
        "collector": Move("apply", effect=effect),
        "seer": Move("apply", effect=effect),
    }.get(request, Move("apply", number, effect=effect))
    verdict = wording.ask(
        f"{FACTS[request]} {request}",
        card=wording.card(*laid),
        own=wording.card(own),
        thrown=wording.card(spare[2]),
        effect=effect and wording.effect(effect),
        other=other,
        number=number,
        theirs=wording.cards(table.districts[seat]),
        their_hand=table.hands[seat],
    )
    return verdict.yes, wanted in legal_moves(table, [laid.card]), wording.question


@pytest.mark.parametrize("request_", FACTS)
def test_whether_a_move_is_allowed(request_):
    chance, answers = random.Random(request_), set()
    for rules in ALL_RULES * TABLES_PER_REQUEST:
        yes, is_legal, question = asked_and_legal(request_, rules, chance)
        assert yes == is_legal, (question, rules)
        answers.add(yes)
    assert answers == {True, False}
