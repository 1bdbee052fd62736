import json
from pathlib import Path

import pytest

from cartes18 import limits
from cartes18.deck.loading import load_deck
from cartes18.referee.answer import answer
from cartes18.rules.house import HouseRules

DECK = load_deck()
NAMES = ("Ana", "Bob", "Chloé", "Dan", "Eve", "Farid")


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


def test_the_game_s_words_are_defined_and_its_cards_are_shown(cartes18):
    assert cartes18("ask", "c'est quoi un quartier ?").out.startswith("Your district is")
    assert "Card 13" in cartes18("cards", "voleur", "rouge").out
    assert json.loads(cartes18("zone", "12", "--players", "5", "--json").out)["seats"] == [1, 4]
