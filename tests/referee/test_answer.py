import json
import random
from itertools import product
from pathlib import Path

import pytest

from cartes18 import limits
from cartes18.deck.loading import load_deck
from cartes18.errors import IllegalMoveError
from cartes18.game.moment import Moment, Played
from cartes18.referee.answer import answer
from cartes18.rules.house import SETTINGS, HouseRules
from cartes18.rules.moves import DRAW, Laid
from cartes18.rules.table import Setup
from cartes18.rules.turn import effects_of
from cartes18.text.language import LANGUAGES

DECK = load_deck()
NAMES = ("Ana", "Bob", "Chloé", "Dan", "Eve", "Farid")
ALL_RULES = [HouseRules(*settings) for settings in product(*SETTINGS.values())]
WORDS = {
    "en": {
        "table": "Order of play: {order}. {name} has {district} in her district.",
        "lays": "{name} plays {card}.",
        "piles": "{name} holds {hand} cards. The draw pile has {pile} cards and the discard pile"
        " has {discard} cards. Can {name} draw?",
        "win": "Does {name} win?",
        "effects": "What does it set off?",
        "and": " and ",
        "nothing": "nothing",
        "role": " as a role",
        "zone": " as a zone",
        "cards": ["the {number}", "card {number}", "the {colour} {role}"],
    },
    "fr": {
        "table": "Dans l'ordre : {order}. {name} a {district} dans son quartier.",
        "lays": "{name} pose {card}.",
        "piles": "{name} a {hand} cartes en main. Il reste {pile} cartes dans la pioche et"
        " {discard} cartes dans la défausse. {name} peut piocher ?",
        "win": "Est-ce que {name} gagne ?",
        "effects": "Ça déclenche quoi ?",
        "and": " et ",
        "nothing": "rien",
        "role": " en rôle",
        "zone": " côté zone",
        "cards": ["le {number}", "la carte {number}", "le {role} {colour}"],
    },
}


def worded(laid, lang, chance):
    card, words = DECK.by_number[laid[0]], WORDS[lang]
    colour, role = DECK.colours[card.colour].name, DECK.roles[card.role].name
    name = chance.choice(words["cards"])
    text = name.format(number=card.number, colour=colour.render(lang), role=role.render(lang))
    return text.lower() + words.get(laid[1], "")


def turns(rules, chance):
    """The start of each turn of a random game, with the move then made."""
    moment = Moment.start(Setup(NAMES[: chance.randint(3, 6)], DECK, rules))
    while moment.table.winner is None and moment.number < 18:
        move = chance.choice(moment.legal_moves())
        if move.verb == "play":
            yield moment, move
        moment = moment.after(Played(moment.table.turn, move))


def is_legal(moment, move):
    try:
        moment.after(Played(moment.table.turn, move))
    except IllegalMoveError:
        return False
    return True


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_real_table_put_into_words_gets_the_engine_s_answer(rules):
    chance = random.Random(str(rules))
    for moment, move in turns(rules, chance):
        table, lang = moment.table, chance.choice(LANGUAGES)
        words, laid = WORDS[lang], (move.card, move.side)
        cards = [worded(each, lang, chance) for each in table.districts[table.turn]]
        values = {
            "order": ", ".join(table.setup.players),
            "name": table.player,
            "district": words["and"].join(cards) or words["nothing"],
            "card": worded(laid, lang, chance),
            "hand": table.hands[table.turn],
            "pile": table.pile,
            "discard": len(table.discard),
        }

        def verdict(*parts, words=words, values=values):
            question = " ".join(words[part] for part in parts).format(**values)
            result = answer(question, DECK, rules).verdict
            assert result, question
            return result

        after = moment.after(Played(table.turn, move))
        effects = () if after.effects("cut-short") else effects_of(table, Laid(*laid))
        set_off = verdict("table", "lays", "effects")
        assert sorted(map(str, set_off.effects)) == sorted(map(str, effects))
        if len(aimed := [effect.zone for effect in effects if effect.zone]) == 1:
            assert list(set_off.players) == table.names(table.reach(aimed[0]))
        if not after.table.pending:
            wins = after.table.winner is not None
            assert verdict("table", "lays", "win").yes in (wins, *[None] * (rules.win != "at_once"))
        assert verdict("piles").yes == is_legal(moment, DRAW)


