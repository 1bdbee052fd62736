"""A record typed in a hurry, or a deck with a theme, under a companion."""

from pathlib import Path

import pytest

from cartes18 import load_deck
from cartes18.companion.actions import Enter
from tests.companion.games import client_on, moves_in, play, send
from tests.tables import write

GAME = Path("game.yaml")
HEAD = "joueurs: Ana, Bob, Chloé et Dan\ncoups:\n"


def test_guesses_are_shown_and_what_stood_beside_the_game_is_saved():
    write(f"Jeudi\n{HEAD}[21:03] Ana: pose 8 en rôle\nAna: seer #7 # hélas", GAME, "mac_roman")
    client = client_on(GAME.absolute(), players=None)
    notices = client.view().game.notices
    assert all(notice.startswith("game.yaml") for notice in notices)
    assert all(word in " ".join(notices) for word in ("Mac Roman", "title", "4 players", "digit"))
    play(client, "draw")
    lines = [line.strip() for line in GAME.read_text(encoding="utf-8").splitlines()]
    assert [line for line in lines if "#" in line] == ["# Jeudi", "# [21:03]", "# hélas"]
    assert moves_in() == ["Ana: play 8 as role", "Ana: seer 7", "Bob: draw"]


def test_the_moves_after_a_damaged_one_are_not_taken_for_keys():
    write(f"{HEAD}Ana: draw\nBob: dance\nBob: draw\nrules: {{win: after_effects}}", GAME)
    client = client_on(players=None)
    assert client.send(client.view().refusal.remedies[0].action) is None
    assert moves_in("game-bis.yaml") == ["Ana: draw"]
    assert "after_effects" in Path("game-bis.yaml").read_text(encoding="utf-8")


def test_a_line_is_read_as_in_a_file():
    client = client_on()
    assert send(client, Enter, "position:{turn:Bob, hands:{Ana:1, Bob:1, Chloé:1}}") is None
    assert moves_in() == ["position"]


def test_opening_a_game_sweeps_what_a_kill_left():
    write(HEAD, GAME)
    (leftover := Path(".cartes18-0123456789ab.tmp")).touch()
    client_on(players=None)
    assert not leftover.exists()


def test_a_theme_stays_on_screen_and_its_notes_are_shown():
    deck = load_deck(write("title: “Pirates”\nroles: {thief: {name: Pirate}}"))
    for _ in ("begun", "resumed"):
        client = client_on(deck=deck)
        (notice,) = client.view().game.notices
        assert "typographic quotes" in notice
        play(client, "draw")
        assert client.deck.title.en == "Pirates"
        client.companion.close()
    assert "Pirates" not in GAME.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("moves", "legal"),
    [("- Ana: dance\n", []), ("- Ana: draw\n    - Bob: [dance\n", ["Ana: draw"])],
)
def test_the_legal_part_ends_just_before_the_damage(moves, legal):
    write(f"players: [Ana, Bob, Chloé]\nmoves:\n{moves}", GAME)
    client = client_on(players=None)
    assert client.send(client.view().refusal.remedies[0].action) is None
    assert moves_in("game-bis.yaml") == legal
