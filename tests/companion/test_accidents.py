"""An untidy evening: each accident is one action, and one step of undo."""

from dataclasses import replace

import pytest

from cartes18.companion.actions import Enter, Forget, Leave, Mend, Replace, Switch, Undo
from cartes18.companion.repairs.correction import Change
from tests.companion.games import QUICK_WIN, client_on, moves_in, play, saved, send
from tests.tables import NAMES

THIEF_WAITS = ("3r", "9r", "draw", "8z")


def client_after(*lines, players=3):
    client = client_on(players=NAMES[:players])
    play(client, *lines)
    return client


def remedy(ways, words):
    (found,) = (way for way in ways if words in way.label)
    return found


def pick(client, action, *cards):
    for card in cards:
        choice = client.card_choice(action)
        assert (choice.action, card in choice.cards) == (None, True)
        action = replace(action, cards=(*action.cards, card))
    assert client.send(client.card_choice(action).action) is None


def is_one_undo_step(client, before):
    assert moves_in() != before
    send(client, Undo)
    return moves_in() == before


@pytest.mark.parametrize("line", ["draw", "Bob: pioche"])
def test_the_next_players_move_offers_to_forget_the_waiting_effect(line):
    client = client_after(*THIEF_WAITS)
    before = moves_in()
    way = remedy(send(client, Enter, line).remedies, "Ana forgot Thief (Left)")
    assert client.send(way.action) is None
    assert moves_in()[-2:] == ["Ana: forget", "Bob: draw"]
    assert is_one_undo_step(client, before)


def test_forgetting_is_not_offered_for_a_move_that_the_next_player_could_not_make():
    client = client_after(*THIEF_WAITS)
    assert not [way for way in send(client, Enter, "3d").remedies if "forgot" in way.label]
    assert send(client, Forget, "3d").rule.id == "discard"
    assert client.view().game.table.number == len(moves_in()) == 4


def test_a_forgotten_effect_can_be_declared_only_while_one_waits():
    client = client_after(*THIEF_WAITS)
    assert client.send(remedy(client.view().game.accidents, "forgot").action) is None
    assert client.view().game.accidents == []
    assert send(client, Forget).rule.id == "mistakes"


def test_a_player_leaves_and_the_circle_closes_for_this_game_and_the_next():
    client = client_after("3r", "9r", "5r", "draw", players=4)
    pick(client, remedy(client.view().game.accidents, "Bob leaves").action, 11)
    board = client.view().game.table.board
    assert ([seat.index for seat in board.seats], board.discard) == ([0, 2, 3], [9, 11])
    assert board.seats[0].district[0].reach == ["Chloé"]
    assert client.view().game.accidents == []
    play(client, client.correction("", Change("lay", 1, 4, "role")).line)
    assert saved().now.table.districts[1] == ()
    assert client.setup().start.players == ("Ana", "Chloé", "Dan", "", "", "")


@pytest.mark.parametrize(
    ("seat", "cards", "cause"),
    [(9, (), "Nobody"), (-1, (), "Nobody"), (1, (1, 99), "99"), (1, (1,), "2 cards")],
)
def test_an_impossible_departure_is_refused(seat, cards, cause):
    assert cause in send(client_after(players=4), Leave, seat, cards).reasons[0]


def test_shifting_the_moves_of_a_mended_history_does_not_change_who_left():
    client = client_after("3r", "9r", "Ana: leave 4", players=4)
    assert send(client, Mend, "insert", 2, ("draw", "follow-turn")) is None
    assert moves_in()[1:] == ["Bob: draw", "Chloé: play 9 as role", "Ana: leave 4"]


def test_the_real_card_is_laid_and_refused_so_the_earlier_one_was_another():
    client = client_after("7z", "9r", "draw", "draw")
    before = moves_in()
    pick(client, remedy(send(client, Enter, "7r").remedies, "was another card").action, 3)
    assert moves_in() == ["Ana: play 3 as zone", *before[1:], "Bob: play 7 as role"]
    assert is_one_undo_step(client, before)


@pytest.mark.parametrize(
    ("wrong", "refused", "right", "moves"),
    [
        (8, "8z", 3, ["Ana: play 3 as role", "Bob: play 8 as zone"]),
        (3, "seer 3", 8, ["Ana: play 8 as role", "Ana: seer 3"]),
        (3, "3z", 8, ["Ana: play 8 as role", "Ana: forget", "Bob: play 3 as zone"]),
    ],
)
def test_the_refused_move_goes_to_whom_the_real_card_gives_the_turn(wrong, refused, right, moves):
    client = client_after(f"{wrong}r")
    pick(client, remedy(send(client, Enter, refused).remedies, "was another card").action, right)
    assert moves_in() == moves
    assert is_one_undo_step(client, [f"Ana: play {wrong} as role"])


