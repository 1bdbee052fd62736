"""What the tracker stored in format 1. Never edit the fixtures: every release must open them."""

import json
import shutil
from hashlib import blake2s
from pathlib import Path

from cartes18.companion.actions import Resume
from cartes18.companion.views import Score
from cartes18.storage.disk import DiskStorage
from tests.companion.games import client_on, moves_in, play, send

FIXTURES = Path(__file__).with_name("format-1")


def test_an_evening_goes_on_with_its_score_and_its_waiting_effect():
    shutil.copytree(FIXTURES / "evening", ".", dirs_exist_ok=True)
    client = client_on("jeudi.yaml", None)
    assert send(client, Resume, client.view().game.latest_game) is None
    game = client.view().game
    assert (game.number, game.score) == (3, [Score("Zoé", 1), Score("007", 1)])
    assert [seat.name for seat in game.table.board.seats] == ["007", "Zoé", "[/", "Benoît"]
    assert [offer.line for offer in game.table.tasks[0].offers] == [
        "thief 9 in left",
        "skip thief in left",
    ]
    play(client, "thief 9")


def test_settings():
    file = DiskStorage().settings_file
    file.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "settings-1.json", file)
    client = client_on(None, None)
    start = client.setup().start
    assert start.players == ("Zoé", "No", "007", "", "", "")
    assert (start.rules["couples"], start.rules["effects"]) == ("crossed", "optional")
    assert client.view().memory_aid
    assert client.companion.settings.recent == ["/home/zoe/parties/jeudi.yaml"]


def test_a_score_whose_records_are_gone():
    shutil.copy(FIXTURES / "evening-1.score.json", "evening.score.json")
    Path("evening-4.yaml").write_text("players: [Ana, Bob, Chloé]", encoding="utf-8")
    game = client_on("evening-4.yaml", None).view().game
    assert (game.number, game.score) == (4, [Score("chloe", 2), Score("Ana", 1)])


def test_an_evening_with_a_departure_and_a_record_that_was_edited_meanwhile(cartes18):
    shutil.copytree(FIXTURES.with_name("format-2") / "evening", "club")
    players = json.loads(cartes18("stats", "club", "--json").out)["players"]
    wins = {player["name"]: player["wins"] for player in players}
    assert wins == {"Zoé": 1, "Léa": 1, "Hugo": 0, "Papi": 0}
    game = client_on("club/vendredi-3-bis.yaml", None).view().game
    assert (game.number, game.score) == (3, [Score("Zoé", 1), Score("Léa", 1)])
    assert len(game.log) == 3


def test_an_evening_with_a_spare_record_an_empty_game_and_a_download_opened_again(cartes18):
    """Its first two games have the very same moves. The last was won while its file refused it."""
    stored, games = FIXTURES.with_name("format-2") / "spare", DiskStorage().games_folder
    shutil.copytree(stored / "club", "club")
    shutil.copytree(stored / "games", games)
    (spare,) = games.glob("samedi-4-*.yaml")  # Named after the full path of its record.
    digest = blake2s(bytes(Path("club/samedi-4.yaml").absolute()), digest_size=6).hexdigest()
    spare.rename(games / f"samedi-4-{digest}.yaml")
    counted = json.loads(cartes18("stats", "club", games, "--json").out)
    assert (counted["games"], counted["unfinished"]) == (3, 0)
    game = client_on("club/samedi.yaml", None).view().game
    assert game.score == [Score("Zoé", 2), Score("Hugo", 1)]
    assert len(moves_in("club/samedi-4.yaml")) == 10
