"""The lessons, through the client that both screens use."""

import json

import pytest

from cartes18.companion.actions import Enter
from cartes18.companion.dealt.actions import AskHint
from cartes18.companion.solo.actions import OpenLesson
from cartes18.deck.loading import load_deck
from cartes18.storage.memory import MemoryStorage
from tests.companion.solo.playing import dealt, do, follow_hints, offers, solo
from tests.tables import ROOT


async def test_the_lessons_lead_from_one_to_the_next_and_to_a_real_game():
    client = solo(rules={"couples": "forward"})
    await do(client, OpenLesson, client.course().next)
    for listed in client.course().lessons:
        assert client.course().next == listed.id
        game = await follow_hints(client)
        assert (game.dealt.lesson.id, game.dealt.lesson.state) == (listed.id, "solved")
        assert client.send(game.next_steps[0].action) is None
    game = client.view().game
    assert (game.dealt.lesson, [each.level for each in game.dealt.players]) == (
        None,
        ["", "easy", "easy", "easy"],
    )
    assert not game.table.cards_have_ends  # It keeps the lessons' rules.
    assert client.course().next is None


async def test_a_wrong_try_is_explained_and_can_be_tried_again():
    client = solo()
    start = (await do(client, OpenLesson, "couple")).game
    game = (await do(client, Enter, "play 1 as role")).game
    assert game.dealt.lesson.state == "failed"
    assert len(game.dealt.lesson.feedback) >= 2
    assert (offers(client), game.dealt.question) == ([], None)
    assert client.send(Enter(client.view().revision, "draw"))
    assert not any(each.is_done for each in client.course().lessons)
    client.send(game.next_steps[0].action)
    assert client.view().game == start


async def test_the_rivals_of_a_lesson_move_one_at_a_time():
    client, lengths = solo(), []
    await do(client, OpenLesson, "turn")
    client.companion.subscribe(lambda: lengths.append(len(client.view().game.log)))
    await do(client, Enter, "draw")
    assert lengths == [1, 2, 3]


async def test_progress_is_remembered_for_each_person_and_spares_their_game():
    storage = MemoryStorage()
    client = await dealt(1, client=solo(storage, owner="../phone 1"))
    under_way = client.view().game
    await do(client, OpenLesson, "stop")
    client.send((await follow_hints(client)).next_steps[0].action)
    assert client.view().game == under_way
    other = solo(storage, owner="phone 2")
    assert (other.view().solo.unfinished, other.course().progress) == ("", "0 of 14 lessons done")
    client.companion.close()
    again = solo(storage, owner="../phone 1").course()
    assert [each.id for each in again.lessons if each.is_done] == ["stop"]
    assert {path.parent for path in storage.contents} == {storage.solo_folder}


def after_a_kill(storage):
    disk = MemoryStorage()
    disk.contents = dict(storage.contents)
    return solo(disk)


@pytest.mark.parametrize(
    ("lesson", "lines"),
    [
        ("turn", ["draw", "discard 10"]),
        ("conjurer", ["play 10 as role", "conjurer Dan"]),
        ("seer", ["play 16 as role", "seer"]),
    ],
)
async def test_a_half_done_lesson_outlives_a_kill(lesson, lines):
    client = solo(storage := MemoryStorage())
    start = (await do(client, OpenLesson, lesson)).game
    for line in lines:
        game = (await do(client, Enter, line)).game
        again = after_a_kill(storage)
        assert (again.course().next, again.course().is_under_way) == (lesson, True)
        assert (await do(again, OpenLesson, lesson, resume=True)).game == game
    assert (await follow_hints(again)).dealt.lesson.state == "solved"
    assert not again.course().is_under_way
    assert (await do(client, OpenLesson, lesson)).game == start
    assert not after_a_kill(storage).course().is_under_way


@pytest.mark.parametrize("decisions", [["draw", "fly"], ["discard 5"], 3, [None]])
async def test_saved_decisions_that_do_not_fit_leave_the_lesson_at_its_start(decisions):
    storage, fields = MemoryStorage(), {"lesson": "turn", "decisions": decisions}
    storage.write(storage.solo_folder / "me.progress.json", json.dumps(fields))
    resumed = await do(solo(storage), OpenLesson, "turn", resume=True)
    assert resumed.game == (await do(solo(), OpenLesson, "turn")).game


async def test_prompts_and_hints_speak_to_the_player_of_the_next_step():
    client = solo()
    await do(client, OpenLesson, "two-effects")
    tasks = (await do(client, Enter, "play 8 as zone")).game.table.tasks
    assert [task.prompt for task in tasks] == [
        "Tax Collector (Left). Bob puts a card in the draw pile. You then draw.",
        "Thief (Left). Take a card laid by Bob.",
    ]
    assert (await do(client, AskHint)).game.dealt.hint.reason == "Now take 2 from Bob."


async def test_an_open_lesson_keeps_its_cards_when_another_deck_is_chosen():
    client = solo()
    await do(client, OpenLesson, "couple")
    client.companion.choose_deck(load_deck(ROOT / "themes/faubourg/faubourg.yaml"))
    assert (await follow_hints(client)).dealt.lesson.state == "solved"