def test_the_real_cards_effect_still_waits_after_another_player_has_left():
    client = client_after("3r", "Chloé: leave 1 2", players=4)
    assert send(client, Replace, 3, 8) is None
    play(client, "seer 5")
    assert moves_in() == ["Ana: play 8 as role", "Chloé: leave 1 2", "Ana: seer 5"]


@pytest.mark.parametrize("name", ["Dan", "007", "- a: b", "'x' #1", "position"])
def test_the_real_card_is_in_the_hand_of_a_player_who_leaves(name):
    client = client_on(players=(*NAMES[:3], name))
    play(client, "7z")
    pick(client, remedy(send(client, Leave, 3, (7, 1)).remedies, "was another card").action, 3)
    assert moves_in() == ["Ana: play 3 as zone", f"{name}: leave 7 1"]


def test_a_card_is_taken_from_where_the_record_has_another():
    client = client_after("7z", "9r", "draw")
    way = remedy(send(client, Enter, "3d").remedies, "The 7 was really the 3")
    assert client.send(way.action) is None
    assert moves_in()[::3] == ["Ana: play 3 as zone", "Ana: discard 3"]


def test_a_card_on_the_table_is_replaced_all_through_the_history():
    client = client_after(*THIEF_WAITS, "thief 9")
    pick(client, Replace(client.view().revision, 9), 10)
    assert moves_in()[1::3] == ["Bob: play 10 as role", "Ana: thief 10 in left"]
    assert client.view().game.notices
    assert send(client, Replace, 18, 17).reasons
    assert send(client, Replace, None).reasons


def test_a_card_too_many_in_a_hand_is_mended_by_a_position_to_confirm():
    client = client_after("draw", "draw", "draw")
    way = remedy(send(client, Enter, "draw").remedies, "a card too many")
    assert "at random" in way.detail
    draft = client.correction(way.position)
    assert (draft.problem, draft.board.turn, draft.board.pile) == (None, 1, 9)
    assert len(moves_in()) == 3


def test_a_card_too_many_in_a_corrected_district_goes_back_to_the_hand():
    client = client_after()
    draft = client.correction()
    for card in (1, 5, 9, 13):
        draft = client.correction(draft.line, Change("lay", 0, card, "role"))
    ana = client.correction(draft.problem.remedies[0].position).board.seats[0]
    assert ([card.number for card in ana.district], ana.hand) == ([1, 5, 9], 3)


def test_near_wins_are_announced_unless_switched_off_and_a_win_gets_its_recap():
    client = client_after(*QUICK_WIN[:4])
    game = client.view().game
    assert [seat.winning_colours for seat in game.table.board.seats] == [["yellow", "wild"], [], []]
    assert ("Ana" in game.near_wins, game.recap) == (True, [])
    send(client, Switch, "near_wins", False)
    game = client.view().game
    assert (game.near_wins, game.table.board.seats[0].near_win) == ("", "")
    assert not client_on(None, None).view().near_wins
    play(client, *QUICK_WIN[4:])
    assert "turn 10" in client.view().game.recap[0]


def test_cards_go_by_name():
    client = client_after("pose le voleur rouge en rôle")
    assert moves_in() == ["Ana: play 13 as role"]
    assert (client.card_number("the wild collector"), client.card_number("&é")) == (17, 12)
    assert "14" in client.card_number("rouge").reasons[0]
    play(client, client.completions("play blue se")[0].line)
    assert "12" in moves_in()[-1]


def test_a_card_with_its_end_needs_no_verb():
    client = client_after("le voleur rouge en rôle", "5 as zone")
    assert moves_in() == ["Ana: play 13 as role", "Bob: play 5 as zone"]
    assert "12 (blue Seer" in send(client, Enter, "the blue one as role").reasons[0]
    assert "did you mean 'play'" in send(client, Enter, "plai 7 as role").reasons[0]


@pytest.mark.parametrize("line", ["3z", "9z"])
def test_no_card_is_suspected_when_the_hand_is_simply_empty(line):
    client = client_after("1z", "9z", "draw", "2z", "draw", "10z")
    refusal = send(client, Enter, line)
    assert (refusal.rule.id, refusal.remedies) == ("play", [])


def test_a_card_that_a_leaver_has_shown_is_not_offered_again():
    client = client_after(players=4)
    choice = client.card_choice(Leave(client.view().revision, 1, (4,)))
    assert choice.cards == [card for card in range(1, 19) if card != 4]


def test_a_replacement_stands_though_the_move_that_followed_is_still_refused():
    client = client_after("7z", "9r", "draw")
    assert send(client, Replace, 7, 3, then="5d") is None
    assert moves_in() == ["Ana: play 3 as zone", "Bob: play 9 as role", "Chloé: draw"]
    assert client.view().game.notices[-1].startswith("The last move is still not entered.")
