"""Games that are kept, that count once, and that can be looked at and reopened."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from cartes18 import limits
from cartes18.companion.actions import Import, Redo, Resume, Start, Switch, Undo
from cartes18.companion.client import Client
from cartes18.dealt.thinking import Thinking
from cartes18.game.timeline import Timeline
from cartes18.storage.disk import DiskStorage
from cartes18.storage.memory import MemoryStorage
from cartes18.storage.summary import Summary
from tests.companion.games import QUICK_WIN, client_on, kill, moves_in, play, saved, send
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
from tests.tables import NAMES, write


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_the_warning_lasts_while_any_game_is_unsaved_and_each_change_tries_them_all(fault):
    storage = FailingStorage()
    client = client_on(None, storage=storage)
    play(client, QUICK_WIN[0])
    first, storage.fault = client.companion.game.path, fault
    play(client, *QUICK_WIN[1:])
    next_game(client)
    play(client, "draw")
    assert fault in client.view().game.warning
    storage.fault = ""
    assert send(client, Switch, "memory_aid", True) is None
    assert not client.view().game.warning
    later = client_on(first, storage=storage.after_restart())
    assert (score(later), later.view().game.table.number) == ([("Ana", 1)], len(QUICK_WIN))


def test_a_game_of_an_evening_that_was_left_is_tried_again_too():
    client = client_on()
    Path("game.yaml").unlink()
    Path("game.yaml").mkdir()
    play(client, *QUICK_WIN)
    next_game(client, keep_score=False)
    play(client, "draw")
    assert "game.yaml" in client.view().game.warning
    Path("game.yaml").rmdir()
    play(client, "draw")
    assert (client.view().game.warning, len(moves_in())) == ("", len(QUICK_WIN))


def test_an_evening_that_only_its_spares_hold_comes_back_whole_after_a_kill():
    storage = FailingStorage()
    storage.fault = "read-only"
    at_game_3(None, storage)
    storage = storage.after_restart()
    storage.fault = ""
    client = client_on(None, None, storage=storage)
    assert send(client, Resume, client.saved.recent()[0].id) is None
    assert (client.view().game.number, score(client)) == (3, [("Ana", 1), ("Bob", 1)])
    assert (len(storage.listing(Path("/games"), "")), storage.listing(Path("/spare"), "")) == (
        4,
        {},
    )


@pytest.mark.parametrize(
    ("answer", "wins"),
    [(0, [("Bobby", 2), ("Ana", 1)]), (1, [("Ana", 1), ("Bob", 1), ("Bobby", 1)])],
)
def test_a_new_name_is_the_same_person_if_the_table_says_so(cartes18, answer, wins):
    client = at_game_3()
    shutil.copy("game-2.yaml", "copy.yaml")
    players = tuple("Bobby" if name == "Bob" else name for name in client.seats().players)
    question = client.send(replace(client.seats(), players=players))
    assert question.reasons == ["Bob becomes Bobby."]
    assert client.send(question.remedies[answer].action) is None
    play(client, "Bobby: win")
    kill()
    assert (score(client_on("game-3.yaml")), counted(cartes18, ".")) == (wins, (3, 0))


def test_two_tables_that_can_lock_nothing_take_different_files(monkeypatch):
    monkeypatch.setattr(MemoryStorage, "lock", lambda *_: None)
    one, two = (client_on(None, storage=MemoryStorage()).companion.game.path for _ in range(2))
    assert one != two


def test_a_new_name_changes_no_other_record_and_takes_the_win_of_a_lost_one():
    client = at_game_3()
    before = Path("game.yaml").read_bytes()
    Path("game-2.yaml").unlink()
    rename = replace(client.seats(), players=("Anna", "Bobby", "Chloé"), in_evening=True)
    assert client.send(rename) is None
    assert (score(client), Path("game.yaml").read_bytes()) == ([("Anna", 1), ("Bobby", 1)], before)
    assert [row[0] for row in client.statistics().rows] == ["Anna", "Bobby", "Chloé"]


def test_undo_and_redo_of_a_new_name_take_the_earlier_wins_along():
    client = at_game_3()
    rename = replace(client.seats(), players=("Anna", "Bob", "Chloé"), in_evening=True)
    assert client.send(rename) is None
    for action, name in ((Undo, "Ana"), (Redo, "Anna"), (Undo, "Ana")):
        send(client, action)
        assert score(client) == [(name, 1), ("Bob", 1)]
    play(client, "Ana: win")
    kill()
    assert score(client_on("game-3.yaml")) == [("Ana", 2), ("Bob", 1)]


def test_copies_count_once_in_their_most_advanced_state(cartes18):
    client = client_on()
    play(client, *QUICK_WIN[:3])
    shutil.copy("game.yaml", "early.yaml")
    play(client, *QUICK_WIN[3:])
    shutil.copy("game.yaml", "game-bis.yaml")
    client.companion.close()
    for name in ("early.yaml", "game-bis.yaml"):
        client_on(name).companion.close()
    assert counted(cartes18) == counted(cartes18, ".") == (1, 0)
    (evening,) = client_on(None, None).saved.evenings(9)
    assert [game.detail for game in evening.games] == ["won by Ana"]


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (f"{HEAD}moves: [Ana: draw]", (1, 0)),
        (f"{HEAD}moves: [Ana: draw, Bob: win]", (1, 0)),
        (f"{HEAD}moves: [Ana: draw, Ana: win]", (2, 0)),
        (f"{HEAD}moves: [Ana: play 3 as role]", (1, 1)),
        ("players: [Ana, Bob, Dan]\nmoves: [Ana: draw, Bob: win]", (2, 0)),
        (f"started: 2026-12-30T21:03:11\n{HEAD}moves: [Ana: draw, Bob: win]", (2, 0)),
    ],
)
def test_records_with_no_start_time_are_one_game_if_one_begins_the_other(cartes18, other, expected):
    write(f"{HEAD}moves: [Ana: draw, Bob: win]", "one.yaml")
    write(other, "other.yaml")
    assert counted(cartes18, ".") == expected


@pytest.mark.parametrize(
    ("started", "players", "games"),
    [
        ("21:03:11", "Bob, Ana, Chloé", 1),
        ("21:03:12", "Ana, Bob, Chloé", 2),
        ("21:03:11", "Ana, Bob, Dan", 2),
    ],
)
def test_the_start_time_and_the_players_tell_games_apart(cartes18, started, players, games):
    write(f"started: 2026-12-30T21:03:11\n{HEAD}moves: [Ana: win]", "one.yaml")
    write(f"started: 2026-12-30T{started}\nplayers: [{players}]\nmoves: [Ana: win]", "two.yaml")
    assert counted(cartes18, ".") == (games, 0)


def test_games_begun_within_one_second_are_still_several(cartes18):
    for name in ("a.yaml", "b.yaml", "c.yaml"):
        play(client_on(name), "Ana: win")
    assert counted(cartes18) == (3, 0)


def test_a_game_whose_names_were_put_right_is_the_same_game_as_its_earlier_copies(cartes18):
    client = client_on()
    play(client, *QUICK_WIN)
    before, game = client.saved.record()[1], client.companion.game
    write(before, "download.yaml")
    renamed = replace(game.timeline.setup, players=("Anna", "Bob", "Chloé"))
    game.rewrite(Timeline(renamed, game.timeline.entries))
    client.companion.evening.save()
    assert send(client, Import, "x.yaml", before) is None
    assert (score(client), counted(cartes18, ".")) == ([("Anna", 1)], (1, 0))


def test_looking_at_an_earlier_game_changes_nothing_and_moves_nobody():
    client = at_game_3()
    other = Client(client.companion, "fr")
    view, stored = other.view(), [Path(name).read_bytes() for name in files()]
    look = client.saved.look(ids(client)[0], limits.MOVES, 3)
    assert (look.game.detail, look.history.board.winner) == ("won by Ana", 0)
    assert (look.opening, client.saved.look(ids(client)[0], 1, 0).history.number) == (
        "Reopen this game",
        1,
    )
    assert (other.view(), [Path(name).read_bytes() for name in files()]) == (view, stored)


def test_reopening_asks_first_and_tells_the_others():
    client = at_game_3()
    question = send(client, Resume, ids(client)[0])
    assert (question.title, client.view().game.number) == ("Reopen game 1?", 3)
    assert "Ana loses that win" in question.reasons[-1]
    say_yes(client, question)
    assert Client(client.companion, "fr").view().game.notices == [
        "La partie 3 est restée inachevée.",
        "La partie 1 a été rouverte.",
    ]
    assert send(client, Resume, client.view().game.latest_game) is None


def test_the_next_game_in_mid_game_asks_first_and_the_same_player_starts():
    client = at_game_3()
    question = client.send(client.setup().start)
    assert (question.title, client.view().game.number) == ("Leave game 3 unfinished?", 3)
    say_yes(client, question)
    assert client.view().game.notices == ["Game 3 was left unfinished."]
    assert saved("game-4.yaml").now.table.player == "Bob"


def test_an_empty_game_is_replaced_by_the_next_and_leaves_nothing_when_it_is_left():
    client = client_on()
    play(client, "Bob: win")
    first = client.view().game.id
    for _ in range(3):
        next_game(client)
    assert (client.view().game.number, files()) == (
        2,
        ["game-2.yaml", "game.score.json", "game.yaml"],
    )
    say_yes(client, send(client, Resume, first))
    assert files() == ["game.yaml"]
    send(client, Undo)
    play(client, "Chloé: win")
    next_game(client)
    assert saved("game-2.yaml").now.table.player == "Chloé"
    client.companion.close()
    assert files() == ["game.yaml"]


def test_an_empty_game_that_a_kill_left_never_starts_with_the_wrong_player():
    client = client_on()
    play(client, "Bob: win")
    next_game(client)
    kill()
    client = client_on()
    send(client, Undo)
    assert (client.view().game.latest_game, files()) == (None, ["game.yaml"])


def test_old_empty_games_are_swept_from_the_games_folder_when_an_evening_begins():
    left = client_on(None).companion.game.path
    kill()
    os.utime(left, (0, 0))
    client = client_on(None, None)
    assert client.saved.recent() == []
    assert send(client, Start, NAMES[:4]) is None
    assert [len(saved(path).setup.players) for path in left.parent.glob("*.yaml")] == [4]


def test_a_damaged_record_is_reported_in_every_list_and_count(cartes18):
    at_game_3().companion.close()
    write(Path("game.yaml").read_text("utf-8").replace("Bob: draw", "Ana: draw"), "game.yaml")
    client = client_on(None, None)
    game = client.saved.evenings(1)[0].games[0]
    assert (game.detail, "game.yaml" in client.statistics().summary) == ("damaged file", True)
    assert client.saved.look(game.id, 0, 0).problems[0].startswith("game.yaml, line")
    assert "game.yaml: this record is damaged" in cartes18("stats", ".", "--json").err


def test_redo_outlasts_a_restart_but_not_an_edit_of_the_record():
    client = client_on()
    play(client, "draw", "3r")
    send(client, Undo)
    client.companion.close()
    client = client_on()
    assert send(client, Redo) is None
    send(client, Undo)
    client.companion.close()
    write(Path("game.yaml").read_text("utf-8") + "  - Bob: draw\n", "game.yaml")
    assert not client_on().view().game.can_redo


def test_a_record_is_read_once_and_again_only_when_it_changes(monkeypatch):
    (client := at_game_3()).statistics()
    client.companion.close()
    write(Path("game-3.yaml").read_text("utf-8") + "  - Bob: win\n", "game-3.yaml")
    read, texts = Summary.read, []
    monkeypatch.setattr(Summary, "read", lambda text: texts.append(text) or read(text))
    assert (client_on(None, None).statistics().summary, len(texts)) == ("3 finished games.", 1)


@pytest.mark.parametrize("text", ["{", '{"1": []}', '{"1": {"a": [1, 2]}}'])
def test_a_damaged_index_is_made_again(cartes18, text):
    at_game_3().statistics()
    write(text, DiskStorage().data_folder / "index.json")
    assert counted(cartes18) == (2, 1)


def undated_evening(stem, *games):
    """As the first releases wrote them."""
    names = [f"{stem}-{number}.yaml" for number in range(len(games))]
    for name, moves in zip(names, games, strict=True):
        write(f"{HEAD}moves: [{moves}]", name)
    write(json.dumps({"games": [{"file": name} for name in names]}), f"{stem}.score.json")
    return names[0]


def test_old_evenings_are_not_mixed_up_because_two_of_their_games_begin_alike(cartes18):
    there = client_on(undated_evening("there", "Ana: win", "Ana: draw"))
    archive = Thinking(there.saved.archive()).result()
    there.companion.close()
    here = client_on(undated_evening("here", "Bob: win", "Ana: draw, Chloé: win"))
    assert counted(cartes18, ".") == (3, 1)
    for path in Path().glob("there*"):
        path.unlink()
    for _ in range(2):
        take_in(here, *archive)
    assert [len(evening.games) for evening in here.saved.evenings(9)] == [2, 2]
