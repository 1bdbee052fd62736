import pytest

from cartes18.storage.memory import MemoryStorage
from tests.companion.games import client_on, play


def client_after(*lines):
    client = client_on(None, storage=MemoryStorage())
    play(client, *lines)
    return client


def ids(answer):
    return [rule.id for rule in answer.rules]


def test_the_rules_of_the_moment_start_with_the_last_refusal():
    client = client_after("3r", "9r", "draw", "8z")
    assert ids(client.ask(""))[:2] == ["thief", "zone-left"]
    assert ids(client.ask(" ", "target"))[0] == "target"


@pytest.mark.parametrize(
    ("words", "legal", "told", "rule"),
    [
        ("play 8 as zone?", True, "Thief (Left), on Bob.", "thief"),
        ("4z", True, "Thief (Distant) is lost: with 3 players nobody", "zone-distant"),
        ("9r", False, "it lies in Bob's district", "card-location"),
        ("Bob: draw", False, "It is Ana's turn", "turn"),
    ],
)
def test_a_move_can_be_tried(words, legal, told, rule):
    found = client_after("3r", "9r", "draw").ask(words)
    assert found.outcome.legal == legal
    assert told in " ".join(found.outcome.sentences)
    assert rule in ids(found)


def test_a_question_is_searched_with_or_without_a_game():
    for client in (client_after(), client_on(None, None, storage=MemoryStorage())):
        found = client.ask("how many cards can I hold in my hand?")
        assert found.outcome is None
        assert "hand-limit" in ids(found)


def test_the_real_table_fills_in_what_a_question_leaves_out():
    client = client_after("3r", "9r", "draw", "8z")
    verdict = client.ask("Ana peut voler le 9 ?").verdict
    assert (verdict.yes, 9 in [card.number for card in verdict.cards]) == (True, True)
    verdict = client.ask("whom does the left zone reach?").verdict
    assert (verdict.player_count, verdict.reached) == (3, {1: "Bob"})


@pytest.mark.parametrize(
    ("words", "remark"), [("what is a district?", "district"), ("why? " * 300, "1,000")]
)
def test_a_definition_or_a_refusal_comes_as_a_remark(words, remark):
    found = client_after().ask(words)
    assert (remark in found.remark, found.verdict) == (True, None)


def test_a_screen_says_to_switch_a_house_rule_in_the_set_up_and_not_with_a_flag():
    rules = [rule for topic in client_after().rulebook() for rule in topic.rules]
    texts = [part.text for rule in rules for part in rule.parts if part.kind == "house-rule"]
    assert "In force: mandatory. A table can choose 'optional' instead." in texts
    assert not any("--rule" in text for text in texts)
