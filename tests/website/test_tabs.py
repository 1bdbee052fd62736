"""Tabs that share a storage, in this Python, with the races that a browser rarely shows."""

import json
import re
import sys

import pytest

from cartes18.storage.names import game_id
from cartes18_webapp.controls import describe
from tests.webapp.records import record
from website.runtime.tab import Tab


class FakeBrowser:
    """`files` is the database, which tabs share. `before_write` lets another tab in first."""

    def __init__(self, files):
        self.files, self.failure, self.warning, self.before_write = files, "", "", None

    async def exchange(self, since, changes):
        changes = json.loads(changes)
        if changes and self.before_write:
            interruption, self.before_write = self.before_write, None
            await interruption
        if self.failure:
            return json.dumps({"failure": self.failure})
        news = [file for file in self.files.values() if file["serial"] > since]
        serial = max((file["serial"] for file in self.files.values()), default=0) + bool(changes)
        theirs = {file["path"] for file in news}
        self.files |= {
            f["path"]: f | {"serial": serial} for f in changes if f["path"] not in theirs
        }
        return json.dumps({"serial": serial, "news": news})

    async def load_library(self, archive):
        return False

    def warn(self, failure):
        self.warning = failure

    def changed(self):
        pass


class Player:
    def __init__(self, files):
        self.browser = FakeBrowser(files)
        self.tab = Tab(self.browser)

    async def post(self, url, **body):
        body["revision"] = self.tab.companion.revision
        return (await self.tab.respond("POST", url, json.dumps(body).encode())).status

    async def load(self, text):
        assert (await self.tab.respond("POST", "record?file=a.yaml", text.encode())).status == 200

    async def enter(self, line):
        return await self.post("enter", line=line)

    async def switch(self, aid, on):
        assert await self.post("act", **describe("Switch", aid=aid, on=on)) == 200

    @property
    def moves(self):
        return [str(entry.move) for entry in self.tab.companion.game.timeline.entries]


@pytest.fixture
def files():
    return {}


@pytest.fixture
def open_tab(files):
    async def opened():
        await (player := Player(files)).tab.open()
        return player

    return opened


def records(files):
    return [file["text"] for path, file in sorted(files.items()) if path.endswith(".yaml")]


async def test_a_move_is_stored_by_the_time_that_it_is_answered(open_tab, files):
    player = await open_tab()
    await player.load(record())
    assert await player.enter("play 3 as role") == 200
    assert "play 3 as role" in records(files)[0]
    assert (await open_tab()).moves == ["play 3 as role"]


async def test_of_two_moves_at_once_the_first_stored_stands_and_the_other_is_refused(open_tab):
    first = await open_tab()
    await first.load(record())
    second = await open_tab()
    second.browser.before_write = first.enter("play 3 as role")
    assert await second.enter("draw") == 409
    assert first.moves == second.moves == (await open_tab()).moves == ["play 3 as role"]


async def test_a_tab_that_slept_cannot_play_on_its_old_table(open_tab):
    first = await open_tab()
    await first.load(record())
    second = await open_tab()
    await first.enter("draw")
    assert await second.enter("play 3 as role") == 409
    assert await second.enter("play 3 as role") == 200
    assert (await open_tab()).moves == ["draw", "play 3 as role"]


async def test_each_tab_keeps_the_settings_of_the_other(open_tab):
    first, second = await open_tab(), await open_tab()
    await first.switch("memory_aid", on=True)
    await second.switch("near_wins", on=False)
    await first.load(record())
    settings = (await open_tab()).tab.companion.settings
    assert (settings.memory_aid, settings.near_wins) == (True, False)


async def win(player):
    assert await player.enter("Ana: win") == 200


async def next_game(player):
    start = describe("Start", players=["Ana", "Bob", "Chloé"], keep_score=True)
    assert await player.post("act", **start) == 200