@pytest.mark.parametrize(
    "sentence",
    [
        "J'ai un voleur et une carte posés, Bob a des cartes, je pose une carte, je peux voler ? ",
        "I have a card and a card and lay a card, do I win? ",
        "Ana has a red, Bob a role, Dan a zone, Eve a wild, can I steal and draw and play? ",
    ],
)
def test_a_question_that_piles_up_cards_gets_no_verdict(sentence):
    question = (sentence * 30)[: limits.QUESTION_LENGTH].rpartition("?")[0]
    verdict = answer(question, DECK, HouseRules()).verdict
    assert verdict is None or verdict.yes is None


@pytest.mark.parametrize(
    "question",
    [
        "what does the thief do",
        "on peut voler un joker ?",
        "peut-on gagner avec un joker",
        "is three enough for a game",
        "two players are in the zone, which one do I hit",
        "on passe de cinq à quatre joueurs, les zones changent ?",
        "i want more cards but my sister says three is the most",
        "une zone toute seule ça fait quoi",
        "can I draw face up with two cards in hand?",
    ],
)
def test_a_general_or_half_read_question_gets_only_rules(question):
    result = answer(question, DECK, HouseRules())
    assert result.rules
    assert result.verdict is None


def test_a_missing_fact_gives_each_case():
    verdict = answer("gauche, ça touche qui ?", DECK, HouseRules()).verdict
    assert verdict.seats is None
    assert (
        "With 3 or 4 players: seat 1. With 5 or 6 players: seats 1 and 2."
        in verdict.text.render("en")
    )
    assert (
        answer("gauche, ça touche qui ?", DECK, HouseRules(), NAMES).verdict.players == NAMES[1:3]
    )


def test_a_theme_s_names_are_read_and_written():
    Path("my.yaml").write_text(
        "roles: {thief: {name: Corsaire}}\nzones: {left: {name: Bâbord}}", "utf-8"
    )
    question = "j'ai le corsaire rouge en rôle, je pose babord, ça fait quoi"
    verdict = answer(question, load_deck("my.yaml"), HouseRules()).verdict
    assert verdict.text.render("fr").startswith("L’effet Corsaire (Bâbord) se déclenche.")


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("Bob peut voler le 9 ?", "No. Bob has not just completed a couple"),
        ("pourquoi rien ne s'est passé ?", "Ana laid 7 as a zone, which set off nothing"),
        ("who can win next turn?", "Chloé and Ana can win"),
        ("can Dan draw?", "No. It is Bob's turn"),
        ("si Chloé pose le 11 elle gagne ?", "Yes"),
        ("who is on my left?", "Chloé"),
        ("What does the 8 set off as a zone?", "Thief (Left) is set off"),
    ],
)
def test_a_saved_game_fills_the_unknowns(cartes18, question, start):
    Path("game.yaml").write_text(
        "players: [Ana, Bob, Chloé, Dan]\nmoves:\n"
        "  - position: {turn: Ana, hands: {Ana: 2, Bob: 1, Chloé: 1, Dan: 2}, districts:"
        " {Ana: [5 as zone], Bob: [3 as role], Chloé: [9 as role, 10 as role]}}\n"
        "  - Ana: play 7 as zone\n",
        encoding="utf-8",
    )
    out = cartes18("ask", question, "--game", "game.yaml", "--json").out
    assert json.loads(out)["verdict"]["text"].startswith(start)


def test_the_game_s_words_are_defined_and_its_cards_are_shown(cartes18):
    assert cartes18("ask", "c'est quoi un quartier ?").out.startswith("Your district is")
    assert "Card 13" in cartes18("cards", "voleur", "rouge").out
    assert json.loads(cartes18("zone", "12", "--players", "5", "--json").out)["seats"] == [1, 4]
