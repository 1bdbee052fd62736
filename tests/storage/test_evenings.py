import json
from dataclasses import replace
from pathlib import Path

import pytest

from cartes18.companion.actions import Switch, Undo
from cartes18.companion.client import Client
from cartes18.companion.companion import Companion
from cartes18.deck.loading import load_deck
from cartes18.errors import InputError
from cartes18.storage.disk import DiskStorage
from tests.companion.games import QUICK_WIN, client_on, moves_in, play, saved, send
from tests.tables import NAMES


def next_game(client, **changes):
    assert client.send(replace(client.setup().start, **changes)) is None
    return client


def won_then_next(client, **changes):
    play(client, *QUICK_WIN)
    return next_game(client, **changes)


def score(client):
    return [(each.name, each.wins) for each in client.view().game.score]


def idle_client(**rules):
    return client_on(None, None, **rules)


def with_settings(text):
    file = DiskStorage().settings_file
    file.parent.mkdir(parents=True)
    file.write_text(text, encoding="utf-8")
    return file


def test_the_winner_starts_the_next_game_which_never_takes_another_file():
    Path("game-2.yaml").write_text("mine")
    client = client_on()
    play(client, "draw", *QUICK_WIN[:2], "9z", "2z", "draw", "6z", "draw", "draw", "10z", "3z")
    next_game(client)
    assert saved("game-3.yaml").now.table.player == "Bob"
    assert Path("game-2.yaml").read_text() == "mine"
    assert saved().now.table.winner == 1


def test_the_score_survives_a_restart_and_players_who_come_and_go():
    client = won_then_next(client_on())
    won_then_next(client, players=("Dan", "", "Chloé", "Eve"))
    play(client, *QUICK_WIN)
    client.companion.close()
    first = client_on("game.yaml")
    latest, wins = first.view().game.latest_game, score(first)
    first.companion.close()
    last = client_on("game-3.yaml")
    assert wins == score(last) == [("Ana", 2), ("Dan", 1)]
    assert (last.view().game.id, last.view().game.latest_game) == (latest, None)


def test_an_undone_win_leaves_the_score():
    client = won_then_next(client_on())
    play(client, *QUICK_WIN)
    send(client, Undo)
    assert score(client) == [("Ana", 1)]
    client.companion.close()
    assert score(client_on()) == [("Ana", 1)]


def test_the_score_can_start_afresh():
    assert score(won_then_next(client_on(), keep_score=False)) == []
    assert len(moves_in()) == len(QUICK_WIN)


def test_a_new_game_does_not_inherit_the_score_of_a_deleted_namesake():
    client = won_then_next(client_on())
    play(client, *QUICK_WIN)
    client.companion.close()
    Path("game.yaml").unlink()
    client_on().companion.close()
    assert score(client_on()) == []


def test_unfinished_games_are_offered_newest_first_and_untouched_ones_are_not():
    for file, moves in [("a.yaml", ["draw"]), ("b.yaml", []), ("c.yaml", ["draw"])]:
        client = client_on(file)
        play(client, *moves)
        client.companion.close()
    assert [game.file for game in idle_client().saved.recent()] == ["c.yaml", "a.yaml"]


def test_the_table_is_remembered_and_options_win_over_it():
    Path("my.yaml").write_text("zones: {left: {seats: {3: [2]}}}")
    companion = Companion(DiskStorage(), load_deck("my.yaml"), {"win": "after_effects"}, "my.yaml")
    companion.open(None, NAMES[:4])
    client = Client(Companion(DiskStorage(), rules={"effects": "optional"}), "en")
    client.companion.open(Path("game.yaml"))
    assert client.setup().deck_file == str(Path("my.yaml").absolute())
    next_game(client)
    setup = saved().setup
    assert setup.players == NAMES[:4]
    assert (setup.rules.win, setup.rules.effects) == ("after_effects", "optional")
    assert setup.deck == load_deck("my.yaml")
    next_game(client, deck="standard")
    assert idle_client().setup().deck_file == ""


