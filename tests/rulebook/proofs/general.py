"""Games that answer the general rulings. Each is named after its ruling.

It returns what the engine says, yes or no, and asserts whatever else the ruling's sentence claims.
"""

import pytest

from cartes18 import Game
from cartes18.errors import Cartes18Error
from tests.rulebook.proofs.table import no_piles
from tests.tables import NAMES


def player_count(at):
    for count in (2, 7):
        with pytest.raises(Cartes18Error):
            Game(list("ABCDEFG")[:count])
    return False


def win_in_hand(at):
    table = at(Ana="1r 3r", Bob="4r").play("8z", "thief 4 in left")
    return table.play("collector").state.winner is not None


def win_same_role(at):
    return at(Ana="3r 6r").wins("13r") or at(Ana="3z 8z").wins("17z")


def win_full_district(at):
    return at(Ana="1r 5r").wins("9r") or at(Ana="1r").wins("2r")


def win_any_cards(at):
    return at(Ana="11z 12z").wins("10z") and at(Ana="4r 1z").wins("2z")


def win_wait(at):
    table = at(Ana="1z 2z").play("3z")
    return table.state.winner is None


def second_place(at):
    return at(Ana="1z 2z").allows("3z", "Bob: draw")


def wild_completes(at):
    return at(Ana="1z 2z").wins("17z") and at(Ana="17z 1z").wins("2z")


def two_wilds(at):
    assert not at(Ana="17z").wins("18z")
    return all(at(Ana="17z 18z").wins(f"{card}z") for card in range(1, 17))


def wild_mixed(at):
    return at(Ana="1z 5z").wins("17z")


def wild_declare(at):
    table = at(Ana="17z 1z", hands={"Ana": 2}).play("discard 1", *["draw"] * 3, "5z")
    return not table.play(*["draw"] * 3).wins("6z")


def wild_protected(at):
    stolen = at(Ana="3r", Bob="17r").allows("8z", "thief 17")
    return stolen and at(Ana="7r", Bob="17r").allows("8z", "renovator 17")


def wild_role(at):
    return at(Ana="8z").play("17r").effects != ["collector in left"]


def winning_effects(at):
    return bool(at(Ana="6r 5r", Bob="1r").play("8z").effects)


def draw_and_play(at):
    return at().allows("draw", "Ana: 3z")


def play_two(at):
    return at(hands={"Ana": 2}).allows("1z", "Ana: 2z")


def must_draw(at):
    return not (at().allows("3z") and at(Ana="3z").allows("discard 3"))


def direction(at):
    return at().play("draw").state.turn == NAMES[1]


def effect_is_free(at):
    table = at(Ana="3r", Bob="9r").play("8z")
    return table.state.turn == "Ana" and table.play("thief 9").state.turn == "Bob"


def play_gained_card(at):
    return at(Ana="3r", Bob="9r").allows("8z", "thief 9", "Ana: 9z")


def empty_hand(at):
    state = at().play("3z").state
    return state.hands["Ana"] == 0 and state.winner is None


def draw_discard(at):
    return at(discard=[5]).play("draw").state.discard == ()


def draw_several(at):
    table = at(hands={"Ana": 0})
    return table.allows("draw", "Ana: draw") or table.state.hands["Ana"] > 1


def pile_runs_out(at):
    table = at(pile=0)
    return table.allows("draw") and table.state.discard == ()


def reshuffle_early(at):
    return at(pile=1).play("draw").state.discard == ()


def nothing_to_draw(at):
    table = no_piles(at, Ana="1z", Bob="2z")
    assert not table.allows("draw")
    return not table.allows("5z")


def any_colour(at):
    return at(Ana="1z 5z").allows("9z")


def lay_elsewhere(at):
    return at().play("3z").district() != [3]


def lay_for_nothing(at):
    return at().allows("3r") and at(Ana="8z").allows("3r")


def pick_up_laid(at):
    table = at(Ana="3r", hands={"Ana": 0})
    return {move.verb for move in table.game.legal_moves()} != {"draw", "discard"}


def discard_from_hand(at):
    return at(hands={"Ana": 3}).allows("discard 3")


def discard_takes_turn(at):
    return at(Ana="3r 5r").play("discard 3").state.turn == "Bob"


def discard_any(at):
    return all(at(Ana="3r 5z").allows(f"discard {card}") for card in (3, 5))


def discard_others(at):
    return at(Bob="3r").allows("discard 3")


def discard_effect(at):
    taken = at(Ana="3r", Bob="12r").play("8z", "thief 12")
    return bool(at(Ana="8r").play("discard 8").effects or taken.effects)


def pass_freely(at):
    hands = dict.fromkeys(NAMES, 3) | {"Ana": 0}
    assert at(players=6, hands=hands, Bob="1z 5z 9z").allows("pass")
    return at().allows("pass")


def forced_discard(at):
    table = at(Ana="1z 5z 9z", hands={"Ana": 3})
    return {move.verb for move in table.game.legal_moves()} == {"discard"}


def one_place_full(at):
    can_lay = at(Ana="1z", hands={"Ana": at().game.rules.hand}).allows("5z")
    return not (can_lay and at(Ana="1z 5z 9z", hands={"Ana": 1}).allows("draw"))


def draw_full_hand(at):
    limit = at().game.rules.hand
    assert at(hands={"Ana": limit - 1}).allows("draw")
    return at(hands={"Ana": limit}).allows("draw")


