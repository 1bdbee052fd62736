"""Screens that are rendered ahead save time, and are never shown in place of the true one."""

import asyncio

import pytest

from cartes18.companion.actions import Enter, Mend, Redo, Switch, Undo
from cartes18.companion.client import Client
from cartes18.errors import InputError
from cartes18.storage.memory import MemoryStorage
from cartes18.text.phrases import Bilingual
from cartes18_webapp import shared_screen
from cartes18_webapp.app import create_app
from tests.companion.games import client_on, moves_of, play, random_game, send
from tests.tables import NAMES


class Table:
    """`renders` counts the screens that the French pages' shared screen has rendered."""

    def __init__(self, monkeypatch, players=3):
        self.client = client_on(players=NAMES[:players], storage=MemoryStorage())
        self.companion, self.renders = self.client.companion, 0
        self.state = create_app(self.companion).state.page
        self.screen = self.state.screens["fr"]
        render = self.screen._render

        def counted(*values):
            self.renders += 1
            return render(*values)

        monkeypatch.setattr(self.screen, "_render", counted)

    def foresee(self):
        list(self.screen.foresee())

    def was_ready(self):
        """Whether the present screen needed no rendering. Either way, it must be the true one."""
        renders = self.renders
        fresh = shared_screen.SharedScreen(
            Client(self.companion, "fr"), lambda: self.state.art("fr")
        )
        assert self.screen.now().html == fresh.now().html
        return self.renders == renders


@pytest.fixture
def table(monkeypatch):
    return Table(monkeypatch)


@pytest.mark.parametrize("players", [3, 6])
def test_each_move_is_ready_but_the_last_whose_score_was_not_known(monkeypatch, players):
    table, game, ready = Table(monkeypatch, players), random_game(5, players), []
    send(table.client, Switch, "memory_aid", True)
    for _, entry in moves_of(game):
        table.foresee()
        play(table.client, str(entry.move))
        ready.append(table.was_ready())
    assert ready == [True] * (game.now.number - 1) + [False]


def test_undo_and_redo_are_ready_all_the_way_and_across_an_edit(table):
    play(table.client, "3r", "1z", "draw")
    assert send(table.client, Mend, "change", 2, ("5z",)) is None
    for kind in [Undo] * 4 + [Redo] * 4:
        table.foresee()
        assert send(table.client, kind) is None
        assert table.was_ready()
    assert table.client.record()[1].count("play 5 as zone") == 1


def test_looking_ahead_changes_and_saves_nothing(table, monkeypatch):
    play(table.client, "3r", "1z")
    send(table.client, Undo)
    before, saves = (table.client.view(), table.client.record()), []
    monkeypatch.setattr(table.companion.game.autosave, "save", lambda: saves.append(True))
    table.foresee()
    assert table.renders > 30
    assert (Client(table.companion, "en").view(), table.client.record(), saves) == (*before, [])


def test_an_aid_is_shown_though_an_undo_would_have_left_the_same_moves(table):
    play(table.client, "3r", "1z")
    assert send(table.client, Mend, "change", 2, ("1z",)) is None
    table.foresee()
    send(table.client, Switch, "memory_aid", True)
    assert not table.was_ready()


def test_a_move_after_an_undo_is_ready_without_the_notice_or_the_redo(table):
    play(table.client, "3r")
    send(table.client, Undo)
    table.foresee()
    play(table.client, "draw")
    assert table.was_ready()


def test_what_was_foreseen_before_another_change_is_not_used(table):
    table.foresee()
    send(table.client, Switch, "memory_aid", True)
    play(table.client, "draw")
    assert not table.was_ready()


def test_a_save_that_fails_still_shows_its_warning(table, monkeypatch):
    def refuse(*_):
        raise InputError(Bilingual("Disque plein.", "Disk full."))

    table.foresee()
    monkeypatch.setattr(table.companion.storage, "write", refuse)
    play(table.client, "draw")
    assert not table.was_ready()
    assert "Disque plein." in table.screen.now().html


async def test_the_work_is_done_once_for_all_pages_and_dropped_at_the_next_change(table):
    async def run(*languages):
        table.renders, others = 0, asyncio.all_tasks()
        for lang in languages:
            table.state.foresight.start(lang)
        return asyncio.all_tasks() - others

    await asyncio.gather(*await run("fr", "fr", "en"))
    offers = table.client.view().game.table.tasks[0].offers
    assert table.renders == 1 + len(offers)

    play(table.client, "draw")
    (task,) = await run("fr")
    while not table.renders:
        await asyncio.sleep(0)
    table.companion.act(Enter(table.companion.revision, "draw"))
    await task
    assert table.renders == 1  # The first step, on a screen that was ready.
