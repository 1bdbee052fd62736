"""The log, the prompts, the previews and the memory aid, word for word."""

import pytest

from cartes18.game.guidance import instruction, question, takeable
from cartes18.game.memory import hand_facts
from cartes18.game.preview import rules_at, try_entry
from cartes18.game.story import tell
from tests.game.timelines import english, entered, play, timeline_at

EVERYONE = {"Ana": ["9 as zone"], "Bob": ["5 as role"], "Dan": ["2 as zone"]}
EMPTY = dict.fromkeys(("Bob", "Chloé", "Dan"), 0)
RESHUFFLED = " For that, the discard pile is shuffled into a new draw pile."


@pytest.mark.parametrize(
    ("table", "moves", "told"),
    [
        ({}, "3 | thief 5", "Thief (Everyone): Ana takes 5 from Bob."),
        ({}, "3 | thief 9", "Thief (Everyone): Ana takes 9 back."),
        ({}, "7 | renovator 2", "Renovator (Everyone): Ana discards Dan's 2."),
        ({}, "7 | renovator 9", "Renovator (Everyone): Ana discards their own 9."),
        ({}, "10 | conjurer Dan", "Ana takes a card from Dan and gives one back."),
        ({"discard": [6]}, "4 | snoop 6", "Snoop: Ana takes 6 from the discard pile."),
        ({}, "1 | collector", ": Bob, Chloé and Dan each pay a card, then Ana draws."),
        ({"hands": EMPTY}, "1 | collector", ": nobody pays, then Ana draws."),
        ({}, "16 | seer 17", "Seer: Ana draws two cards and discards 17."),
        ({"pile": 1}, "16 | seer 1", "Seer: Ana draws two cards and discards 1." + RESHUFFLED),
        ({"pile": 0}, "16 | seer 1", "Seer: Ana draws two cards and discards 1." + RESHUFFLED),
    ],
)
def test_the_log_tells_each_effect(table, moves, told):
    card, effect = moves.split(" | ")
    game = play(timeline_at(EVERYONE, **table), f"play {card} as role", effect)
    assert english(tell(*game.moments[-2:])).endswith(told)


def test_a_full_hand_is_not_said_to_draw():
    districts = {"Ana": ["1 as role", "3 as role"], "Bob": ["5 as role"]}
    game = play(timeline_at(districts, hands={"Ana": 3}), "play 8 as zone", "thief 5")
    prompt = instruction(game.now, game.now.table.pending[0])
    assert english([prompt]).endswith("Shuffle it. Ana has a full hand, and does not draw.")
    play(game, "collector")
    assert english(tell(*game.moments[-2:])).endswith("Bob pays a card; Ana has no room to draw.")


@pytest.mark.parametrize(
    ("card", "prompt", "asked", "lit"),
    [
        (3, "from the district of Ana, Bob or Dan.", "Which one?", [9, 3, 5, 2]),
        (10, "from the hand of Bob, Chloé or Dan, then gives one back.", "Who?", []),
        (1, "Shuffle it. Then Ana draws.", None, []),
        (4, "Ana takes a card from the discard pile.", "Which one?", [6]),
        (8, "keeps one and discards the other.", "Which was discarded?", []),
    ],
)
def test_the_prompt_the_question_and_the_cards_to_light(card, prompt, asked, lit):
    now = play(timeline_at(EVERYONE, discard=[6]), f"play {card} as role").now
    (effect,) = now.table.pending
    text = question(now, effect)
    assert english([instruction(now, effect)]).endswith(prompt)
    assert (text and text.render("en"), takeable(now.table, effect)) == (asked, lit)


def test_nothing_is_asked_when_only_one_card_can_be_drawn():
    districts = {
        "Bob": [f"{card} as role" for card in (1, 2, 5)],
        "Chloé": ["3 as role", "6 as role"],
    }
    hands = dict.fromkeys(("Ana", "Bob", "Chloé", "Dan"), 3)
    now = play(timeline_at(districts, hands=hands), "play 8 as role").now
    assert question(now, now.table.pending[0]) is None


@pytest.mark.parametrize(("card", "whom"), [(1, "Bob, Chloé and Dan."), (10, "Bob, Chloé or Dan.")])
def test_a_preview_tells_all_targets_from_one_of_them(card, whom):
    game = timeline_at(EVERYONE)
    assert english(try_entry(game.now, entered(game, f"play {card} as role")).sentences).endswith(
        whom
    )


@pytest.mark.parametrize(
    ("table", "first"),
    [
        ({}, "turn"),
        ({"hands": {"Ana": 3}}, "hand-limit"),
        ({"districts": {"Ana": ["1 as role", "5 as role", "9 as role"]}}, "district-limit"),
        ({"pile": 0}, "reshuffle"),
    ],
)
def test_the_most_pressing_rule_comes_first(table, first):
    assert rules_at(timeline_at(**table).now)[0] == first


def test_the_memory_aid_does_not_rule_out_a_card_that_it_shows_in_another_hand():
    now = play(timeline_at(EVERYONE), "play 3 as role", "thief 5").now
    assert [english(hand_facts(now, seat)) for seat in (0, 1)] == ["has #5", "nothing known"]
