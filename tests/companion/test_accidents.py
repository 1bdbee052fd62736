"""An untidy evening: each accident is one action, and one step of undo."""

import pytest

from cartes18.companion.actions import Enter, Mend, Switch, Undo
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


def added(client, *steps):
    return Mend(client.view().revision, steps=steps)


def pick(client, mend, *cards):
    for card in cards:
        assert card in client.mending(mend).card_choice.cards
        mend = mend.then(str(card))
    return mend


def finish(client, mend, *choices):
    """Follow the remedies that have these words, and send the mend."""
    for words in choices:
        mend = remedy(client.mending(mend).remedies, words).action
    assert client.send(mend) is None


def written(*moves):
    return ", ".join(move.partition(": ")[2] or move for move in moves)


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
    assert client.send(added(client, "3d", "effect-forgotten")).rule.id == "discard"
    assert client.view().game.table.number == len(moves_in()) == 4


def test_a_forgotten_effect_can_be_declared_only_while_one_waits():
    client = client_after(*THIEF_WAITS)
    assert client.send(remedy(client.view().game.accidents, "forgot").action) is None
    assert not [each for each in client.view().game.accidents if "forgot" in each.label]
    assert send(client, Enter, "forget").rule.id == "mistakes"


def test_a_player_leaves_and_the_circle_closes_for_this_game_and_the_next():
    client = client_after("3r", "9r", "5r", "draw", players=4)
    finish(client, pick(client, remedy(client.view().game.departures, "Bob leaves").action, 11))
    board = client.view().game.table.board
    assert ([seat.index for seat in board.seats], board.discard) == ([0, 2, 3], [9, 11])
    assert board.seats[0].district[0].reach == ["Chloé"]
    assert client.view().game.departures == []
    play(client, client.correction("", Change("lay", 1, 4, "role")).line)
    assert saved().now.table.districts[1] == ()
    assert client.setup().start.players == ("Ana", "Chloé", "Dan", "", "", "")


def test_nobody_is_offered_to_leave_after_a_win():
    assert client_after("Dan: win", players=4).view().game.departures == []


def test_a_leavers_card_is_shown_as_chosen_and_a_second_tap_puts_it_back():
    client = client_after(players=4)
    once = added(client, "Bob: leave", "4")
    choice = client.mending(once).card_choice
    assert (choice.chosen, 4 in choice.cards, "1 to go" in choice.prompt) == ([4], True, True)
    assert client.mending(once.then("4")).card_choice.chosen == []
    assert "99" in client.mending(once.then("99")).reasons[0]
    finish(client, once.then("le fouineur bleu"))
    assert moves_in() == ["Bob: leave 4 11"]


def test_shifting_the_moves_of_a_mended_history_does_not_change_who_left():
    client = client_after("3r", "9r", "Ana: leave 4", players=4)
    assert send(client, Mend, "insert", 2, ("draw", "follow-turn")) is None
    assert moves_in()[1:] == ["Bob: draw", "Chloé: play 9 as role", "Ana: leave 4"]


def test_the_real_card_is_laid_and_refused_so_the_earlier_one_was_another():
    client = client_after("7z", "9r", "draw", "draw")
    before = moves_in()
    finish(
        client,
        pick(client, remedy(send(client, Enter, "7r").remedies, "was another card").action, 3),
    )
    assert moves_in() == ["Ana: play 3 as zone", *before[1:], "Bob: play 7 as role"]
    assert is_one_undo_step(client, before)


@pytest.mark.parametrize(
    ("wrong", "refused", "right", "choices", "moves"),
    [
        (8, "8z", 3, (), ["Ana: play 3 as role", "Bob: play 8 as zone"]),
        (3, "seer 3", 8, (), ["Ana: play 8 as role", "Ana: seer 3"]),
        (3, "3z", 8, ["forgot"], ["Ana: play 8 as role", "Ana: forget", "Bob: play 3 as zone"]),
    ],
)
def test_the_refused_move_goes_to_whom_the_real_card_gives_the_turn(
    wrong, refused, right, choices, moves
):
    client = client_after(f"{wrong}r")
    another = remedy(send(client, Enter, refused).remedies, "was another card").action
    finish(client, pick(client, another, right), *choices)
    assert moves_in() == moves
    assert is_one_undo_step(client, [f"Ana: play {wrong} as role"])


def test_the_real_cards_effect_still_waits_after_another_player_has_left():
    client = client_after("3r", "Chloé: leave 1 2", players=4)
    finish(client, added(client, "3=8"))
    play(client, "seer 5")
    assert moves_in() == ["Ana: play 8 as role", "Chloé: leave 1 2", "Ana: seer 5"]


