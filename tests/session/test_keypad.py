import statistics

import pytest

from cartes18.errors import InputError
from cartes18.game.moment import Played
from cartes18.session.keypad import Keypad
from cartes18.session.typed import read_entry
from tests.session.games import hosting, keys_of, moment_after, moves_of, sample_games

TWO_THIEVES = (
    "position: {turn: Ana, hands: {Ana: 1, Bob: 1, Chloé: 1},"
    " districts: {Ana: [8 as zone, 5 as zone], Bob: [9 as role], Chloé: [1 as role]}}",
    "3r",
)


def typed(moment, keys):
    keypad = Keypad(moment)
    *early, last = (keypad.press(key) for key in keys)
    assert not any(early)
    return last


def test_the_keys_of_every_legal_move_of_the_samples_mean_that_move():
    for game in sample_games().values():
        for moment, played in moves_of(game):
            for move in moment.legal_moves():
                assert typed(moment, Keypad(moment).keys_for(move)) == Played(played.seat, move)


def test_a_move_of_the_samples_takes_at_most_two_and_a_half_keys():
    moves = [keys for game in sample_games().values() for keys in keys_of(game)]
    assert statistics.mean(map(len, moves)) <= 2.5


@pytest.mark.parametrize(
    ("keys", "card"),
    [*zip("&é\"'(-è_ç", range(1, 10), strict=True), ("&à", 10), ("§", 6), ("&!", 18), ("É", 2)],
)
def test_a_french_keyboard_needs_no_shift(keys, card):
    assert typed(moment_after(), [*keys, "r"]).move.card == card
    assert read_entry(moment_after(), f"pose {keys} en rôle").move.card == card


def test_a_name_is_never_read_as_digits():
    session = hosting(players=("Ana", "é", "(-)")).session
    assert read_entry(session.now, "conjurer é").move.target == "é"
    assert read_entry(session.now, "(-): draw").seat == 2


def test_the_buffer_can_be_edited():
    assert typed(moment_after(), ["1", "9", "backspace", "2", "z"]).move.card == 12
    assert typed(moment_after(), ["1", "escape", "2", "z"]).move.card == 2


@pytest.mark.parametrize(
    ("keys", "cure"),
    [
        ("r", "number first"),
        ("19r", "no card 19"),
        ("1111111r", "no card"),
        ("s", "No effect is waiting"),
        (["7", "enter"], "7r"),
    ],
)
def test_keys_that_make_no_move_say_what_is_missing(keys, cure):
    with pytest.raises(InputError, match=cure):
        typed(moment_after(), keys)


def test_enter_alone_never_chooses_between_targets():
    with pytest.raises(InputError, match="card's number"):
        typed(moment_after("6r", "9r", "1r", "13z"), ["enter"])


def test_tab_turns_to_the_other_effect_and_a_plain_target_needs_none():
    moment = moment_after(*TWO_THIEVES)
    assert str(typed(moment, ["enter"]).move) == "thief 9 in left"
    assert str(typed(moment, ["tab", "enter"]).move) == "thief 1 in right"
    assert str(typed(moment, ["1", "enter"]).move) == "thief 1 in right"


def test_what_is_offered_does_not_give_a_hand_away():
    moment = moment_after("3r", "9r", "draw", "8z", "thief 9")
    assert 9 not in [move.card for move in moment.legal_moves()]
    assert 9 in [move.card for move in Keypad(moment).offered]


@pytest.mark.parametrize(
    "line", ["play 7 as role", " POSE 7 en role ", "ana: play 7 as role", "- Ana: 7r", "7 R"]
)
def test_a_typed_line_takes_the_spellings_of_the_record(line):
    played = read_entry(moment_after(), line)
    assert (played.seat, str(played.move)) == (0, "play 7 as role")


@pytest.mark.parametrize(
    ("line", "cause"), [("Zed: draw", "^no player 'Zed'"), ("drw", "did you mean 'draw'")]
)
def test_an_unreadable_line_says_why(line, cause):
    with pytest.raises(InputError, match=cause):
        read_entry(moment_after(), line)
