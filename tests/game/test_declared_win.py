"""`win`: the table says who won a game that was not followed to its end."""

import json
from pathlib import Path

import pytest

from cartes18 import Game, IllegalMoveError
from tests.companion.games import QUICK_WIN, client_on, play

PLAYERS = ["Ana", "Bob", "Chloé", "Dan"]


@pytest.mark.parametrize("words", ["win", "wins!", "has won", "gagne", "a gagné la partie"])
@pytest.mark.parametrize("before", [[], ["draw"], ["play 8 as role"]], ids=["deal", "on", "effect"])
def test_any_player_is_declared_the_winner_at_any_moment(before, words):
    game = Game(PLAYERS)
    for move in before:
        game.play(move)
    assert "win" not in map(str, game.legal_moves())
    assert str(game.play(f"Chloé: {words}")) == "win"
    assert (game.state.winner, game.state.turn, game.state.pending) == ("Chloé", None, ())
    game.save("game.yaml")
    assert Game.load("game.yaml").state == game.state


@pytest.mark.parametrize(("before", "rule"), [("Ana: win", "win"), ("Bob: leave 1 2", "leaving")])
def test_nobody_wins_after_a_win_or_after_leaving(before, rule):
    game = Game(PLAYERS)
    game.play(before)
    with pytest.raises(IllegalMoveError) as refusal:
        game.play("win", player="Bob")
    assert refusal.value.rule == rule


def test_check_and_the_statistics_count_it_without_a_colour(cartes18):
    Path("game.yaml").write_text("players: [Ana, Bob, Manon]\nmoves:\n  - Manon: win\n")
    checked = json.loads(cartes18("check", "game.yaml", "--json").out)
    assert (checked["legal"], checked["state"]["winner"]) == (True, "Manon")
    assert "The table says that Manon won." in cartes18("check", "game.yaml", "--replay").out
    best = json.loads(cartes18("stats", "game.yaml", "--json").out)["players"][0]
    assert (best["name"], best["wins"], sum(best["wins_by_colour"].values())) == ("Manon", 1, 0)


def test_it_counts_in_the_evening_and_the_winner_starts_the_next_game():
    client = client_on()
    play(client, "Chloé: win")
    game = client.view().game
    assert [(each.name, each.wins) for each in game.score] == [("Chloé", 1)]
    assert (game.table.tasks[0].prompt, game.recap) == ("Chloé wins!", [])
    assert client.setup().start.first == 2


def test_a_game_joined_under_way_is_not_won_on_turn_one():
    client = client_on()
    table = (
        "{turn: Ana, hands: {Ana: 1, Bob: 2, Chloé: 2}, districts: {Ana: [1 as zone, 2 as zone]}}"
    )
    play(client, f"position: {table}", QUICK_WIN[-1])
    assert client.view().game.recap[0].startswith("Ana won with 1")
