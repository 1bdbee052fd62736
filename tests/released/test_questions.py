"""The manual's questions keep their verdicts. Only the JSON's values are fixed, not its wording."""

import json
from pathlib import Path

import pytest

# Bob's Thief (Left) waits, and reaches Chloé's 9 and 10. Ana has two yellow cards down.
GAME = Path(__file__).with_name("command-line") / "waiting.yaml"

WITHOUT_A_TABLE = {
    "I have 13 and 16 down, do I win with a wild?": {"yes": True},
    "I have the red thief and the red seer down, do I win if I lay a joker?": {"yes": True},
    "j’ai posé le voleur rouge et le voyant rouge, si je pose un joker je gagne ?": {"yes": True},
    "le presti jaune, c'est quelle carte ?": {"cards": [2]},
    "which cards are Thieves?": {"cards": [3, 6, 13]},
    "two blues down and one in my hand, have I won?": {"yes": False},
    "Léa, Hugo, Manon, Karim, Zoé dans l'ordre. La zone Gauche de Manon, c'est qui ?": {
        "seats": [1, 2],
        "players": ["Karim", "Zoé"],
    },
    "5 players, 16 is down as a zone, I play 3 as a role, what happens?": {
        "effects": ["thief in right"],
        "seats": [3, 4],
    },
    "à 4, Voleur + Voisins, je peux voler le joueur d'en face ?": {"yes": False},
}
AT_A_TABLE = {
    "can Dan draw?": {"yes": False},
    "Bob peut voler le 9 ?": {"yes": True},
    "why can't I draw?": {"yes": False},
    "what if I play the 12?": {},
    "does the 11 win for Chloé?": {"yes": True},
    "what does Ana need to win?": {"yes": False, "cards": [4, 17, 18]},
    "who can win next turn?": {"players": ["Chloé", "Ana"]},
    "who's next?": {"players": ["Bob"]},
    "what can I do?": {},
    "je peux voler qui ?": {},
    "where is the 9?": {"cards": [9]},
    "what's in the discard pile?": {},
    "Dan a combien de cartes en main ?": {},
    "who does the 5 reach?": {"seats": [3], "players": ["Ana"]},
    "is Dan in my Neighbours zone?": {"yes": False, "seats": [1, 3], "players": ["Chloé", "Ana"]},
}


@pytest.mark.parametrize("question", WITHOUT_A_TABLE | AT_A_TABLE)
def test_a_verdict(cartes18, question):
    table = ["--game", GAME] if question in AT_A_TABLE else []
    status, out, _ = cartes18("ask", question, "--json", *table)
    verdict, wanted = json.loads(out)["verdict"], (WITHOUT_A_TABLE | AT_A_TABLE)[question]
    assert status == 0
    assert {"understood", "text", "rules", "yes", "cards", "effects", "seats"} <= set(verdict)
    assert {key: verdict[key] for key in wanted} == wanted


def test_a_general_question_has_no_verdict(cartes18):
    line = json.loads(cartes18("ask", "who chooses the card that gets nicked?", "--json").out)
    assert (line["verdict"], line["answers"][0]["id"]) == (None, "thief")


def test_a_definition(cartes18):
    assert json.loads(cartes18("ask", "what is a district?", "--json").out)["definition"]
