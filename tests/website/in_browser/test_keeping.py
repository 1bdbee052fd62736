"""Games in the browser's storage: from two tabs, with no room, and as first released."""

import json
from html import unescape

from playwright.sync_api import expect

from tests.tables import ROOT, SAMPLE_GAMES
from tests.webapp.records import record
from tests.website.in_browser.tabs import another_tab, draw

RELEASED = ROOT / "tests/released/site-storage-1.json"
# As version 1 made it, whatever the site does today.
FILL_DATABASE = """(stored) => new Promise((resolve, reject) => {
  Object.assign(localStorage, stored.localStorage);
  const request = indexedDB.open(stored.database, stored.version);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore(stored.store, { keyPath: "path" });
    store.createIndex("serial", "serial");
    stored.files.forEach((file) => store.put(file));
  };
  request.onsuccess = () => resolve(request.result.close());
  request.onerror = () => reject(request.error);
})"""
FAIL_TO_STORE = """(name) => {
  self.put ??= IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = name ? () => { throw new DOMException("", name); } : self.put;
}"""
OPEN_RECORD = """async ([name, text]) => {
  const { request } = await import("./static/js/transport.js");
  const response = await request(`record?file=${name}&lang=en`, { method: "POST", body: text });
  return { status: response.status, reply: await response.json() };
}"""
READ_TABLE = """(html) => {
  const screen = new DOMParser().parseFromString(html, "text/html");
  const name = (seat) => screen.querySelector(`${seat} .name`)?.textContent.trim() ?? null;
  const districts = [...screen.querySelectorAll(".seat")].map((seat) =>
    [...seat.querySelectorAll(".district .card")].map((card) => Number(card.dataset.card)));
  const count = (element) => Number(element.textContent);
  const hands = [...screen.querySelectorAll(".hand b")].map(count);
  const pile = count(screen.querySelector(".pile-label b"));
  return { districts, hands, pile, turn: name(".has-turn"), winner: name(".has-won") };
}"""


def test_two_tabs_follow_one_game_or_keep_one_each(phone, page_url):
    phone.load(record())
    second = another_tab(phone, page_url)
    second.expect_move(0)
    draw(second, 1)
    phone.expect_move(1)
    draw(phone, 2)
    second.expect_move(2)

    second.load(record(players=("Xan", "Yann", "Zoé")))
    draw(second, 1)
    draw(phone, 3)
    phone.page.reload()
    phone.expect_move(3)
    phone.open("menu", "saved")
    expect(phone.top.get_by_role("button", name="Xan, Yann, Zoé").first).to_contain_text("1 move")


def test_play_goes_on_under_a_warning_while_nothing_can_be_stored(phone):
    phone.load(record())
    (worker,), warning = phone.page.workers, phone.page.locator(".unsaved:visible")
    worker.evaluate(FAIL_TO_STORE, "QuotaExceededError")
    draw(phone, 1)
    expect(warning).to_contain_text("full")
    worker.evaluate(FAIL_TO_STORE, "SecurityError")
    draw(phone, 2)
    expect(warning).to_contain_text("refuses")
    assert phone.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    _, text = phone.download(warning.get_by_role("button"))
    assert text.decode().count("draw") == 2

    worker.evaluate(FAIL_TO_STORE, "")
    draw(phone, 3)
    expect(warning).to_have_count(0)
    phone.page.reload()
    phone.expect_move(3)


def test_what_the_first_release_stored_opens_whole(phone, page_url, host):
    page = phone.page
    page.goto(f"{host.url}licences.txt")
    page.evaluate("void indexedDB.deleteDatabase('cartes18')")
    page.evaluate(FILL_DATABASE, json.loads(RELEASED.read_bytes()))
    page.goto(f"{page_url}#saved")
    expect(phone.panel("saved")).to_be_visible()
    phone.press("game 2")
    phone.expect_move(2)
    expect(phone.top.locator(".name")).to_have_text(["Ana", "Bob", "Chloé"])
    expect(phone.top.locator(".facts")).to_have_count(3)  # The memory aid was on.
    phone.open("score")
    expect(phone.top.locator(".score li")).to_have_text("Ana 1")
    page.goto(f"{page_url}?solo=game")
    expect(page.locator("#screen.solo")).to_contain_text("Zoé")


def test_the_sample_games_get_the_verdicts_of_the_command_line(phone, cartes18):
    """Each is opened as a file: the table that it gives, or the refusal, is that of `check`."""
    games = sorted(SAMPLE_GAMES.glob("*.yaml"))
    lines = cartes18("check", "--json", *games).out.splitlines()
    verdicts = [json.loads(line) for line in lines]
    assert {verdict["legal"] for verdict in verdicts} == {True, False}
    for game, verdict in zip(games, verdicts, strict=True):
        found = phone.page.evaluate(OPEN_RECORD, [game.name, game.read_text("utf-8")])
        assert (found["status"] == 200) == verdict["legal"], game.name
        if verdict["legal"]:
            state = verdict["state"]
            assert phone.page.evaluate(READ_TABLE, found["reply"]["screen"]) == {
                "districts": [[laid["card"] for laid in d] for d in state["districts"].values()],
                "hands": list(state["hands"].values()),
                "pile": state["pile"],
                "turn": state["turn"],
                "winner": state["winner"],
            }, game.name
        else:
            assert verdict["error"]["message"] in unescape(found["reply"]["panel"]), game.name
