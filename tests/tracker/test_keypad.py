import statistics

import pytest

from cartes18.companion.lines import read_entry
from cartes18.companion.table_view import table_view
from cartes18.game.moment import Played
from cartes18_tracker.keypad import Keypad
from tests.companion.games import client_on, moves_in, moves_of, play, sample_games
from tests.tracker.driving import tracking
from tests.tracker.keys import keys_for, keys_of

TWO_THIEVES = (
    "position: {turn: Ana, hands: {Ana: 1, Bob: 1, Chloé: 1},"
    " districts: {Ana: [8 as zone, 5 as zone], Bob: [9 as role], Chloé: [1 as role]}}",
    "3r",
)


def test_the_keys_of_every_legal_effect_of_the_samples_mean_that_move():
    for game in sample_games().values():
        for moment, played in moves_of(game):
            for move in moment.legal_moves() if moment.table.pending else ():
                keypad, keys = Keypad(table_view(moment, "en")), keys_for(moment, move)
                for _ in range(keys.count("tab")):
                    keypad.task = keypad.next_task
                digits = "".join(filter(str.isdigit, keys))
                line = keypad.task.effect.skip if "s" in keys else keypad.confirm(digits)
                assert read_entry(moment, line) == Played(played.seat, move)


def test_a_move_of_the_samples_takes_at_most_two_and_a_half_keys():
    moves = [keys for game in sample_games().values() for keys in keys_of(game)]
    assert statistics.mean(map(len, moves)) <= 2.5


async def test_a_french_keyboard_needs_no_shift():
    cards = dict(zip("&é\"'(-è_ç", range(1, 10), strict=True))
    async with tracking() as table:
        for keys, card in (cards | {"&à": 10, "§": 6, "&!": 18, "É": 2}).items():
            await table.keys(f"u{keys}z:{keys}z<enter>")
            assert moves_in() == [f"Ana: play {card} as zone"]
            assert f"Bob cannot hold {card}" in table.text


async def test_keys_that_make_no_move_say_what_is_missing():
    cures = {"19r": "no card 19", "1111111r": "no card", "7<enter>": "Type 7r"}
    async with tracking() as table:
        for keys, cure in cures.items():
            await table.keys(keys)
            assert cure in table.text
    assert moves_in() == []


@pytest.mark.parametrize(
    ("moves", "keys", "cure"),
    [
        ("6r9r1r13z", "<enter>", "Type the card's number"),
        ("3r9r5r8z", "5<enter>", "[target]"),
        ("2r  9z", "<enter>", "number beside the player's name"),
        ("2r  9z", "4<enter>", "There is no seat 4"),
        ("2r  9z", "1<enter>", "[conjurer]"),
        ("1r  9z", "2<enter>", "takes no number"),
    ],
)
async def test_an_effect_is_never_guessed_and_a_wrong_choice_is_explained(moves, keys, cure):
    async with tracking() as table:
        await table.keys(moves, keys)
        assert cure in table.text
    assert len(moves_in()) == 4


async def test_tab_turns_to_the_other_effect_and_a_plain_target_needs_none():
    client = client_on()
    play(client, *TWO_THIEVES)
    meant = {"<enter>": "9 in left", "<tab><enter>": "1 in right", "1<enter>": "1 in right"}
    async with tracking(client) as table:
        for keys, move in meant.items():
            await table.keys(keys)
            assert moves_in()[2:] == [f"Ana: thief {move}"]
            await table.keys("u")
