"""The saved games in the terminal: looking, reopening, deleting, and one file for all."""

from pathlib import Path

from cartes18.companion.client import Client
from cartes18.companion.companion import Companion
from cartes18.storage.memory import MemoryStorage
from tests.companion.games import client_on, moves_in, play
from tests.storage.evenings import at_game_3, score
from tests.tracker.driving import tracking

FIRST_GAME = "o2<enter><enter>"


async def test_an_earlier_game_is_looked_at_and_reopened_only_after_a_question():
    async with tracking(at_game_3()) as table:
        await table.keys(FIRST_GAME)
        assert "Game 1 · move 10 of 10" in table.text
        await table.keys("<up>u")
        assert ("move 9 of 10" in table.text, len(moves_in())) == (True, 10)
        await table.keys("r")
        assert "Reopen game 1?" in table.text
        await table.keys("<escape>r<enter>")
        assert "Game 1 has been reopened." in table.text
        await table.keys("n")
        assert "game 3 · move 1" in table.text


async def test_the_next_game_asks_before_it_leaves_one_unfinished():
    async with tracking(at_game_3()) as table:
        await table.keys("n<enter>")
        assert "Leave game 3 unfinished?" in table.text
        await table.keys("2<enter><escape>")
        assert "game 3 · move 1" in table.text
        await table.keys("n<enter><enter>")
        assert "Game 3 was left unfinished." in table.text


async def test_a_game_is_deleted_after_a_question_and_restored():
    async with tracking(client := at_game_3()) as table:
        await table.keys(FIRST_GAME, "x")
        assert "Ana's win will no longer count" in table.text
        await table.keys("<enter>")
        assert ("Game 1 was deleted" in table.text, score(client)) == (True, [("Bob", 1)])
        await table.keys("<escape>3<enter>3<enter><enter>")
        assert "A deleted game is back" in table.text
        assert score(client) == [("Ana", 1), ("Bob", 1)]


async def test_deleting_the_only_game_leads_back_to_the_start():
    play(client := client_on(), "draw")
    async with tracking(client) as table:
        await table.keys(FIRST_GAME, "x<enter>")
        assert "no other game" in table.text
        await table.keys("2<enter>3<enter><enter><enter><enter>r")
        assert "game 1 · move 1" in table.text


async def test_an_evening_is_saved_as_one_file_and_opened_on_another_computer():
    Path("game.cartes18").write_text("mine")
    async with tracking(at_game_3()) as table:
        await table.keys("o2<enter>4<enter>")
        assert "cartes18 track game-2.cartes18" in table.text
    elsewhere = Client(Companion(MemoryStorage()), "en")
    elsewhere.companion.open(None, ("X", "Y", "Z"))
    async with tracking(elsewhere) as table:
        await table.keys("o3<enter>2<enter>game.cartes18<enter>")
        assert "game.cartes18" in table.text
        await table.keys("<backspace>" * 9, "-2.cartes18<enter>")
        assert (
            "3 games were added" in table.text,
            "Ana\xa01, Bob\xa01" in "".join(table.lines),
        ) == (True, True)
