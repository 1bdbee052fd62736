"""Phones with no browser, which call the app as the page's script does."""

import html
import re
from contextlib import contextmanager

from starlette.testclient import TestClient

from cartes18.companion.companion import Companion
from cartes18.dealt.bots.sensible import SensibleBot
from cartes18.storage.memory import MemoryStorage
from cartes18_webapp.app import create_app
from tests.companion.solo.playing import AT_ONCE


@contextmanager
def server(storage=None, timing=AT_ONCE, companion=None, **options):
    companion = companion or Companion(storage or MemoryStorage(), timing=timing)
    with TestClient(create_app(companion, **options)) as client:
        yield client


def attribute(name, text):
    found = re.search(f'data-{name}="(.*?)"', text)
    return html.unescape(found[1]) if found else None


class Device:
    """At the table; or playing alone, if it has a `place`."""

    def __init__(self, host, phone, place=None):
        self.host, self.phone, self.place = host, phone, place
        self.look()

    @property
    def room(self):
        page = self.host.app.state.page
        return page.table if self.place is None else page.visitors.room_of(self.phone, self.place)

    @property
    def companion(self):
        return self.room.companion

    @property
    def view(self):
        return self.room.client("en", self.phone).view()

    @property
    def dealt(self):
        return self.view.game.dealt

    @property
    def levels(self):
        return [player.level for player in self.dealt.players]

    @property
    def offers(self):
        return [offer for task in self.view.game.table.tasks for offer in task.offers]

    def address(self, url):
        solo = "" if self.place is None else f"&solo={self.place}"
        return f"{url}{'&' if '?' in url else '?'}phone={self.phone}{solo}"

    def get(self, url):
        return self.host.get(self.address(url))

    def look(self):
        self.screen = self.get("screen").text
        return self.screen

    def tap(self, url, wait=True, **body):
        """Unless told not to `wait`, it returns once the bots and the coach have finished."""
        body = {"revision": int(attribute("revision", self.screen)), **body}
        response = self.host.post(self.address(url), json=body)
        self.screen = response.json().get("screen", self.screen)
        self.place = attribute("place", self.screen)
        if wait:
            self.host.portal.call(self.companion.advance)
            self.look()
        return response

    def act(self, action, **fields):
        self.look()
        return self.tap("act", action=action, fields=fields)

    def enter(self, line):
        self.look()
        return self.tap("enter", line=line)

    def play_at_random(self, chance):
        assert self.enter(chance.choice(self.offers).line).status_code == 200

    def play_to_the_end(self, chance):
        while not self.dealt.is_over:
            self.play_at_random(chance)

    def all_that_it_can_see(self):
        """The screen, and each panel that it leads to."""
        opened = re.findall('data-(?:open|enlarge)="(.*?)"', self.look())
        panels = {html.unescape(address) for address in opened} | {"referee", "log", "review"}
        responses = [self.get(f"panels/{address}") for address in sorted(panels)]
        assert {response.status_code for response in responses} == {200}
        return [self.screen, *(response.text for response in responses)]


def deal(host, people=("Ana", "Bob", "Chloé"), bots=0, seed=1):
    """A game at the table, in which the first person starts."""
    fields = {"players": people, "first": 0, "bots": ["easy"] * bots, "seed": seed}
    assert Device(host, "").act("Deal", **fields, confirmed=True).status_code == 200


def seated(host):
    """A phone for each person, on their seat."""
    game = host.app.state.page.companion.hosted
    phones = [Device(host, f"phone-{seat}") for seat in game.people]
    for seat in game.free_seats:
        assert phones[seat].act("TakeSeat", seat=seat).status_code == 200
    return phones


def play_on(phones, chance, until=lambda game: False):
    game = phones[0].companion.hosted
    while not (game.is_over or until(game)):
        seat = chance.choice(game.awaited)
        option = SensibleBot(chance).decide(game.dealt.view(seat))
        assert phones[seat].enter(str(option)).status_code == 200
