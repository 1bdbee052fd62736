"""What a solo game leaves on disk."""

import pytest

from cartes18 import Game
from cartes18.companion.actions import Enter
from cartes18.companion.client import Client
from cartes18.companion.companion import Companion
from cartes18.companion.dealt.actions import SetPace
from cartes18.companion.solo.actions import OpenGame
from cartes18.errors import InputError
from cartes18.storage.disk import DiskStorage
from cartes18.storage.memory import MemoryStorage
from tests.companion.solo.playing import dealt, do, offers, play_at_random, solo


async def test_a_kill_after_any_decision_loses_nothing():
    storage, questions = MemoryStorage(), set()
    client = solo(storage)

    def resume_elsewhere():
        disk = MemoryStorage()
        disk.contents = dict(storage.contents)
        other = solo(disk)
        other.send(OpenGame(other.view().revision))
        mine, theirs = client.view().game, other.view().game
        assert (theirs.table, theirs.dealt.hand, theirs.log) == (
            mine.table,
            mine.dealt.hand,
            mine.log,
        )
        questions.add(mine.dealt.question)

    client.companion.subscribe(resume_elsewhere)
    for seed in range(20):
        await dealt(seed, client=client)
        await play_at_random(client, until=lambda game: game.table.number > 15)
        if questions - {None, "move"}:
            return
    pytest.fail("No secret choice came up.")


async def test_the_record_is_legal_and_stays_out_of_the_real_tables_games():
    client = await dealt(2, client=solo(DiskStorage()))
    board = (await play_at_random(client)).table.board
    client.companion.close()
    record = Game.load(client.companion.saves.record_file)
    assert record.state.winner == board.seats[board.winner].name
    table = Client(Companion(DiskStorage()), "en")
    assert not table.saved.evenings(10)
    assert not table.statistics().rows
    assert not DiskStorage().settings_file.exists()


def test_a_second_window_is_refused_until_the_first_closes():
    first = solo(DiskStorage())
    with pytest.raises(InputError, match="another window"):
        solo(DiskStorage())
    first.companion.close()
    solo(DiskStorage()).companion.close()


@pytest.mark.parametrize("text", ["{", '{"format": 99}'])
async def test_a_game_that_cannot_be_resumed_is_reported_and_kept(text):
    storage = MemoryStorage()
    storage.write(storage.solo_folder / "me.game.json", text)
    client = solo(storage)
    assert "me.game.json" in client.view().solo.notices[0]
    await dealt(1, client=client)
    assert storage.read(storage.solo_folder / "me.game-bis.json") == text


async def test_play_goes_on_when_the_disk_refuses():
    storage = DiskStorage()
    storage.solo_folder.parent.mkdir(parents=True)
    storage.solo_folder.touch()
    client = await dealt(1, client=solo(storage))
    assert client.view().solo.warning.startswith("NOT SAVED")
    storage.solo_folder.unlink()
    await do(client, Enter, offers(client)[0].line)
    assert not client.view().solo.warning


async def test_the_pace_is_remembered():
    storage = MemoryStorage()
    client = solo(storage)
    await do(client, SetPace, "slow")
    client.companion.close()
    assert solo(storage).companion.pace == "slow"
