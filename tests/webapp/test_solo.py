"""Playing alone, with no browser: whose game is whose, what is given away, and bad requests."""

import random
import re

import pytest

from cartes18.companion.dealt.master import Timing
from cartes18.companion.solo import saves
from cartes18.companion.solo.companion import SoloCompanion
from cartes18.storage.disk import DiskStorage
from cartes18.storage.memory import MemoryStorage
from cartes18_webapp.visitors import MOST_IN_MEMORY
from tests.tables import ROOT
from tests.webapp.devices import Device, attribute, server
from tests.webapp.records import record

BAD_ADDRESSES = [
    *("card?number=99", "hand?number=x", "laid", "seat?index=9", "history", "saved"),
    *("deal?bots=9", "deal?seed=-1", "review?moment=x", "referee?question=" + "a" * 1001),
]
BAD_POSTS = [
    ("act", {"action": "Undo"}),
    ("act", {"action": "OpenLesson", "fields": {"lesson": "../win"}}),
    ("act", {"action": "SetPace", "fields": {"pace": "warp"}}),
    ("act", {"action": "PlayFrom", "fields": {"moment": 3}}),
    ("act", {"action": "AskReview"}),
    ("act", {"action": "Deal", "fields": {"players": ["Ana"], "bots": ["easy"]}}),
    ("start?level=unbeatable", {}),
    ("start?deck=cards.yaml", {}),
    ("enter", {"line": "undo"}),
    ("act", {"action": "FreeSeat", "fields": {"seat": 1}}),
]


@pytest.fixture
def host():
    with server() as client:
        yield client


def alone(host, phone="one", place=""):
    return Device(host, phone, place)


def test_each_phone_has_its_own_game_and_progress_and_the_table_is_left_alone(host):
    host.post("record?file=game.yaml", content=record().encode())
    table = host.get("screen").text
    one, two = alone(host), alone(host, "two")
    one.tap("act", action="OpenLesson", fields={"lesson": "win"})
    one.tap("enter", line="play 14 as role")
    one.tap("start?seed=1")
    one.tap("act", action="PutAway")
    assert "1 of 14" in one.screen
    assert "Go on with your game" in one.screen
    assert two.get("screen").text == two.screen
    assert "0 of 14" in two.screen
    assert "Go on with your game" not in two.screen
    assert host.get("screen").text == table


@pytest.mark.parametrize("seed", range(3))
def test_no_response_names_a_card_that_the_player_has_not_seen(host, seed):
    phone, chance, secrets_kept = alone(host), random.Random(seed), 0
    phone.tap(f"start?bots={seed + 2}&seed={seed + 987650}")
    known = set()
    for _ in range(6):
        if phone.view.game.dealt.is_over:
            break
        game, shown = phone.view.game, "\n".join(phone.all_that_it_can_see())
        known |= {card.number for card in game.dealt.hand} | set(game.table.board.discard)
        known |= {card.number for seat in game.table.board.seats for card in seat.district}
        drawn = re.findall(r'(?:#card-|data-card="|number=)(\d+)', shown)
        assert {int(number) for number in drawn} <= known
        assert str(seed + 987650) not in shown
        secrets_kept += 18 - len(known)
        phone.play_at_random(chance)
    assert secrets_kept


def test_a_phone_that_was_let_go_comes_back_to_its_game(host):
    phone = alone(host)
    phone.tap("start?seed=2")
    phone.play_at_random(random.Random(0))
    before, companion = phone.view.game, phone.companion
    for other in range(MOST_IN_MEMORY):
        alone(host, f"other-{other}")
    assert attribute("move", phone.get("screen").text) == str(before.table.number)
    assert phone.companion is not companion
    assert phone.view.game == before


def test_the_table_and_other_phones_are_served_while_a_bot_thinks():
    with server(timing=Timing(move=None, pauses=1000)) as host:
        host.post("record?file=game.yaml", content=record().encode())
        phone, other = alone(host), alone(host, "two")
        phone.tap("start?level=strong&seed=1", wait=False)
        if phone.view.game.dealt.question:
            phone.tap("enter", line="draw", wait=False)
        revision = int(attribute("revision", host.get("screen").text))
        assert host.post("enter", json={"revision": revision, "line": "draw"}).status_code == 200
        assert other.tap("act", action="OpenLesson", fields={"lesson": "win"}).status_code == 200
        assert "is playing" in phone.tap("enter", line="draw", wait=False).json()["toast"]
        assert phone.view.game.dealt.work == "bot"


def test_an_effect_with_nothing_to_choose_is_applied_and_not_declared_done(host):
    phone = alone(host, place="seer")
    phone.tap("enter", line="play 16 as role")
    assert re.findall(r'data-action="apply".*?<span>(.*?)<', phone.screen, re.DOTALL) == ["Apply"]


def test_a_second_tap_on_an_old_screen_makes_no_second_move(host):
    phone = alone(host, place="turn")
    old = phone.screen
    assert phone.tap("enter", line="discard 10").status_code == 200
    moves, phone.screen = phone.view.game.table.number, old
    assert phone.tap("enter", line="draw").status_code == 409
    assert phone.view.game.table.number == moves