@pytest.mark.parametrize("name", ["Dan", "007", "- a: b", "'x' #1", "position"])
def test_the_real_card_is_in_the_hand_of_a_player_who_leaves(name):
    client = client_on(players=(*NAMES[:3], name))
    play(client, "7z")
    shown = client.view().game.departures[3].action.then("7").then("1")
    finish(client, pick(client, remedy(client.mending(shown).remedies, "another card").action, 3))
    assert moves_in() == ["Ana: play 3 as zone", f"{name}: leave 7 1"]


def test_a_card_is_taken_from_where_the_record_has_another():
    client = client_after("7z", "9r", "draw")
    way = remedy(send(client, Enter, "3d").remedies, "The 7 was really the 3")
    assert client.send(way.action) is None
    assert moves_in()[::3] == ["Ana: play 3 as zone", "Ana: discard 3"]


def test_a_card_on_the_table_is_replaced_all_through_the_history():
    client = client_after(*THIEF_WAITS, "thief 9")
    finish(client, pick(client, added(client, "="), 9, 10))
    assert moves_in()[1::3] == ["Bob: play 10 as role", "Ana: thief 10 in left"]
    assert client.view().game.notices
    assert "No move names card 18" in client.mending(added(client, "18=")).reasons[0]
    assert "already 10" in client.mending(added(client, "10=10")).reasons[0]
    assert "still to be settled" in client.send(added(client, "10=")).reasons[0]


@pytest.mark.parametrize(
    ("entered", "step", "choices", "real"),
    [
        pytest.param(
            "13z, draw, draw, 13d, 4r, snoop 13, 1r, draw, 13r",
            *("13=3", ()),
            "play 3 as zone, draw, draw, discard 3, play 4 as role, snoop 3, "
            "play 1 as role, draw, play 3 as role",
            id="every later mention, and back through a hand",
        ),
        pytest.param("3r, 13r", "13=3", (), "play 13 as role, play 3 as role", id="confused"),
        pytest.param("13r, 3r", "13=3", (), "play 3 as role, play 13 as role", id="and later"),
        pytest.param(
            "3r, 5r, draw, 9z, thief 5",
            *("9=8", ()),
            "play 3 as role, play 5 as role, draw, play 8 as zone, thief 5 in left",
            id="another zone",
        ),
        pytest.param(
            "13r, draw", "13=8", ["forgot"], "play 8 as role, forget, draw", id="effect not entered"
        ),
        pytest.param(
            "8r, seer 1, draw",
            *("8=3", ["all the same"]),
            "play 3 as role, position, draw",
            id="an effect too many",
        ),
        pytest.param("8r, forget, draw", "8=3", (), "play 3 as role, draw", id="none to forget"),
        pytest.param("8r, seer 1", "1=2", (), "play 8 as role, seer 2", id="the Seer's discard"),
    ],
)
def test_the_right_card_takes_its_place(entered, step, choices, real):
    client = client_after(*entered.split(", "))
    finish(client, added(client, step), *choices)
    assert written(*moves_in()) == real


def test_what_came_before_a_reshuffle_was_another_card():
    hands = "{Ana: 2, Bob: 2, Chloé: 2}"
    others = [card for card in range(1, 13) if card != 3]
    table = f"{{turn: Ana, hands: {hands}, districts: {{Ana: [13 as role]}}, discard: {others}}}"
    client = client_after(f"position: {table}", "13d", "draw", "draw", "Bob: 13z")
    finish(client, added(client, "13=3"))
    assert (moves_in()[1], moves_in()[-1]) == ("Ana: discard 13", "Bob: play 3 as zone")
    assert client.view().game.notices == ["From move 6 on, 13 becomes 3."]


def test_a_card_too_many_in_a_hand_is_mended_and_everyone_is_told_what_to_do():
    client = client_after("draw", "draw", "draw")
    way = remedy(send(client, Enter, "draw").remedies, "a card too many")
    assert "at random" in way.detail
    assert client.send(way.action) is None
    game = client.view().game
    assert (game.table.board.turn, game.table.board.pile, game.notices) == (1, 9, [way.detail])


def test_a_card_too_many_in_a_corrected_district_goes_back_to_the_hand():
    client = client_after()
    draft = client.correction()
    for card in (1, 5, 9, 13):
        draft = client.correction(draft.line, Change("lay", 0, card, "role"))
    ana = client.correction(draft.cure.line).board.seats[0]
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
    assert refusal.rule.id == "play"
    assert not [each for each in refusal.remedies if "another card" in each.label]


def test_a_move_that_is_still_refused_after_a_replacement_can_be_dropped():
    client = client_after("7z", "9r", "draw")
    finish(client, added(client, "5d", "7=3"), "drop '")
    assert moves_in() == ["Ana: play 3 as zone", "Bob: play 9 as role", "Chloé: draw"]
