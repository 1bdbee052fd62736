import json
import shutil
from pathlib import Path

import pytest

from cartes18.deck.loading import load_deck
from cartes18.session.host import Host
from cartes18.session.places import settings_file
from cartes18.session.series import Series
from cartes18.session.settings import Settings
from tests.session.games import NAMES, QUICK_WIN, hosting, moves_in, play, saved

FIXTURES = Path(__file__).with_name("fixtures")


def won_then_next(host):
    play(host.session, *QUICK_WIN)
    return host.begin(host.seating())


def with_settings(text):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(text, encoding="utf-8")


def test_the_winner_starts_the_next_game_which_never_takes_another_file():
    Path("game-2.yaml").write_text("mine")
    host = hosting()
    play(
        host.session, "draw", *QUICK_WIN[:2], "9z", "2z", "draw", "6z", "draw", "draw", "10z", "3z"
    )
    session = host.begin(host.seating())
    assert session.now.table.player == "Bob"
    assert session.path.name == "game-3.yaml"
    assert Path("game-2.yaml").read_text() == "mine"
    assert saved().now.table.winner == 1


def test_the_score_survives_a_restart_and_players_who_come_and_go():
    host = hosting()
    won_then_next(host)
    play(host.session, *QUICK_WIN)
    seating = host.seating()
    seating.names[:4] = ["Dan", "", "Chloé", "Eve"]
    host.begin(seating)
    play(host.session, *QUICK_WIN)
    host.close()
    for file in ("game.yaml", "game-3.yaml"):
        assert hosting(file).session.series.score() == [("Ana", 2), ("Dan", 1)]
    assert Series.of(Path("game.yaml")).latest_after(Path("game.yaml")) == Path("game-3.yaml")


def test_an_undone_win_leaves_the_score():
    session = won_then_next(hosting())
    play(session, *QUICK_WIN)
    session.undo()
    assert session.series.score() == Series.of(session.path).score() == [("Ana", 1)]


def test_the_score_can_start_afresh():
    host = hosting()
    play(host.session, *QUICK_WIN)
    seating = host.seating()
    seating.keep_score = False
    assert host.begin(seating).series.score() == []
    assert len(moves_in()) == len(QUICK_WIN)


def test_a_new_game_does_not_inherit_the_score_of_a_deleted_namesake():
    host = hosting()
    play(won_then_next(host), *QUICK_WIN)
    host.close()
    Path("game.yaml").unlink()
    hosting().close()
    assert hosting().session.series.score() == []


def test_unfinished_games_are_offered_and_untouched_ones_are_not():
    for file, moves in [("a.yaml", ["draw"]), ("b.yaml", [])]:
        host = hosting(file)
        play(host.session, *moves)
        host.close()
    assert [game.path.name for game in Host().saved_games()] == ["a.yaml"]


def test_the_table_is_remembered_and_options_win_over_it():
    Path("my.yaml").write_text("zones: {left: {seats: {3: [2]}}}")
    Host(load_deck("my.yaml"), {"win": "after_effects"}, "my.yaml").begin_with(NAMES[:4])
    setup = Host(None, {"effects": "optional"}).seating().setup()
    assert setup.players == NAMES[:4]
    assert (setup.rules.win, setup.rules.effects) == ("after_effects", "optional")
    assert setup.deck == load_deck("my.yaml")


def test_lots_can_fall_on_anyone():
    seating = Host().seating()
    seating.names = ["Ana", "", "Bob", "", "", "Benoi\u0302t"]
    setups = [seating.setup() for _ in range(100)]
    assert {setup.players[setup.first] for setup in setups} == {"Ana", "Bob", "Benoît"}


def test_settings_of_format_1_still_open():
    with_settings((FIXTURES / "settings-1.json").read_text(encoding="utf-8"))
    host = Host()
    assert host.seating().setup().players == ("Zoé", "No", "007")
    assert host.seating().rules.couples == "crossed"
    assert host.settings.memory_aid
    assert host.settings.recent == ["/home/zoe/parties/jeudi.yaml"]


def test_a_score_of_format_1_still_opens():
    shutil.copy(FIXTURES / "evening-1.score.json", "evening.score.json")
    series = Series.of(Path("evening-4.yaml"))
    assert series.score() == [("chloe", 2), ("Ana", 1)]
    assert series.number(Path("evening-4.yaml")) == 4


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
    assert Settings.load() == Settings()
    assert won_then_next(hosting()).series.score() == [("Ana", 1)]
    assert Path("game.score.json").read_text() == text


def test_settings_keep_the_keys_of_a_later_release():
    with_settings('{"format": 2, "sound": true}')
    Host().toggle_memory_aid()
    notes = json.loads(settings_file().read_text(encoding="utf-8"))
    assert (notes["format"], notes["sound"], notes["memory_aid"]) == (2, True, True)
