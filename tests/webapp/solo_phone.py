"""Playing a dealt game on an emulated phone, by what its screen shows and nothing else."""

from contextlib import contextmanager

from playwright.sync_api import expect

from cartes18 import load_deck
from cartes18.dealt.lessons.course import lessons
from tests.webapp.phones import PATIENCE_MS

LESSONS = [lesson.id for lesson in lessons(load_deck())]
SMALL_PHONE = (360, 560)  # With the browser's bars showing.

# Skips the bots' pauses. Unlike a tap, it awaits each answer, which could close a later panel.
_HURRY = """async (patience) => {
  const { post } = await import("./static/js/actions.js");
  const screen = document.getElementById("screen").dataset;
  const end = Date.now() + patience;
  for (let hurried; screen.work && Date.now() < end; await new Promise(requestAnimationFrame)) {
    const button = document.querySelector("[data-action=hurry]");
    if (!button || screen.move === hurried) continue;
    hurried = screen.move;
    const body = { ...JSON.parse(button.dataset.body), revision: Number(screen.revision) };
    await post(button, button.dataset.post, body);
  }
}"""
_OVERFLOW = """() => Math.max(
  ...[document.documentElement, ...document.querySelectorAll(".play-area, .side, .board")].map(
    (e) => Math.max(e.scrollHeight - e.clientHeight, e.scrollWidth - e.clientWidth)))"""


@contextmanager
def changing(phone, hurries=False):
    """Around taps that change the table. It ends when nobody is thinking any more."""
    before = phone.screen.get_attribute("data-revision")
    yield
    if hurries:
        phone.wait_for_screen(f':not([data-revision="{before}"])')
        phone.page.evaluate(_HURRY, PATIENCE_MS)
    phone.wait_for_screen(f':not([data-revision="{before}"], [data-work]:not([data-work=""]))')


def change(phone, target):
    with changing(phone):
        phone.tap(target)


def go_solo(phone, pace="quick"):
    """From the welcome to the list of lessons."""
    phone.tap('[data-visit="?solo"]')
    expect(phone.page.locator(".lessons")).to_be_visible()
    phone.open("menu")
    phone.tap(f"[data-pace={pace}]")
    expect(phone.top.locator(f"[data-pace={pace}]")).to_have_attribute("aria-pressed", "true")
    phone.page.go_back()
    expect(phone.page.locator("dialog")).to_have_count(0)


def deal(phone, **fields):
    query = "&".join(f"{name}={value}" for name, value in fields.items())
    phone.page.evaluate("query => (location.hash = `deal?${query}`)", query)
    change(phone, phone.panel("deal").locator(".actions .primary"))


def lay(phone, card, side):
    phone.tap(f'.own-hand [data-card="{card}"]')
    change(phone, phone.panel("hand").locator(f'[data-side="{side}"]'))


def take(phone, control, in_panel):
    """Tap a control and, if it opens a panel, the first thing there that `in_panel` selects."""
    with changing(phone, hurries=True):
        opens = control.get_attribute("data-open")
        phone.tap(control)
        if opens:
            phone.tap(phone.page.locator(f"dialog :is({in_panel})").first)


def follow_hint(phone):
    change(phone, "[data-action=hint]")
    take(phone, phone.screen.locator("[data-advised]").last, "[data-advised]")


def play_anything(phone, chance):
    """One of the moves that the screen offers."""
    offered = phone.screen.locator(".tray .button:not(.is-off), .own-hand .is-lit").all()
    can_lay = phone.screen.locator(".own-hand.can-lay .card").all()
    take(phone, chance.choice(offered + can_lay * 2), "[data-post]")


def is_over(phone):
    return phone.screen.locator(".next-steps").count() > 0


def overflow(phone):
    return phone.page.evaluate(_OVERFLOW)