async def test_every_tab_follows_the_evening_to_its_next_game_and_back(open_tab):
    first = await open_tab()
    await first.load(record())
    await win(first)
    await next_game(first)
    second, earlier = await open_tab(), first.tab.companion.game.evening.games[0].path
    await win(first)
    await next_game(first)
    assert await second.post("act", **describe("Undo")) == 409
    assert second.tab.companion.game.number == 3
    assert await second.enter("draw") == 200
    await first.tab.sync()
    assert (first.moves, first.tab.companion.game.evening.score()) == (["draw"], [("Ana", 2)])
    assert (
        await first.post("act", **describe("Resume", game=game_id(earlier), confirmed=True)) == 200
    )
    await second.tab.sync()
    assert second.tab.companion.game.number == 1
    assert "game 1" in second.tab.companion.notices[0].render("en")


async def test_a_new_tab_resumes_the_game_that_was_last_played_not_last_opened(open_tab):
    first = await open_tab()
    await first.load(record("Ana: win"))
    second = await open_tab()
    start = describe("Start", players=["Xan", "Yann", "Zoé"])
    assert await second.post("act", **start) == 200
    assert await second.enter("draw") == 200
    assert await first.post("act", **describe("Undo")) == 200
    assert await first.enter("draw") == 200
    assert await first.enter("play 3 as role") == 200
    assert (await open_tab()).moves == ["draw", "play 3 as role"]


async def test_redo_outlasts_a_reload(open_tab):
    player = await open_tab()
    await player.load(record("Ana: draw", "Bob: draw", "Chloé: play 3 as role"))
    for _ in range(2):
        assert await player.post("act", **describe("Undo")) == 200
    for _ in range(2):
        player = await open_tab()
        assert await player.post("act", **describe("Redo")) == 200
    assert (player.moves, player.tab.companion.game.can_redo) == (
        ["draw", "draw", "play 3 as role"],
        False,
    )


async def test_moves_played_with_no_storage_are_kept_beside_those_of_another_tab(open_tab, files):
    first = await open_tab()
    await first.load(record())
    second = await open_tab()
    second.browser.failure = "full"
    assert (await second.enter("play 3 as role"), second.browser.warning) == (200, "full")
    await first.enter("draw")
    second.browser.failure = ""
    await second.tab.respond("GET", "screen")
    assert (second.moves, second.browser.warning) == (["play 3 as role"], "")
    assert sorted("Ana: draw" in text for text in records(files)) == [False, True]


async def test_a_browser_that_refuses_storage_from_the_start_still_plays(files):
    player = Player(files)
    player.browser.failure = "refused"
    await player.tab.open()
    await player.load(record())
    assert (await player.enter("draw"), player.browser.warning, files) == (200, "refused", {})


async def test_yesterdays_game_is_offered_and_not_opened(open_tab, files):
    await (await open_tab()).load(record("Ana: draw"))
    for file in files.values():
        file["written"] -= 24 * 3600
    tab = (await open_tab()).tab
    assert tab.companion.game is None
    assert "Ana, Bob, Chloé" in (await tab.respond("GET", "screen")).body.decode()


async def test_printing_says_so_when_its_libraries_cannot_be_had(open_tab, monkeypatch):
    monkeypatch.setitem(sys.modules, "cartes18_generator.kit", None)
    reply = await (await open_tab()).tab.respond("GET", "print/pdf?lang=en")
    assert (reply.status, b"Connect to the network" in reply.body) == (422, True)


async def solo_screen(player, place):
    reply = await player.tab.respond("GET", f"screen?phone=1111-2222-3333-4444&solo={place}")
    return dict(re.findall(r'data-(revision|place|game)="([^"]*)"', reply.body.decode()))


async def deal(player):
    body = json.dumps({"revision": int((await solo_screen(player, ""))["revision"])}).encode()
    url = "start?phone=1111-2222-3333-4444&solo="
    assert (await player.tab.respond("POST", url, body)).status == 200


async def test_a_game_against_bots_dealt_in_one_tab_is_the_one_that_the_other_opens(open_tab):
    first, second = await open_tab(), await open_tab()
    assert (await solo_screen(first, "game"))["place"] == ""
    await deal(second)
    assert (await solo_screen(first, "game"))["place"] == "game"


async def test_a_lesson_is_not_disturbed_by_the_table_in_another_tab(open_tab):
    table = await open_tab()
    await table.load(record())
    pupil = await open_tab()
    lesson = await solo_screen(pupil, "win")
    await table.enter("draw")
    assert await solo_screen(pupil, "win") == lesson
    assert (lesson["place"], pupil.moves) == ("win", ["draw"])
