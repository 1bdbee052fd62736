"""Whatever the other hands and the pile hold, a phone is sent the same bytes."""

import random
import re
from contextlib import ExitStack
from datetime import datetime
from io import BytesIO
from zipfile import ZipFile, is_zipfile

import pytest

from cartes18.companion.companion import Companion
from cartes18.companion.dealt.actions import Deal
from cartes18.dealt import game as dealt_game
from cartes18.dealt.dealer import Dealer
from cartes18.dealt.game import DealtGame
from cartes18.dealt.movements import Movement
from cartes18.deck.loading import load_deck
from cartes18.rules.house import HouseRules
from cartes18.rules.table import Setup
from cartes18.storage.memory import MemoryStorage
from cartes18.storage.settings import Settings
from cartes18_webapp.app import create_app
from tests.webapp.serving import serving, visit

PEOPLE = ("Ana", "Bob", "Chloé")
WATCHED = 2  # Chloé's phone, and a tablet with no seat.
PHONES = (f"phone-{WATCHED}", "tablet")
FIRST_SEED = 918273000
# The stream is read apart, and the others are slow work on the deck alone.
NOT_COMPARED = re.compile("/(events|sprite|print/.*|workshop/.*|panels/(playtest|workshop.*))$")


def script(question):
    """A game's first decisions, until another player has made such a hidden choice.

    It comes with its seed, and with the cards that Chloé has not seen by then.
    """
    setup = Setup(PEOPLE, load_deck(), HouseRules())
    for seed in range(FIRST_SEED, FIRST_SEED + 1000):
        game, chance, decisions = DealtGame(setup, [None] * 3, seed), random.Random(seed), []
        while game.question and len(decisions) < 12:
            view = game.view(seat := chance.choice(game.deciders))
            game.decide(option := chance.choice(view.options), seat)
            if len(view.cards) == 1:  # The companion gives up a lone card without asking.
                continue
            decisions.append((seat, option))
            if (view.question, game.question) == (question, "move") and seat != WATCHED:
                hidden = {*setup.deck.by_number} - seen_by(game, WATCHED)
                held = {*game.view(0).hand, *game.view(1).hand}
                if hidden & held and len(hidden - held) > 1:
                    return seed, decisions, sorted(hidden)
    raise AssertionError(f"Nobody was asked to {question}.")


def seen_by(game, seat):
    moved = (each for each in game.view(seat).seen if isinstance(each, Movement))
    return {card for movement in moved for card in movement.cards}


def unzipped(content):
    """An archive's own bytes hold the time of day."""
    if not is_zipfile(file := BytesIO(content)):
        return content
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class Recorder:
    """Plays on a real server, and keeps in `sent` each response and event that `PHONES` get."""

    def __init__(self, companion, page, stack):
        self.companion, self.page, self.sent = companion, page, []
        streams = (page.stream("GET", f"events?phone={phone}") for phone in PHONES)
        self.streams = [stack.enter_context(stream).iter_lines() for stream in streams]
        self.hear()

    def hear(self):
        latest = f'data-revision="{self.companion.revision}"'
        self.sent += (next(line for line in stream if latest in line) for stream in self.streams)

    def post(self, phone, path, **body):
        before = self.companion.revision
        answer = self.page.post(f"{path}?phone={phone}", json={"revision": before, **body})
        if phone in PHONES:
            self.sent.append(answer.content)
        if self.companion.revision != before:
            self.hear()
        return answer.status_code

    def look_everywhere(self, cards):
        """Every route that answers a GET, and attempts with cards that may be in any hand."""
        routes = create_app(Companion(MemoryStorage())).routes
        paths = [
            it.path for it in routes if "GET" in it.methods and not NOT_COMPARED.match(it.path)
        ]
        for phone in PHONES:
            for path in paths:
                query = f"phone={phone}&index=1&number={cards[0]}&question=Can Bob win?"
                self.sent.append((path, unzipped(self.page.get(f"{path[1:]}?{query}").content)))
            for card in cards:
                assert self.post(phone, "enter", line=f"play {card} as role") in (409, 422)


def all_that_is_sent(seed, decisions, swaps, monkeypatch):
    """With the cards of `swaps` in each other's places from the deal on."""

    class Swapped(Dealer):
        def __init__(self, table, places, *more, **options):
            places = [[swaps.get(card, card) for card in place] for place in places]
            super().__init__(table, places, *more, **options)

    monkeypatch.setattr(dealt_game, "Dealer", Swapped)
    companion = Companion(MemoryStorage())
    companion.open(companion.storage.games_folder / "game.yaml")
    companion.revision = 1
    companion.act(Deal(1, PEOPLE, 0, seed=seed))
    with serving(companion) as server, visit(server.urls[0]) as page, ExitStack() as stack:
        recorder = Recorder(companion, page, stack)
        for seat in range(len(PEOPLE)):
            recorder.post(f"phone-{seat}", "act", action="TakeSeat", fields={"seat": seat})
        for number, (seat, option) in enumerate(decisions, 1):
            if number == len(decisions):  # While the choice is being made.
                recorder.look_everywhere(list(swaps))
            assert (
                recorder.post(f"phone-{seat}", "enter", line=str(swaps.get(option, option))) == 200
            )
        recorder.look_everywhere(list(swaps))
        return recorder.sent, [companion.hosted.dealt.view(seat).hand for seat in range(3)]


@pytest.mark.parametrize("question", ["pay", "give", "discard"])
def test_another_hand_and_another_pile_change_no_byte(question, monkeypatch):
    monkeypatch.setattr(Settings, "next_start", lambda *_: datetime(2026, 1, 1, 21))
    seed, decisions, hidden = script(question)
    as_dealt, swapped = (dict(zip(hidden, hidden[n:] + hidden[:n], strict=True)) for n in (0, 1))
    sent, hands = all_that_is_sent(seed, decisions, as_dealt, monkeypatch)
    sent_too, other_hands = all_that_is_sent(seed, decisions, swapped, monkeypatch)
    assert hands != other_hands
    assert hands[WATCHED] == other_hands[WATCHED]
    assert len(sent) > 100
    for one, other in zip(sent, sent_too, strict=True):
        assert one == other
    assert str(seed) not in str(sent)
