"""Each accident of a real table, by keys and by mouse, as one step of undo."""

import pytest

from tests.companion.games import client_on, moves_in, saved
from tests.tables import NAMES
from tests.tracker.driving import tracking


async def follow(table, way):
    """A string is keys, and a list is the words to click, at their last place on the screen."""
    if isinstance(way, str):
        await table.keys(way)
    else:
        for words in way:
            await table.click(words, -1)


async def moves_after(start, way, players=3):
    async with tracking(client_on(players=NAMES[:players])) as table:
        await table.keys(start)
        before = moves_in()
        await follow(table, way)
        after, game = moves_in(), saved()
        await table.keys("u")
        assert moves_in() == before != after
    return after, game.now.table


@pytest.mark.parametrize("way", [" =", " +<enter>", ["draw pile", "Ana forgot Thief (Left)"]])
async def test_the_next_player_has_drawn_while_the_thief_waits(way):
    moves, _ = await moves_after("3r9r 8z", way)
    assert moves[4:] == ["Ana: forget", "Bob: draw"]


@pytest.mark.parametrize("way", ["+<enter>", "forget<enter>", ["+ more", "Ana forgot"]])
async def test_an_effect_is_declared_forgotten(way):
    moves, _ = await moves_after("3r9r 8z", way)
    assert moves[4:] == ["Ana: forget"]


@pytest.mark.parametrize(
    "way",
    [
        "+2<enter>3<enter>4<enter>le fouineur bleu<enter>",
        ":Chloé: leave 4 11<enter>",
        ["+ more", "A player leaves", "Chloé leaves", "4★", "11■"],
    ],
)
async def test_a_player_leaves(way):
    moves, table = await moves_after("3r", way, players=4)
    assert (moves[1:], table.discard) == (["Chloé: leave 4 11"], (4, 11))


async def test_after_a_departure_the_seats_keep_their_numbers_everywhere():
    async with tracking(client_on(players=NAMES[:4])) as table:
        await table.keys("2r:Bob: leave 4 11<enter>  9z")
        assert "2 Bob ─" not in table.text
        await table.keys("2<enter>")
        assert "There is no seat 2" in table.text
        await table.click("4 Dan")
        assert moves_in()[-1] == "Ana: conjurer Dan in everyone"
        await table.keys("c<left>t<enter>")
        assert "Ana's turn" in table.text


@pytest.mark.parametrize(
    "way",
    ["7r=3<enter>", "7r=le voleur jaune<enter>", "play 7 as role<enter>+<enter>3<enter>"],
)
async def test_the_real_card_is_laid_and_refused(way):
    moves, _ = await moves_after("7z", way)
    assert moves == ["Ana: play 3 as zone", "Bob: play 7 as role"]


async def test_the_way_on_from_a_refusal_can_be_clicked():
    async with tracking() as table:
        await table.keys("7z7r")
        await follow(table, ["was another card", "3★"])
    assert moves_in() == ["Ana: play 3 as zone", "Bob: play 7 as role"]


@pytest.mark.parametrize(
    "way",
    [
        "7=3<enter>",
        "+<enter>7<enter>3<enter>",
        ["7▲", "really another card", "3★"],
        ["+ more", "A card was entered wrongly", "7▲", "3★"],
    ],
)
async def test_a_card_on_the_table_was_really_another(way):
    moves, _ = await moves_after("7z9r", way)
    assert moves == ["Ana: play 3 as zone", "Bob: play 9 as role"]


@pytest.mark.parametrize("way", [" =", " =<enter>", ["draw pile", "a card too many"]])
async def test_a_card_too_many_in_a_hand(way):
    moves, table = await moves_after("   ", way)
    assert (moves[3:], list(table.hands), table.player) == (["position"], [3, 3, 3], "Bob")


@pytest.mark.parametrize("way", ["=<enter>", "click"])
@pytest.mark.parametrize("fourth", ["<enter>13z", "13z"], ids=["played", "in a correction"])
async def test_a_card_too_many_in_a_district(fourth, way):
    async with tracking() as table:
        await table.keys("c1z5z9z<down>", fourth)
        clicks = ["a card too many"] + ["is like this"] * (fourth == "13z")
        await follow(table, clicks if way == "click" else way)
    now = saved().now.table
    assert [laid.card for laid in now.districts[0]] == [1, 5, 9]
    assert moves_in()[-1] == "position"


async def test_the_mend_says_what_to_do_with_the_real_cards():
    async with tracking() as table:
        await table.keys("    =")
        assert "at random" in table.text


@pytest.mark.parametrize("dialog", ["+", "+<enter>", "+2<enter><enter>5<enter>", "3=", "3r="])
async def test_an_accident_given_up_half_way_changes_nothing(dialog):
    async with tracking(client_on(players=NAMES[:4])) as table:
        await table.keys("  3r")
        screen = table.lines
        await table.keys(dialog)
        assert table.lines != screen
        await table.keys("<escape>")
        assert table.lines == screen
    assert len(moves_in()) == 3
