from dataclasses import replace

from cartes18 import load_deck
from cartes18.game.caching import cached_by_setup
from cartes18.rules.table import Setup
from tests.tables import NAMES


def test_each_set_up_has_its_own_answers_and_only_the_latest_are_kept():
    calls = []

    @cached_by_setup
    def name(setup, seat):
        calls.append(seat)
        return setup.players[seat]

    setup = Setup(NAMES[:3], load_deck())
    assert [name(setup, seat) for seat in (0, 1, 0)] == ["Ana", "Bob", "Ana"]
    assert calls == [0, 1]
    for number in range(50):  # Each is dropped at once, so that the next may get its address.
        assert name(replace(setup, players=(str(number), "Bob", "Chloé")), 0) == str(number)
    calls.clear()
    assert (name(setup, 0), calls) == ("Ana", [0])
