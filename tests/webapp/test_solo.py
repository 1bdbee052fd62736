"""The solo app alone: whose game is whose, what a response gives away, and bad requests."""

import html
import json
import random
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
from starlette.routing import Mount
from starlette.testclient import TestClient

from cartes18.companion.companion import Companion
from cartes18.companion.solo.actions import Deal
from cartes18.companion.solo.companion import SoloCompanion, Timing
from cartes18.storage.disk import DiskStorage
from cartes18.storage.memory import MemoryStorage
from cartes18_webapp.app import create_app
from cartes18_webapp.solo.app import create_solo_app
from cartes18_webapp.solo.visitors import MOST_VISITORS
from tests.companion.solo.playing import AT_ONCE
from tests.tables import ROOT
from tests.webapp.records import record

BAD_ADDRESSES = [
    *("card?number=99", "hand?number=x", "laid", "seat?index=9", "picker?verb=play"),
    *("deal?bots=9", "deal?seed=-1", "review?moment=x", "referee?question=" + "a" * 1001),
]
BAD_POSTS = [
    ("act", {"action": "Undo"}),
    ("act", {"action": "OpenLesson", "fields": {"lesson": "../win"}}),
    ("act", {"action": "SetPace", "fields": {"pace": "warp"}}),
    ("act", {"action": "PlayFrom", "fields": {"moment": 3}}),
    ("act", {"action": "AskReview"}),
    ("act", {"action": "Deal", "fields": {"bots": ["easy"]}}),
    ("deal?level=unbeatable", {}),
    ("deal?deck=cards.yaml", {}),
    ("enter", {"line": "undo"}),
    ("go", {"place": 3}),
]


@contextmanager
def server(storage=None, timing=AT_ONCE):
    app = create_app(Companion(storage or MemoryStorage()))
    solo = create_solo_app(app.state.page, timing)
    app.router.routes.insert(0, Mount("/solo", solo))
    with TestClient(app) as client:
        client.visitors = solo.state.visitors
        yield client


@pytest.fixture
def host():
    with server() as client:
        yield client


def attribute(name, text):
    found = re.search(f'data-{name}="(.*?)"', text)
    return html.unescape(found[1]) if found else None


class Solo:
    """A phone, calling as the page's script does."""

    def __init__(self, host, phone="one", place=""):
        self.host, self.phone, self.place = host, phone, place
        self.screen = self.get("screen").text

    @property
    def companion(self):
        return self.host.visitors.get(self.phone, self.place, "en").companion

    @property
    def view(self):
        return self.host.visitors.get(self.phone, self.place, "en").clients["en"].view()

    def address(self, url):
        return f"solo/{url}{'&' if '?' in url else '?'}phone={self.phone}&place={self.place}"

    def get(self, url):
        return self.host.get(self.address(url))

    def tap(self, url, wait=True, **body):
        body = {"revision": int(attribute("revision", self.screen)), **body}
        response = self.host.post(self.address(url), json=body)
        self.screen = response.json().get("screen", self.screen)
        self.place = attribute("place", self.screen)
        while wait and (following := attribute("next", self.screen)):
            self.screen = self.get(following).text
        return response

    def play_at_random(self, chance):
        offers = [offer for task in self.view.game.table.tasks for offer in task.offers]
        assert self.tap("enter", line=chance.choice(offers).line).status_code == 200

    def all_that_it_can_see(self):
        """The screen, and each panel that it leads to."""
        opened = re.findall('data-(?:open|enlarge)="(.*?)"', self.screen)
        panels = {html.unescape(address) for address in opened} | {"referee", "log", "review"}
        responses = [self.get(f"panels/{address}") for address in sorted(panels)]
        assert {response.status_code for response in responses} == {200}
        return [self.get("screen").text, *(response.text for response in responses)]


def test_each_phone_has_its_own_game_and_progress_and_the_table_is_left_alone(host):
    host.post("record?file=game.yaml", content=record().encode())
    table = host.get("screen").text
    one, two = Solo(host), Solo(host, "two")
    one.tap("act", action="OpenLesson", fields={"lesson": "win"})
    one.tap("enter", line="play 14 as role")
    one.tap("deal?seed=1")
    one.tap("act", action="PutAway")
    assert "1 of 14" in one.screen
    assert "Go on with your game" in one.screen
    assert two.get("screen").text == two.screen
    assert "0 of 14" in two.screen
    assert "Go on with your game" not in two.screen
    assert host.get("screen").text == table


@pytest.mark.parametrize("seed", range(3))
def test_no_response_names_a_card_that_the_player_has_not_seen(host, seed):
    phone, chance, secrets_kept = Solo(host), random.Random(seed), 0
    phone.tap(f"deal?bots={seed + 2}&seed={seed + 987650}")
    known = set()
    for _ in range(6):
        if phone.view.game.is_over:
            break
        game, shown = phone.view.game, "\n".join(phone.all_that_it_can_see())
        known |= {card.number for card in game.hand} | set(game.table.board.discard)
        known |= {card.number for seat in game.table.board.seats for card in seat.district}
        drawn = re.findall(r'(?:#card-|data-card="|number=)(\d+)', shown)
        assert {int(number) for number in drawn} <= known
        assert str(seed + 987650) not in shown
        secrets_kept += 18 - len(known)
        phone.play_at_random(chance)
    assert secrets_kept


