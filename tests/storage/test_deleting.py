"""Deleting games, and the way back."""

import os
import shutil

import pytest

from cartes18.companion.actions import Delete, Restore
from cartes18.dealt.thinking import Thinking
from cartes18.storage.disk import DiskStorage
from tests.companion.games import client_on, play, send
from tests.storage.evenings import (
    HEAD,
    at_game_3,
    counted,
    files,
    ids,
    next_game,
    say_yes,
    score,
    take_in,
)
from tests.storage.failing import FailingStorage
from tests.tables import write


def test_a_deleted_game_that_a_file_brought_back_is_not_restored_beside_itself():
    client = at_game_3()
    saved_before = Thinking(client.saved.archive()).result()
    say_yes(client, send(client, Delete, ids(client)[1]))
    take_in(client, *saved_before)
    send(client, Restore, client.saved.deleted()[0].id)
    assert (len(ids(client)), score(client)) == (3, [("Ana", 1), ("Bob", 1)])


def test_deleting_the_game_on_the_table_says_so_before_and_after():
    client = client_on("game.yaml")
    play(client, "draw")
    question = send(client, Delete, client.view().game.id)
    assert "it ends for everyone" in question.reasons[0]
    say_yes(client, question)
    assert client.view().notices[0].startswith("Game 1 was deleted")


def test_a_restored_game_that_went_further_than_its_copy_takes_its_place():
    client = at_game_3()
    saved_before = Thinking(client.saved.archive()).result()
    play(client, "Chloé: win")
    next_game(client)
    play(client, "draw")
    say_yes(client, send(client, Delete, ids(client)[2]))
    take_in(client, *saved_before)
    send(client, Restore, client.saved.deleted()[0].id)
    assert (len(ids(client)), sorted(score(client))[-1]) == (4, ("Chloé", 1))


def test_a_deleted_game_takes_its_copies_and_its_win_and_can_come_back(cartes18):
    client = at_game_3()
    shutil.copy("game.yaml", copy := DiskStorage().games_folder.parent / "copy.yaml")
    client_on(copy).companion.close()
    question = send(client, Delete, ids(client)[0])
    assert (question.title, "Ana's win" in question.reasons[0]) == ("Delete game 1?", True)
    say_yes(client, question)
    assert (score(client), client.view().game.number) == ([("Bob", 1)], 2)
    assert (counted(cartes18), copy.exists()) == ((1, 1), False)
    (deleted,) = client.saved.deleted()
    assert (deleted.title, deleted.detail.partition(" · ")[2]) == ("Ana, Bob, Chloé", "won by Ana")
    assert send(client, Restore, deleted.id) is None
    assert (score(client), client.view().game.number) == ([("Ana", 1), ("Bob", 1)], 3)
    assert (counted(cartes18), client.saved.deleted()) == ((2, 1), [])


@pytest.mark.parametrize("order", [0, -1])
def test_a_whole_evening_that_was_deleted_comes_back_in_any_order(order):
    client = at_game_3()
    for id_ in ids(client):
        assert send(client, Delete, id_, confirmed=True) is None
    assert (client.view().game, files()) == (None, [])
    while deleted := client.saved.deleted():
        assert send(client, Restore, deleted[order].id) is None
    (evening,) = client.saved.evenings(9)
    assert [game.detail for game in evening.games] == ["won by Ana", "won by Bob", "1 move"]


def test_deleted_games_are_kept_for_thirty_days():
    client = at_game_3()
    send(client, Delete, ids(client)[0], confirmed=True)
    for file in DiskStorage().data_folder.glob("deleted/*"):
        os.utime(file, (0, 0))
    assert client.saved.deleted() == list(DiskStorage().data_folder.glob("deleted/*")) == []


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_a_game_is_not_deleted_without_a_way_back_nor_said_to_be(fault):
    client = at_game_3(None, storage := FailingStorage())
    storage.fault = fault
    assert fault in send(client, Delete, ids(client)[0], confirmed=True).reasons[0]
    assert (len(score(client)), len(ids(client)), client.saved.deleted()) == (2, 3, [])


def test_another_tables_game_is_not_deleted_and_the_refusal_shows_no_folder():
    playing, other = at_game_3(), client_on("other.yaml")
    (reason,) = send(other, Delete, ids(playing)[0], confirmed=True).reasons
    assert reason.startswith("game.yaml: another tracker")


def test_deleting_a_game_never_takes_a_copy_that_went_further():
    client_on(write(f"{HEAD}moves: [Ana: draw, Bob: win]", "long.yaml")).companion.close()
    client = client_on(write(f"{HEAD}moves: [Ana: draw]", "short.yaml"))
    assert send(client, Delete, client.view().game.id, confirmed=True) is None
    assert files() == ["long.yaml"]
