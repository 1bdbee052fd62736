"""An evening to test on, and ways to look at it."""

import json
from dataclasses import replace
from pathlib import Path

from cartes18.storage.archive import unpack
from tests.companion.games import QUICK_WIN, client_on, play

HEAD = "players: [Ana, Bob, Chloé]\n"


def score(client):
    return [(each.name, each.wins) for each in client.view().game.score]


def next_game(client, **changes):
    assert client.send(replace(client.setup().start, **changes)) is None


def at_game_3(file="game.yaml", storage=None):
    """Ana has won, then Bob, who has just drawn."""
    client = client_on(file, storage=storage)
    for lines in (QUICK_WIN, ["Bob: win"]):
        play(client, *lines)
        next_game(client)
    play(client, "draw")
    return client


def ids(client):
    return [game.id for game in client.saved.evening().games]


def say_yes(client, question):
    assert question.title.endswith("?")
    assert client.send(question.remedies[0].action) is None


def counted(cartes18, *places):
    found = json.loads(cartes18("stats", *places, "--json").out)
    return found["games"], found["unfinished"]


def files():
    return sorted(path.name for path in Path().glob("[!.]*.*"))


def take_in(client, name, content):
    list(client.companion.take_in(unpack(content, name)))
