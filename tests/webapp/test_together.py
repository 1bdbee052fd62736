"""Several people in one dealt game, with no browser: seats, hidden choices, and the evening."""

import random
import re
import signal
import subprocess
from itertools import count
from pathlib import Path

import pytest

from cartes18.companion.companion import Companion
from cartes18.companion.dealt import table_secrets
from cartes18.dealt.bots.sensible import SensibleBot
from cartes18.dealt.bots.simple import EasyBot
from cartes18.dealt.game import DealtGame
from cartes18.deck.loading import load_deck
from cartes18.errors import InputError
from cartes18.record.reading import parse_record
from cartes18.rules.house import HouseRules
from cartes18.rules.table import Setup
from cartes18.storage.memory import MemoryStorage
from tests.companion.solo.playing import AT_ONCE
from tests.tables import ROOT
from tests.webapp.devices import Device, attribute, deal, play_on, seated, server
from tests.webapp.serving import serve_command, shown, tap, visit

PEOPLE = ("Ana", "Bob", "Chloé")


@pytest.fixture
def host():
    with server() as client:
        yield client


def names_offered(screen):
    return re.findall(r'data-action="sit".*?<span>(.*?)</span>', screen)


def cards_in_hand(screen):
    hand = re.search('class="own-hand.*?</div>', screen)
    return [int(card) for card in re.findall(r'data-card="(\d+)"', hand[0])] if hand else []


def restarted(companion):
    """As after a kill: the same files, and nothing of what was in memory."""
    disk = MemoryStorage()
    disk.contents = dict(companion.storage.contents)
    again = Companion(disk, timing=AT_ONCE)
    again.rejoin(companion.game.path)
    return server(companion=again)


def until_several_pay(host):
    """Ana sets off a Tax Collector on everyone, when she has no card left to pay with."""
    setup = Setup(PEOPLE, load_deck(), HouseRules())
    hands = ((seed, DealtGame(setup, [None] * 3, seed).view(0).hand) for seed in count())
    deal(host, seed=next(seed for seed, hand in hands if {*hand} == {1, 13}))
    ana, bob, chloe = seated(host)
    for phone, line in (
        (ana, "1r"),
        (bob, "draw"),
        (chloe, "draw"),
        (ana, "13z"),
        (ana, "collector"),
    ):
        assert phone.enter(line).status_code == 200
    return ana, bob, chloe


def test_a_phone_takes_a_free_seat_and_sees_that_hand_alone(host):
    deal(host, bots=1)
    ana, other, tablet = (Device(host, name) for name in ("one", "two", "tablet"))
    assert names_offered(ana.screen) == list(PEOPLE)
    ana.act("TakeSeat", seat=0)
    assert cards_in_hand(ana.screen) == list(ana.companion.hosted.dealt.view(0).hand)
    assert "Your turn, Ana!" in ana.screen
    assert names_offered(other.look()) == ["Bob", "Chloé"]
    for seat in (0, 3, 9, -1):
        assert other.act("TakeSeat", seat=seat).status_code == 422
    assert Device(host, "").act("TakeSeat", seat=1).status_code == 422
    assert "#card-" not in tablet.look().replace("#card-back", "")
    assert "It is Ana’s turn." in tablet.screen


def test_a_phone_moves_for_its_own_seat_only_and_nothing_is_undone(host):
    deal(host)
    (ana, bob, _), tablet = seated(host), Device(host, "tablet")
    for phone, line in ((bob, "draw"), (bob, "Ana: draw"), (tablet, "draw"), (ana, "Bob: draw")):
        assert phone.enter(line).status_code in (409, 422)
    for action in ("ShowHand", "AskReview"):
        assert bob.act(action, seat=0).status_code == 422
    assert cards_in_hand(bob.screen) == list(bob.companion.hosted.dealt.view(1).hand)
    assert ana.view.game.table.number == 0
    assert ana.enter("draw").status_code == 200
    for line in ("win", "position: {turn: Ana, hands: {Ana: 1, Bob: 1, Chloé: 1}}"):
        assert bob.enter(line).status_code == 422
    assert "no move can be taken back" in ana.act("Undo").json()["panel"]
    assert ana.view.game.table.number == 1