def test_two_deals_that_look_alike_from_one_seat_give_the_same_responses(host):
    phone, by_sight = Solo(host), {}
    for seed in range(2000):
        dealt = phone.companion.dealing.deal(Deal(0, ("easy", "easy"), seed=seed))
        if dealt.seat == 0:
            sight = tuple(dealt.view(0).hand)
            if sight in by_sight and by_sight[sight][1] != dealt.view(1).hand:
                break
            by_sight[sight] = seed, dealt.view(1).hand
    seen = []
    for each in (seed, by_sight[sight][0]):
        phone.tap(f"deal?bots=2&seed={each}")
        revision = attribute("revision", phone.screen)
        seen.append([text.replace(revision, "") for text in phone.all_that_it_can_see()])
    assert seed < 1999
    assert seen[0] == seen[1]


def test_a_phone_that_was_let_go_comes_back_to_its_game(host):
    phone = Solo(host)
    phone.tap("deal?seed=2")
    phone.play_at_random(random.Random(0))
    before, companion = phone.view.game, phone.companion
    for other in range(MOST_VISITORS):
        Solo(host, f"other-{other}")
    assert attribute("move", phone.get("screen").text) == str(before.table.number)
    assert phone.companion is not companion
    assert phone.view.game == before


def test_the_table_and_other_phones_are_served_while_a_bot_thinks():
    with server(timing=Timing(move=None, pauses=1000)) as host:
        host.post("record?file=game.yaml", content=record().encode())
        phone, other = Solo(host), Solo(host, "two")
        phone.tap("deal?level=strong&seed=1", wait=False)
        if phone.view.game.question:
            phone.tap("enter", line="draw", wait=False)
        revision = int(attribute("revision", host.get("screen").text))
        assert host.post("enter", json={"revision": revision, "line": "draw"}).status_code == 200
        assert other.tap("act", action="OpenLesson", fields={"lesson": "win"}).status_code == 200
        assert "is playing" in phone.tap("enter", line="draw", wait=False).json()["toast"]
        assert phone.view.work == "bot"


def test_an_effect_with_nothing_to_choose_is_applied_and_not_declared_done(host):
    phone = Solo(host, place="seer")
    phone.tap("enter", line="play 16 as role")
    assert re.findall(r'data-action="apply".*?<span>(.*?)<', phone.screen, re.DOTALL) == ["Apply"]


def test_a_second_tap_on_an_old_screen_makes_no_second_move(host):
    phone = Solo(host, place="turn")
    old = phone.screen
    assert phone.tap("enter", line="discard 10").status_code == 200
    moves, phone.screen = phone.view.game.table.number, old
    assert phone.tap("enter", line="draw").status_code == 409
    assert phone.view.game.table.number == moves


def test_bad_requests_are_refused_and_change_nothing(host):
    phone = Solo(host)
    phone.tap("deal?seed=2")
    before = phone.view
    for address in BAD_ADDRESSES:
        assert phone.get(f"panels/{address}").status_code == 422, address
    for path, body in BAD_POSTS:
        assert phone.tap(path, **body).status_code == 422, (path, body)
    assert host.get("solo/screen").status_code == 409
    assert phone.view == before


def test_the_table_takes_no_solo_action(app):
    assert app.tap("act", action="PutAway").status_code == 422


def test_an_address_of_nothing_leads_to_the_lessons(host):
    for place in ("game", "no-such-lesson"):
        phone = Solo(host, place="win")
        phone.tap("go", place=place)
        assert phone.place == ""


def test_a_name_stays_text(host):
    phone = Solo(host)
    assert phone.tap("deal?seed=2&name=<i>Zoé").status_code == 200
    assert "&lt;i&gt;Zoé" in phone.screen
    assert "<i>Zoé" not in "".join(phone.all_that_it_can_see())


def test_a_deck_can_be_sent_and_played_with(host):
    phone, deck = Solo(host), (ROOT / "tests/released/format-1/deck.yaml").read_bytes()
    form = host.post(phone.address("deal/deck?file=deck.yaml&bots=2"), content=deck).json()["show"]
    usual = attribute("sprite", phone.screen)
    assert phone.tap(form).status_code == 200
    assert len(phone.view.game.levels) == 3
    assert attribute("sprite", phone.screen) != usual
    assert 'id="card-back"' in phone.get("sprite").text


def test_a_game_that_another_window_holds_is_said_to_be_there():
    holder = SoloCompanion(DiskStorage(), "one")
    with server(DiskStorage()) as host:
        assert "open in another window" in Solo(host).screen
    holder.close()


def test_the_table_starts_without_the_bots():
    check = "import sys, json, cartes18_webapp.app; print(json.dumps(list(sys.modules)))"
    output = subprocess.check_output([sys.executable, "-c", check], cwd=ROOT)
    assert [name for name in json.loads(output) if name.startswith("cartes18.dealt")] == []


def test_a_phone_comes_back_to_the_middle_of_its_lesson_after_a_restart():
    with server(storage := MemoryStorage()) as host:
        (phone := Solo(host, place="couple")).tap("enter", line="play 1 as zone")
        before, disk = phone.view.game, MemoryStorage()
        disk.contents = dict(storage.contents)
    with server(disk) as host:
        assert Solo(host, place="couple").view.game == before


def test_each_bot_can_have_its_own_level_and_the_form_remembers_them(host):
    phone = Solo(host)
    phone.tap("deal?bots=3&level=mixed&level-0=medium&level-2=strong&seed=1")
    assert phone.view.game.levels == ["", "medium", "easy", "strong"]
    chosen = re.findall(r'name="level.*?" value="(\w+)" checked', phone.get("panels/deal").text)
    assert chosen == ["mixed", "medium", "easy", "strong"]
    phone.tap("deal?bots=2&level=medium&level-0=strong")
    assert phone.view.game.levels == ["", "medium", "medium"]
