"""A deck sent from the page gets the command line's report, and a chosen one is followed."""

import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
from starlette.testclient import TestClient

from cartes18 import load_deck
from cartes18.companion.companion import Companion
from cartes18.deck.loading import parse_deck
from cartes18_webapp.app import create_app
from tests.tables import write

PLAYERS = "player=Ana&player=Bob&player=Chloé"
UPLOADS = {
    "setup/deck?form=setup": "",
    "setup/deck?form=deal&solo=&phone=p1": "&solo=&phone=p1",
    "print/deck?": "",
    "workshop/file?": "",
}
NOTED = """\
Mon jeu
colours: {red: {ink: "#FFFFEE"}}
cards:
  - {colour: red, role: thief, zone: left, count: 12}
"""
MISTAKEN = (
    "Couleur;Rôle;Zone\n" + "Rouge;Voleur;Gauche\n" * 12 + "Rose;Voleur;\nRouge;Maire;Gauche\n"
)


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def command_report(cartes18, text, name, lang):
    lines = cartes18("cards", "--deck", write(text, name), "--lang", lang).err.splitlines()
    return [words(re.sub(r"^(Note|Remarque)\s?: ", "", line)) for line in lines]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(("address", "place"), UPLOADS.items())
def test_every_upload_gets_the_commands_notes(app, cartes18, address, place, lang):
    report = command_report(cartes18, NOTED, "jeu.yaml", lang)
    shown = app.post(f"{address}&file=jeu.yaml&lang={lang}", content=NOTED).json()["show"]
    panel = words(app.get(f"panels/{shown}{'&' if '?' in shown else '?'}lang={lang}{place}").text)
    assert len(report) == 3
    assert [note for note in report if note not in panel] == []


@pytest.mark.parametrize("address", UPLOADS)
def test_every_upload_gets_the_commands_mistakes(app, cartes18, address):
    report = command_report(cartes18, MISTAKEN, "jeu.csv", "fr")
    answer = app.post(f"{address}&file=jeu.csv&lang=fr", content=MISTAKEN.encode("cp1252"))
    assert len(report) == 3
    assert [mistake for mistake in report if mistake not in words(answer.json()["panel"])] == []


def test_the_sample_is_a_workbook_that_can_be_sent_back(app):
    sample = app.get("workshop/sample?lang=fr")
    assert "mon-jeu.xlsx" in sample.headers["content-disposition"]
    assert parse_deck(sample.content) == load_deck()
    shown = app.post("print/deck?file=mon-jeu.xlsx", content=sample.content).json()["show"]
    assert "18 cards were read" in app.get(f"panels/{shown}").text
    assert "18 cards were read" not in app.get("panels/print").text


def test_a_record_keeps_its_notes_even_if_it_is_refused(app):
    record = "Jeudi\nJoueurs : Ana, Bob, Chloé et Zoé\nAna : pose le 3 en rôle\n"
    refusal = app.post("record?file=j.yaml", content=f"{record}Ana : pioche".encode("mac_roman"))
    opened = app.post("record?file=j.yaml", content=record.encode("mac_roman"))
    for html in (refusal.json()["panel"], opened.json()["screen"]):
        assert "Mac Roman" in words(html)
        assert "'Jeudi' was taken for a title" in words(html)


def send(app, text, name="jeu.yaml"):
    shown = app.post(f"setup/deck?file={name}", content=text).json()["show"]
    return parse_qs(urlsplit(shown).query)["deck"][0]


def test_decks_sent_are_told_apart_and_do_not_pile_up(app):
    for number in range(20):
        send(app, f"title: Essai {number}", f"v{number}.yaml")
    labels = re.findall(r"[vV]\d+\.yaml", app.get("panels/setup").text)
    assert [label.lower() for label in labels] == [f"v{number}.yaml" for number in range(12, 20)]


def test_a_decks_rules_come_and_go_with_it(app):
    own = send(app, "rules: {couples: crossed, hand: 4}")
    form = f"{PLAYERS}&effects=optional"
    app.tap(f"start?{form}&couples=sides&hand=3&rules-of=standard&deck={own}")
    assert list(app.companion.game.timeline.setup.rules.settings.values())[:4] == [
        *("crossed", "optional", "at_once", "4")
    ]
    app.tap(f"start?{form}&couples=crossed&hand=4&rules-of={own}&deck=standard")
    rules = app.companion.game.timeline.setup.rules
    assert (rules.couples, rules.effects, rules.hand) == ("sides", "optional", 3)


def test_the_deck_of_a_game_begun_is_the_pages_until_another_is_chosen(app):
    app.tap(f"start?{PLAYERS}&deck={send(app, 'roles: {thief: {name: Pirate}}')}")
    for expected in (True, False):
        with TestClient(create_app(Companion(app.companion.storage))) as restarted:
            assert ("Pirate" in restarted.get("panels/rules").text) == expected
        app.tap(f"start?{PLAYERS}&deck=standard")


def test_a_visitors_own_deck_leaves_the_tables_alone(app):
    shown = app.post("setup/deck?form=deal&solo=&phone=p1", content="title: Pirates").json()["show"]
    screen = app.get("screen?solo=&phone=p1").text
    revision = int(re.search(r'data-revision="(\d+)"', screen)[1])
    start = shown.replace("deal", "start") + "&solo=&phone=p1"
    assert app.post(start, json={"revision": revision}).status_code == 200
    assert "Pirates" not in app.get("screen").text
