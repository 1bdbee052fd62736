"""A whole evening through views and actions alone, from two clients, on storage in memory."""

import json
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from cartes18.companion.actions import Enter, Mend, Redo, Resume, Switch, Undo
from cartes18.companion.client import Client
from cartes18.companion.companion import Companion
from cartes18.companion.repairs.correction import Change
from cartes18.companion.views import Score
from cartes18.storage.memory import MemoryStorage
from tests.companion.games import QUICK_WIN, client_on, moves_of, play, sample_games, send


@pytest.fixture
def client():
    return client_on(None, storage=MemoryStorage())


def take(client, **wanted):
    """Send the one offer that has these fields."""
    offers = (offer for task in client.view().game.table.tasks for offer in task.offers)
    (offer,) = (each for each in offers if wanted.items() <= asdict(each).items())
    play(client, offer.line)


def districts(board):
    return [[card.number for card in seat.district] for seat in board.seats]


def log(client):
    return [entry.sentence for entry in client.view().game.log]


def test_a_whole_evening_from_two_clients():
    storage = MemoryStorage()
    companion = Companion(storage)
    ana, bob = Client(companion, "en"), Client(companion, "fr")
    seen = []
    companion.subscribe(lambda: seen.append(json.dumps(asdict(bob.view()))))

    assert ana.view().game is None
    assert (
        ana.send(replace(ana.setup().start, players=("Ana", "", "Bob", "Chloé"), first=0)) is None
    )
    take(ana, card=3, side="role")
    take(bob, card=9, side="role")
    take(ana, verb="draw")
    take(bob, card=8, side="zone", sets_off=["Voleur (Gauche)"])
    (task,) = ana.view().game.table.tasks
    assert (task.effect.targets, task.effect.cards, task.obvious.card) == ([1], [9], 9)
    take(ana, card=9)
    assert log(bob)[-1] == "Voleur (Gauche) : Ana prend le 9 à Bob."

    assert send(bob, Undo) is None
    assert ana.view().game.notices == ["Move 5 is undone."]
    assert send(ana, Redo) is None

    mend = Mend(bob.view().revision, "change", 2, ("play 10 as role",))
    assert "« Ana : voleur 9" in bob.mending(mend).conflict
    mend = replace(mend, steps=(*mend.steps, "thief 10"))
    assert bob.mending(mend).is_done
    assert bob.send(mend) is None
    assert log(ana)[-1] == "Thief (Left): Ana takes 10 from Bob."

    draft = ana.correction()
    for change in (Change("lay", 1, 5, "zone"), Change("lay", 1, 6, "zone"), Change("hand", 1, 2)):
        draft = ana.correction(draft.line, change)
    assert districts(bob.view().game.table.board) == [[3, 8], [], []]
    play(ana, draft.line)
    take(bob, card=7, side="zone")
    assert ana.view().game.table.board.winner == 1

    assert ana.send(ana.setup().start) is None
    game = bob.view().game
    assert (game.number, game.table.board.turn, game.score) == (2, 1, [Score("Bob", 1)])
    take(bob, verb="draw")
    assert len(set(seen)) == len(seen) == 13

    companion.close()
    later = Client(Companion(storage), "en")
    assert send(later, Resume, later.saved.recent()[0].id) is None
    assert (log(later), later.view().game.score) == (["Bob draws."], [Score("Bob", 1)])
    assert list(Path().rglob("*")) == []


@pytest.mark.parametrize("change", [(Enter, "draw"), (Undo,)])
def test_a_move_chosen_before_another_is_refused(client, change):
    play(client, "draw")
    late = Enter(client.view().revision, "3r")
    assert send(client, *change) is None
    view = client.view()
    assert client.send(late).is_stale
    assert client.view() == view
    assert view.revision > late.revision


def test_an_action_chosen_before_a_restart_is_refused():
    storage = MemoryStorage()
    before = client_on(storage=storage)
    late = Enter(before.view().revision, "draw")
    before.companion.close()
    assert client_on(storage=storage).send(late).is_stale


def test_a_refusal_names_its_rule_and_tells_nobody(client):
    calls = []
    stop = client.companion.subscribe(lambda: calls.append(client.view().game.table.number))
    assert send(client, Enter, "7d").rule.id == "discard"
    play(client, "draw")
    stop()
    play(client, "draw")
    assert calls == [1]


def test_a_move_is_saved_before_anyone_hears_of_it():
    storage, texts = MemoryStorage(), []
    client = client_on(storage=storage)
    client.companion.subscribe(lambda: texts.append(storage.read(Path("game.yaml"))))
    play(client, "draw")
    assert texts[0].endswith("  - Ana: draw\n")


