"""When the table and the screen disagree."""

from cartes18.rules.moves import Laid
from cartes18.rules.position import Position
from tests.companion.games import moves_in, saved
from tests.tracker.driving import tracking

CORRECTED = Position(1, ((), (Laid(7, "zone"),), ()), (1, 3, 2), (9,))


async def test_the_table_is_corrected_by_keys():
    async with tracking() as table:
        await table.keys("3r9r", "c<left>3x9d7r7z<up><up><up>t<enter>")
        assert saved().entries[-1] == CORRECTED
        await table.keys("u")
        assert len(moves_in()) == 2


async def test_the_table_is_corrected_by_mouse():
    async with tracking() as table:
        await table.keys("3r9r")
        for words in (
            "c correct",
            "2 Bob",
            "3★",
            "face down",
            "9■",
            "d  discard",
            "7▲",
            "here as a zone",
        ):
            await table.click(words)
        for words in ("3     ", "t  it is", "the table is like this"):
            await table.click(words, -1)
        assert saved().entries[-1] == CORRECTED


async def test_an_impossible_table_is_not_recorded():
    async with tracking() as table:
        await table.keys("c1r5r9r13r<enter>")
        assert "district cannot hold 4 cards" in table.text
        assert moves_in() == []


async def test_the_history_shows_the_table_as_it_was():
    async with tracking() as table:
        await table.keys("3r9r h")
        await table.click("Ana plays 3")
        assert "3★ Thief" in table.text
        assert "9■" not in table.text


async def test_a_move_three_turns_ago_is_changed_and_that_is_one_undo_step():
    async with tracking() as table:
        await table.keys("3r9r  ")
        before = moves_in()
        await table.keys("h<home><down>e5z<escape>")
        assert moves_in() == ["Ana: play 5 as zone", *before[1:]]
        await table.keys("u")
        assert moves_in() == before


async def test_a_conflict_drops_nothing_unasked():
    async with tracking() as table:
        await table.keys("3r9r5r ")
        before = moves_in()
        await table.keys("h<home><down>e9z")
        assert "'Bob: play 9 as role' no longer fits. Bob cannot hold 9" in table.text
        assert moves_in() == before
        await table.keys("10r")
        assert moves_in() == ["Ana: play 9 as zone", "Bob: play 10 as role", *before[2:]]


async def test_a_missed_move_is_inserted_and_the_others_shift_to_their_players():
    async with tracking() as table:
        await table.keys("3r9r5z", "h<up>i ")
        await table.click("shift the moves")
        assert moves_in()[1:] == ["Bob: draw", "Chloé: play 9 as role", "Ana: play 5 as zone"]


async def test_a_move_is_removed_with_all_that_follows_only_on_request():
    async with tracking() as table:
        await table.keys("3r9r  ", "h<up><up>x")
        assert len(moves_in()) == 4
        await table.click("drop the 2")
        assert moves_in() == ["Ana: play 3 as role"]


async def test_a_correction_in_the_past_can_be_changed():
    async with tracking() as table:
        await table.keys("c7r<enter> ", "h<up>ec7z<enter>")
        assert saved().now.table.districts[0] == (Laid(7, "zone"),)
        assert moves_in() == ["position", "Ana: draw"]