def separate_limits(at):
    return at(Ana="1z 5z 9z", hands={"Ana": at().game.rules.hand - 1}).allows("draw")


def fourth_card(at):
    return at(Ana="1z 2z 9z").allows("3z")


def replace_card(at):
    assert at(Ana="1z 2z 9z").allows("discard 9", "draw", "draw", "draw", "3z")
    return at(Ana="1z 2z 9z").allows("discard 9", "Ana: 3z")


def mixed_district(at):
    table = at(Ana="1z 5z").play("9z", "draw", "draw", "draw")
    return not (table.district() == [1, 5, 9] and table.allows("draw"))


def own_zone(at):
    return bool(at(Bob="9r").play("3r").effects)


def zone_alone(at):
    return bool(at(Bob="9r").play("13z").effects)


def every_turn(at):
    table = at(Ana="3r", Bob="9r 10r").play("8z", "thief 9", "draw", "draw", "draw")
    return bool(table.effects) or table.allows("thief 10 in left")


def couple_again(at):
    return "thief in right" in at(Ana="3r 8z", Dan="9r").play("11z").effects


def couple_order(at):
    return at(Ana="8z", Bob="9r").play("3r").effects == ["thief in left"]


def couple_colours(at):
    return not at(Ana="13r", Bob="9r").allows("8z", "thief 9")


def couple_elsewhere(at):
    return bool(at(Bob="7z", hands={"Ana": 3}).play("3r").effects)


def cards_stay(at):
    return at(Ana="3r", Bob="9r").play("8z", "thief 9").district() != [3, 8]


def effect_stands(at):
    table = at(Ana="7r 3r", Bob="10r").play("9z", "renovator 9")
    return table.allows("thief 10")


def same_ends(at):
    return bool(at(Ana="3r", Bob="9r").play("7r").effects or at(Ana="1z").play("9z").effects)


def choose_end(at):
    plays = [move for move in at().game.legal_moves() if move.card == 3]
    return {move.side for move in plays} == {"role", "zone"}


def both_ends(at):
    return bool(at(Ana="7z", Bob="9r").play("3z").effects)


def turn_card(at):
    return at(Ana="3r").allows("3z")


def two_zones(at):
    table = at(Ana="8z 11z", Bob="9r", Dan="10r").play("3r")
    return table.effects == ["thief in left", "thief in right"]


def two_roles(at):
    return at(Ana="3r 13r", Bob="9r").play("8z").effects.count("thief in left") == 2


def three_effects(at):
    tables = (at(Ana="3r 14r", Bob="9r").play(card) for card in ("8z", "8r", "7z", "7r"))
    return any(len(table.effects) > 2 for table in tables)


def effect_order(at):
    firsts = ("thief 9", "renovator 9")
    return all(at(Ana="3r 7r", Bob="9r").allows("8z", first) for first in firsts)


def same_target(at):
    return at(Ana="3r 14r", Bob="9r 10r").allows("8z", "thief 9", "renovator 10")


def decline_effect(at):
    return at(Ana="3r", Bob="9r").allows("8z", "skip thief")


def save_effect(at):
    table = at(Ana="3r").play("8z", "9z", "draw", "draw")
    return table.allows("thief 9 in left")


def waste_effect(at):
    return at(Ana="3r 1r").allows("8z", "skip thief")


def outside_zone(at):
    return at(Ana="3r", Bob="9r", Dan="10r").allows("8z", "thief 10")


def choose_target(at):
    steals = ("thief 9", "thief 10")
    return all(at(Ana="3r", Bob="9r", Dan="10r").allows("12z", steal) for steal in steals)


def defend(at):
    return at(Ana="3r", Bob="9r").allows("8z", "Bob: 13r")


def compensation(at):
    return at(Ana="3r", Bob="9r").play("8z", "thief 9").state.hands["Bob"] > 1


def whose_seat(at):
    return at(Bob="3r", Chloé="9r").allows("draw", "8z", "thief 9")


def second_neighbour(at):
    return at(players=6, Ana="3r", Bob="9r", Chloé="10r").allows("12z", "thief 10")


def distant_at_three(at):
    return bool(at(players=3, Ana="3r", Bob="9r", Chloé="11r").play("10z").effects)


def across_is_aside(at):
    tables = ({"players": 4, "Chloé": "9r"}, {"players": 6, "Dan": "9r"})
    return any(at(Ana="3r", **t).play(zone).effects for t in tables for zone in ("8z", "5z"))


def odd_opposite(at):
    three = at(players=3, Ana="3r", Bob="9r", Chloé="10r").play("15z")
    five = at(players=5, Ana="3r", Chloé="9r", Dan="10r").play("15z")
    return all({move.card for move in t.choices} == {3, 15, 9, 10} for t in (three, five))


def out_of_turn(at):
    return at().allows("Bob: draw")


def forgotten_effect(at):
    return not at(Ana="3r", Bob="9r").allows("8z", "forget", "draw", "Ana: thief 9 in left")


def player_leaves(at):
    table = at(Ana="3r", Bob="9r", Chloé="10r").play("Bob: leave 4")
    assert set(table.state.discard) == {9, 4}
    assert not table.allows("Dan: leave 5")
    return table.allows("8z", "thief 10")
