"""One deck file defines the game for every command."""

import json
from pathlib import Path

import pytest

from cartes18 import Game, HouseRules, load_deck
from tests.decks import FAUBOURG

RECORD = """\
joueurs: [Ana, Bob, Chloé]
coups:
  - Ana: pose 14 en rôle
  - Bob: pose 5 en rôle
  - Chloé: pioche
  - Ana: pose 4 en zone
  - Ana: huissier 5 en zone rivaux
  - Bob: pioche
  - Chloé: pioche
"""


def checked(cartes18, *words):
    return json.loads(cartes18("check", "--json", *words).out)


def test_a_record_of_new_roles_is_checked_with_its_deck_and_then_without(cartes18):
    Path("game.yaml").write_text(RECORD)
    assert cartes18("check", "game.yaml").status == 2
    status, out, _ = cartes18("check", "game.yaml", "--deck", FAUBOURG, "--replay")
    assert status == 0
    assert "Bailiff (Rivals): Ana sends 5 back to Bob's hand, then Ana draws." in out
    Game.load("game.yaml", deck=FAUBOURG).save("save.yaml")
    assert Game.load("save.yaml").state.hands == {"Ana": 1, "Bob": 3, "Chloé": 4}
    assert Game.load("save.yaml").deck.code == load_deck(FAUBOURG).code


def test_a_new_role_is_the_rule_of_its_refusals(cartes18):
    Path("game.yaml").write_text(RECORD.replace("huissier 5", "bailiff 6"))
    assert checked(cartes18, "game.yaml", "--deck", FAUBOURG)["error"]["rule"] == "bailiff"
    assert "Send a card from the district" in cartes18("check", "game.yaml", "--deck", FAUBOURG).out


@pytest.mark.parametrize(
    ("in_record", "flags", "status"),
    [("", [], 0), ("", ["--rule", "hand=3"], 1), ("rules: {hand: 5}\n", ["--rule", "main=3"], 0)],
)
def test_rules_come_from_the_record_then_the_flag_then_the_deck(cartes18, in_record, flags, status):
    Path("game.yaml").write_text(in_record + RECORD)
    assert cartes18("check", "game.yaml", "--deck", FAUBOURG, *flags).status == status


def test_a_released_save_takes_no_rule_from_a_deck_file():
    Path("my.yaml").write_text("rules: {deal: 1, hand: 5}")
    save = Path(__file__).parents[1] / "released/format-2/save.yaml"
    assert Game.load(save, deck="my.yaml").state == Game.load(save).state


def test_the_api_lays_its_rules_over_the_decks():
    assert Game("A, B, C", deck=FAUBOURG, rules={"deal": 1}).rules == HouseRules(hand=4, deal=1)
    assert Game("A, B, C", deck=FAUBOURG, rules=HouseRules()).rules.hand == 3


def test_the_variable_names_the_deck_unless_the_flag_does(cartes18, monkeypatch):
    monkeypatch.setenv("CARTES18_DECK", str(FAUBOURG))
    Path("game.yaml").write_text(RECORD)
    assert cartes18("check", "game.yaml").status == 0
    for command in (["cards"], ["rules"], ["simulate", "--games", 2, "--cores", 1]):
        assert "Bailiff" in cartes18(*command).out
    Path("other.yaml").write_text("title: Other")
    assert "Bailiff" not in cartes18("cards", "--deck", "other.yaml").out
    monkeypatch.setenv("CARTES18_DECK", "missing.yaml")
    status, _, err = cartes18("cards")
    assert (status, "missing.yaml" in err, "CARTES18_DECK" in err) == (2, True, True)


def test_what_the_file_states_is_no_longer_called_ours(cartes18):
    def says_ours(*words):
        out = cartes18(*words, "--deck", "my.yaml", "--lang", "fr").out.lower()
        assert out
        return "notre" in out.split("?")[0]  # The article, before its rulings.

    Path("my.yaml").write_text(
        FAUBOURG.read_text().replace("hand: 4", "couples: sides, win: at_once")
    )
    for article in ("sides", "win-timing", "deck", "bailiff", "zone-rivals"):
        assert not says_ours("rules", article), article
    assert not says_ours("zone", "rivals", "--players", 4)
    assert says_ours("zone", "left", "--players", 4)
    assert says_ours("rules", "effects-mandatory")
    assert says_ours("rules", "sides", "--rule", "couples=crossed")
