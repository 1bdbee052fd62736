import pytest

from cartes18.game.commentary import recap, threats, turns, warnings
from tests.game.timelines import english, play, timeline_at


def zones(**districts):
    return {name: [f"{card} as zone" for card in cards] for name, cards in districts.items()}


@pytest.mark.parametrize(
    ("districts", "expected"),
    [
        (zones(Ana=[1], Bob=[5, 9], Dan=[13, 14, 2]), []),
        (zones(Bob=[5, 6]), [(1, ("green", "wild"))]),
        (zones(Bob=[5, 17], Dan=[13, 18]), [(1, ("green",)), (3, ("red",))]),
        (zones(Bob=[17, 18]), [(1, ("yellow", "green", "blue", "red"))]),
        (zones(Ana=[7, 17, 1], Bob=[5, 6], Dan=[8, 18, 2]), []),
        (zones(Ana=[1, 2, 3], Bob=[5, 6]), []),
    ],
)
def test_who_is_one_card_from_winning(districts, expected):
    assert threats(timeline_at(districts).now.table) == expected


def test_warnings():
    assert english(warnings(timeline_at(zones(Bob=[5, 6])).now.table)) == (
        "Bob is one card from winning: green or wild."
    )
    assert english(warnings(timeline_at(zones(Bob=[17, 18])).now.table)).endswith("will do.")


def test_the_recap_keeps_the_effects_that_mattered():
    districts = zones(Ana=[1], Bob=[2, 9], Chloé=[13, 14], Dan=[12])
    game = play(timeline_at(districts), "play 3 as role", "thief 2", "play 7 as role")
    play(game, "renovator 13", "draw", "play 10 as role", "conjurer Chloé")
    assert recap(game) == []
    assert [text.render("en") for text in recap(play(game, "play 2 as role"))] == [
        "Ana won with 1 (yellow Tax Collector, Neighbours), 3 (yellow Thief, Left)"
        " and 2 (yellow Conjurer, Self and opposite).",
        "Move 3. Thief (Neighbours): Ana takes 2 from Bob. It is one of the winning cards.",
        "Move 5. Renovator (Everyone): Bob discards Chloé's 13. Chloé was one card from winning.",
    ]


def test_every_action_is_a_turn():
    game = play(timeline_at(zones(Ana=[1])), "discard 1", "draw", "play 9 as zone")
    assert turns(game) == 3


def test_the_recap_leaves_out_a_card_that_the_winner_took_and_did_not_win_with():
    game = play(timeline_at(zones(Ana=[1], Bob=[9]), hands={"Ana": 2}), "play 3 as role", "thief 9")
    play(game, "draw", "draw", "draw", "play 2 as role")
    assert len(recap(game)) == 1


def test_the_recap_does_not_say_that_a_player_stopped_themselves():
    game = play(timeline_at(zones(Ana=[6], Bob=[9, 10])), "play 7 as role", "renovator 6")
    play(game, "play 11 as zone")
    assert len(recap(game)) == 1
