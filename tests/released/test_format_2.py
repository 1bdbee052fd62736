"""A record with `forget` and `leave`. Never edit the fixture: every later version must open it."""

from pathlib import Path

from cartes18 import Game, Laid, Move, State

SAVE = Path(__file__).with_name("format-2") / "save.yaml"


def test_a_save():
    game = Game.load(SAVE)
    assert game.players == ("Ana", "Bob", "Chloé", "Dan", "No")
    assert game.history[6:8] == [("Ana", Move("forget")), ("Dan", Move("leave", cards=(4,)))]
    assert game.state == State(
        turn="No",
        winner=None,
        districts={"Ana": (Laid(3, "role"), Laid(8, "zone")), "Bob": (Laid(9, "role"),), "No": ()},
        hands={"Ana": 1, "Bob": 3, "No": 0},
        pile=7,
        discard=(14, 4, 16, 11),
        pending=(),
    )
