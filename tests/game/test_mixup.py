import pytest

from cartes18 import IllegalMoveError, InputError, load_deck
from cartes18.game.mixup import replace_card, suspicion
from cartes18.game.moment import Played
from cartes18.game.timeline import Timeline
from cartes18.rules.table import Setup
from tests.game.timelines import english, entered, play, timeline_at
from tests.tables import NAMES


def game_of(moves):
    return play(Timeline(Setup(NAMES[:3], load_deck())), *moves.split(", "))


def moves_of(timeline):
    return ", ".join(str(e.move) if isinstance(e, Played) else "position" for e in timeline.entries)


@pytest.mark.parametrize(
    ("entered_moves", "wrong", "right", "real_moves"),
    [
        pytest.param(
            "play 13 as role, draw, draw, discard 13, play 4 as role, snoop 13",
            *(13, 3),
            "play 3 as role, draw, draw, discard 3, play 4 as role, snoop 3",
            id="every later mention",
        ),
        pytest.param(
            "play 13 as zone, draw, draw, discard 13, play 4 as role, snoop 13, "
            "play 1 as role, draw, play 13 as role",
            *(13, 3),
            "play 3 as zone, draw, draw, discard 3, play 4 as role, snoop 3, "
            "play 1 as role, draw, play 3 as role",
            id="back through a hand",
        ),
        pytest.param(
            "play 3 as role, play 13 as role",
            13,
            3,
            "play 13 as role, play 3 as role",
            id="confused",
        ),
        pytest.param(
            "play 13 as role, play 3 as role",
            13,
            3,
            "play 3 as role, play 13 as role",
            id="and later",
        ),
        pytest.param(
            "play 3 as role, play 5 as role, draw, play 9 as zone, thief 5",
            *(9, 8),
            "play 3 as role, play 5 as role, draw, play 8 as zone, thief 5 in left",
            id="another zone",
        ),
        pytest.param(
            "play 13 as role, draw",
            13,
            8,
            "play 8 as role, forget, draw",
            id="an effect not entered",
        ),
        pytest.param(
            "play 8 as role, seer 1, draw",
            8,
            3,
            "play 3 as role, position, draw",
            id="one too many",
        ),
        pytest.param(
            "play 8 as role, forget, draw", 8, 3, "play 3 as role, draw", id="none to forget"
        ),
        pytest.param(
            "play 8 as role, seer 1", 1, 2, "play 8 as role, seer 2", id="the Seer's discard"
        ),
    ],
)
def test_the_right_card_takes_its_place(entered_moves, wrong, right, real_moves):
    game = game_of(entered_moves)
    before = moves_of(game)
    assert moves_of(replace_card(game, wrong, right).timeline) == real_moves
    assert moves_of(game) == before


def test_what_came_before_a_reshuffle_was_another_card():
    game = timeline_at({"Ana": ["13 as role"]}, pile=0)
    play(game, "discard 13", "draw", "draw", "draw", "draw", "play 13 as zone")
    mended = replace_card(game, 13, 3)
    assert (
        moves_of(mended.timeline) == "position, discard 13, draw, draw, draw, draw, play 3 as zone"
    )
    assert english(mended.notes) == "From move 7 on, 13 becomes 3."


def test_the_refusal_of_the_real_card_leads_to_the_mend():
    game = game_of("play 13 as role")
    real = entered(game, "play 13 as zone")
    wrong, right = suspicion(game.now, real)
    assert (wrong, len(right)) == ([13], 17)
    assert replace_card(game, 13, 3, lambda _: real).timeline.now.table.owner(13) == 1


def test_a_card_that_is_not_where_it_is_taken_from():
    game = game_of("play 13 as role, draw, draw")
    assert suspicion(game.now, entered(game, "discard 3")) == ([13], [3])
    for line in ("discard 13", "draw", "Bob: play 13 as role", "play 3 as role"):
        assert suspicion(game.now, entered(game, line)) is None


def test_what_cannot_be_mended_says_why():
    game = timeline_at({"Ana": ["1 as role", "2 as role"]})
    play(game, "play 13 as role", "draw")
    with pytest.raises(IllegalMoveError, match="Ana has won"):
        replace_card(game, 13, 3)
    for wrong, right in [(13, 13), (7, 3)]:
        with pytest.raises(InputError):
            replace_card(game, wrong, right)
