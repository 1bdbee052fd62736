"""A hand on every phone, by touch: whole games on several phones, and on one that goes round."""

import os
import random

import pytest
from playwright.sync_api import expect

from cartes18.record.reading import parse_record
from tests.webapp.browser.test_accessibility import AXE, SERIOUS
from tests.webapp.phones import TABLET, at_home
from tests.webapp.serving import serve_command, visit
from tests.webapp.solo_phone import SMALL_PHONE, change, is_over, overflow, play_anything

PEOPLE = ("Ana", "Bob", "Chloé")
COMMAND = ("--deal", "--players", ",".join(PEOPLE), "--bots", "medium", "--seed", 4)


def sit(phone, name):
    change(phone, phone.screen.get_by_role("button", name=name, exact=True))
    expect(phone.screen.locator(".seat:has(.you) .name")).to_have_text(name)


def hand(phone):
    return [
        card.get_attribute("data-card") for card in phone.screen.locator(".own-hand .card").all()
    ]


def play(phones, chance, decisions=1000):
    """Whoever is called plays anything. Each phone must fit its screen all along."""
    for _ in range(decisions):
        latest = max(int(phone.screen.get_attribute("data-revision")) for phone in phones)
        for phone in phones:
            phone.wait_for_screen(f'[data-revision="{latest}"]')
            assert overflow(phone) == 0
        if is_over(phones[0]):
            return
        called = [phone for phone in phones if phone.screen.get_attribute("data-turn")]
        assert [phone for phone in phones if phone.page.title().startswith("Your turn")] == called
        play_anything(chance.choice(called), chance)


def test_three_phones_and_a_bot_through_a_kill_and_a_lost_phone_into_the_next_game(new_phone):
    chance = random.Random(4)
    with serve_command(*COMMAND) as (server, url):
        phones = [new_phone(at_home(url), size=SMALL_PHONE) for _ in PEOPLE]
        tablet = new_phone(at_home(url), size=TABLET)
        for phone, name in zip(phones, PEOPLE, strict=True):
            sit(phone, name)
        expect(tablet.screen.locator("[data-action=sit]")).to_have_count(0)
        play(phones, chance, 4)
        hands, before = (
            [hand(phone) for phone in phones],
            tablet.screen.get_attribute("data-revision"),
        )
        phones[0].page.reload()
        server.kill()
        expect(tablet.page.locator("html")).to_have_attribute("data-status", "cut-off")

    with serve_command(*COMMAND), visit(url) as page:
        for phone in (*phones, tablet):
            phone.wait_for(f'#screen[data-revision]:not([data-revision="{before}"])')
        assert [hand(phone) for phone in phones] == hands
        play(phones, chance, 2)

        lost, cards = phones[1], hand(phones[1])
        lost.page.goto("about:blank")
        tablet.open("menu", "seats")
        tablet.press("Bob")
        tablet.tap(tablet.panel("seat").locator("summary"))
        change(tablet, tablet.top.get_by_role("button", name="Free the seat"))
        expect(phones[0].screen.locator(".notice")).to_have_text("Bob’s seat has been freed.")
        phones[1] = new_phone(at_home(url), size=SMALL_PHONE)
        sit(phones[1], "Bob")
        assert hand(phones[1]) == cards

        play(phones, chance)
        assert hand(tablet) == []
        winner = tablet.screen.locator(".has-won .name").inner_text()
        moves = int(tablet.screen.get_attribute("data-move"))
        assert len(parse_record(page.get("record").text).entries) == moves
        expect(tablet.screen.locator(".score li").first).to_contain_text(winner)

        phones[2].press("Review the game")
        expect(phones[2].panel("review")).to_contain_text("Moment 1 of")
        assert overflow(phones[2]) == 0
        phones[0].open("setup")
        expect(phones[0].top.locator("option:checked")).to_have_text(winner)
        change(phones[0], ".actions .primary")
        expect(phones[1].screen.locator(".progress")).to_contain_text("game 2")
        expect(phones[1].screen.locator(".seat:has(.you) .name")).to_have_text("Bob")
        expect(phones[2].panel("review")).to_contain_text("Review of the game before")


def test_one_phone_goes_round_for_a_whole_game(new_phone, page_url):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core is missing: run npm ci.")
    phone, chance = new_phone(page_url, size=SMALL_PHONE), random.Random(1)
    page, screen = phone.page, phone.screen
    page.evaluate("location.hash = 'setup?seed=4&cards=one'")
    expect(phone.top.get_by_label("One phone for all")).to_be_checked()
    for number, name in enumerate(PEOPLE[:2], 1):
        phone.top.get_by_label(f"Player {number}", exact=True).fill(name)
    phone.tap(phone.top.locator(".segments label", has_text="1"))
    phone.tap(phone.top.locator(".segments label", has_text="Medium"))
    expect(phone.top.locator("select")).to_contain_text("Robi")
    phone.top.locator("select").select_option("0")
    change(phone, ".actions .primary")

    expect(screen.locator(".prompt")).to_have_text("Pass the phone to Ana.")
    change(phone, "[data-action=show]")
    first_hand = hand(phone)
    page.reload()
    phone.wait_for("[data-action=show], .own-hand")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    faults, handed_over = page.evaluate(SERIOUS), 0
    while not is_over(phone):
        if screen.locator("[data-action=show]").count():
            assert hand(phone) == []
            faults += page.evaluate(SERIOUS) if handed_over == 1 else []
            change(phone, "[data-action=show]")
            handed_over += 1
        assert first_hand in (None, hand(phone))
        assert overflow(phone) == 0
        first_hand = None
        play_anything(phone, chance)
    assert (faults, handed_over > 3) == ([], True)
    phone.press("Review the game")
    phone.tap(phone.panel("reviewers").get_by_role("button", name="Bob"))
    expect(phone.panel("review").locator(".seat:has(.you) .name")).to_have_text("Bob")
