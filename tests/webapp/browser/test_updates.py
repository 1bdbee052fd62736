"""A page that is changed in place shows just what a new one would."""

from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from cartes18.companion.companion import Companion
from cartes18.storage.memory import MemoryStorage
from tests.companion.games import QUICK_WIN, moves_of, random_game
from tests.tables import NAMES
from tests.webapp.phones import at_home
from tests.webapp.records import record
from tests.webapp.serving import serving

IS_LIKE = """(html) => {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.getElementById("screen").isEqualNode(template.content.firstElementChild);
}"""
AWKWARD_NAMES = ("<!-- Ana", '<b data-key="log">', "Zoé !", "Dan")


class Table:
    """A phone that only watches, while the game is entered from elsewhere."""

    def __init__(self, companion, elsewhere, phone):
        self.companion, self.elsewhere, self.phone = companion, elsewhere, phone
        self.fetches = []
        phone.page.on("request", lambda sent: "/screen?" in sent.url and self.fetches.append(sent))

    def send(self, action, **fields):
        body = {"revision": self.companion.revision, "action": action, "fields": fields}
        self.elsewhere.post("act", json=body).raise_for_status()

    def check(self, action, **fields):
        self.send(action, **fields)
        self.expect_the_same()

    def expect_the_same(self):
        self.phone.wait_for(f'#screen[data-revision="{self.companion.revision}"]')
        assert self.phone.page.evaluate(IS_LIKE, self.elsewhere.get("screen?lang=fr").text)


@pytest.fixture
def watch(new_phone):
    @contextmanager
    def open_table(text):
        companion = Companion(MemoryStorage())
        with serving(companion) as server:
            url = server.urls[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=120) as elsewhere:
                elsewhere.post("record?file=game.yaml", content=text.encode()).raise_for_status()
                yield Table(companion, elsewhere, new_phone(at_home(url), lang="fr"))

    return open_table


@pytest.mark.parametrize(("players", "rules"), [(6, {}), (3, {"couples": "crossed"})])
def test_through_a_long_game(watch, players, rules):
    game = random_game(2, players, length=20, **rules)
    with watch(record(players=NAMES[:players], **rules)) as table:
        for number, (_, entry) in enumerate(moves_of(game)):
            table.check("Enter", line=str(entry.move))
            if number % 10 == 5:
                table.check("Undo")
                table.check("Redo")
                table.check("Switch", aid="memory_aid", on=number % 20 == 5)
        assert table.fetches == []


def test_when_cards_change_seats_and_a_player_leaves(watch):
    def position(**districts):
        hands = dict.fromkeys(AWKWARD_NAMES, 2)
        return f"position: {{turn: Dan, districts: {districts}, hands: {hands}}}"

    one, other = AWKWARD_NAMES[:2]
    with watch(record(players=AWKWARD_NAMES)) as table:
        table.check("Enter", line=position(**{one: ["3 as role", "5 as zone"]}))
        table.check("Enter", line=position(**{one: ["5 as zone", "3 as role"]}))
        table.check("Enter", line=position(**{one: ["5 as zone"], other: ["3 as role"]}))
        table.check("Enter", line=position(**{one: ["3 as role"], other: ["5 as zone"]}))
        table.check("Enter", line=f"{one}: leave 1 2")
        table.check("Undo")
        expect(table.phone.screen.locator(".name")).to_have_text(AWKWARD_NAMES)
        assert table.fetches == []


def test_through_a_win_and_into_the_next_game(watch):
    with watch(record()) as table:
        for line in QUICK_WIN:
            table.check("Enter", line=line)
        table.check("Start", players=NAMES[:4], keep_score=True)
        table.check("Enter", line="draw")
        assert table.fetches == []


def test_the_keyboard_stays_on_its_button_while_others_play(watch):
    with watch(record("Ana: play 3 as role")) as table:
        (card := table.phone.screen.locator('[data-card="3"]')).focus()
        table.check("Enter", line="draw")
        table.check("Enter", line="draw")
        expect(card).to_be_focused()


def test_a_screen_reader_hears_each_move_from_the_same_live_regions(watch):
    with watch(record()) as table:
        regions = table.phone.screen.locator("[aria-live]").element_handles()
        for line in QUICK_WIN:
            table.check("Enter", line=line)
        assert [each.evaluate("(region) => region.isConnected") for each in regions] == [True, True]