@pytest.mark.parametrize("change", [(Enter, "3r"), (Mend, "change", 1, ("3r",))])
def test_any_new_history_ends_redo(client, change):
    play(client, "draw", "draw")
    send(client, Undo)
    assert client.view().game.can_redo
    assert send(client, *change) is None
    assert not client.view().game.can_redo
    assert "nothing to redo" in send(client, Redo).reasons[0]


def test_a_mend_with_a_conflict_left_changes_nothing(client):
    play(client, "3r", "9r")
    assert "cannot hold 9" in send(client, Mend, "change", 1, ("9z",)).reasons[0]
    assert "no move 3" in send(client, Mend, "remove", 3).reasons[0]
    assert districts(client.view().game.table.board) == [[3], [9], []]


def test_a_refused_step_of_a_mend_is_explained(client):
    play(client, "3r", "9r")
    assert client.mending(Mend(0, "insert", 2, ("3z",))).rule.id == "card-location"


def test_the_history_and_a_trial_leave_the_game_alone(client):
    play(client, "3r", "9r", "draw")
    view = client.view()
    past = client.history(1, span=1)
    assert (districts(past.board), [entry.number for entry in past.log]) == (
        [[3], [], []],
        [0, 1, 2],
    )
    assert client.why_refused("8z") is None
    assert client.why_refused("9r").rule.id == "card-location"
    assert client.view() == view


def test_a_card_that_is_turned_round_keeps_its_place_and_one_that_is_moved_leaves_it(client):
    play(client, "3r", "9r", "draw", "8z")
    draft = client.correction("", Change("lay", 0, 3, "zone"))
    assert [(c.number, c.side) for c in draft.board.seats[0].district] == [(3, "zone"), (8, "zone")]
    draft = client.correction(draft.line, Change("lay", 1, 3, "role"))
    draft = client.correction(draft.line, Change("discard", number=9))
    assert (districts(draft.board), draft.board.discard) == ([[8], [3], []], [9])
    assert draft.board.pile == 11
    assert draft.warning == "The waiting effects will be dropped."


def test_an_impossible_correction_is_explained(client):
    draft = client.correction()
    for card in (1, 5, 9, 13):
        draft = client.correction(draft.line, Change("lay", 0, card, "role"))
    assert draft.problem.rule.id == "district-limit"


def test_offers_do_not_give_a_hand_away_but_the_memory_aid_does(client):
    play(client, "3r", "9r", "draw", "8z", "thief 9")
    game = client.view().game
    assert 9 in [offer.card for offer in game.table.tasks[0].offers]
    assert game.table.board.seats[0].facts == []
    send(client, Switch, "memory_aid", True)
    assert client.view().game.table.board.seats[0].facts == ["has #9"]


def test_every_move_of_the_sample_games_is_offered_and_its_line_enters_it():
    for game in sample_games().values():
        if len(moves_of(game)) < len(game.entries) or game.setup.first:
            continue
        setup = game.setup
        client = client_on(None, setup.players, setup.deck, MemoryStorage(), **vars(setup.rules))
        for _, played in moves_of(game):
            take(client, line=str(played.move))
        assert client.view().game.table.board.pile == game.now.table.pile


@pytest.mark.parametrize("names", [("Position", "a: b", "{}"), ("draw", "No", "7r")])
def test_names_that_look_like_moves_stay_names(names):
    client = client_on(None, names, storage=MemoryStorage())
    play(client, "2r", f"{names[1]}: draw", "draw", "3z")
    take(client, label=names[1])
    play(client, client.correction("", Change("turn", 0)).line)
    assert client.view().game.table.board.turn == 0


def test_a_game_can_only_be_named_by_its_id(client):
    play(client, *QUICK_WIN)
    assert "no longer there" in send(client, Resume, "/games/other.yaml").reasons[0]


def test_an_effect_that_can_be_applied_comes_before_one_that_cannot(client):
    play(
        client,
        "position: {turn: Ana, districts: {Ana: [4 as zone, 8 as zone], Bob: [9 as role]},"
        " hands: {Ana: 1, Bob: 1, Chloé: 1}}",
        "13r",
    )
    tasks = client.view().game.table.tasks
    assert [task.obvious.line for task in tasks] == ["thief 9 in left", "skip thief in distant"]


def test_a_cards_zone_is_counted_from_its_owner(client):
    play(client, "3z", "8z")
    seats = client.view().game.table.board.seats
    assert [seat.district[0].reach for seat in seats[:2]] == [["Bob"], ["Chloé"]]


@pytest.mark.parametrize(("asked", "held"), [(-1, 0), (4, 3)])
def test_a_corrected_hand_stays_within_its_limits(client, asked, held):
    assert client.correction("", Change("hand", 0, asked)).board.seats[0].hand == held
