"""A tracker that takes as much as the table cares to give."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cartes18.companion.actions import Enter, Mend, Redo, Reseat, Switch, Undo
from cartes18.companion.client import Client
from cartes18.game.moment import Played
from cartes18.game.state import state_of
from cartes18.storage.memory import MemoryStorage
from tests.companion.games import client_on, entries_needed, moves_in, play, saved, send, true_game

CLUB = ("Léa", "Hugo", "Manon", "Papi", "Zoé")
THIEF_WAITS = ("3r", "9r", "draw", "8z")


def club(*lines, players=3, **rules):
    client = client_on(players=CLUB[:players], **rules)
    play(client, *lines)
    return client


def remedy(remedies, words):
    (found,) = (each for each in remedies if words in each.label)
    return found.action


def mend(client, edit, number, *steps):
    return Mend(client.view().revision, edit, number, steps)


def choose(client, action, words):
    return remedy(client.mending(action).remedies, words)


@pytest.mark.parametrize(
    "line",
    [
        "Hugo: 10z",
        "Hugo pose le 10 en zone",
        "hugo, play 10 as zone",
        "Hugo a posé le prestidigitateur bleu en zone",
        "Hugo 10z",
        "2: 10z",
        "é:&àz",
    ],
)
def test_the_draws_before_a_named_player_follow(line):
    club(line)
    assert moves_in() == ["Léa: draw", "Hugo: play 10 as zone"]


def test_deduced_moves_are_shown_as_such_and_undone_with_their_entry():
    client = club("3z", "Papi: 10z", players=4)
    game = client.view().game
    assert [entry.sentence for entry in game.log[1:3]] == [
        "Hugo draws (deduced).",
        "Manon draws (deduced).",
    ]
    assert game.deduced == "Deduced: Hugo and Manon drew."
    send(client, Undo)
    assert moves_in() == ["Léa: play 3 as zone"]
    assert client.view().game.notices == ["Moves 2 to 4 are undone."]
    send(client, Redo)
    assert client.view().game.deduced == game.deduced


def test_a_forced_pass_is_deduced_too():
    hands = "{Léa: 0, Hugo: 3, Manon: 3, Papi: 3, Zoé: 3}"
    districts = "{Hugo: [1z, 5z], Manon: [2z, 6z], Papi: [3z, 7z]}".replace("z", " as zone")
    table = f"{{turn: Léa, hands: {hands}, districts: {districts}}}"
    client = club(f"position: {table}", "Hugo: 9z", players=5)
    assert moves_in()[1:] == ["Léa: pass", "Hugo: play 9 as zone"]
    assert client.view().game.deduced == "Deduced: Léa passed."


def test_a_player_who_cannot_have_drawn_is_not_skipped():
    client = club("draw", "5z", "9z")
    refusal = send(client, Enter, "Manon: 10z")
    assert refusal.rule.id == "turn"
    assert "Léa plays before Manon, and cannot have drawn: their hand is full" in refusal.reasons[0]
    assert len(moves_in()) == 3


def test_a_refused_move_leaves_no_deduced_draw_behind():
    client = club("3z")
    assert send(client, Enter, "Manon: discard 9").rule.id == "discard"
    assert moves_in() == ["Léa: play 3 as zone"]


def test_check_stays_strict(cartes18, tmp_path):
    (tmp_path / "typed.yaml").write_text("players: [Ana, Bob, Dan]\nmoves: [Bob: draw]\n")
    assert cartes18("check", "typed.yaml").status == 1


def test_one_question_settles_an_effect_that_still_waited():
    client = club(*THIEF_WAITS)
    asked = send(client, Enter, "Manon: 10z")
    assert (asked.title, asked.rule) == ("Did Léa apply Thief (Left)?", None)
    after = ["Hugo: draw", "Manon: play 10 as zone"]
    assert client.send(remedy(asked.remedies, "forgot")) is None
    assert moves_in()[4:] == ["Léa: forget", *after]
    send(client, Undo)
    assert client.send(remedy(send(client, Enter, "Manon: 10z").remedies, "applied")) is None
    assert moves_in()[4:] == ["Léa: thief 9 in left", *after]


def test_an_effect_that_leaves_a_choice_is_entered_before_the_move_that_followed():
    client = club("8r")
    applied = remedy(send(client, Enter, "Manon: 10z").remedies, "applied")
    assert client.mending(applied).table.tasks[0].effect.name == "Seer"
    assert client.send(applied.then("seer 5")) is None
    assert moves_in()[1:] == ["Léa: seer 5", "Hugo: draw", "Manon: play 10 as zone"]


def test_the_table_of_a_named_player_offers_their_moves():
    client = club("3z", "9z", "draw")
    table = client.table_of(1)
    assert (table.board.turn, table.board.seats[0].hand) == (1, 2)
    assert [offer.card for offer in table.tasks[0].offers if offer.verb == "discard"] == [9]
    assert "Léa drew" in table.tasks[0].prompt
    assert [offer.line for offer in client.completions("hugo jette")] == ["Hugo: discard 9"]


@settings(max_examples=40)
@given(
    seed=st.integers(0, 10**6),
    players=st.integers(3, 6),
    level=st.sampled_from(["random", "sensible"]),
    couples=st.sampled_from(["sides", "crossed"]),
)
def test_a_true_game_without_its_draws_gives_the_same_table(seed, players, level, couples):
    chance = random.Random(seed)
    game = true_game(seed, players, level, couples=couples)
    client = client_on(None, game.setup.players, storage=MemoryStorage(), couples=couples)
    first = replace(client.setup().start, first=game.setup.first, keep_score=False)
    assert client.send(first) is None
    for _, entry, _ in entries_needed(game, lambda: chance.random() < 0.9):
        play(client, f"{game.setup.players[entry.seat]} {entry.move}")
    entered = client.companion.open_game.timeline
    assert entered.entries == game.entries
    assert state_of(entered.now.table) == state_of(game.now.table)


# A move that went to the wrong player.


def test_a_card_recorded_for_the_wrong_player_goes_to_the_right_one():
    client = club("10z")
    first = send(client, Enter, "Hugo pose le 10 en zone").remedies[0]
    assert first.label == "Hugo laid the 10"
    assert client.send(first.action) is None
    assert moves_in() == ["Léa: draw", "Hugo: play 10 as zone"]


def test_from_the_card_itself_the_later_moves_shift_too():
    client = club("10z", "5z", "1z")
    change = choose(client, mend(client, "add", 0, "10="), "Hugo laid")
    assert client.send(choose(client, change, "shift")) is None
    assert [move.partition(":")[0] for move in moves_in()] == ["Léa", "Hugo", "Manon", "Léa"]


def test_a_draw_that_was_deduced_for_want_of_that_move_gives_way():
    client = club("10z", "Manon: 5z")
    assert client.send(mend(client, "change", 1, "Hugo: 10z")) is None
    assert moves_in() == ["Léa: draw", "Hugo: play 10 as zone", "Manon: play 5 as zone"]


def test_a_discard_may_be_that_of_the_cards_owner():
    client = club("1z", "5z", "9z")
    assert client.send(remedy(send(client, Enter, "5d").remedies, "Hugo discards")) is None
    assert moves_in()[3:] == ["Léa: draw", "Hugo: discard 5"]


# Two people, one move.


@pytest.fixture
def phones():
    client, now = club(), [0.0]
    client.companion.open_game.clock = lambda: now[0]

    def tap(phone, line, after):
        now[0] += after
        return client.send(Enter(client.view().revision, line, sender=phone))

    return client, tap


def test_a_tap_just_after_another_phones_move_asks_first(phones):
    client, tap = phones
    assert tap("one", "draw", 5) is None
    asked = tap("two", "draw", 0.4)
    assert "Léa draws." in asked.reasons[0]
    assert moves_in() == ["Léa: draw"]
    assert client.send(asked.remedies[0].action) is None
    assert moves_in() == ["Léa: draw", "Hugo: draw"]


@pytest.mark.parametrize(("phone", "after"), [("one", 0.1), ("two", 1.1)])
def test_the_same_phone_or_a_later_tap_is_not_asked(phones, phone, after):
    _, tap = phones
    assert (tap("one", "draw", 5), tap(phone, "draw", after)) == (None, None)


def test_the_very_same_move_from_another_phone_is_asked_about_however_late(phones):
    _, tap = phones
    tap("one", "3z", 5)
    assert "Léa plays 3" in tap("two", "Léa: 3z", 8).reasons[0]


# One way to mend.


def test_a_changed_move_may_have_had_its_effect_forgotten():
    client = club(*["3r", "5z", "9r", "draw", "13r", "14r", "draw", "draw", "6r"], players=5)
    later, change = moves_in()[6:], mend(client, "change", 6, "17z")
    assert client.mending(change).conflict == "Did Léa apply Thief (Left)?"
    assert client.send(choose(client, change, "forgot")) is None
    assert moves_in()[5:] == ["Léa: play 17 as zone", "Léa: forget", *later]


def test_what_is_entered_at_a_conflict_takes_the_place_of_that_players_move():
    client = club(
        *["3r", "5z", "9r", "draw", "13r", "17z"], "steal 5", "draw", "draw", "6r", players=5
    )
    later = moves_in()[7:]
    assert client.send(mend(client, "change", 2, "8z", "steal 8")) is None
    assert moves_in()[6:] == ["Léa: thief 8 in left", *later]


@pytest.mark.parametrize("edit", [("add", 0, "5=4"), ("change", 10, "4z")])
def test_a_mend_that_uncovers_a_win_offers_to_end_the_game_there(edit):
    client = club(
        *["1z", "6z", "9z", "2z", "draw", "draw", "draw", "7z", "10z", "5z", "13z", "14z"]
    )
    first = client.mending(mend(client, *edit)).remedies[0]
    assert (first.label, first.detail) == ("Léa has won: end the game here", "2 moves are dropped.")
    assert client.send(first.action) is None
    assert (saved().now.table.winner, moves_in()[-1]) == (0, "Léa: play 4 as zone")


def test_a_declared_win_gives_way_to_the_real_one():
    client = club(*["1z", "6z", "9z", "2z", "draw", "draw", "draw", "7z", "10z", "5z"], "Léa: win")
    assert client.send(mend(client, "add", 0, "5=4")) is None
    assert moves_in()[-1] == "Léa: play 4 as zone"


def test_a_removed_move_may_have_been_a_draw():
    client = club("3z", "9z", "5z")
    assert client.send(choose(client, mend(client, "remove", 2), "Hugo drew")) is None
    assert moves_in()[1:] == ["Hugo: draw", "Manon: play 5 as zone"]


@pytest.mark.parametrize(
    ("edit", "told"),
    [
        (("change", 1, "4z"), "Le coup 1 a été modifié."),
        (("remove", 2), "Le coup 2 a été supprimé."),
        (("insert", 2, "draw", "drop-one"), "Un coup a été inséré avant le coup 2."),
        (("add", 0, "3=4"), "À partir du coup 1, le 3 devient le 4."),
    ],
)
def test_other_phones_are_told_when_the_past_changes(edit, told):
    client = club("3z", "9z")
    other = Client(client.companion, "fr")
    assert client.send(mend(client, *edit)) is None
    assert other.view().game.notices == [told]
    for action in (Undo, Redo):
        send(client, action)
        assert "historique" in other.view().game.notices[0]


def test_a_mend_survives_anything_but_a_move():
    client = club("3z", "9z")
    change = mend(client, "change", 1, "4z")
    send(client, Switch, "memory_aid", True)
    assert client.send(change) is None
    change = mend(client, "change", 1, "2z")
    play(client, "draw")
    assert client.send(change).is_stale


# Names and seats.


def test_a_name_is_respelt_all_through_the_game_and_that_is_one_step_of_undo():
    client = club("2r", "draw", "draw", "9z", "conjurer Hugo", "Hugo: win")
    before = moves_in()
    assert send(client, Reseat, ("Léa", " Ugo ", "Manon")) is None
    assert moves_in() == [move.replace("Hugo", "Ugo") for move in before]
    assert [(each.name, each.wins) for each in client.view().game.score] == [("Ugo", 1)]
    assert client.setup().start.players[:3] == ("Léa", "Ugo", "Manon")
    send(client, Undo)
    assert moves_in() == before


@pytest.mark.parametrize("players", [("Léa", "Manon", "Hugo"), ("Hugo", "Léa", "Manon")])
def test_two_seats_are_swapped_and_the_moves_keep_their_order(players):
    client = club("3z", "9z", "draw", "Hugo: win")
    assert send(client, Reseat, players) is None
    moves = ["Léa: play 3 as zone", "Manon: play 9 as zone", "Hugo: draw", "Hugo: win"]
    assert moves_in() == moves


def test_or_each_player_keeps_their_cards_and_the_draws_are_deduced_again():
    client = club("3z", "Manon: 9z", "Hugo: 5z")
    assert send(client, Reseat, ("Léa", "Manon", "Hugo"), cards_follow=True) is None
    assert moves_in() == ["Léa: play 3 as zone", "Manon: play 9 as zone", "Hugo: play 5 as zone"]


def test_another_player_may_have_started():
    client = club("3z")
    assert send(client, Reseat, CLUB[:3], first=2) is None
    assert saved().entries == [Played(2, saved().entries[0].move)]


def test_a_player_who_was_left_out_takes_their_seat():
    client = club("position: {turn: Léa, hands: {Léa: 1, Hugo: 2, Manon: 3}}", "3z", "9z")
    assert send(client, Reseat, ("Léa", "Papi", "", "Hugo", "Manon")) is None
    assert moves_in()[2:] == ["Papi: draw", "Hugo: play 9 as zone"]
    assert saved().now.table.hands == [0, 3, 1, 3]


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (("Léa", "léa", "Manon", "Papi"), "same"),
        (("Léa", "Hugo"), "3"),
        (("Léa", "Manon", "Papi"), "Hugo has taken part"),
    ],
)
def test_seats_that_cannot_be_are_refused(players, cause):
    client = club("3z", "9z", players=4)
    assert cause in send(client, Reseat, players).reasons[0]
    assert saved().setup.players == CLUB[:4]