def test_a_freed_seat_goes_to_another_phone_or_to_a_bot_and_all_are_told(host):
    deal(host)
    ana, bob, chloe = seated(host)
    hand = cards_in_hand(bob.look())
    chloe.act("FreeSeat", seat=1)
    assert all("Bob’s seat has been freed." in each.look() for each in (ana, bob, chloe))
    assert cards_in_hand(bob.screen) == []
    (spare := Device(host, "spare")).act("TakeSeat", seat=1)
    assert cards_in_hand(spare.screen) == hand
    assert "A phone has taken Bob’s seat." in ana.look()
    assert ana.act("FreeSeat", seat=1, bot="best").status_code == 422
    ana.act("FreeSeat", seat=1, bot="easy")
    ana.enter("draw")
    assert "A bot now plays for Bob." in chloe.look()
    assert chloe.dealt.question
    assert cards_in_hand(spare.look()) == []
    assert 'value="Bob"' in ana.get("panels/setup").text  # He gets his chair back next time.


def test_several_pay_at_once_in_any_order_and_the_table_says_for_whom_it_waits(host):
    ana, bob, chloe = until_several_pay(host)
    assert "Waiting for Bob and Chloé to choose a card." in ana.screen
    assert ["Your turn" in each.look() for each in (ana, bob, chloe)] == [False, True, True]
    paid = chloe.offers[1].card
    assert chloe.enter(str(bob.offers[0].card)).status_code == 422
    chloe.enter(str(paid))
    assert paid not in cards_in_hand(chloe.screen)
    assert "Waiting for Bob to choose a card." in Device(host, "tablet").screen
    assert chloe.enter(str(chloe.dealt.hand[0].number)).status_code == 409
    with restarted(ana.companion) as again:
        assert cards_in_hand(Device(again, chloe.phone).screen) == cards_in_hand(chloe.screen)
        assert Device(again, bob.phone).dealt.question == "pay"
    assert bob.tap("enter", line=bob.offers[0].line).status_code == 200  # On his older screen.
    assert chloe.view.game.log[-1].secrets == [f"You pay with {paid}."]
    assert [seat.hand for seat in ana.view.game.table.board.seats] == [1, 2, 2]


def test_a_kill_after_any_decision_gives_every_phone_the_same_game_back(host):
    deal(host, seed=5, bots=1)
    phones, chance = seated(host), random.Random(5)
    for _ in range(12):
        if waiting := [phone for phone in phones if phone.dealt.question]:
            waiting[-1].play_at_random(chance)
        with restarted(phones[0].companion) as again:
            for phone in phones:
                assert Device(again, phone.phone).view.game == phone.view.game


def test_a_record_that_a_kill_left_behind_catches_up(host):
    deal(host)
    ana, *_ = seated(host)
    storage, path = ana.companion.storage, ana.companion.game.path
    before = storage.read(path)
    ana.enter("draw")
    storage.write(path, before)
    with restarted(ana.companion) as again:
        assert "Ana: draw" in again.get("record").text


def test_lost_hands_are_reported_and_the_public_game_is_left(host):
    deal(host)
    ana, *_ = seated(host)
    ana.enter("draw")
    companion = ana.companion
    companion.storage.write(companion.secrets.path_for(companion.game.timeline.setup), "{")
    with restarted(companion) as again:
        screen = again.get("screen").text
    assert "could not be brought back" in screen
    assert attribute("move", screen) == "1"


def test_hands_that_cannot_be_saved_are_warned_of_until_they_are(host, monkeypatch):
    deal(host)
    ana, bob, _ = seated(host)
    storage, write = ana.companion.storage, ana.companion.storage.write

    def refuse(path, text):
        if path.parent == storage.solo_folder:
            raise InputError(table_secrets.say("lost"))
        write(path, text)

    with monkeypatch.context() as patch:
        patch.setattr(storage, "write", refuse)
        ana.enter("draw")
    assert "NOT SAVED" in bob.look()
    bob.enter("draw")
    assert "NOT SAVED" not in ana.look()


def test_the_win_counts_the_winner_starts_and_each_reviews_their_own_game(host):
    deal(host, seed=2, bots=1)
    phones = seated(host)
    play_on(phones, random.Random(2))
    table = phones[0].companion.game.timeline.now.table
    winner = table.setup.players[table.winner]
    assert {each.name: each.wins for each in phones[0].view.game.score}[winner] == 1
    record = parse_record(host.get("record").text)
    assert len(record.entries) == phones[0].view.game.table.number

    assert phones[0].tap("start", wait=False).status_code == 200
    following = phones[0].companion.game.timeline.setup
    assert (following.players, following.players[following.first]) == (table.setup.players, winner)
    assert [phone.dealt.seat for phone in phones] == [0, 1, 2]
    assert phones[0].view.game.number == 2
    for name, phone in zip(PEOPLE[:2], phones, strict=False):
        assert "Moment 1 of" not in phone.get("panels/review").text
        phone.act("AskReview")
        review = phone.get("panels/review").text
        assert re.search(f'>{name}</bdi>\\s*<small class="you"', review)
        assert "play-on" not in review
    assert phones[0].act("PlayFrom", moment=0).status_code == 422


