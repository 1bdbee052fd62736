"""The saved games on the page: looking, questions, deleting, and one file for everything."""

import asyncio
import json
import re
from html import unescape
from pathlib import Path

import httpx

from cartes18.companion.companion import Companion
from cartes18.companion.solo.saves import SoloSaves
from cartes18.storage.memory import MemoryStorage
from cartes18_webapp.app import create_app
from tests.webapp.conftest import Page
from tests.webapp.records import record


def to_game_3(app):
    app.load(record("Ana: win"))
    for line in ("Bob: win", "draw"):
        assert app.tap("start").status_code == app.tap("enter", line=line).status_code == 200


def opened(app, html, panel, nth=0):
    """The panel that a button of this one opens."""
    address = re.findall(f'data-open="({panel}\\b.*?)"', html)[nth]
    return app.get(f"panels/{unescape(address)}").text


def press(app, html):
    """The first button that posts."""
    path, body = re.search('data-post="(.*?)" data-body="(.*?)"', html).groups()
    return app.tap(path, **json.loads(unescape(body)))


def test_a_look_at_an_earlier_game_moves_nobody_and_reopening_it_asks_and_tells(app):
    to_game_3(app)
    screen = app.get("screen").text
    look = opened(app, app.get("panels/score").text, "look")
    assert ("won by Ana" in look, "has-won" in look, app.get("screen").text) == (True, True, screen)
    question = press(app, look)
    assert ("Reopen game 1?" in question.json()["panel"], app.get("screen").text) == (True, screen)
    app.confirm(question)
    assert "La partie 1 a été rouverte." in app.get("screen?lang=fr").text


def test_a_game_with_other_cards_is_told_and_not_drawn_with_the_tables(app):
    app.load(record("Ana: play 3", couples="forward"))
    app.load(record("Ana: draw"))
    look = opened(app, opened(app, app.get("panels/saved").text, "evening", 1), "look")
    assert ("Ana plays" in look, "#card-3" in look) == (True, False)


def test_a_game_is_deleted_after_a_question_and_the_way_back_is_shown(app):
    to_game_3(app)
    question = opened(app, opened(app, app.get("panels/score").text, "look"), "delete")
    assert ("Delete game 1?" in question, app.companion.game.number) == (True, 3)
    saved = app.get(f"panels/{press(app, question).json()['show']}").text
    assert ("Game 1 was deleted" in saved, app.companion.game.number) == (True, 2)
    assert press(app, saved).status_code == 200
    assert app.companion.game.evening.score() == [("Ana", 1), ("Bob", 1)]


def test_a_download_says_that_the_score_stays_behind_and_the_evening_takes_it_along(app):
    to_game_3(app)
    assert "Without the evening's score" in unescape(app.get("panels/saved").text)
    evening = opened(app, app.get("panels/score").text, "evening")
    address = re.search('data-download="(archive.*?)"', evening)[1]
    with Page() as elsewhere:
        answer = elsewhere.post("record?file=x.cartes18", content=app.get(address).content).json()
        assert "3 games were added" in elsewhere.get(f"panels/{answer['show']}").text
        assert elsewhere.companion.game.evening.score() == [("Ana", 1), ("Bob", 1)]


def test_older_evenings_come_a_page_at_a_time(app):
    for _ in range(12):
        app.load(record("Ana: win"))
    latest = app.get("panels/saved").text
    older = opened(app, latest, "saved")
    assert [page.count('data-open="evening') for page in (latest, older)] == [10, 2]


async def test_only_the_site_puts_its_visitors_lessons_in_the_file_and_another_phone_gets_them():
    async def call(storage, method, path, content=None, **options):
        transport = httpx.ASGITransport(create_app(Companion(storage), **options))
        async with httpx.AsyncClient(transport=transport, base_url="http://site") as page:
            return await page.request(method, path, content=content)

    saves = SoloSaves(safari := MemoryStorage(), "old")
    saves.lessons_done = ["win"]
    saves.save_progress()
    saves.release()
    assert "no game to save" in (await call(safari, "GET", "archive?phone=old")).text
    content = (await call(safari, "GET", "archive?phone=old", on_change=lambda: None)).content
    await call(home_screen := MemoryStorage(), "POST", "record?file=all&phone=new", content)
    assert SoloSaves(home_screen, "new").lessons_done == ["win"]


async def test_a_move_does_not_wait_for_the_statistics():
    storage = MemoryStorage()
    for number in range(40):
        storage.write(Path(f"/games/{number}.yaml"), record("Ana: win"))
    companion = Companion(storage)
    companion.open(None, ("X", "Y", "Z"))
    transport = httpx.ASGITransport(create_app(companion))
    async with httpx.AsyncClient(transport=transport, base_url="http://table") as page:
        counting = asyncio.create_task(page.get("panels/statistics"))
        await asyncio.sleep(0)
        move = await page.post("enter", json={"revision": companion.revision, "line": "draw"})
        assert (move.status_code, counting.done()) == (200, False)
        assert "40 finished games" in (await counting).text
