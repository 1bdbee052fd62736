import json
from pathlib import Path

import pytest

from cartes18.record.reading import read_record
from cartes18.record.replay import replay
from cartes18.referee.answer import answer
from cartes18.rules.house import HouseRules
from tests.referee.scoring import read_cases

GAME = """\
players: [Ana, Bob, Chloé, Dan]
moves:
  - position:
      turn: Ana
      hands: {Ana: 2, Bob: 1, Chloé: 1, Dan: 3}
      districts: {Ana: [5 as zone], Bob: [3 as role], Chloé: [9 as role, 10 as role]}
      discard: [4, 17]
  - Ana: play 7 as zone
"""
THIEF_WAITS = GAME + "  - Bob: play 8 as zone\n"
CHLOE_NEEDS = "Chloé can win next turn, with 11, 12 or 18 in hand."
BOB_MUST_STEAL = "Bob must apply Thief (Left). It can aim at Chloé’s 9 or Chloé’s 10."


def referee_at(game):
    Path("game.yaml").write_text(game, encoding="utf-8")
    moment = replay(read_record("game.yaml", None, HouseRules())).timeline.now
    setup = moment.table.setup
    return lambda question: answer(question, setup.deck, setup.rules, moment=moment).verdict


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("Bob peut voler le 9 ?", "No. Bob has not just completed a couple that sets off Thief"),
        ("can I take the 17 from the discard pile?", "No. Bob has not just laid a card"),
        ("if I lay the 11 as a role can I take the 17?", "Yes"),
        ("can Dan draw?", "No. It is Bob's turn"),
        ("pourquoi rien ne s'est passé ?", "Ana laid 7 as a zone, which set off nothing"),
        ("who can win next turn?", "Chloé and Ana can win"),
        ("si Chloé pose le 11 elle gagne ?", "Yes"),
        ("does the 11 win for Chloé?", "Yes"),
        ("Chloé gagne avec le 11 ?", "Yes"),
        ("le 13 fait gagner Chloé ?", "No"),
        ("does a joker win for Ana?", "Yes"),
        ("has Chloé won?", "No"),
        ("can Chloé win?", CHLOE_NEEDS),
        ("il manque quoi à Chloé pour gagner ?", CHLOE_NEEDS),
        ("je peux gagner ce tour ?", "No card lets Bob win"),
        ("qui a gagné ?", "Nobody has won yet."),
        ("who's next?", "Bob is to play, then Chloé, Dan and Ana."),
        ("who is on my left?", "Chloé"),
        ("who is opposite Bob?", "Bob and Dan"),
        ("who does the 5 reach?", "Dan"),
        ("is Dan in my Neighbours zone?", "No"),
        ("What does the 8 set off as a zone?", "Thief (Left) is set off"),
        ("what if I play the 12?", "It depends on the ends in play."),
        ("what would the 13 do as a role for Ana?", "Thief (Everyone) and Thief (Right)"),
        ("is the 4 in the discard pile?", "4 is in the discard pile."),
        ("what's in the discard pile?", "In the discard pile: 4 and 17."),
        ("Dan a combien de cartes en main ?", "Dan, in hand: 3 cards."),
        ("what can I do?", "Bob can draw, lay a card or discard."),
        ("what can Chloé do?", "Bob is to play"),
    ],
)
def test_a_saved_game_fills_the_unknowns(question, start):
    assert referee_at(GAME)(question).text.render("en").startswith(start)


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("Bob peut voler le 9 ?", "Yes"),
        ("why can't I steal the 7?", "No. Ana is not in Bob's Left zone"),
        ("je peux voler qui ?", BOB_MUST_STEAL),
        ("do I have to steal?", BOB_MUST_STEAL),
        ("who does the thief reach?", BOB_MUST_STEAL),
    ],
)
def test_a_waiting_effect_is_the_one_asked_about(question, start):
    assert referee_at(THIEF_WAITS)(question).text.render("en").startswith(start)


def test_a_general_question_gets_no_verdict_during_a_game():
    verdict = referee_at(GAME)
    assert list(filter(verdict, read_cases(Path(__file__).with_name("general.yaml")))) == []


def test_the_command_takes_a_saved_game(cartes18):
    Path("game.yaml").write_text(GAME, encoding="utf-8")
    out = cartes18("ask", "does the 11 win for Chloé?", "--game", "game.yaml", "--json").out
    assert json.loads(out)["verdict"]["yes"] is True


def test_a_card_is_not_offered_as_the_way_to_take_itself():
    game = GAME.replace("9 as role, ", "")
    text = referee_at(game)("Bob peut voler le 9 ?").text.render("en")
    assert text.startswith("No")
    assert "9 as a zone" not in text
