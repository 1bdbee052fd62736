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


def test_format_2_is_written_only_while_a_record_needs_it():
    game, formats = Game.load(SAVE), []
    while game.history:
        game.save("game.yaml")
        formats.append(Path("game.yaml").read_text(encoding="utf-8").splitlines()[0])
        game.undo()
    assert formats == ["format: 2"] * 8 + ["format: 1"] * 6
