"""A bug is not a crash: the page says so, names the log, and the game goes on."""

import pytest
from starlette.testclient import TestClient

from cartes18.companion.client import Client
from cartes18.companion.failures import LOG_NAME
from cartes18.companion.tracked_game import TrackedGame
from tests.webapp.records import record


@pytest.fixture
def phone(app):
    app.load(record("Ana: draw"))
    return TestClient(app.app, raise_server_exceptions=False)


def bug(*_):
    raise ZeroDivisionError


def logged(app):
    storage = app.companion.storage
    return storage.read(storage.games_folder / LOG_NAME)


def tap(app, phone, path, **body):
    return phone.post(path, json={"revision": app.companion.revision, **body})


def test_in_a_panel(app, phone, monkeypatch):
    monkeypatch.setattr(Client, "rulebook", bug)
    answer = phone.get("panels/rules?lang=fr")
    assert answer.status_code == 500
    assert "Le programme a eu un problème" in answer.text
    assert LOG_NAME in answer.text
    assert "in bug\n" in logged(app)
    assert tap(app, phone, "enter", line="draw").status_code == 200


def test_after_a_move_was_made_the_screens_show_it(app, phone, monkeypatch):
    rewrite = TrackedGame.rewrite
    with monkeypatch.context() as patch:
        patch.setattr(TrackedGame, "rewrite", lambda *given: bug(rewrite(*given)))
        assert "The program failed" in tap(app, phone, "enter", line="draw").json()["panel"]
    assert app.move == 2
    assert "Bob: draw" in app.get("record").text


def test_a_table_that_cannot_be_drawn_can_be_undone(app, phone, monkeypatch):
    view = Client.view
    monkeypatch.setattr(
        Client,
        "view",
        lambda client: bug() if view(client).game.table.number == 2 else view(client),
    )
    screen = tap(app, phone, "enter", line="draw").json()["screen"]
    assert "The program failed" in screen
    assert "Undo" in screen
    assert "ZeroDivisionError" in logged(app)
    tap(app, phone, "act", action="Undo")
    assert app.move == 1