def test_leaving_a_game_asks_first_and_the_question_holds_no_seed(host):
    deal(host, bots=1)
    ana, *_ = seated(host)
    ana.enter("draw")
    question = ana.tap("start").json()["panel"]
    assert "&#34;seed&#34;: null" in question
    assert "Robi" not in question
    assert ana.view.game.number == 1


def test_one_phone_goes_round_and_hides_each_hand_between_turns():
    with server(on_change=lambda: None) as host:
        phone = Device(host, "the only one")
        assert 'value="phones"' not in phone.get("panels/setup").text
        phone.tap("start?cards=one&first=0&player=Ana&player=Bob&player=Chloé&seed=1")
        game, chance, turns = phone.companion.hosted, random.Random(1), 0
        while not game.is_over:
            seat, turns = game.awaited[0], turns + 1
            if phone.dealt.seat != seat:
                assert cards_in_hand(phone.screen) == []
                assert "<em>" not in phone.screen + phone.get("panels/log").text
                assert phone.enter("draw").status_code == 409
                seat = min(game.awaited)
                assert f"Pass the phone to {PEOPLE[seat]}." in phone.screen
                phone.act("ShowHand", seat=seat)
            assert cards_in_hand(phone.screen) == list(game.dealt.view(seat).hand)
            phone.enter(str(SensibleBot(chance).decide(game.dealt.view(seat))))
        assert turns > 5
        phone.act("AskReview", seat=1)
        assert "Moment 1 of" in phone.get("panels/review").text
        phone.tap("start")
        assert phone.companion.hosted.is_on_one_device


def test_another_deck_and_other_house_rules_are_played_to_the_end():
    deck = load_deck(ROOT / "themes/faubourg/faubourg.yaml")
    companion = Companion(MemoryStorage(), deck, {"couples": "crossed"}, timing=AT_ONCE)
    with server(companion=companion) as host:
        deal(host, seed=1, bots=1)
        phones = seated(host)
        play_on(phones, random.Random(1), until=lambda game: game.dealt.timeline.now.number > 8)
        with restarted(companion) as again:
            assert Device(again, phones[0].phone).dealt == phones[0].dealt
        play_on(phones, random.Random(1))
        assert companion.game.timeline.setup.rules.couples == "crossed"
        assert all(phone.all_that_it_can_see() for phone in phones)


def test_a_bug_in_a_bot_is_told_and_the_game_goes_on(host, monkeypatch):
    monkeypatch.setattr(EasyBot, "think", lambda *_: 1 / 0)
    deal(host, people=PEOPLE[:2], bots=1)
    ana, bob = seated(host)
    ana.enter("draw")
    bob.enter("draw")
    assert "The program failed" in ana.look()
    assert ana.dealt.question


def test_old_games_do_not_keep_their_hands_for_ever(host, monkeypatch):
    monkeypatch.setattr(table_secrets, "GAMES_KEPT", 2)
    for _ in range(4):
        deal(host)
    companion = host.app.state.page.companion
    kept = companion.storage.listing(companion.storage.solo_folder, ".json")
    assert len(kept) == 2
    assert str(companion.secrets.path_for(companion.game.timeline.setup)) in kept


def test_the_command_says_when_its_file_keeps_it_from_dealing():
    Path("game.yaml").write_text("players: [Ana, Bob, Eve]\nmoves: [Ana: draw]")
    words = ("game.yaml", "--deal", "--players", "Ida,Jo,Kim")
    with serve_command(*words, stderr=subprocess.PIPE) as (process, _):
        process.kill()
        assert "nothing was dealt" in process.stderr.read()


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_the_command_deals_and_its_seats_outlive_a_restart_before_any_move(stop):
    words = ("--deal", "--players", "Ana,Bob", "--bots", "easy,strong", "--seed", 7)
    with serve_command(*words) as (process, url), visit(url) as page:
        assert names_offered(page.get("screen").text) == ["Ana", "Bob"]
        answer = tap(page, "act?phone=one", action="TakeSeat", fields={"seat": 0})
        hand = cards_in_hand(answer.json()["screen"])
        assert parse_record(page.get("record").text).setup.players == ("Ana", "Bob", "Robi", "Bip")
        process.send_signal(stop)
        process.wait()
    with serve_command(*words) as (_, again), visit(again) as page:
        assert again == url
        assert cards_in_hand(page.get("screen?phone=one").text) == hand != []
        assert tap(page, "enter?phone=one", line="draw").status_code == 200
        assert shown(page, "move") == "1"
