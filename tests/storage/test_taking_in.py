"""Games that come from elsewhere: downloads, backups and archives."""

import io
import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from cartes18 import limits
from cartes18.companion.actions import Import, Undo
from cartes18.dealt.thinking import Thinking
from cartes18.errors import InputError
from cartes18.storage.archive import unpack
from cartes18.storage.memory import MemoryStorage
from tests.companion.games import client_on, moves_in, play, saved, send
from tests.storage.evenings import (
    HEAD,
    at_game_3,
    counted,
    ids,
    next_game,
    score,
    take_in,
)
from tests.tables import write


def test_a_download_opened_again_is_the_same_game(cartes18):
    client = at_game_3()
    _, text = client.saved.record(ids(client)[0])
    assert send(client, Import, "game (1).yaml", text) is None
    assert "already here" in client.view().game.notices[0]
    assert (client.view().game.number, counted(cartes18)) == (3, (2, 1))


def test_a_more_advanced_download_brings_its_game_up_to_date():
    client = at_game_3()
    assert send(client, Import, "x.yaml", client.saved.record()[1] + "  - Chloé: win\n") is None
    assert (len(score(client)), moves_in("game-3.yaml")) == (3, ["Bob: draw", "Chloé: win"])


def test_a_download_that_went_another_way_leaves_the_game_alone(cartes18):
    client = client_on("game.yaml")
    play(client, "play 7 as role", "Bob: win")
    text = Path("game.yaml").read_text("utf-8")
    send(client, Undo)
    play(client, "play 3 as role", "play 9 as role")
    send(client, Import, "old.yaml", text)
    assert (client.view().game.table.number, score(client), counted(cartes18)) == (3, [], (0, 1))
    assert "1 game has other moves in that file" in client.view().game.notices[0]


@pytest.mark.parametrize("left", [None, "", "\0\0\0", "players: [Ana\n\x01"])
@pytest.mark.parametrize("is_saved_first", [True, False])
def test_a_backup_fills_the_place_of_a_lost_record_and_its_win_counts_once(left, is_saved_first):
    client = at_game_3()
    backup = Thinking(client.saved.archive()).result()
    Path("game-2.yaml").unlink() if left is None else write(left, "game-2.yaml")
    backup = backup if is_saved_first else Thinking(client.saved.archive()).result()
    for _ in range(2):
        take_in(client, *backup)
        assert sorted(score(client)) == [("Ana", 1), ("Bob", 1)]
        assert len(client.companion.game.evening.games) == 3
    assert not is_saved_first or moves_in(client.companion.game.evening.games[1].path) == [
        "Bob: win"
    ]


def test_a_game_that_went_on_elsewhere_keeps_the_name_put_right_here():
    home, away = at_game_3(), client_on(None, None, storage=MemoryStorage())
    take_in(away, *Thinking(home.saved.archive()).result())
    assert (
        home.send(replace(home.seats(), players=("Ana", "Bobby", "Chloé"), in_evening=True)) is None
    )
    play(away, "Bob: win")
    take_in(home, *Thinking(away.saved.archive()).result())
    assert score(home) == [("Bobby", 2), ("Ana", 1)]


def test_a_copy_from_before_a_change_of_seats_gives_nobody_anothers_win():
    home, away = client_on("game.yaml"), client_on(None, None, storage=MemoryStorage())
    play(home, "play 1 as zone")
    take_in(away, *Thinking(home.saved.archive()).result())
    assert home.send(replace(home.seats(), players=("Ana", "Chloé", "Bobby"))) is None
    play(away, "Bob: win")
    take_in(home, *Thinking(away.saved.archive()).result())
    assert (score(home), "other moves" in home.view().game.notices[0]) == ([], True)


def test_a_record_that_is_sent_takes_the_house_rules_asked_for_and_keeps_them():
    client = client_on(None, None, couples="forward")
    assert send(client, Import, "x.yaml", f"{HEAD}moves:\n- Ana: play 3\n") is None
    assert saved(client.companion.game.path).setup.rules.couples == "forward"


def test_an_evening_goes_elsewhere_as_one_file_with_its_score_and_comes_back_further():
    home = at_game_3()
    name, content = Thinking(home.saved.archive(ids(home)[0])).result()
    away = client_on(None, None, storage=MemoryStorage())
    take_in(away, name, content)
    assert (name, away.view().game.notices) == ("game.cartes18", ["3 games were added."])
    assert (away.view().game.number, score(away)) == (3, score(home))
    play(away, "Bob: win")
    next_game(away)
    play(away, "draw")
    for notice in ("1 game was added. 1 game was brought up to date.", "All the games"):
        take_in(home, *Thinking(away.saved.archive()).result())
        assert home.view().game.notices[0].startswith(notice)
        assert (score(home), len(ids(home))) == ([("Bob", 2), ("Ana", 1)], 4)


def test_everything_goes_elsewhere_as_one_file_and_a_command_opens_it(cartes18, monkeypatch):
    at_game_3("one.yaml").companion.close()
    Path("one.yaml").unlink()
    name, content = Thinking(at_game_3(None).saved.archive()).result()
    Path(name).write_bytes(content)
    for variable in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(Path("new-home").absolute()))
    client = client_on(name, None)
    assert (client.view().game.number, counted(cartes18)) == (3, (3, 2))
    assert [len(evening.score) for evening in client.saved.evenings(9)] == [2, 2]


def zipped(**texts):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in texts.items():
            archive.writestr(name, text)
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped(a="1")[:-9], "damaged"),
        (zipped(photo="1"), "no saved games"),
        (zipped(big=" " * (limits.FILE_BYTES + 1)), "more than"),
    ],
    ids=range(3),
)
def test_a_file_that_is_no_archive_of_games_is_refused(content, cause):
    with pytest.raises(InputError, match=cause):
        unpack(content, "x.cartes18")


def test_an_archive_writes_only_among_the_saved_games():
    listed = json.dumps({"games": [{"file": "../up.yaml"}, {"file": "settings.json"}]})
    record, client = f"{HEAD}moves: [Ana: win]", client_on(None, None, storage=MemoryStorage())
    texts = {"/games/../a.score.json": listed, "/games/../settings.json": record}
    take_in(client, "x.cartes18", zipped(**texts))
    (path,) = (it for it, (text, _) in client.companion.storage.contents.items() if text == record)
    assert (path.parent, path.suffix) == (Path("/games"), ".yaml")