def test_lots_can_fall_on_anyone():
    client, starters = idle_client(), set()
    for _ in range(40):
        next_game(client, players=("Ana", "", "Bob", "", "", "Benoi\u0302t"), first=None)
        board = client.view().game.table.board
        starters.add(board.seats[board.turn].name)
    assert starters == {"Ana", "Bob", "Benoît"}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": ("Ana", " ", "Bob")}, "at least 3"),
        ({"players": ("Ana", "ana", "Bob")}, "ana"),
        ({"rules": {"win": "never"}}, "never"),
        ({"deck": "cards.yaml"}, "deck"),
    ],
)
def test_an_unusable_set_up_is_refused_and_the_game_goes_on(changes, cause):
    client = client_on()
    assert cause in client.send(replace(client.setup().start, **changes)).reasons[0]
    play(client, "draw")
    assert moves_in() == ["Ana: draw"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[1]",
        "[" * 100_000,
        '{"players": 3, "rules": [], "deck": 1, "recent": {}, "games": 7}',
        '{"players": [1, "\\n"], "rules": {"win": []}, "games": [1, {"file": 2}]}',
    ],
    ids=range(6),
)
def test_damaged_settings_and_scores_are_passed_over(text):
    with_settings(text)
    Path("game.score.json").write_text(text)
    assert not any(idle_client().setup().start.players)
    assert score(won_then_next(client_on())) == [("Ana", 1)]
    assert Path("game.score.json").read_text() == text


def test_settings_keep_the_keys_of_a_later_release():
    file = with_settings('{"format": 2, "sound": true}')
    send(idle_client(), Switch, "memory_aid", True)
    fields = json.loads(file.read_text(encoding="utf-8"))
    assert (fields["format"], fields["sound"], fields["memory_aid"]) == (2, True, True)


def test_an_evening_is_open_at_one_table_at_a_time():
    client = won_then_next(client_on())
    for file in ("game.yaml", "game-2.yaml"):
        with pytest.raises(InputError, match=f"{file}: another tracker"):
            client_on(file)
    client.companion.close()
    assert score(client_on()) == [("Ana", 1)]


def left_under_way(client):
    play(client, "draw")
    client.companion.close()


def test_the_records_decide_the_score_and_the_score_file_stands_for_those_that_are_gone():
    left_under_way(won_then_next(won_then_next(client_on())))
    file = Path("game.score.json")
    file.write_text(file.read_text(encoding="utf-8").replace("Ana", "Eve"), encoding="utf-8")
    Path("game.yaml").unlink()
    assert score(client_on("game-3.yaml")) == [("Eve", 1), ("Ana", 1)]


def test_a_won_game_is_offered_only_while_it_is_the_last():
    for file, moves, offered in [
        ("a.yaml", QUICK_WIN, ["a.yaml"]),
        ("b.yaml", ["draw"], ["b.yaml"]),
    ]:
        client = client_on(file)
        play(client, *moves)
        client.companion.close()
        assert [game.file for game in idle_client().saved.recent()] == offered


def test_a_winner_is_one_person_however_the_name_was_typed():
    client = won_then_next(client_on(), players=("ANA", "Bob", "Chloé"))
    play(client, *QUICK_WIN)
    assert score(client) == [("ANA", 2)]


def test_the_winner_of_a_damaged_record_stays_in_the_score_and_the_table_is_told():
    left_under_way(won_then_next(client_on()))
    record = Path("game.yaml")
    record.write_text(record.read_text("utf-8").replace("Bob: draw", "Ana: draw"), "utf-8")
    client = client_on("game-2.yaml")
    assert score(client) == [("Ana", 1)]
    assert "game 1, game.yaml, is damaged" in client.view().game.notices[0]


def test_a_score_file_lists_only_games_of_its_own_folder():
    games = [{"file": "../other.yaml", "winner": "Bob"}, {"file": "game.yaml", "winner": None}]
    client_on().companion.close()
    Path("game.score.json").write_text(json.dumps({"format": 1, "games": games}))
    assert score(client_on()) == []


def test_a_file_kept_for_a_game_that_never_began_is_freed():
    client = client_on("later.yaml", None)
    client.companion.close()
    play(client_on("later.yaml"), "draw")
    assert moves_in("later.yaml") == ["Ana: draw"]


@pytest.mark.parametrize(
    ("tables", "wins"),
    [
        ([("Chloé", "A", "B"), ("chloe", "A", "B")], [("chloe", 2)]),
        ([("Hùng", "Hưng", "A"), ("Hưng", "Hùng", "A")], [("Hùng", 1), ("Hưng", 1)]),
        ([("Hung", "Hưng", "A"), ("Hưng", "Hung", "A")], [("Hung", 1), ("Hưng", 1)]),
    ],
)
def test_accents_tell_two_people_apart_only_where_they_must(tables, wins):
    client = idle_client()
    for players in tables:
        play(next_game(client, players=players, first=0), f"{players[0]}: win")
    assert score(client) == wins
    assert [(row[0], int(row[2])) for row in client.statistics().rows[: len(wins)]] == wins
