"""The referee's board, in the terminal."""

from cartes18.companion.client import Client
from cartes18.companion.companion import Companion
from cartes18.storage.disk import DiskStorage
from tests.companion.games import client_on, moves_in
from tests.tracker.driving import tracking

TALL = (80, 34)


def said(table, code):
    """Whether the screen shows all that is true of a board."""
    view = table.app.client.board(code)
    return all(" ".join(fact.text.split()) in table.text for fact in (view.headline, *view.facts))


async def test_a_case_takes_few_clicks_and_no_game():
    async with tracking(Client(Companion(DiskStorage()), "en")) as table:
        await table.keys("<f1>")
        await table.click("Try a case")
        await table.click(" 5 ")
        await table.click("Thief")
        await table.click("Neighbou", -1)
        assert said(table, "n5-s0c3r-p18z")


async def test_cards_are_typed_turned_and_taken_back():
    async with tracking(size=TALL) as table:
        await table.keys("?<up><up><enter>1z2z3r")
        assert said(table, "n4-s0c1z-s0c2z-p3r")
        await table.keys("3z")
        assert said(table, "n4-s0c1z-s0c2z-p3z")
        await table.keys("3z9r99r<escape>u")
        assert said(table, "n4-s0c1z-s0c2z")
        await table.keys("x")
        assert "3r 8z" in table.text


async def test_other_districts_and_a_full_hand_can_be_added():
    async with tracking(size=TALL) as table:
        await table.keys("?<up><up><enter>3r8z<down>9r<up><up><left>m")
        assert said(table, "n3-h3-s0c3r-p8z-s1c9r")


async def test_the_table_is_copied_and_nothing_is_recorded():
    async with tracking(size=TALL) as table:
        await table.keys("3r9r ?<up><enter>8z")
        assert said(table, "n3-h1-s0c3r-p8z-s1c9r")
        await table.keys("<escape><escape>")
        assert "Ana's turn" in table.text
    assert len(moves_in()) == 3


async def test_cards_without_ends():
    async with tracking(client_on(couples="forward")) as table:
        await table.keys("?<up><up><enter>3p8r<escape>")
        await table.click("Seer · Left")
        assert said(table, "n4-s0c3-p8")
