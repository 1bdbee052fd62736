"""axe-core on every screen, in one language and theme or the other."""

import os

import pytest
from playwright.sync_api import expect

from tests.tables import NAMES, ROOT
from tests.webapp.phones import LAPTOP, PHONE
from tests.webapp.records import crowded

AXE = ROOT / "node_modules/axe-core/axe.min.js"
SERIOUS = """async () => {
  // The drawings are hidden from assistive tools, and would take most of axe's time.
  for (const sprite of document.querySelectorAll("#sprites svg")) sprite.remove();
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.filter((each) => ["serious", "critical"].includes(each.impact))
    .map((each) => `${each.id}: ${each.nodes.map((node) => node.html.slice(0, 120))}`);
}"""
PANELS = (
    *("menu", "picker?verb=play", "laid?number=5", "seat?index=0", "discard", "card?number=17"),
    *(
        "accidents",
        "typed",
        "history",
        "mend?entry=1",
        "names",
        "picker?who=2",
        "correction",
        "place?seat=0",
        "setup",
    ),
    *("score", "statistics", "saved", "referee", "case", "rulings", "rules", "cards", "print"),
)


@pytest.mark.parametrize(
    ("size", "lang", "dark", "panels"),
    [(PHONE, "fr", False, PANELS), (LAPTOP, "en", True, PANELS[:3] + PANELS[8:13])],
)
def test_axe_finds_nothing_serious(new_phone, page_url, size, lang, dark, panels):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core is missing: run npm ci.")
    phone = new_phone(page_url, size=size, lang=lang, dark=dark)
    page = phone.page
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = {"welcome": page.evaluate(SERIOUS)}
    phone.load(crowded(NAMES))
    for address in panels:
        page.evaluate("address => (location.hash = address)", address)
        expect(phone.panel(address.partition("?")[0])).to_be_visible()
        found[address] = page.evaluate(SERIOUS)
    page.keyboard.press("Escape")
    phone.expect_move(1)
    phone.play(8, "zone")
    phone.expect_move(2)
    found["table"] = page.evaluate(SERIOUS)
    phone.tap(".pile:not(.discard)")
    expect(phone.panel("refusal")).to_be_visible()
    found["refusal"] = page.evaluate(SERIOUS)
    faults = [f"{screen}: {fault}" for screen in found for fault in found[screen]]
    assert not faults, "\n".join(faults)
