"""The lessons, in a terminal of 80 × 24."""

import pytest

from cartes18.companion.solo.actions import OpenLesson
from tests.companion.solo.playing import do, solo
from tests.tracker.solo.sitting import playing

SOLUTIONS = {
    "win": ["14z"],
    "turn": ["10d", " ", "7z"],
    "couple": ["1z2<enter>"],
    "thief": ["6r8<enter>"],
    "renovator": ["7r9<enter>"],
    "collector": ["9r<enter>"],
    "conjurer": ["10r4<enter>", "1<enter>"],
    "snoop": ["4r2<enter>"],
    "seer": ["16r<enter>", "6<enter>"],
    "two-effects": ["8z<tab>2<enter>", "<enter>"],
}


@pytest.mark.parametrize("lang", ["fr", "en"])
async def test_every_lesson_is_read_whole_and_solved_and_a_real_game_follows(lang):
    """In French by the cards' own keys, where they are known; else by taking the hints."""
    async with playing(solo(lang=lang), learn=True) as player:
        await player.keys("<enter>")
        for listed in player.app.client.course().lessons:
            lesson = player.game.dealt.lesson
            assert lesson.id == listed.id
            assert player.shows(lesson.title, lesson.intro, lesson.task)
            assert lesson.number > 2 or player.shows("z (zone)")  # How to type a move.
            for keys in SOLUTIONS.get(lesson.id, ()) if lang == "fr" else ():
                await player.play(keys)
                assert "…" not in player.text
            while not player.game.dealt.is_over:
                await player.play("c")
                assert player.shows(player.game.dealt.hint.reason)
                assert "…" not in player.text
                await player.play("<enter>")
            assert player.game.dealt.lesson.state == "solved"
            assert player.shows(*player.game.dealt.lesson.feedback)
            await player.play("<enter>")
        assert player.game.dealt.lesson is None
        await player.keys("<escape>")
        assert player.text.count("✓") == len(player.app.client.course().lessons)


async def test_a_wrong_try_is_explained_and_tried_again_with_the_mouse():
    async with playing(learn=True) as player:
        await player.click("Your first couple")
        assert player.shows("Sets off Thief (Neighbours) → Bob, Dan", "type its number")
        await player.click("1r")
        assert player.shows("Not quite", *player.game.dealt.lesson.feedback)
        await player.click("Try again")
        await player.click("1z")
        await player.click("2★")
        assert player.shows("You did it", "Next lesson (Thief)")


async def test_enter_follows_a_hint_only_while_its_effect_is_the_one_shown():
    client = solo()
    await do(client, OpenLesson, "two-effects")
    async with playing(client, learn=True) as player:
        await player.play("8zc")
        assert player.shows("▶ Thief (Left)", "Enter do that")
        await player.keys("<tab>")
        assert player.shows("▶ Tax Collector (Left)", "Enter apply the effect")
        assert not player.shows("do that")
        await player.play("<enter>")
        assert player.game.dealt.lesson.state == "failed"


async def test_a_card_to_give_back_is_clicked():
    client = solo()
    await do(client, OpenLesson, "conjurer")
    async with playing(client, learn=True) as player:
        await player.play("10r4<enter>")
        assert player.shows("You get 9 from Dan.", "Choose the card to give back.")
        await player.click("1★")
        assert player.game.dealt.lesson.state == "solved"


async def test_a_forbidden_move_gets_its_rule_and_costs_no_try():
    client = solo()
    await do(client, OpenLesson, "win")
    async with playing(client, learn=True) as player:
        await player.keys(" ")
        assert "[hand-limit]" in player.text
        await player.keys("?")
        assert player.shows("Just now")
        await player.keys("<escape>14r")
        assert player.game.dealt.lesson.state == "solved"
