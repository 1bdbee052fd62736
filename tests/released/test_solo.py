"""A person's game against bots and their lessons. Never edit the fixtures."""

import shutil
from pathlib import Path

from cartes18.companion.solo.actions import OpenGame
from cartes18.storage.disk import DiskStorage
from tests.companion.solo.playing import do, solo

STORED = Path(__file__).with_name("format-1") / "solo"


async def test_a_game_and_the_progress_of_the_lessons():
    storage = DiskStorage()
    shutil.copytree(STORED, storage.solo_folder)
    client = solo(storage)
    view = await do(client, OpenGame)
    assert [each.id for each in client.course().lessons if each.is_done] == ["win", "couple"]
    assert client.companion.pace == "quick"
    assert [card.number for card in view.game.dealt.hand] == [12]
    assert view.game.table.number == 11
    client.companion.close()
