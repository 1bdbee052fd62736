"""A bug is not a crash: it is told and logged, and the game goes on."""

from pathlib import Path

import pytest

from cartes18.companion.client import Client
from cartes18.companion.solo.companion import SoloCompanion
from cartes18_tracker.screens import board
from cartes18_tracker.screens.history import HistoryScreen
from cartes18_tracker.screens.statistics import StatisticsScreen
from cartes18_tracker.screens.table import TableScreen
from cartes18_tracker.widgets.field import CompletingField
from tests.companion.games import moves_in
from tests.tracker.driving import tracking
from tests.tracker.solo.sitting import playing


def bug(*_, **__):
    raise ZeroDivisionError("a planted bug")


def log():
    return Path("home/cartes18/games/errors.log").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("owner", "name", "keys"),
    [
        pytest.param(TableScreen, "action_undo", "u", id="action"),
        pytest.param(TableScreen, "typed", ":draw<enter>", id="message"),
        pytest.param(TableScreen, "paste", None, id="event"),
        pytest.param(TableScreen, "enter", "c<enter>", id="callback"),
        pytest.param(TableScreen, "redraw", "<tab>", id="redraw"),
        pytest.param(TableScreen, "check_action", "s", id="binding"),
        pytest.param(CompletingField, "action_complete", ":d<tab>", id="widget"),
        pytest.param(Client, "history", "h", id="new screen"),
        pytest.param(Client, "ask", "?", id="referee"),
        pytest.param(HistoryScreen, "body", "h", id="compose"),
        pytest.param(StatisticsScreen, "_heading", "+<up><up><enter>", id="panel"),
        pytest.param(board, "draw_board", "<tab>", id="board"),
    ],
)
async def test_the_game_goes_on_after_a_bug(monkeypatch, owner, name, keys):
    async with tracking(may_fail=True) as table:
        await table.keys("3r")
        with monkeypatch.context() as patch:
            patch.setattr(owner, name, bug)
            await (table.keys(keys) if keys else table.paste("draw"))
            assert "The program failed" in table.text
            assert "errors.log" in table.text
        assert log().count("ZeroDivisionError: a planted bug") == 1
        await table.keys("<escape>9z")
        assert "The program failed" not in table.text
        assert moves_in() == ["Ana: play 3 as role", "Bob: play 9 as zone"]


async def test_a_bug_in_a_click_is_told_in_french(monkeypatch):
    async with tracking(lang="fr", may_fail=True) as table:
        monkeypatch.setattr(TableScreen, "action_pick_card", bug)
        await table.click("3★")
        assert "errors.log" in table.text
        assert "programme" in table.text


async def test_a_bot_that_fails_tries_again_at_the_next_key(monkeypatch):
    async with playing(may_fail=True) as player:
        with monkeypatch.context() as patch:
            patch.setattr(SoloCompanion, "advance", bug)
            await player.keys("<enter><enter>")
            while player.game.dealt.question:
                await player.keys(" ")
            await player.wait_for(lambda: "The program failed" in player.text)
        moves = player.game.table.number
        await player.play("<enter>")
        assert player.game.table.number > moves
