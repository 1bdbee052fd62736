"""The app alone, with no browser and no server."""

import html
import json
import re
import subprocess
import sys

import pytest

from cartes18 import limits
from cartes18.record.writing import record_text
from tests.companion.games import moves_of, sample_games
from tests.tables import NAMES, ROOT
from tests.webapp.records import crowded, record

BAD_ADDRESSES = [
    *("card?number=99", "card?number=x", "card?number=1&side=up", "laid", "seat?index=9"),
    *("picker?verb=fly", "picker?draft=mend&entry=99", "mend?entry=0"),
    *("picker?who=x", "names?up=x", "history?number=-1", "place?card=0"),
    *("correction?what=lay&number=99&line=draw&seat=" + "9" * 30, "print?paper=papyrus"),
    *("print?deck=gone", "referee?question=" + "a" * 1001, "setup?paste=a,b,c,d,e,f,g"),
]
BAD_POSTS = [
    {"action": "Action"},
    {"action": ["Undo"]},
    {"action": "Undo", "fields": {"steps": 1}},
    {"action": "Undo", "fields": []},
    {"action": "Hurry"},
    {"action": "Enter", "fields": {"line": 7}},
    {"action": "Enter", "fields": {"line": "\ud800"}},
    {"action": "Switch", "fields": {"aid": "players", "on": True}},
    {"action": "Start", "fields": {"players": 3}},
    {"action": "Resume", "fields": {"game": "../settings.json"}},
    {"action": "Undo", "revision": "now"},
]


def buttons(text):
    """What each button of some HTML does: the line that it enters, or the panel that it opens."""
    bodies = (json.loads(html.unescape(body)) for body in re.findall('data-body="(.*?)"', text))
    panels = map(html.unescape, re.findall('data-open="(.*?)"', text))
    return {body["line"] for body in bodies if "line" in body}, list(panels)


def taps_for(app, line):
    """The fewest taps that enter a line from the screen."""
    screen = app.get("screen").text
    others = [app.get(html.unescape(url)).text for url in re.findall('data-screen="(.*?)"', screen)]
    for before, text in [(0, screen), *((1, other) for other in others)]:
        lines, panels = buttons(text)
        if line in lines:
            return before + 1
        verb = line.split()[0]
        for panel in (each for each in panels if re.match(f"picker.*verb=({verb}|apply)", each)):
            if line in buttons(app.get(f"panels/{panel}").text)[0]:
                return before + 2
    raise AssertionError(f"No button enters {line}.")


def test_the_sample_games_take_at_most_two_taps_a_move(app):
    taps = []
    for name, game in sample_games().items():
        if name.startswith("game-") and len(moves_of(game)) == len(game.entries):
            app.load(record_text(game.setup, []))
            for entry in game.entries:
                taps.append(taps_for(app, str(entry.move)))
                assert app.tap("enter", line=str(entry.move)).status_code == 200
    print(f"{sum(taps) / len(taps):.2f} taps a move over {len(taps)} moves")
    assert len(taps) > 500
    assert sum(taps) / len(taps) <= 2


def test_a_tap_just_after_another_pages_move_asks_first(app):
    now = [0.0]
    app.load(record())
    app.app.state.page.companion.game.clock = lambda: now[0]
    app.tap("enter", line="draw", page="Ana's")
    now[0] = 0.4
    assert "Is this another move?" in app.tap("enter", line="draw", page="Bob's").json()["panel"]
    assert app.move == 1
    now[0] = 1.1
    app.tap("enter", line="draw", page="Bob's")
    assert app.move == 2


@pytest.mark.parametrize("address", BAD_ADDRESSES, ids=lambda address: address[:40])
def test_an_address_that_makes_no_sense_gets_a_refusal(app, address):
    app.load(crowded(NAMES))
    answer = app.get(f"panels/{address}")
    assert (answer.status_code, 'data-key="refusal"' in answer.text) == (422, True)


@pytest.mark.parametrize("body", [*BAD_POSTS, [], "{", "[" * 100_000], ids=lambda b: ascii(b)[:50])
def test_a_post_that_makes_no_sense_changes_nothing(app, body):
    app.load(record("Ana: draw"))
    revision = app.companion.revision
    text = json.dumps({"revision": revision, **body}) if isinstance(body, dict) else str(body)
    assert app.post("act", content=text).status_code == 422
    assert app.companion.revision == revision


def test_every_panel_answers_in_both_languages_with_or_without_a_game(app):
    paths = [route.path for route in app.app.routes if route.path.startswith("/panels/")]
    for game in ("", record(couples="crossed"), crowded()):
        if game:
            app.load(game)
        for path in paths:
            for lang in ("fr", "en"):
                answer = app.get(f"{path}?lang={lang}&number=1&entry=1")
                assert answer.status_code in (200, 422), path
                assert 'class="panel ' in answer.text
                assert not re.search(r'(href|src|data-[a-z]+)="(/|http)', answer.text), path


def test_a_request_past_the_limit_is_refused(app):
    whole = bytes(limits.FILE_BYTES + 1)
    for path, content in (("record", whole), ("act", iter([whole[:9], whole[9:]]))):
        answer = app.post(path, content=content)
        assert (answer.status_code, "The limit is 2 MB" in answer.text) == (413, True)


def test_an_uploaded_deck_cannot_name_a_picture_of_the_host(app, tmp_path):
    from PIL import Image

    Image.new("RGB", (9, 9)).save(picture := tmp_path / "private.png")
    deck = f"title: Mine\nback: {{picture: {json.dumps(str(picture))}}}\n"
    for path in ("print/deck", "setup/deck"):
        answer = app.post(path, params={"file": tmp_path / "deck.yaml"}, content=deck)
        assert answer.status_code == 422
        assert ">deck.yaml, line 2" in answer.json()["panel"]


def test_an_uploaded_deck_is_played_even_if_its_words_could_not_be_printed(app):
    deck = "roles: {thief: {name: '<i>泥棒'}}\n"
    assert "泥" in app.post("print/deck?file=d.yaml", content=deck).json()["panel"]
    setup = app.post("setup/deck?file=d.yaml&player=A&player=B&player=C", content=deck)
    app.tap(setup.json()["show"].replace("setup", "start"))
    app.tap("enter", line="play 3 as role")
    assert "<span>&lt;i&gt;泥棒</span>" in app.get("screen").text
    assert 'id="card-3"' in app.get("sprite").text


def test_the_app_imports_nothing_that_a_browser_lacks():
    heavy = {"uvicorn", "segno", "ifaddr", "reportlab", "PIL", "filelock", "click", "textual"}
    code = f"import sys, cartes18_webapp.app; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "[]\n"


def test_french_punctuation_stays_with_its_word_and_a_name_is_sent_back_as_typed(app):
    app.load(record(players=("Ana !", "Bob", "Chloé")))
    assert "À Ana\xa0! de jouer\xa0: piocher" in app.get("screen?lang=fr").text
    assert 'value="Ana !"' in app.get("panels/setup?lang=fr").text
