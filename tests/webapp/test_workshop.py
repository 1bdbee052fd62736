"""The workshop, below the browser: its forms change the same deck as a file would."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader
from starlette.testclient import TestClient

from cartes18 import InputError, load_deck
from cartes18.companion.companion import Companion
from cartes18.deck.effects import RoleEffect
from cartes18.deck.loading import parse_deck
from cartes18.storage.memory import MemoryStorage
from cartes18_webapp.app import create_app
from cartes18_webapp.workshop.forms import EFFECTS, FORMS
from tests.tables import write
from tests.webapp.test_own_decks import words

TO_OWNER, MANUAL = EFFECTS.index(RoleEffect("district", "owner")), EFFECTS.index(RoleEffect())
BAILIFF = {"name": "Huissier", "effect": TO_OWNER, "on": [1, 2, 3], "lang": "fr"}


def save(app, kind, verb="save", **fields):
    answer = app.post(f"workshop/{kind}/{verb}", params=fields)
    assert answer.json() == {"show": "workshop"}, words(answer.json()["panel"])


def deck_of(app, lang="en"):
    return parse_deck(app.get(f"workshop/file?lang={lang}").content)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("kind", FORMS)
def test_each_form_opens_with_no_mistake(app, kind, lang):
    html = app.get(f"panels/workshop-{kind}?lang={lang}").text
    assert '<div class="mistakes" role="alert"></div>' in html
    assert f"workshop/{kind}/save" in html


def test_a_form_that_is_left_as_it_is_changes_nothing(app):
    for kind, fields in [
        ("card", {"number": 3}),
        ("role", {"id": "seer"}),
        ("zone", {"id": "left"}),
    ]:
        save(app, kind, **fields)
    for kind in ("couples", "rules", "looks"):
        save(app, kind)
    assert deck_of(app) == load_deck()


def test_a_spreadsheet_changes_the_cards_and_keeps_the_design(app):
    save(app, "role", **BAILIFF)
    designed, sample = deck_of(app), app.get("workshop/sample?draft&lang=fr").content
    save(app, "card", number=1, role="seer")
    assert deck_of(app) != designed
    assert app.post("workshop/file?file=jeu.xlsx", content=sample).json() == {"show": "workshop"}
    assert deck_of(app) == designed


def test_a_card_is_redrawn_before_it_is_kept(app):
    html = app.get("panels/workshop-card?number=3&role=seer").text
    drawing = re.search(r'<div class="unseen".*?</div>', html, re.DOTALL)[0]
    assert ("Seer" in drawing, "Thief" in drawing) == (True, False)
    assert deck_of(app) == load_deck()


def test_cards_are_changed_added_and_removed(app):
    save(app, "card", number=3, colour="red", zone="right")
    save(app, "card", colour="wild", role="thief", zone="left")
    save(app, "card", "remove", number=1)
    cards = deck_of(app).by_number
    assert (cards[3].colour, cards[3].role, cards[3].zone) == ("red", "thief", "right")
    assert (sorted(cards), cards[19].role) == (list(range(2, 20)), "thief")
    assert "This deck has 2+4+4+5+3 cards" in words(app.get("panels/workshop").text)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_new_role_and_a_new_zone_give_the_file_that_one_would_write(app, lang):
    save(app, "role", **BAILIFF, then="draw")
    seats = {f"seats-{players}": [0] for players in range(3, 7)}
    save(app, "zone", name="Soi", text="Vous seul", on=[4], **seats)
    save(app, "couples", couples="crossed")
    save(app, "rules", hand=4)
    deck, written = (
        deck_of(app, lang),
        parse_deck(
            "rules: {couples: crossed, hand: 4}\n"
            "roles: {huissier: {effect: {take: district, to: owner, then: draw}}}\n"
            "zones: {soi: {text: Vous seul, seats: {3: [0], 4: [0], 5: [0], 6: [0]}}}"
        ),
    )
    assert (deck.roles, deck.zones, deck.rules) == (written.roles, written.zones, written.rules)
    assert [card.role for card in deck.cards[:4]] == ["huissier"] * 3 + ["snoop"]
    assert deck.cards[3].zone == "soi"


def test_a_text_follows_the_effect_and_the_seats_until_one_is_written(app):
    save(app, "role", id="thief", effect=TO_OWNER)
    save(app, "zone", id="distant", name="Distant", **{f"seats-{n}": [1] for n in range(3, 7)})
    deck = deck_of(app)
    assert "back to their hand" in deck.roles["thief"].text.en
    assert deck.zones["distant"].text.fr == "Votre voisin de gauche"
    save(app, "role", id="thief", text="Ouste !", name="Videur", lang="fr")
    assert (deck_of(app).roles["thief"].text.en, deck_of(app).roles["thief"].name.en) == (
        "Ouste !",
        "Videur",
    )
    for kind, id_ in (("role", "thief"), ("zone", "distant")):
        save(app, kind, "remove", id=id_)
    assert deck_of(app) == load_deck()


def test_a_new_role_is_renamed_and_is_deleted_once_no_card_has_it(app):
    save(app, "role", **BAILIFF)
    save(app, "role", id="huissier", name="Pass")
    assert (deck_of(app).cards[0].role, deck_of(app).roles["role1"].name.fr) == ("role1", "Pass")
    assert app.post("workshop/role/remove?id=role1").status_code == 422
    save(app, "role", id="seer", on=[1, 2, 3])
    save(app, "role", "remove", id="role1")
    assert deck_of(app).roles == load_deck().roles


@pytest.mark.parametrize(
    ("kind", "fields", "file"),
    [
        ("role", {"id": "seer", "name": "Thief"}, "roles: {seer: {name: Thief}}"),
        ("role", {"name": "x" * 41}, f"roles: {{seer: {{name: {'x' * 41}}}}}"),
        ("looks", {"link": "chez moi"}, "credits: {link: chez moi}"),
        ("looks", {"ink-red": "rouge"}, "colours: {red: {ink: ROUGE}}"),
    ],
)
def test_a_form_reports_the_mistakes_of_a_file(app, kind, fields, file):
    with pytest.raises(InputError) as raised:
        parse_deck(file)
    cause = raised.value.problems[0].cause.render("en")[1:]
    assert cause in words(app.get(f"panels/workshop-{kind}", params=fields).text)
    assert cause in words(app.post(f"workshop/{kind}/save", params=fields).json()["panel"])
    assert deck_of(app) == load_deck()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": " "}, "A name is missing"),
        ({"effect": MANUAL}, "only the card's text"),
        ({"name": "泥棒"}, "The fonts cannot print"),
        ({"text": "Beaucoup trop long. " * 40}, "Shorten"),
    ],
)
def test_what_could_not_be_printed_is_not_kept(app, fields, message):
    assert message in words(app.get("panels/workshop-role", params=fields).text)
    assert app.post("workshop/role/save", params=fields).status_code == 422


def test_a_users_text_stays_text(app):
    text = '<b>"Hop": #1, {x}</b>'
    save(app, "role", id="thief", text=text)
    save(app, "looks", title=text, author=text)
    for panel in ("workshop", "workshop-role?id=thief", "workshop-looks"):
        assert '<b>"Hop' not in app.get(f"panels/{panel}").text
    assert deck_of(app).roles["thief"].text.en == deck_of(app).title.fr == text


def test_the_four_readings_are_tried_on_the_same_three_cards(app):
    html = app.get("panels/workshop-couples").text
    readings = re.findall(r'<label class="reading">.*?</label>', html, re.DOTALL)
    cards = {tuple(re.findall(r'href="#[\w-]*card-(\d+)"', each)) for each in readings}
    assert [len(each) for each in cards] == [3]
    assert [each.count("→") for each in readings] == [2, 2, 2, 4]


def test_changes_outlive_a_restart_and_can_be_undone(app):
    save(app, "role", **BAILIFF)
    app.post("workshop/start-again")
    with TestClient(create_app(Companion(app.companion.storage))) as restarted:
        assert deck_of(restarted) == load_deck()
        restarted.post("workshop/undo")
        assert "huissier" in deck_of(restarted).roles
        for _ in range(3):
            restarted.post("workshop/undo")
        assert deck_of(restarted) == load_deck()


def test_it_starts_from_the_deck_asked_for_and_keeps_its_pictures():
    Path("art").mkdir()
    Image.new("RGB", (900, 900), "red").save("art/pirate.png")
    deck = load_deck(write("roles: {thief: {name: Pirate, picture: art/pirate.png}}"))
    with TestClient(create_app(Companion(MemoryStorage(), deck))) as app:
        save(app, "role", id="thief", name="Corsaire")
        thief = load_deck(write(app.get("workshop/file").text)).roles["thief"]
        app.post("workshop/start-again")
        assert "start-again?own" in app.get("panels/workshop").text
        app.post("workshop/start-again?own")
        assert load_deck(write(app.get("workshop/file").text)) == deck
    assert (thief.name.en, thief.picture) == ("Corsaire", deck.roles["thief"].picture)


def test_it_is_printed_as_it_is_without_changing_the_pages_deck(app):
    save(app, "role", **BAILIFF)
    query = app.post("workshop/print").json()["show"].partition("?")[2]
    assert (
        "Huissier"
        in PdfReader(io.BytesIO(app.get(f"print/pdf?{query}").content)).pages[0].extract_text()
    )
    assert "Huissier" not in app.get("panels/cards").text


def test_once_it_is_chosen_everything_follows(app):
    solo = "screen?solo=&phone=p1"
    assert "Huissier" not in app.get(solo).text
    save(app, "role", **BAILIFF)
    save(app, "rules", hand=4)
    app.post("workshop/choose")
    for address in (
        solo,
        "panels/rules",
        "panels/cards",
        "print/sprite",
        "panels/referee?question=huissier",
    ):
        assert "Huissier" in app.get(address).text, address
    app.tap("start?player=Ana&player=Bob&player=Chloé&first=0")
    setup = app.companion.game.timeline.setup
    assert (setup.deck, setup.rules.hand) == (deck_of(app), 4)


def test_an_open_game_keeps_its_cards_and_the_next_one_has_the_new(app):
    app.load("players: [Ana, Bob, Chloé]\nmoves: [Ana: draw]")
    save(app, "role", **BAILIFF)
    save(app, "couples", couples="forward")
    app.post("workshop/choose")
    assert "Huissier" not in app.get("panels/cards").text
    app.confirm(app.tap("start"))
    setup = app.companion.game.timeline.setup
    assert ("huissier" in setup.deck.roles, setup.rules.couples) == (True, "forward")


def test_a_playtest_comes_in_slices_and_says_what_to_watch(app):
    save(app, "role", name="Gardien", text="Rien ne bouge.", effect=MANUAL, on=[1, 2])
    slices = 1
    while "data-again" in (html := app.get("panels/playtest").text):
        slices += 1
    assert slices > 1
    assert "Gardien has a manual effect" in html
    assert "Wins with 6 players" in html
