"""Games written by a separate model of the rules, whose legal moves a SAT solver decided."""

import json

import pytest

from tests.tables import SAMPLE_GAMES

LINES = (SAMPLE_GAMES / "expected.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


def checked(cartes18, case):
    outcome = cartes18("check", "--json", SAMPLE_GAMES / case["file"])
    assert outcome.status == (0 if case["legal"] else 1)
    return json.loads(outcome.out)


def hidden_cards(moves):
    words = (move.split() for move in moves)
    return {int(each[1]) for each in words if each[0] in ("play", "seer") and each[1:]}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_each_game_gives_its_expected_line(cartes18, case):
    line = checked(cartes18, case)
    assert (line["legal"], line["state"]) == (case["legal"], case["state"])
    if case["error"]:
        assert line["error"]["move"] == case["error"]["move"]
        assert line["error"]["rule"] in case["error"]["rules"]
    else:
        assert line["error"] is None
    offered, exact = line["legal_moves"], set(case["legal_moves"])
    assert len(set(offered)) == len(offered)
    assert exact <= set(offered)
    for extra in set(offered) - exact:
        assert hidden_cards([extra]) & set(case["face_down"])


def test_nearly_all_impossible_cards_are_ruled_out(cartes18):
    impossible = missed = 0
    for case in CASES:
        if possible := hidden_cards(case["legal_moves"]):
            impossible += len(set(case["face_down"]) - possible)
            missed += len(hidden_cards(checked(cartes18, case)["legal_moves"]) - possible)
    assert missed < 0.03 * impossible
