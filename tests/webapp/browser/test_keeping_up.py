"""Naming who played, saying who won, and putting names right, by touch."""

from playwright.sync_api import expect

from cartes18.record.reading import parse_record
from cartes18.record.replay import replay
from cartes18.record.writing import record_text
from tests.companion.games import entries_needed, true_game
from tests.webapp.records import record

THIEF_WAITS = ("Ana: play 3 as role", "Bob: play 9 as role", "Chloé: draw", "Ana: play 8 as zone")


def test_a_whole_game_without_its_draws(phone):
    game, number = true_game(3, 4), 0
    phone.load(record_text(game.setup, []))
    needed = entries_needed(game)
    assert any(is_named for _, _, is_named in needed)
    for moment, entry, is_named in needed:
        phone.expect_move(number)
        phone.enter(moment, entry, is_named)
        number = moment.number + 1
    phone.expect_move(number)
    phone.open("menu", "saved")
    _, text = phone.download('[data-download="record"]')
    assert replay(parse_record(text.decode())).timeline.entries == game.entries


def test_one_question_about_the_effect_then_one_tap_for_the_winner(phone):
    phone.load(record(*THIEF_WAITS))
    phone.play(10, "zone", seat=2)
    expect(phone.panel("refusal")).to_contain_text("Did Ana apply Thief (Left)?")
    phone.press("Ana applied")
    phone.expect_move(7)
    expect(phone.top.locator(".last-move")).to_contain_text("Deduced: Bob drew. Chloé plays 10")
    taps = phone.taps
    phone.press("Bob has won")
    phone.expect_move(8)
    assert phone.taps == taps + 1
    expect(phone.top.locator(".has-won .name")).to_have_text("Bob")


def test_names_and_seats_are_put_right(phone):
    phone.load(record(*THIEF_WAITS[:3]))
    phone.open("menu", "names")
    phone.top.locator("[name=player]").first.fill("Anna")
    phone.tap(phone.top.locator(".chair-field button").nth(2))
    expect(phone.top.locator("[name=player]").nth(1)).to_have_value("Chloé")
    phone.press("Put it right")
    expect(phone.top.locator(".name")).to_have_text(["Anna", "Chloé", "Bob"])


def test_a_mend_outlives_another_phones_switch_and_that_phone_is_told(new_phone, table_url):
    ana, bob = new_phone(table_url), new_phone(table_url)
    ana.load(record(*THIEF_WAITS[:2]))
    ana.open("history")
    ana.press("Change")
    ana.tap(ana.panel("mend").locator("[data-action=play]"))
    expect(ana.panel("picker")).to_be_visible()
    bob.open("menu")
    bob.tap(bob.top.get_by_role("switch").first)
    expect(ana.screen.locator(".with-facts").first).to_be_attached()
    ana.tap(ana.panel("picker").locator('.end[data-card="10"][data-side="zone"]'))
    expect(bob.top.locator(".last-move")).to_have_text("Move 2 was changed.")
