import shutil
from pathlib import Path

import pytest

from cartes18.deck.loading import load_deck
from cartes18.rules.house import HouseRules
from cartes18.storage.disk import DiskStorage
from tests.companion.games import QUICK_WIN, client_on, moves_in, play, saved
from tests.tables import NAMES, SAMPLE_GAMES
from tests.tracker.driving import tracking

THREE = "Ana<enter>Bob<enter>Chloé<enter><enter>"


def setting_up():
    return tracking(client_on(players=None))


def left_after(*moves):
    client = client_on()
    play(client, *moves)
    client.companion.close()


async def test_names_are_typed_as_they_are_and_the_table_is_remembered():
    async with setting_up() as table:
        await table.keys("Benoît<enter>é&(-è_çà<enter>q?:u 7r<enter><enter><enter>")
        assert "deal 2 each" in table.text
    assert saved().setup.players == ("Benoît", "é&(-è_çà", "q?:u 7r")
    async with tracking(client_on(None, None)) as table:
        await table.keys("<enter>")
        assert "1 Benoît" in table.text


async def test_too_few_names_and_two_alike_are_refused():
    async with setting_up() as table:
        await table.keys("Chloé<enter>Bob<enter>")
        await table.click("Start the game")
        assert "at least 3 players" in table.text
        await table.click("Seat 3")
        await table.keys("chloé<enter><enter><enter>")
        assert "are the same name" in table.text
    assert not Path("game.yaml").exists()


async def test_the_whole_set_up_works_by_mouse():
    async with setting_up() as table:
        for words in ["+"] * 4 + ["↓", "drawn by lot"]:
            await table.click(words)
        await table.click("Player 2", -1)
        for shown in ("each card is laid", "mandatory", "at once"):
            await table.click(shown)
            await table.keys("<down><enter>")
        await table.click("✗", -1)
        assert "cartes18 print --rule couples=forward" in table.text
        await table.click("Start the game")
    setup = saved().setup
    assert (setup.players, setup.first) == (("Player 2", "Player 1", "Player 3"), 0)
    assert setup.rules == HouseRules("forward", "optional", "after_effects")


@pytest.mark.parametrize("dropped", ["my deck.yaml", "'my deck.yaml' ", "my\\ deck.yaml "])
async def test_a_deck_file_may_be_dragged_in_and_is_checked_then_used(dropped):
    async with setting_up() as table:
        await table.keys(THREE)
        await table.click("Cards")
        await table.paste(dropped)
        await table.keys("<enter>")
        assert "my deck.yaml: cannot be read" in table.text
        Path("my deck.yaml").write_text("zones: {left: {seats: {3: [2]}}}")
        await table.keys("<enter>")
    assert saved().setup.deck == load_deck("my deck.yaml")


async def test_a_game_under_way_is_entered_as_it_stands():
    async with setting_up() as table:
        await table.keys(THREE, "<down><enter>", "7z<enter>")
        assert "7▲ Everyone" in table.text
    assert moves_in() == ["position"]


async def test_an_unfinished_game_is_offered():
    left_after("3r")
    async with tracking(client_on(None, None), offer_resume=True) as table:
        assert "Ana, Bob, Chloé" in table.text
        await table.keys("<enter> ")
    assert moves_in() == ["Ana: play 3 as role", "Bob: draw"]


async def test_it_is_offered_too_when_the_set_up_is_skipped():
    left_after("3r")
    async with tracking(client_on(None, NAMES), offer_resume=True) as table:
        await table.click("resume an unfinished game")
        await table.click("Ana, Bob, Chloé")
        assert "Bob's turn" in table.text


async def test_an_evening_goes_on_after_a_restart():
    left_after(*QUICK_WIN)
    async with tracking(client_on(None, None), offer_resume=True) as table:
        await table.keys("<enter>n<enter>")
        assert "game 2 wins: Ana 1" in table.text


