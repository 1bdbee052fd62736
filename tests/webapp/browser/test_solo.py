"""Learning the game and playing against bots, by touch."""

import os
import random

import pytest
from playwright.sync_api import expect

from tests.webapp.browser.test_accessibility import AXE, SERIOUS
from tests.webapp.phones import LAPTOP, ON_ITS_SIDE, PHONE, TABLET, at_home
from tests.webapp.records import record
from tests.webapp.serving import serve_command
from tests.webapp.solo_phone import (
    LESSONS,
    SMALL_PHONE,
    change,
    changing,
    deal,
    follow_hint,
    go_solo,
    is_over,
    lay,
    overflow,
    play_anything,
    take,
)

SMALL_TARGETS = """() => [...document.querySelectorAll(".top button, .dock button, .pile")]
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML.slice(0, 120))"""


def check_fit(phone, *sizes):
    for width, height in sizes:
        phone.page.set_viewport_size({"width": width, "height": height})
        assert (overflow(phone), phone.page.evaluate(SMALL_TARGETS)) == (0, []), (width, height)


def test_every_lesson_is_finished_and_they_end_in_a_real_game(new_phone, page_url):
    phone = new_phone(page_url, size=SMALL_PHONE, lang="fr")
    go_solo(phone)
    change(phone, "[data-action=next]")
    teacher = phone.screen.locator(".teacher")

    lay(phone, 2, "zone")
    expect(teacher).to_contain_text("Pas tout à fait")
    expect(teacher).to_contain_text("rouge, rouge, jaune")
    change(phone, "[data-action=next]")

    for lesson in LESSONS:
        expect(phone.screen).to_have_attribute("data-place", lesson)
        while not is_over(phone):
            assert overflow(phone) == 0, lesson
            change(phone, "[data-action=hint]")
            assert overflow(phone) == 0, lesson
            take(phone, phone.screen.locator("[data-advised]").last, "[data-advised]")
        expect(teacher).to_contain_text("Leçon réussie")
        change(phone, "[data-action=next]")
    expect(phone.screen).to_have_attribute("data-place", "game")

    phone.page.go_back()
    expect(phone.screen.locator(".lessons .is-done")).to_have_count(len(LESSONS))
    phone.page.go_back()
    expect(phone.screen.locator("[data-open=setup]")).to_be_visible()


def test_a_whole_game_outlives_a_reload_and_is_reviewed_and_played_again(phone):
    page, chance = phone.page, random.Random(1)
    go_solo(phone)
    phone.open("deal")
    phone.top.get_by_label("Your name").fill("Zoé")
    phone.tap(phone.top.locator("label", has_text="Medium"))
    phone.tap(phone.top.locator(".segments label", has_text="2"))
    change(phone, ".actions .primary")
    expect(phone.screen.locator(".seat .name")).to_have_text(["Zoé", "Bob", "Chloé"])

    deal(phone, seed=4)
    play_anything(phone, chance)
    shown = phone.screen.inner_text()
    phone.open("log")
    page.reload()
    expect(phone.panel("log")).to_contain_text("Zoé")
    expect(phone.screen).to_have_text(shown, use_inner_text=True)
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)

    follow_hint(phone)
    while not is_over(phone):
        play_anything(phone, chance)
    expect(phone.screen.locator(".has-won")).to_have_count(1)
    last_move = int(phone.screen.get_attribute("data-move"))

    phone.press("Review the game")
    expect(phone.panel("review")).to_contain_text("Moment 1 of")
    expect(phone.panel("review")).to_contain_text("estimate")
    assert overflow(phone) == 0
    change(phone, "[data-action=play-on]")
    assert int(phone.screen.get_attribute("data-move")) < last_move
    expect(phone.screen.locator("[data-action=hint]")).to_be_visible()