def test_bad_requests_are_refused_and_change_nothing(host):
    phone = alone(host)
    phone.tap("start?seed=2")
    before = phone.view
    for address in BAD_ADDRESSES:
        assert phone.get(f"panels/{address}").status_code == 422, address
    for path, body in BAD_POSTS:
        assert phone.tap(path, **body).status_code == 422, (path, body)
    assert host.get("screen?solo=").status_code == 409
    assert phone.view == before


def test_the_table_takes_no_solo_action(app):
    assert app.tap("act", action="PutAway").status_code == 422


def test_an_address_of_nothing_leads_to_the_lessons(host):
    for place in ("game", "no-such-lesson"):
        phone = alone(host, place="win")
        phone.place = place
        phone.tap("go")
        assert phone.place == ""


def test_a_name_stays_text(host):
    phone = alone(host)
    assert phone.tap("start?seed=2&player=<i>Zoé").status_code == 200
    assert "&lt;i&gt;Zoé" in phone.screen
    assert "<i>Zoé" not in "".join(phone.all_that_it_can_see())


def test_a_deck_can_be_sent_and_played_with(host):
    phone, deck = alone(host), (ROOT / "tests/released/format-1/deck.yaml").read_bytes()
    form = host.post(
        phone.address("setup/deck?form=deal&file=deck.yaml&bots=2"), content=deck
    ).json()["show"]
    usual = attribute("sprite", phone.screen)
    assert phone.tap(form.replace("deal", "start")).status_code == 200
    assert len(phone.levels) == 3
    assert attribute("sprite", phone.screen) != usual
    assert 'id="card-back"' in phone.get("sprite").text


def test_a_game_that_another_window_holds_is_said_to_be_there():
    holder = SoloCompanion(DiskStorage(), "one")
    with server(DiskStorage()) as host:
        assert "open in another window" in alone(host).screen
    holder.close()


def test_a_phone_comes_back_to_the_middle_of_its_lesson_after_a_restart():
    with server(storage := MemoryStorage()) as host:
        (phone := alone(host, place="couple")).tap("enter", line="play 1 as zone")
        before, disk = phone.view.game, MemoryStorage()
        disk.contents = dict(storage.contents)
    with server(disk) as host:
        assert alone(host, place="couple").view.game == before


def test_each_bot_can_have_its_own_level_and_the_form_remembers_them(host):
    phone = alone(host)
    phone.tap("start?bots=3&level=mixed&level-0=medium&level-2=strong&seed=1")
    assert phone.levels == ["", "medium", "easy", "strong"]
    chosen = re.findall(r'name="level.*?" value="(\w+)" checked', phone.get("panels/deal").text)
    assert chosen == ["mixed", "medium", "easy", "strong"]
    phone.tap("start?bots=2&level=medium&level-0=strong")
    assert phone.levels == ["", "medium", "medium"]


def test_a_finished_game_can_be_found_again_and_is_not_replaced_unasked(host):
    phone, chance = alone(host), random.Random(0)
    phone.tap("start?seed=3&bots=2")
    phone.play_to_the_end(chance)
    ending = phone.view.game
    assert "Deal" not in phone.screen  # "New game" leads to the form, which says what it replaces.
    assert "takes the place of your last one" in phone.get("panels/setup").text
    phone.tap("act", action="PutAway")
    assert "Your last game" in phone.screen
    phone.tap("act", action="OpenGame")
    assert phone.view.game.log == ending.log


def test_a_game_that_was_played_again_gets_a_review_of_its_own(host):
    phone, chance = alone(host), random.Random(0)
    phone.tap("start?seed=3&bots=2")
    phone.play_to_the_end(chance)
    phone.tap("act", action="AskReview")
    phone.tap("act", action="PlayFrom", fields={"moment": 0})
    assert "Review of the game before" in phone.get("panels/menu").text
    assert "Moment 1 of" in phone.get("panels/review").text
    phone.play_to_the_end(chance)
    assert "Review of the game before" not in phone.get("panels/menu").text
    assert "Moment 1 of" not in phone.get("panels/review").text


def test_the_summary_has_every_move(host):
    phone = alone(host)
    phone.tap("start?seed=1&bots=5")
    phone.play_to_the_end(random.Random(0))
    numbers = re.findall(r'<li data-key="(\d+)"', phone.get("panels/log").text)
    assert len(numbers) == phone.view.game.table.number > 24


def test_only_the_latest_visitors_leave_files(monkeypatch):
    monkeypatch.setattr(saves, "VISITORS_KEPT", 3)
    storage = MemoryStorage()
    storage.write(own := storage.solo_folder / "me.progress.json", "{}")
    with server(storage) as host:
        for number in range(8):
            (phone := alone(host, f"phone-{number}")).tap("start?seed=2")
        assert storage.exists(phone.companion.saves.record_file)
    assert storage.exists(own)
    assert len({path.name.partition(".")[0] for path in storage.contents}) == 1 + 3 + 1
