import json
from dataclasses import replace
from pathlib import Path

from cartes18.companion.actions import Import
from cartes18.storage.disk import DiskStorage
from cartes18.storage.memory import MemoryStorage
from tests.companion.games import QUICK_WIN, client_on, play, send
from tests.tables import SAMPLE_GAMES, write

BLUE_WIN_OF_FOUR = ("9z", "1z", "5z", "13z", "10z", *["draw"] * 7, "11z")


def evenings():
    """Ana wins in yellow, then Bob does; another evening, `bob` wins in blue at a table of four."""
    client = client_on()
    play(client, *QUICK_WIN)
    client.send(replace(client.setup().start, first=1))
    play(client, *QUICK_WIN)
    client.send(client.setup().start)
    play(client, "draw")
    client.companion.close()
    client = client_on(None, ("bob", "Ana", "Dan", "[/"))
    play(client, *BLUE_WIN_OF_FOUR)
    return client


def test_wins_are_counted_by_colour_and_by_number_of_players(cartes18):
    evenings()
    found = json.loads(cartes18("stats", "--json").out)
    assert (found["games"], found["unfinished"]) == (3, 1)
    assert found["players"][0] == {
        "name": "bob",
        "games": 3,
        "wins": 2,
        "wins_by_colour": {"yellow": 1, "green": 0, "blue": 1, "red": 0, "wild": 0},
        "by_players": {"3": {"games": 2, "wins": 1}, "4": {"games": 1, "wins": 1}},
    }


def test_the_screens_and_the_command_show_the_same_table(cartes18):
    view = evenings().statistics()
    assert view.headings == ["Player", "Games", "Wins", "Yellow", "Blue", "With 3", "With 4"]
    assert view.rows[1] == ["Ana", "3", "1", "1", "0", "1/2", "0/1"]
    printed = [line.split() for line in cartes18("stats").out.splitlines()]
    assert all([cell for cell in row if cell] in printed for row in view.rows)


def test_named_files_outlast_the_list_of_recent_games(cartes18):
    for number in range(10):
        client = client_on(f"evening{number}.yaml")
        play(client, *QUICK_WIN)
        client.companion.close()
    assert json.loads(cartes18("stats", "--json").out)["games"] == 10


def test_only_the_named_records_and_folders_count_each_once(cartes18):
    evenings()
    write("cards: []", "deck.yaml")
    assert json.loads(cartes18("stats", ".", "game.yaml", "--json").out)["games"] == 2
    for unusable in ("deck.yaml", "missing.yaml", SAMPLE_GAMES / "illegal-out-of-turn.yaml"):
        status, out, err = cartes18("stats", unusable)
        assert (status, out, Path(unusable).name in err) == (2, "", True)


def test_without_any_game_it_says_so(cartes18):
    assert cartes18("stats", "--lang", "fr").out == "Aucune partie n’a encore été terminée.\n"


def test_a_game_goes_out_as_a_record_and_comes_back_whatever_its_name():
    client = evenings()
    _, text = client.saved.record(client.saved.evenings(9)[-1].games[0].id)
    assert text == Path("game.yaml").read_text(encoding="utf-8")
    elsewhere = client_on(None, None, storage=MemoryStorage())
    assert send(elsewhere, Import, "../..\\CON:été.yaml", text) is None
    name, again = elsewhere.saved.record()
    assert (name.endswith("_CON-été.yaml"), again) == (True, text)
    assert elsewhere.companion.storage.exists(Path("/games") / name)


def test_an_illegal_record_is_refused_by_its_line_and_not_kept():
    client = client_on()
    refusal = send(client, Import, "x.yaml", "players: [A, B, C]\nmoves:\n  - B: draw\n")
    assert refusal.reasons[0].startswith("x.yaml, line 3")
    assert not list(DiskStorage().games_folder.glob("*.yaml"))


def test_a_game_counts_for_as_many_players_as_sat_down(cartes18):
    play(client_on(players=("Ana", "Bob", "Chloé", "Dan")), "Dan: leave 17 18", *QUICK_WIN)
    winner = json.loads(cartes18("stats", "--json").out)["players"][0]
    assert winner["by_players"] == {"4": {"games": 1, "wins": 1}}


def test_with_as_many_wins_whoever_played_less_comes_first():
    assert [row[0] for row in evenings().statistics().rows] == ["bob", "Ana", "Dan", "[/", "Chloé"]


def test_opening_one_game_of_an_evening_brings_in_the_others(cartes18):
    evenings().companion.close()
    DiskStorage().settings_file.unlink()
    client_on("game-2.yaml")
    assert json.loads(cartes18("stats", "--json").out)["games"] == 3