async def test_a_game_that_is_open_elsewhere_is_not_resumed():
    other = client_on()
    play(other, "3r")
    async with tracking(client_on(None, None), offer_resume=True) as table:
        await table.keys("<enter>")
        assert "another tracker has this game open" in table.text
        await table.click("New game")
        assert "Start the game" in table.text


async def test_a_damaged_file_says_what_is_wrong_and_goes_on_in_a_copy():
    sample = SAMPLE_GAMES / "illegal-out-of-turn.yaml"
    shutil.copy(sample, "game.yaml")
    async with tracking(client_on(players=None)) as table:
        assert "line 9: It is Bob's turn" in table.text
        await table.click("Go on in a copy")
        assert "goes on in game-bis.yaml" in table.text
    assert len(moves_in("game-bis.yaml")) == 4
    assert Path("game.yaml").read_bytes() == sample.read_bytes()


@pytest.mark.parametrize(
    "pasted",
    [
        "Ana, Bob, Chloé et Dan",
        "- Ana\n- Bob\n- Chloé\n- Dan\n",
        "1. Ana\r2. Bob\r3. Chloé\r4. Dan",
    ],
)
async def test_a_pasted_list_takes_the_place_of_the_last_table(pasted):
    client_on("other.yaml", NAMES[::-1]).companion.close()
    async with setting_up() as table:
        await table.click("Seat 1")
        await table.paste(pasted)
        await table.click("Start the game")
    assert saved().setup.players == NAMES[:4]


@pytest.mark.parametrize("then", ["<enter>", "<up><up><enter>"])
async def test_a_typed_list_is_shown_seat_by_seat_before_the_game_starts(then):
    async with setting_up() as table:
        await table.keys("Ana, Bob, Chloé et Dan", then)
        assert "Seat 4 Dan" in table.text
        assert not Path("game.yaml").exists()
        await table.click("Start the game")
    assert saved().setup.players == NAMES[:4]


async def test_a_name_alone_in_its_field_stays_whole_and_no_name_of_a_list_is_dropped():
    async with setting_up() as table:
        await table.keys("Papi et Mamie<enter>- Ana<enter>Bob<enter>")
        await table.paste("Dan\nEve\nFarid\nGus")
        assert "4 names, and there are 3 seats" in table.text
        await table.click("Start the game")
    assert saved().setup.players == ("Papi et Mamie", "- Ana", "Bob")


async def test_who_starts_follows_a_player_to_another_seat_and_another_name():
    async with setting_up() as table:
        await table.keys(THREE, "<up>" * 7, "<right>", "<up>" * 6, "ïs<shift+down>")
        assert "Who starts Anaïs" in table.text
        await table.click("Start the game")
    assert (saved().setup.players, saved().setup.first) == (("Bob", "Anaïs", "Chloé"), 1)


@pytest.mark.parametrize(("choice", "moves"), [("<enter>", 2), ("2<enter>", 1)])
async def test_a_copy_that_went_further_is_offered(choice, moves):
    left_after("3r")
    text = Path("game.yaml").read_text(encoding="utf-8")
    (copy := DiskStorage().games_folder / "game-bis.yaml").parent.mkdir(parents=True)
    copy.write_text(text + "  - Bob: play 9 as role\n", encoding="utf-8")
    async with setting_up() as table:
        assert "a more advanced version" in table.text
        await table.keys(choice)
        assert f"move {moves}" in table.text
    assert len(moves_in()) == moves


async def test_the_next_game_may_have_another_deck_and_start_the_score_again():
    Path("my.yaml").write_text("roles: {thief: {name: Bandit}}")
    left_after(*QUICK_WIN)
    async with tracking() as table:
        await table.keys("n<up><right>", "<up>" * 6, "my.yaml<enter>3r")
        assert "3★ Bandit" in table.text
        assert "game 1 · move 1" in table.text
        assert "wins:" not in table.text
