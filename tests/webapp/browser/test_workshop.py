"""A designer who never sees YAML, on one phone."""

from playwright.sync_api import expect

from cartes18.deck.loading import parse_deck
from tests.deck.test_workbooks import KEPT


def pick(phone, name, value):
    phone.top.locator(f'label:has([name="{name}"][value="{value}"])').tap()


def keep(phone):
    phone.top.locator("[data-key=save]").tap()
    phone.wait_for('dialog:last-child > [data-panel-name="workshop"]')


def test_a_new_role_is_drawn_tested_downloaded_and_played(phone):
    phone.open("workshop", "workshop-role")
    phone.top.locator("[name=name]").fill("Bailiff")
    expect(phone.top.locator("#sample-card-1")).to_contain_text("Bailiff")
    pick(phone, "on", 2)
    expect(phone.top.locator("#sample-card-2")).to_contain_text("Bailiff")
    keep(phone)
    phone.open("workshop-couples")
    pick(phone, "couples", "crossed")
    keep(phone)

    phone.open("playtest")
    progress = phone.top.locator("progress")
    expect(progress).not_to_have_attribute("value", progress.get_attribute("value"))
    phone.tap("[data-close]")
    expect(phone.panel("playtest")).to_have_count(0)

    name, content = phone.download('[data-download="workshop/file"]')
    deck = parse_deck(content)
    assert (name, deck.cards[1].role, deck.rules) == (
        "my-game.yaml",
        "bailiff",
        {"couples": "crossed"},
    )

    phone.tap('[data-post="workshop/choose"]')
    expect(phone.panel("workshop-play")).to_be_visible()
    phone.open("setup")
    expect(phone.top.locator("[name=couples][value=crossed]")).to_be_checked()
    expect(phone.top).to_contain_text(deck.code)


def test_spreadsheets_come_and_go(phone):
    phone.open("workshop")
    name, sample = phone.download('[data-download^="workshop/sample"]')
    assert (name, len(parse_deck(sample).cards)) == ("my-game.xlsx", 18)
    for suffix in ("ods", "xls", "xlsx", "csv"):  # The CSV is in Windows-1252.
        phone.upload(f"kept.{suffix}", (KEPT / f"kept.{suffix}").read_bytes())
        expect(phone.top.locator(".deck-notes")).to_contain_text(
            f"kept.{suffix}: 18 cards were read"
        )
