"""Naming who played, saying who won, and putting names and seats right."""

import re

import pytest

from tests.companion.games import client_on, moves_in, saved
from tests.tables import NAMES
from tests.tracker.driving import tracking
from tests.tracker.test_accidents import follow


@pytest.mark.parametrize(
    "way",
    [
        "3:10z",
        '":&àz',
        "<right><right>10z",
        "<left><left>10z",
        ":Chloé pose le 10 en zone<enter>",
        ":chloe<enter>10z",
        "3:play 10 as zone<enter>",
        "3:blue conjurer<enter>z",
        ":chloe play 10 z<tab><enter>",
        ["3 Chloé", "10■", "play as a zone"],
    ],
)
async def test_naming_a_player_fills_in_the_draws_and_one_undo_takes_them_back(way):
    async with tracking(client_on(players=NAMES[:4])) as table:
        await follow(table, way)
        assert moves_in() == ["Ana: draw", "Bob: draw", "Chloé: play 10 as zone"]
        assert "Bob draws (deduced)." in table.text
        await table.keys("u")
        assert moves_in() == []
        assert "Moves 1 to 3 are undone." in table.text


async def test_a_named_player_is_only_shown_until_esc():
    async with tracking() as table:
        screen = table.lines
        await table.keys("3:")
        assert "Chloé's turn" in table.text
        await table.keys("<escape>")
        assert table.lines == screen
        await table.keys("3z")
        assert moves_in() == ["Ana: play 3 as zone"]


async def test_a_click_on_a_card_of_a_district_names_its_owner():
    async with tracking() as table:
        await table.keys("1z5z9z")
        await follow(table, ["5▲", "d  discard"])
        assert moves_in()[3:] == ["Ana: draw", "Bob: discard 5"]


@pytest.mark.parametrize(
    ("answer", "settled"), [("=", "Ana: forget"), ("<enter>", "Ana: thief 9 in left")]
)
async def test_one_question_settles_the_effect_that_waited(answer, settled):
    async with tracking() as table:
        await table.keys("3r9r 8z", "3:10z")
        assert "Did Ana apply Thief (Left)?" in table.text
        await table.keys(answer)
        assert moves_in()[4:] == [settled, "Bob: draw", "Chloé: play 10 as zone"]


async def test_an_effect_with_a_choice_is_entered_before_the_move_that_followed():
    async with tracking() as table:
        await table.keys("8r", "3:10z<enter>5<enter>")
        assert moves_in()[1:] == ["Ana: seer 5", "Bob: draw", "Chloé: play 10 as zone"]


@pytest.mark.parametrize(
    "way", ["2*", "*2<enter>", "2:*", ":Bob gagne<enter>", ["2*"], ["2 Bob", "has won"]]
)
async def test_who_won(way):
    async with tracking() as table:
        await follow(table, way)
        assert moves_in() == ["Bob: win"]
        assert "wins: Bob 1" in table.text
        await table.keys("n<enter>")
        assert "Bob's turn" in table.text


async def test_a_card_goes_to_the_player_who_really_laid_it():
    async with tracking() as table:
        await table.keys("10z5z", "10=")
        await follow(table, ["Bob laid the 10", "shift the moves"])
        assert moves_in() == ["Ana: draw", "Bob: play 10 as zone", "Chloé: play 5 as zone"]


async def test_a_player_can_be_named_in_the_past_too():
    async with tracking() as table:
        await table.keys("10z", "he2:10z")
        assert moves_in() == ["Ana: draw", "Bob: play 10 as zone"]


async def reseat(table, keys):
    await table.click("Names and seats")
    await table.keys(keys)
    await table.click("Put it right")


async def test_a_name_is_respelt_and_two_seats_are_swapped():
    async with tracking() as table:
        await table.keys("3z9z+")
        await reseat(table, "<backspace>na<down><shift+down>")
        assert saved().setup.players == ("Anna", "Chloé", "Bob")
        assert moves_in() == ["Anna: play 3 as zone", "Chloé: play 9 as zone"]
        assert "Bob's turn" in table.text


async def test_a_winner_who_is_respelt_in_the_next_game_keeps_the_win():
    async with tracking() as table:
        await table.keys("1*n<enter>3z+")
        await reseat(table, "<backspace>na")
        await table.click("it is the same person")
        assert saved("game-2.yaml").setup.players == ("Anna", "Bob", "Chloé")
        assert re.search(r"Anna\s1", table.text)
