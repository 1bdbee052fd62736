"""Moves and cards as people say them."""

import pytest

from tests.companion.games import moves_in, saved
from tests.tracker.driving import tracking


async def test_a_letter_that_means_nothing_opens_the_line_and_several_cards_are_listed():
    async with tracking(lang="fr") as table:
        await table.keys("le rouge")
        assert ": le rouge" in table.text
        assert "pose 13 en rôle" in table.text
        assert "par c h m n o q u y, tapez d’abord" in table.text
        await table.keys("<enter>")
        assert all(role in table.text for role in ("Voleur", "Rénovateur", "Fouineur", "Voyant"))
    assert moves_in() == []


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ("pose le voleur rouge en rôle<enter>", "Ana: play 13 as role"),
        ("voleur rouge<enter>z", "Ana: play 13 as zone"),
        ("red thief<enter>r", "Ana: play 13 as role"),
        ("DRAW<enter>", "Ana: draw"),
        ("3z  jette le 3<enter>", "Ana: discard 3"),
        ("3r9r 8zvole 9<enter>", "Ana: thief 9 in left"),
        ("3r9r 8z:steal 9<enter>", "Ana: thief 9 in left"),
        ("3r9r 8zle percepteur bleu<enter>", "Ana: thief 9 in left"),
        ("2r9r 8zéchange avec Bob<enter>", "Ana: conjurer Bob in left"),
        ("ér", "Ana: play 2 as role"),
        ("3r9réu", "Ana: play 3 as role"),
        ("le rouge<tab><enter>", "Ana: play 13 as role"),
        ("le rouge<tab><down><down><up><enter>", "Ana: play 13 as zone"),
        ("le rouge<tab><escape>seer green<tab><enter>", "Ana: play 8 as role"),
    ],
)
async def test_words_enter_a_move(keys, move):
    async with tracking() as table:
        await table.keys(keys)
    assert moves_in()[-1] == move


async def test_a_completion_can_be_clicked():
    async with tracking() as table:
        await table.keys("wild")
        await table.click("play 18 as zone")
    assert moves_in() == ["Ana: play 18 as zone"]


async def test_a_correction_takes_a_card_by_name():
    async with tracking() as table:
        await table.keys("cle voleur rouge<enter>d<enter>")
    assert saved().now.table.discard == (13,)