@pytest.mark.front_end_only
def test_six_players_fit_every_screen_to_the_end_of_a_game(new_phone, page_url):
    phone, chance = new_phone(page_url, lang="fr"), random.Random(2)
    go_solo(phone)
    deal(phone, bots=5, level="medium", seed=3, player="Marie-Christine")
    while not is_over(phone):
        check_fit(phone, ON_ITS_SIDE, (375, 553), PHONE, SMALL_PHONE)
        play_anything(phone, chance)
    check_fit(phone, ON_ITS_SIDE, TABLET, LAPTOP, PHONE)


@pytest.mark.front_end_only
def test_nothing_comes_under_a_finger_that_keeps_tapping_faster(new_phone, page_url):
    phone = new_phone(page_url, size=SMALL_PHONE)
    go_solo(phone, "slow")
    deal(phone, bots=5, seed=3)
    phone.tap("[data-action=draw]")
    faster = phone.screen.locator("[data-action=hurry]")
    box = faster.bounding_box()
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    while not phone.screen.get_attribute("data-question"):
        phone.page.touchscreen.tap(*spot)
        phone.page.wait_for_timeout(350)
    assert (
        phone.page.evaluate("spot => document.elementFromPoint(...spot).closest('button')", spot)
        is None
    )


def test_keyboard_axe_and_a_page_that_answers_while_the_bots_play(new_phone, page_url):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core is missing: run npm ci.")
    phone = new_phone(page_url, dark=True)
    page, found = phone.page, {}
    page.evaluate(AXE.read_text(encoding="utf-8"))
    go_solo(phone, "slow")
    found["lessons"] = page.evaluate(SERIOUS)

    change(phone, "[data-lesson=couple]")
    with changing(phone):
        page.keyboard.press("h")
    found["lesson"] = page.evaluate(SERIOUS)
    page.keyboard.press("1")
    expect(phone.panel("hand").locator("[data-side=zone]")).to_contain_text("Sets off Thief")
    found["hand"] = page.evaluate(SERIOUS)
    for control in ("dialog [data-advised]", "[data-action=apply]"):
        with changing(phone):
            page.locator(control).press("Enter")
    expect(phone.screen.locator(".is-solved")).to_be_visible()
    found["solved"] = page.evaluate(SERIOUS)

    page.emulate_media(color_scheme="light")
    phone.open("menu")
    found["menu"] = page.evaluate(SERIOUS)
    phone.open("deal")
    phone.tap(phone.top.locator(".segments label", has_text="5"))
    found["deal"] = page.evaluate(SERIOUS)
    page.evaluate("location.hash = 'deal?bots=5&level=strong&seed=1'")
    expect(phone.top.get_by_label("Strong")).to_be_checked()
    phone.tap(".actions .primary")
    expect(phone.screen.locator(".prompt")).to_contain_text("is thinking")
    phone.open("menu", "rules")
    expect(phone.screen).to_have_attribute("data-place", "game")
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_a_phone_plays_alone_beside_the_table_and_across_a_kill(new_phone):
    with serve_command() as (server, url):
        table, alone = new_phone(at_home(url)), new_phone(at_home(url) + "?solo#deal")
        table.load(record())
        expect(alone.panel("deal")).to_be_visible()
        deal(alone, bots=2, seed=4)
        hand = alone.screen.locator(".own-hand").inner_text()
        table.tap("[data-action=draw]")
        table.expect_move(1)
        server.kill()
        expect(alone.page.locator("html")).to_have_attribute("data-status", "cut-off")

    before = alone.screen.get_attribute("data-revision")
    with serve_command():
        expect(alone.screen).not_to_have_attribute("data-revision", before)
        expect(alone.screen.locator(".own-hand")).to_have_text(hand, use_inner_text=True)
        change(alone, "[data-action=draw]")
        alone.open("menu")
        alone.press("Français")
        expect(alone.screen.locator("h1")).to_have_text("Contre les robots")
        alone.press("Retour à la table")
        expect(alone.screen.locator("[data-key=undo]")).to_be_visible()
        alone.expect_move(1)
