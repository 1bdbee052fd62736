"""When the table and the screen disagree, on one device."""

from playwright.sync_api import expect

from tests.tables import NAMES
from tests.webapp.records import crowded, record


def cards_of(phone, seat):
    cards = phone.screen.locator(f'[data-seat="{seat}"] .card')
    return cards.evaluate_all("all => all.map(card => Number(card.dataset.card))")


def pick(phone, panel, card, side=""):
    phone.tap(phone.panel(panel).locator(f'.end[data-card="{card}"][data-side="{side}"]'))


def test_a_game_already_under_way(phone):
    phone.open("setup")
    for field, name in zip(phone.top.locator("[name=player]").all(), NAMES[:3], strict=False):
        field.fill(name)
    phone.press("Already under way")
    bob = phone.panel("correction").locator('[data-seat="1"]')
    phone.tap(bob.locator(".add"))
    pick(phone, "place", 7, "zone")
    expect(bob.locator('[data-card="7"]')).to_be_visible()
    phone.tap(bob.get_by_role("button", name="3", exact=True))
    expect(bob.locator('[aria-pressed="true"]').last).to_have_text("3")
    phone.page.reload()
    phone.tap(phone.panel("correction").get_by_role("button", name="Chloé has the turn"))
    expect(phone.top.locator('.turn[aria-pressed="true"]')).to_have_text("Chloé")
    phone.tap(bob.locator('[data-card="7"]'))
    phone.tap(phone.panel("place").get_by_role("button", name="Turn it round"))
    expect(bob.locator('[data-card="7"]')).to_contain_text("Renovator")
    phone.press("The table is like this")
    phone.expect_move(1)
    expect(phone.top.locator(".has-turn .name")).to_have_text("Chloé")
    expect(phone.top.locator('[data-seat="1"] .hand')).to_have_text("3")
    assert cards_of(phone, 1) == [7]


def test_a_move_is_changed_and_another_removed_with_the_conflict_settled(phone):
    phone.load(record("Ana: play 3 as role", "Bob: draw", "Chloé: play 9 as zone"))
    phone.open("history")
    phone.tap('.entries [data-key="1"] button')
    expect(phone.top.locator('.entries [aria-pressed="true"]')).to_contain_text("Ana plays")
    phone.press("Change")
    expect(phone.panel("mend")).to_be_visible()
    phone.play(2, "zone")
    phone.expect_move(3)
    assert cards_of(phone, 0) == [2]

    phone.open("history")
    phone.press("Previous move")
    expect(phone.top.locator('.entries [aria-pressed="true"]')).to_contain_text("Bob draws")
    phone.press("Remove")
    expect(phone.panel("mend").locator(".conflict")).to_contain_text("no longer fits")
    phone.tap("[data-action=follow-turn]")
    phone.expect_move(2)
    assert (cards_of(phone, 1), cards_of(phone, 2)) == ([9], [])


def test_a_forgotten_effect_then_a_player_leaves(phone):
    phone.load(crowded(NAMES))
    phone.play(8, "zone")
    phone.expect_move(2)
    phone.press("Draw pile")
    phone.tap(phone.panel("refusal").locator(".row").first)
    phone.expect_move(4)
    expect(phone.top.locator(".last-move")).to_contain_text("Chloé draws")

    phone.open("menu", "accidents")
    phone.press("Eve leaves")
    pick(phone, "mend", 6)
    expect(phone.top.locator('.end[aria-pressed="true"][data-card="6"]')).to_be_visible()
    pick(phone, "mend", 10)
    phone.expect_move(5)
    expect(phone.top.locator(".name")).to_have_text(["Ana", "Bob", "Chloé", "Dan", "Farid"])


def test_a_card_was_really_another_and_a_card_too_many(phone):
    phone.load(record("Ana: draw", "Bob: play 7 as zone", "Chloé: draw"))
    phone.tap('.seat [data-card="7"]')
    phone.tap(phone.panel("laid").get_by_role("button", name="really another card"))
    pick(phone, "mend", 3)
    phone.expect_move(3)
    assert cards_of(phone, 1) == [3]

    phone.tap(".is-off[data-action=draw]")
    expect(phone.panel("refusal").locator(".rule")).to_have_attribute("data-rule", "hand-limit")
    phone.tap(".row")
    phone.expect_move(4)
    expect(phone.top.locator(".last-move")).to_contain_text("at random")


def test_a_typed_move(phone):
    phone.load(record())
    phone.open("menu", "typed")
    phone.top.locator("[name=line]").fill("play the red thief as a role")
    phone.page.keyboard.press("Enter")
    phone.expect_move(1)
    assert cards_of(phone, 0) == [13]


def test_a_saved_game_is_resumed_and_a_bad_file_changes_nothing(phone):
    phone.load(record("Ana: draw", "Bob: draw"))
    phone.load(record("Ana: draw", players=NAMES))
    phone.open("menu", "saved")
    phone.upload("notes.yaml", b"players: [Ana, Bob]\n")
    expect(phone.panel("refusal")).to_contain_text("line 1")
    phone.press("Got it")
    expect(phone.panel("refusal")).to_have_count(0)
    phone.tap(phone.top.get_by_role("button", name="Ana, Bob, Chloé").filter(has_not_text="Dan"))
    phone.tap(phone.panel("evening").get_by_role("button", name="Game 1"))
    phone.tap(phone.panel("look").locator("[data-action=resume]"))
    phone.tap(phone.panel("refusal").locator(".row"))
    phone.expect_move(2)
