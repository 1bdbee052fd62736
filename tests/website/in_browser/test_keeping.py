"""Games in the browser's storage: from two tabs, with no room, and as first released."""

import json
from datetime import datetime, timedelta
from html import unescape

from playwright.sync_api import expect

from cartes18.storage.archive import unpack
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
  const post = async (url, body) => {
    const response = await request(url, { method: "POST", body });
    return { status: response.status, reply: await response.json() };
  };
  const answer = await post(`record?file=${name}&lang=en`, text);
  const panel = new DOMParser().parseFromString(answer.reply.panel ?? "", "text/html");
  const yes = panel.querySelector("[data-post]");  // To leaving the game before.
  const revision = Number(panel.querySelector(".panel")?.dataset.revision);
  const body = yes && JSON.stringify({ ...JSON.parse(yes.dataset.body), revision });
  return body ? post("act?lang=en", body) : answer;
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
    expect(phone.top.get_by_role("button", name="Xan, Yann, Zoé")).to_contain_text("1 game")


def test_tabs_follow_the_evening_to_its_next_game_and_redo_outlasts_a_reload(phone, page_url):
    phone.load(record("Ana: win"))
    second = another_tab(phone, page_url)
    second.expect_move(1)
    phone.press("Next game")
    expect(phone.panel("setup")).to_be_visible()
    phone.press("Start")
    second.expect_move(0)
    draw(second, 1)
    second.press("Undo")
    second.expect_move(0)
    second.page.reload()
    second.expect_move(0)
    second.press("Redo")
    phone.expect_move(1)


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
    name, content = phone.download(warning.get_by_role("button"))
    assert "Ana: draw\n  - Bob: draw\n" in "".join(unpack(content, name).records.values())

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
    for label, panel in (("Evening of", "evening"), ("Game 2", "look")):
        phone.press(label)
        expect(phone.panel(panel)).to_be_visible()
    phone.press("Resume this game")
    phone.expect_move(2)
    expect(phone.top.locator(".name")).to_have_text(["Ana", "Bob", "Chloé"])
    expect(phone.top.locator(".facts")).to_have_count(3)  # The memory aid was on.
    phone.open("score")
    expect(phone.top.locator(".score li")).to_have_text("Ana 1")
    page.goto(f"{page_url}?solo=game")
    expect(page.locator("#screen.dealt")).to_contain_text("Zoé")


def test_the_sample_games_get_the_verdicts_of_the_command_line(phone, cartes18):
    """Each is opened as a file: the table that it gives, or the refusal, is that of `check`."""
    games = sorted(SAMPLE_GAMES.glob("*.yaml"))
    lines = cartes18("check", "--json", *games).out.splitlines()
    verdicts = [json.loads(line) for line in lines]
    assert {verdict["legal"] for verdict in verdicts} == {True, False}
    for number, (game, verdict) in enumerate(zip(games, verdicts, strict=True)):
        # Else one that begins another would be taken for its copy.
        started = f"\nstarted: {datetime(2026, 1, 1) + timedelta(minutes=number)}\n"
        found = phone.page.evaluate(OPEN_RECORD, [game.name, game.read_text("utf-8") + started])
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
