import pytest

from cartes18.game.completion import completions
from tests.game.timelines import play, timeline_at

TABLE = {"Ana": ["9 as zone"], "Bob": ["5 as role", "14 as role"]}


def lines(text, *moves, lang="fr", seat=None):
    now = play(timeline_at(TABLE), *moves).now
    return [completion.line for completion in completions(now, text, lang, seat)]


@pytest.mark.parametrize(
    ("text", "moves", "expected"),
    [
        ("pio", [], ["pioche"]),
        ("jet", [], ["défausse 9"]),
        ("le voleur rou", [], ["pose 13 en rôle", "pose 13 en zone"]),
        ("la voyante verte en z", [], ["pose 8 en zone"]),
        ("le rouge en rôle", [], ["pose 13 en rôle", "pose 15 en rôle", "pose 16 en rôle"]),
        ("pose la douze", [], ["pose 12 en rôle", "pose 12 en zone"]),
        ("vole le rou", ["play 3 as role"], ["voleur 14 en zone tout le monde"]),
        ("oub", ["play 3 as role"], ["oublie"]),
        ("jette le 7", ["play 8 as role"], ["voyant 7"]),
        ("chl", ["play 10 as role"], ["prestidigitateur Chloé en zone tout le monde"]),
        ("part 4", [], ["part 4"]),
        ("xyz", [], []),
    ],
)
def test_a_half_typed_line(text, moves, expected):
    assert lines(text, *moves) == expected


def test_the_nearest_comes_first():
    assert lines("play 1", lang="en")[:3] == ["play 1 as role", "play 1 as zone", "play 10 as role"]


def test_out_of_turn_one_can_only_leave_or_win():
    assert lines("", seat=2) == ["part", "gagne"]


def test_what_is_known_of_hands_is_not_given_away():
    assert "pose 5 en rôle" in lines("5", "play 3 as role", "thief 5")


def test_the_label_describes_the_card():
    first = completions(timeline_at().now, "red thi", "en")[0]
    assert first.label == "play 13 as role · 13 (red Thief, Everyone)"
