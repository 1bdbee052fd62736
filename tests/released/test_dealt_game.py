"""A stored game against bots resumes with the same cards, on every Python."""

from pathlib import Path

from cartes18.dealt.stored import parse_game

FIXTURE = Path(__file__).parent / "format-1/dealt-game.json"


def test_a_game_stored_in_the_middle_of_a_payment():
    game = parse_game(FIXTURE.read_text(encoding="utf-8"))
    assert game.bots == (None, "easy", "medium", "strong")
    assert (game.question, game.seat, game.timeline.now.number) == ("pay", 3, 49)
    assert [game.view(seat).hand for seat in range(4)] == [(), (10,), (16,), (1,)]
